// What a checkpoint knows of each path. `Entry` is part of the stored formats.
import type { Stats } from 'node:fs';
import { baseName } from '@skillhelm/core';

/** Why a checkpoint knows that a path exists, but not what it holds. */
export type Omission =
  | 'installed'
  | 'cache'
  | 'hidden'
  | 'special'
  | 'unreadable'
  | 'disk'
  | 'checkpointFiles'
  | 'checkpointFileBytes'
  | 'checkpointBytes';

/** Where a variable's value was cut out of a file, and how it was spelt there. */
export interface SecretCut {
  at: number;
  name: string;
  spelling: number;
  /** The value's length, in a binary file, where no other length fits. */
  length?: number;
}

export interface Content {
  /** In hex. SHA-256, unless secrets were cut out. */
  digest: string;
  pack?: string;
  offset?: number;
  secrets?: SecretCut[];
}

export interface Entry {
  kind: 'file' | 'folder' | 'link' | 'special';
  mode: number;
  size: number;
  ino: number;
  born: number;
  mtime: number;
  /** 0 if the path must be looked at again, whatever its times say. */
  ctime: number;
  /** The file has other names: those with the same `ino`. */
  linked?: true;
  /** Only if it is not the user who runs Skillhelm. */
  owner?: [uid: number, gid: number];
  content?: Content;
  target?: string;
  omitted?: Omission;
  /** An empty folder such as the guard puts at the top while a session is open. */
  placeholder?: true;
}

export interface Change {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
}

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const childOf = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

/** Whether the path, or a folder above it, is one of `paths`. */
export function isAtOrBelow(paths: ReadonlySet<string>, path: string): boolean {
  if (paths.size === 0) return false;
  for (let inner = path; inner !== ''; inner = parentOf(inner)) if (paths.has(inner)) return true;
  return false;
}

export const isRebuildable = (entry: Entry | undefined): boolean =>
  entry?.omitted === 'installed' || entry?.omitted === 'cache';

/** A file's identity, which survives a rename. Its birth time tells it from an earlier file with the same inode number. */
export const identityOf = ({ ino, born }: Entry): string => `${ino}-${born}`;

const [uid, gid] = [process.getuid?.(), process.getgid?.()];

function kindOf(stats: Stats): Entry['kind'] {
  if (stats.isFile()) return 'file';
  if (stats.isDirectory()) return 'folder';
  return stats.isSymbolicLink() ? 'link' : 'special';
}

// A file that is written again within one tick of the file system's clock keeps its times.
function isSettled({ ctimeMs }: Stats): boolean {
  const tickMs = ctimeMs % 1000 === 0 ? 2000 : 30;
  return Math.abs(Date.now() - ctimeMs) > tickMs;
}

export function toEntry(stats: Stats): Entry {
  const entry: Entry = {
    kind: kindOf(stats),
    mode: stats.mode & 0o7777,
    size: stats.size,
    ino: stats.ino,
    born: Math.floor(stats.birthtimeMs),
    mtime: stats.mtimeMs,
    ctime: isSettled(stats) ? stats.ctimeMs : 0,
  };
  if (entry.kind !== 'folder' && stats.nlink > 1) entry.linked = true;
  if (uid !== undefined && (stats.uid !== uid || stats.gid !== gid)) entry.owner = [stats.uid, stats.gid];
  return entry;
}

/** Whether the path has not been touched since `entry` was made. */
export function isUntouched(entry: Entry, stats: Stats): boolean {
  return (
    entry.ctime === stats.ctimeMs &&
    entry.ino === stats.ino &&
    entry.mtime === stats.mtimeMs &&
    entry.size === stats.size
  );
}

/** Equal but for the mode. What was left out is taken to be equal while it is the same file or folder. */
export function holdsSame(a: Entry, b: Entry): boolean {
  if (a.kind !== b.kind) return false;
  if (!a.omitted && !b.omitted) return a.content?.digest === b.content?.digest && a.target === b.target;
  if (a.kind === 'file') return a.ino === b.ino && a.size === b.size && a.mtime === b.mtime;
  return a.ino === b.ino && a.born === b.born;
}

export function isSame(a: Entry | undefined, b: Entry | undefined): boolean {
  return a && b ? holdsSame(a, b) && (a.mode === b.mode || a.kind === 'link') : a === b;
}

/** Also compares which hard links a file has. */
export function isSameWithLinks(a: Entry | undefined, b: Entry | undefined): boolean {
  return isSame(a, b) && a?.linked === b?.linked && (!a?.linked || a.ino === b?.ino);
}

const noChildren: ReadonlyMap<string, Entry> = new Map();

/** Entries by relative path. The top folder is `''`, and has no entry. */
export class Tree {
  readonly #folders = new Map<string, Map<string, Entry>>();
  size = 0;

  constructor(entries: Iterable<readonly [string, Entry | null | undefined]> = []) {
    for (const [path, entry] of entries) this.set(path, entry ?? undefined);
  }

  get(path: string): Entry | undefined {
    return this.#folders.get(parentOf(path))?.get(baseName(path));
  }

  set(path: string, entry: Entry | undefined): void {
    const folder = parentOf(path);
    const children = this.#folders.get(folder) ?? new Map<string, Entry>();
    this.size -= children.size;
    if (entry) children.set(baseName(path), entry);
    else children.delete(baseName(path));
    this.size += children.size;
    if (children.size > 0) this.#folders.set(folder, children);
    else this.#folders.delete(folder);
  }

  /** By name. */
  children(folder: string): ReadonlyMap<string, Entry> {
    return this.#folders.get(folder) ?? noChildren;
  }

  /** A folder comes before what it holds. */
  entries(folder = ''): [string, Entry][] {
    const found: [string, Entry][] = [];
    const pending = [folder];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      for (const [name, entry] of this.children(next)) {
        const path = childOf(next, name);
        found.push([path, entry]);
        if (entry.kind === 'folder') pending.push(path);
      }
    }
    return found;
  }
}
