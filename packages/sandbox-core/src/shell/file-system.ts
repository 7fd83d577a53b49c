import { isInside, joinPath } from '@skillhelm/core';
import type { BufferEncoding, FileContent, FsStat, IFileSystem } from 'just-bash/browser';
import type { EngineJob } from '../engines/job.ts';
import { treeFile, type TreeEntry, type TreeFile } from '../engines/tree.ts';
import { liveOutput } from './adapt/output.ts';
import { fromByteString, toByteString } from './byte-strings.ts';

const reasons = {
  EEXIST: 'File exists',
  EINVAL: 'Invalid argument',
  EISDIR: 'Is a directory',
  ELOOP: 'Too many levels of symbolic links',
  ENOENT: 'No such file or directory',
  ENOTDIR: 'Not a directory',
  ENOTEMPTY: 'Directory not empty',
  EROFS: 'Read-only file system',
};

// just-bash's commands tell errors apart by the code at the start of the message.
function failure(code: keyof typeof reasons, path: string): Error {
  return Object.assign(new Error(`${code}: ${reasons[code]}, '${path}'`), { code });
}

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | undefined;

export function isBinary(options: Encoding): boolean {
  const encoding = typeof options === 'object' ? options.encoding : options;
  return encoding === 'binary' || encoding === 'latin1';
}

export function encode(content: FileContent, options: Encoding): Uint8Array {
  if (typeof content !== 'string') return content;
  return isBinary(options) ? fromByteString(content) : new TextEncoder().encode(content);
}

const folder: TreeEntry = { kind: 'folder' };
const maximumLinks = 40;

