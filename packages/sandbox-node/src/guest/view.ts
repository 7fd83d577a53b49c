// The folders that a guest sees where nothing is mounted: its paths, the host's behind them, and the workspace's rules.
// The host uses it for the engines and the file tools, and a script's own process for `node:fs`.
import type { PathAccess } from '@skillhelm/core';

const fs = process.getBuiltinModule('node:fs');
const paths = process.getBuiltinModule('node:path');
// Taken now, since a script's process then replaces them with ones that call this module.
const { lstatSync, readlinkSync } = fs;

/** As with real mounts, the deepest one that covers a path counts, and it can be neither removed nor renamed. */
export interface ViewMount {
  target: string;
  /** Free of links. Without it the path keeps its place on the host, and only its access differs. */
  source?: string;
  access: PathAccess;
}

/** `look` asks only about the path itself. `replace` removes it or puts something else there. */
export type PathUse = 'look' | 'read' | 'write' | 'replace';

export interface View {
  /** A guest's path once its links are followed, among the guest's folders. It need not exist. */
  resolve(path: string, followLast?: boolean): string;
  /** The host's path for a resolved one. Throws what the system would where the use is not allowed. */
  locate(resolved: string, use: PathUse): string;
  /** The names in a folder that lead to mounts. */
  mountsIn(resolved: string): string[];
  /** Call it before a rename. The rules below a folder go with it. */
  prepareRename(from: string, to: string): void;
  /** The guest's path for a host's path in one of its folders. */
  fromHost(path: string): string | undefined;
}

const reasons = {
  EACCES: 'permission denied, since this workspace hides it',
  EBADF: 'bad file descriptor',
  EBUSY: 'resource busy, since it is or holds a path that this sandbox guards',
  EINVAL: 'invalid argument',
  EISDIR: 'is a directory',
  ELOOP: 'too many levels of symbolic links',
  EMFILE: 'too many open files',
  ENOENT: 'no such file or directory',
  EROFS: 'read-only file system',
  EXDEV: 'cross-device link',
};

/** A file system error in Node's wording. */
export function systemError(code: keyof typeof reasons, path: string): NodeJS.ErrnoException {
  return Object.assign(new Error(`${code}: ${reasons[code]}, '${path}'`), { code, path });
}

const isWindows = process.platform === 'win32';
const mostLinks = 40;

/** Guests know only POSIX paths: `C:\a` is `/C/a` there. */
export const toPosix = (path: string): string => (isWindows ? `/${path.replaceAll(/:?\\/g, '/')}` : path);

/** macOS and Windows take many spellings for one name. */
const keyOf = (path: string): string =>
  process.platform === 'linux'
    ? path
    : path
        .normalize('NFC')
        .toLowerCase()
        .replaceAll(/(?<=[^/. ])[. ]+(?=\/|$)/g, '');

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/')) || '/';
const isBelow = (folder: string, path: string): boolean => keyOf(path).startsWith(`${keyOf(folder)}/`);

function linkAt(host: string): string | undefined {
  try {
    return lstatSync(host, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(host) : undefined;
  } catch {
    // The operation itself meets the same error.
    return undefined;
  }
}

export function createView(given: readonly ViewMount[]): View {
  const mounts = new Map<string, ViewMount>();
  const leading = new Map<string, Set<string>>();
  const folders = given.filter(({ source }) => source !== undefined) as Required<ViewMount>[];
  folders.sort((a, b) => b.source.length - a.source.length);

  function add(mount: ViewMount): void {
    mounts.set(keyOf(mount.target), { source: mounts.get(keyOf(mount.target))?.source, ...mount });
    for (let path = mount.target; path !== '/'; path = parentOf(path)) {
      const key = keyOf(parentOf(path));
      leading.set(key, (leading.get(key) ?? new Set<string>()).add(paths.posix.basename(path)));
    }
  }
  given.forEach(add);

  function find(path: string): { host: string; access: PathAccess; folder: string } | undefined {
    let access: PathAccess | undefined;
    for (let folder = path; ; folder = parentOf(folder)) {
      const mount = mounts.get(keyOf(folder));
      access ??= mount?.access;
      if (access && mount?.source) return { host: paths.join(mount.source, path.slice(folder.length)), access, folder };
      if (folder === '/') return undefined;
    }
  }

  function fromHost(path: string): string | undefined {
    const folder = folders.find(({ source }) => path === source || path.startsWith(source + paths.sep));
    return folder && folder.target + path.slice(folder.source.length).replaceAll(paths.sep, '/');
  }

  function resolve(path: string, followLast = true): string {
    if (!path.startsWith('/') || path.includes('\0')) throw systemError('EINVAL', path);
    const pending = path.split('/').reverse();
    let current = '/';
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (isWindows && /[\\:]/.test(name)) throw systemError('EINVAL', path);
      const next = paths.posix.join(current, name);
      const place = name !== '' && (followLast || pending.some(Boolean)) ? find(next) : undefined;
      const link = place && place.folder !== next && place.access !== 'hidden' ? linkAt(place.host) : undefined;
      if (link === undefined) {
        current = next;
        continue;
      }
      if (++links > mostLinks) throw systemError('ELOOP', path);
      const target = isWindows && paths.isAbsolute(link) ? (fromHost(link) ?? toPosix(link)) : link;
      if (target.startsWith('/')) current = '/';
      pending.push(...target.replaceAll(paths.sep, '/').split('/').reverse());
    }
    return current;
  }

  function locate(path: string, use: PathUse): string {
    const place = find(path);
    const changes = use === 'write' || use === 'replace';
    if (!place) throw systemError(changes ? 'EROFS' : 'ENOENT', path);
    if (place.access === 'hidden' && use !== 'look') throw systemError('EACCES', path);
    if (place.access === 'protected' && changes) throw systemError('EROFS', path);
    if (use === 'replace' && mounts.has(keyOf(path))) throw systemError('EBUSY', path);
    return place.host;
  }

  return {
    resolve,
    locate,
    fromHost,
    mountsIn: (path) => [...(leading.get(keyOf(path)) ?? [])],
    prepareRename(from, to) {
      if (!leading.has(keyOf(from))) return;
      // In any other folder the next program would get no rules for them.
      if (find(from)?.folder !== find(to)?.folder) throw systemError('EXDEV', from);
      for (const mount of [...mounts.values()].filter(({ target }) => isBelow(from, target))) {
        add({ ...mount, target: to + mount.target.slice(from.length) });
      }
    },
  };
}
