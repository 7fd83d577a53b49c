// The guard works on absolute paths with `/`. Any of them can vanish or change its kind at any moment.
import * as fs from 'node:fs';
import { posix, resolve, sep } from 'node:path';

const { O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = fs.constants;
const ifPresent = { throwIfNoEntry: false };
const mostLinks = 40;
const mostReadBytes = 4 * 1024 ** 2;

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const absolute = (...parts: string[]): string => resolve(...parts).replaceAll(sep, '/');
export const statOf = (path: string): fs.Stats | undefined => attempt(() => fs.lstatSync(path, ifPresent));
export const linkOf = (path: string): string | undefined => attempt(() => fs.readlinkSync(path));
export const realPathOf = (path: string): string | undefined =>
  attempt(() => fs.realpathSync.native(path).replaceAll(sep, '/'));

/** A file's identity, which survives a move of it or of any folder above it. The device is left out, since a restart can renumber it. */
export function identityOf(path: string, stats: fs.Stats): string {
  return `${stats.mode & fs.constants.S_IFMT}:${stats.ino}${stats.isSymbolicLink() ? `:${linkOf(path)}` : ''}`;
}

/** A stamp that changes whenever the file does. No program can set it back. */
export function stampOf(stats: fs.Stats | undefined): string {
  return stats ? `${stats.ino}:${stats.size}:${stats.ctimeMs}` : '';
}

/** A regular file of moderate size. It does not follow a link, or wait on a pipe. */
export function readSmallFile(path: string): Buffer | undefined {
  const descriptor = attempt(() => fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK));
  if (descriptor === undefined) return undefined;
  try {
    const stats = fs.fstatSync(descriptor);
    return stats.isFile() && stats.size <= mostReadBytes ? fs.readFileSync(descriptor) : undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Like `readSmallFile`, but cheap for a file that is seldom there. */
export function textOf(path: string): string | undefined {
  return statOf(path)?.isFile() ? readSmallFile(path)?.toString() : undefined;
}

/** The nearest folder above `path` that is one of `folders`. */
export function folderAbove(path: string, folders: { has(path: string): boolean }): string | undefined {
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (folders.has(path.slice(0, end))) return path.slice(0, end);
  }
  return undefined;
}

export function isCovered(path: string, paths: { has(path: string): boolean }): boolean {
  return paths.has(path) || folderAbove(path, paths) !== undefined;
}

export interface Trace {
  /** The links that are passed, in order. */
  links: string[];
  /** Where the path leads, free of links. It need not exist. */
  end: string;
}

/** `real` is a folder that is known to be free of links, which saves the look-ups on the way to it. */
export function trace(path: string, real = ''): Trace {
  const links: string[] = [];
  const start = path.startsWith(`${real}/`) ? real : '';
  const names = path.slice(start.length).split('/');
  let end = names.shift() || start || '/';
  for (let name = names.shift(); name !== undefined; name = names.shift()) {
    const next = posix.join(end, name);
    const target = links.length < mostLinks && statOf(next)?.isSymbolicLink() ? linkOf(next) : undefined;
    if (target === undefined) {
      end = next;
      continue;
    }
    links.push(next);
    const [first = '', ...rest] = target.split(process.platform === 'win32' ? /[/\\]/ : '/');
    // On Windows every junction's target starts with a drive.
    if (first === '' || (process.platform === 'win32' && /^[A-Za-z]:$/.test(first))) end = first.toUpperCase() || '/';
    else rest.unshift(first);
    names.unshift(...rest);
  }
  return { links, end };
}
