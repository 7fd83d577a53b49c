import { isBlob, toBytes } from '../bytes.ts';
import { isSkillhelmError, SkillhelmError } from '../errors.ts';
import { baseName, isInside, joinPath, parentPath } from './paths.ts';
import { fileFailed, fileNotFound, type BuiltInFiles, type FileEntry } from './port.ts';

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

const absolute = (path: string): string => joinPath('/', path);
const isNamed = (error: unknown, ...names: string[]): boolean => names.includes((error as DOMException).name);

async function rootFolder(): Promise<FileSystemDirectoryHandle> {
  try {
    return await navigator.storage.getDirectory();
  } catch (cause) {
    throw new SkillhelmError('FILE_FAILED', "The browser's private file system (OPFS) is not available here.", {
      remedy: 'Serve the page over HTTPS or from localhost and let it store data, or use memoryFiles().',
      cause,
    });
  }
}

async function attempt<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (isSkillhelmError(cause)) throw cause;
    if (isNamed(cause, 'NotFoundError')) throw fileNotFound(path, cause);
    if (isNamed(cause, 'TypeMismatchError')) throw fileFailed(path, 'is a folder, or lies below a file', cause);
    if (!isNamed(cause, 'QuotaExceededError'))
      throw fileFailed(path, (cause as Error).message.replace(/\.$/, ''), cause);
    throw new SkillhelmError('FILE_FAILED', `${path}: the browser's storage for this site is full.`, {
      remedy: 'Delete what the site no longer needs, or free some disk space. What was stored before is intact.',
      cause,
    });
  }
}

async function folderAt(path: string, create = false): Promise<FileSystemDirectoryHandle> {
  let folder = await rootFolder();
  for (const name of absolute(path).split('/').filter(Boolean)) {
    folder = await folder.getDirectoryHandle(name, { create });
  }
  return folder;
}

async function find(path: string): Promise<Handle | undefined> {
  const name = baseName(absolute(path));
  if (name === '') return rootFolder();
  try {
    const parent = await folderAt(parentPath(absolute(path)));
    return await parent.getFileHandle(name).catch((error: unknown) => {
      if (isNamed(error, 'TypeMismatchError')) return parent.getDirectoryHandle(name);
      throw error;
    });
  } catch (error) {
    if (isNamed(error, 'NotFoundError', 'TypeMismatchError')) return undefined;
    throw error;
  }
}

async function remove(path: string): Promise<void> {
  const handle = await find(path);
  if (!handle) return;
  const isRoot = absolute(path) === '/';
  const parent = await folderAt(isRoot ? '/' : parentPath(absolute(path)));
  const names = isRoot ? (await entriesOf(parent)).map(({ name }) => name) : [handle.name];
  for (const name of names) await parent.removeEntry(name, { recursive: true });
}

/** Leaves nothing at `path` if `work` fails and nothing was there before. */
async function undoingCreation(path: string, work: () => Promise<void>): Promise<void> {
  const existed = await find(path);
  try {
    await work();
  } catch (error) {
    if (!existed) await remove(path);
    throw error;
  }
}

/** The browser writes to a swap file, and replaces the old content only once all of the new is there. */
function write(path: string, content: Blob): Promise<void> {
  return undoingCreation(path, async () => {
    const parent = await folderAt(parentPath(absolute(path)), true);
    const file = await parent.getFileHandle(baseName(absolute(path)), { create: true });
    await content.stream().pipeTo(await file.createWritable());
  });
}

async function entriesOf(folder: FileSystemDirectoryHandle): Promise<Handle[]> {
  const handles: Handle[] = [];
  for await (const handle of folder.values()) handles.push(handle);
  return handles;
}

async function copy(source: Handle, to: string): Promise<void> {
  if (source.kind === 'file') return write(to, await source.getFile());
  await folderAt(to, true);
  for (const child of await entriesOf(source)) await copy(child, joinPath(to, child.name));
}

// Browsers cannot move a folder. The original goes only once its copy is whole.
async function rename(from: string, to: string): Promise<void> {
  const source = await find(from);
  if (!source) throw fileNotFound(from);
  if (absolute(from) === absolute(to)) return;
  if (isInside(absolute(from), absolute(to))) throw fileFailed(to, 'is inside what is being moved');
  if ((await find(to))?.kind === 'directory') throw fileFailed(to, 'is a folder');
  await undoingCreation(to, () => copy(source, to));
  await remove(from);
}

/** The origin's private file system, in a page or a worker. Relative paths start at `/`. It has no execute bit. */
export function opfsFiles(): BuiltInFiles {
  return {
    read: (path, { offset = 0, length = Infinity } = {}) =>
      attempt(path, async () => {
        const handle = await find(path);
        if (!handle) throw fileNotFound(path);
        if (handle.kind !== 'file') throw fileFailed(path, 'is a folder');
        const file = await handle.getFile();
        return new Uint8Array(await file.slice(offset, Math.min(offset + length, file.size)).arrayBuffer());
      }),
    write: (path, content) =>
      attempt(path, () =>
        write(path, isBlob(content) ? content : new Blob([toBytes(content, path) as Uint8Array<ArrayBuffer>])),
      ),
    list: (folder) =>
      attempt(folder, async () => {
        const handle = await find(folder);
        if (handle?.kind !== 'directory') throw fileNotFound(folder);
        const handles = await entriesOf(handle);
        return handles.map(({ name, kind }): FileEntry => ({ name, kind: kind === 'file' ? 'file' : 'folder' }));
      }),
    stat: (path) =>
      attempt(path, async () => {
        const handle = await find(path);
        if (handle?.kind !== 'file') return handle && { kind: 'folder', size: 0, modifiedAt: 0, executable: false };
        const { size, lastModified } = await handle.getFile();
        return { kind: 'file', size, modifiedAt: lastModified, executable: false };
      }),
    remove: (path) => attempt(path, () => remove(path)),
    rename: (from, to) => attempt(from, () => rename(from, to)),
  };
}
