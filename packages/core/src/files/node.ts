import * as fs from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { isBlob, readBytes, toBytes } from '../bytes.ts';
import { fileFailed, fileNotFound, type BuiltInFiles, type FileEntry, type FileInfo } from './port.ts';

const smallWriteBytes = 256 * 1024;
const missingCodes = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG']);
const isMissing = (error: unknown): boolean => missingCodes.has((error as NodeJS.ErrnoException).code ?? '');

function failure(path: string, error: unknown): Error {
  if (isMissing(error)) return fileNotFound(path, error);
  // Node words it as "EACCES: permission denied, open '/path'".
  return fileFailed(path, (error as Error).message.replace(/^\w+: ([^,]+),.*/s, '$1'), error);
}

async function attempt<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw failure(path, error);
  }
}

// Room for this many bytes costs less than asking for the file's size.
const smallRead = 4096;

function readRange(path: string, offset: number, length: number): Uint8Array {
  const descriptor = fs.openSync(path, 'r');
  try {
    const room = length <= smallRead ? length : Math.min(length, fs.fstatSync(descriptor).size - offset);
    const bytes = new Uint8Array(Math.max(0, room));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, offset));
  } finally {
    fs.closeSync(descriptor);
  }
}

function toEntry(entry: fs.Dirent): FileEntry | [] {
  if (entry.isFile()) return { name: entry.name, kind: 'file' };
  if (entry.isDirectory()) return { name: entry.name, kind: 'folder' };
  return entry.isSymbolicLink() ? { name: entry.name, kind: 'link' } : [];
}

const undefinedIfMissing = { throwIfNoEntry: false };

// A listing calls this for every skill, so it does without the closure and the extra turn of `attempt`.
async function stat(path: string): Promise<FileInfo | undefined> {
  try {
    const stats = fs.statSync(path, undefinedIfMissing);
    if (!stats) return undefined;
    const { size, mtimeMs: modifiedAt, ctimeMs: changedAt } = stats;
    if (stats.isFile()) return { kind: 'file', size, modifiedAt, changedAt, executable: (stats.mode & 0o100) !== 0 };
    if (!stats.isDirectory()) return undefined;
    // A folder's links are its name, its own `.`, and the `..` of each folder in it.
    return { kind: 'folder', size, modifiedAt, changedAt, executable: false, isLeaf: stats.nlink === 2 };
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw failure(path, error);
  }
}

/**
 * The machine's own files. Relative paths start at the working folder.
 * Look-ups, moves and small writes are synchronous inside, since a trip through the thread pool costs several times the call itself.
 */
export function nodeFiles(): BuiltInFiles {
  return {
    read: (path, range) =>
      attempt(path, async () => {
        if (range) return readRange(path, range.offset ?? 0, range.length ?? Infinity);
        const { buffer, byteOffset, length } = await readFile(path);
        return new Uint8Array(buffer, byteOffset, length);
      }),
    async write(path, given, { executable } = {}) {
      const content = isBlob(given) ? await readBytes(given, path) : toBytes(given, path);
      await attempt(path, async () => {
        fs.mkdirSync(dirname(path), { recursive: true });
        if (content.length > smallWriteBytes) await writeFile(path, content);
        else fs.writeFileSync(path, content);
        if (executable === undefined) return;
        const { mode } = fs.statSync(path);
        fs.chmodSync(path, executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111);
      });
    },
    list: (folder) => attempt(folder, () => fs.readdirSync(folder, { withFileTypes: true }).flatMap(toEntry)),
    stat,
    remove: (path) => attempt(path, () => rm(path, { recursive: true, force: true })),
    rename: (from, to) =>
      attempt(from, () => {
        fs.mkdirSync(dirname(to), { recursive: true });
        fs.renameSync(from, to);
      }),
    realPath: (path) => attempt(path, () => fs.realpathSync.native(path).replaceAll(sep, '/')),
    watch(folder, onChange) {
      const watcher = fs.watch(folder, { recursive: true }, () => onChange()).on('error', onChange);
      return () => watcher.close();
    },
    hostPath: (path) => resolve(path),
  };
}
