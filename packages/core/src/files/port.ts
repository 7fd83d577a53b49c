import type { Content } from '../bytes.ts';
import { SkillhelmError } from '../errors.ts';
import { joinPath } from './paths.ts';

export interface FileEntry {
  name: string;
  kind: 'file' | 'folder' | 'link';
}

export interface FileInfo {
  kind: 'file' | 'folder';
  size: number;
  /** Milliseconds since 1970. */
  modifiedAt: number;
  /** Like `modifiedAt`, but no program can set it back, as `tar` and `cp -p` do. Absent where there is no such time. */
  changedAt?: number;
  executable: boolean;
  /** Of a folder: the file system says that it holds no folder. Some, such as network shares, say so of every one. */
  isLeaf?: boolean;
}

export interface ByteRange {
  offset?: number;
  length?: number;
}

/**
 * A tree of files, with `/` between folders. It confines nothing by itself: check a path that a model or an
 * archive gave before you pass it. A missing path throws `FILE_NOT_FOUND`, other failures `FILE_FAILED`.
 */
export interface Files {
  read(path: string, range?: ByteRange): Promise<Uint8Array>;
  /** Creates the folders above the file. */
  write(path: string, content: string | Uint8Array, options?: { executable?: boolean }): Promise<void>;
  /** In no particular order. Links are reported, not followed. Devices, pipes and sockets are left out. */
  list(folder: string): Promise<FileEntry[]>;
  /** Follows links. Gives `undefined` where there is no file or folder. */
  stat(path: string): Promise<FileInfo | undefined>;
  /** Removes a file, a link or a whole folder. A missing path is no error. */
  remove(path: string): Promise<void>;
  /** Replaces a file at `to`, but not a folder. Creates the folders above it. */
  rename(from: string, to: string): Promise<void>;
  /** Where a path leads once links are followed. Absent where there are no links. */
  realPath?(path: string): Promise<string>;
  /** Calls `onChange` after changes anywhere below a folder, until the returned function is called. */
  watch?(folder: string, onChange: () => void): () => void;
  /** The operating system's path, for mounting. Absent where the files are not on a disk. */
  hostPath?(path: string): string;
  /** Each file is fetched on its first read, so read only what is needed. */
  readonly lazy?: boolean;
}

/** The `Files` that Skillhelm supplies. Their `write` also takes a `Blob` or an `ArrayBuffer`. */
export interface BuiltInFiles extends Files {
  write(path: string, content: Content, options?: { executable?: boolean }): Promise<void>;
}

/** One folder of a tree: a skill, or a workspace. */
export interface Folder {
  files: Files;
  path: string;
}

/** Makes an empty folder, which the port does only on the way to a file. */
export async function makeFolder({ files, path }: Folder): Promise<void> {
  const placeholder = joinPath(path, crypto.randomUUID());
  await files.write(placeholder, '');
  await files.remove(placeholder);
}

/** What `Files` throws for a path that is not there. */
export function fileNotFound(path: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('FILE_NOT_FOUND', `${path} does not exist.`, { remedy: 'Check the path.', cause });
}

/** What `Files` throws for any other failure. */
export function fileFailed(path: string, reason: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('FILE_FAILED', `${path}: ${reason}.`, {
    remedy: 'Check what is at that path, its permissions and the free space.',
    cause,
  });
}