/** A job's files as just-bash wants them. Unlike its own file system, this one has read-only folders. */
export function treeFileSystem({ files, readOnly, onOutput }: EngineJob): IFileSystem {
  /** Follows links on the way to `path`, and the one at its end too unless told not to. */
  function resolve(path: string, followLast = true, links = 0): string {
    const segments = joinPath('/', path).split('/').filter(Boolean);
    let current = '/';
    for (const [index, segment] of segments.entries()) {
      const entry = files.get(joinPath(current, segment));
      if (entry?.kind === 'link' && (followLast || index < segments.length - 1)) {
        if (links === maximumLinks) throw failure('ELOOP', path);
        current = resolve(resolvePath(current, entry.target), true, links + 1);
      } else current = joinPath(current, segment);
    }
    return current;
  }

  const resolvePath = (base: string, path: string): string =>
    joinPath(path.startsWith('/') ? '/' : base, path).replace(/^(\/\.\.)+(\/|$)/, '/');
  const find = (real: string): TreeEntry | undefined => (real === '/' ? folder : files.get(real));
  const below = (real: string): string[] => [...files.keys()].filter((path) => path !== real && isInside(real, path));

  function entryAt(path: string, followLast = true): TreeEntry {
    const entry = find(resolve(path, followLast));
    if (!entry) throw failure('ENOENT', path);
    return entry;
  }

  function fileAt(path: string): TreeFile {
    const entry = entryAt(path);
    if (entry.kind !== 'file') throw failure('EISDIR', path);
    return entry;
  }

  function assertWritable(real: string): void {
    if (readOnly.some((locked) => isInside(locked, real) || isInside(real, locked))) throw failure('EROFS', real);
  }

  function put(real: string, entry: TreeEntry): void {
    assertWritable(real);
    if (entryAt(joinPath(real, '..')).kind !== 'folder') throw failure('ENOTDIR', real);
    if (find(real)?.kind === 'folder' && entry.kind !== 'folder') throw failure('EISDIR', real);
    if (real !== '/dev/null') files.set(real, entry);
  }

  function create(path: string, entry: TreeEntry): void {
    const real = resolve(path, false);
    if (find(real)) throw failure('EEXIST', path);
    put(real, entry);
  }

  function write(path: string, bytes: Uint8Array): void {
    const previous = find(resolve(path));
    put(resolve(path), treeFile(bytes, { executable: previous?.kind === 'file' && previous.executable }));
  }

  function update(path: string, change: Partial<TreeFile>): void {
    const entry = entryAt(path);
    if (entry.kind === 'file') put(resolve(path), { ...entry, ...change });
  }

  function makeFolders(path: string): void {
    if (find(resolve(path))?.kind === 'folder') return;
    makeFolders(joinPath(path, '..'));
    create(path, folder);
  }

  function copy(from: string, to: string): void {
    if (isInside(from, to)) throw failure('EINVAL', to);
    for (const path of [from, ...below(from).sort()]) put(to + path.slice(from.length), { ...entryAt(path, false) });
  }

  function remove(real: string): void {
    assertWritable(real);
    for (const path of [real, ...below(real)]) files.delete(path);
  }

  function describe(path: string, followLast: boolean): FsStat {
    const entry = entryAt(path, followLast);
    const file = entry.kind === 'file' ? entry : undefined;
    return {
      isFile: entry.kind === 'file',
      isDirectory: entry.kind === 'folder',
      isSymbolicLink: entry.kind === 'link',
      mode: file && !file.executable ? 0o644 : 0o755,
      size: file?.size ?? 0,
      mtime: new Date(file?.modifiedAt ?? Date.now()),
      identity: resolve(path, followLast),
    };
  }

  return {
    resolvePath,
    getAllPaths: () => [...files.keys()],
    exists: async (path) => find(resolve(path)) !== undefined,
    stat: async (path) => describe(path, true),
    lstat: async (path) => describe(path, false),
    readFileBuffer: async (path) => fileAt(path).read(),
    async readFile(path, options) {
      const bytes = fileAt(path).read();
      return isBinary(options) ? toByteString(bytes) : new TextDecoder().decode(bytes);
    },
    writeFile: async (path, content, options) => write(path, encode(content, options)),
    async appendFile(path, content, options) {
      if (path === liveOutput) return content.length > 0 ? onOutput(encode(content, options), 'stdout') : undefined;
      const start = find(resolve(path)) ? fileAt(path).read() : new Uint8Array();
      const end = encode(content, options);
      const bytes = new Uint8Array(start.length + end.length);
      bytes.set(start);
      bytes.set(end, start.length);
      write(path, bytes);
    },
    mkdir: async (path, options) => (options?.recursive ? makeFolders(path) : create(path, folder)),
    createExclusive: async (path, { directory }) => create(path, directory ? folder : treeFile(new Uint8Array())),
    async readdir(path) {
      if (entryAt(path).kind !== 'folder') throw failure('ENOTDIR', path);
      const real = resolve(path);
      const names = below(real).map((child) => child.slice(real === '/' ? 1 : real.length + 1));
      return names.filter((name) => !name.includes('/')).sort();
    },
    async rm(path, { force, recursive } = {}) {
      const real = resolve(path, false);
      if (!find(real) && !force) throw failure('ENOENT', path);
      if (!recursive && below(real).length > 0) throw failure('ENOTEMPTY', path);
      if (find(real)) remove(real);
    },
    async cp(from, to, options) {
      if (entryAt(from).kind === 'folder' && !options?.recursive) throw failure('EISDIR', from);
      copy(resolve(from), resolve(to));
    },
    async mv(from, to) {
      assertWritable(resolve(from, false));
      copy(resolve(from, false), resolve(to, false));
      remove(resolve(from, false));
    },
    chmod: async (path, mode) => update(path, { executable: (mode & 0o100) !== 0 }),
    utimes: async (path, _accessed, modified) => update(path, { modifiedAt: modified.getTime() }),
    symlink: async (target, path) => create(path, { kind: 'link', target }),
    link: async (existing, path) => create(path, { ...fileAt(existing) }),
    async readlink(path) {
      const entry = entryAt(path, false);
      if (entry.kind !== 'link') throw failure('EINVAL', path);
      return entry.target;
    },
    async realpath(path) {
      entryAt(path);
      return resolve(path);
    },
  };
}
