// Brings paths to given states, in place. Each step is one rename or removal, so a kill leaves every file whole, and
// nothing is removed while something else can still be made.
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { Cursor, errorCode, isGone, toSystemPath } from './cursor.ts';
import { writeAll } from './packs.ts';
import type { CheckpointStore } from './store.ts';
import { childOf, holdsSame, identityOf, isAtOrBelow, isRebuildable, parentOf, toEntry } from './tree.ts';
import type { Entry, Tree } from './tree.ts';

export interface Restoration {
  root: string;
  store: CheckpointStore;
  /** The folder as it is now. */
  tree: Tree;
  /** An entry that was left out must be in `moves`, or differ in its mode alone. */
  wanted: ReadonlyMap<string, Entry | undefined>;
  /** For wanted paths that no checkpoint holds: the path in the folder where each is now, or nothing if it was set aside. */
  moves?: ReadonlyMap<string, string | undefined>;
  /** Takes what is replaced but is in no checkpoint, such as an installed package. */
  asideFolder?: string;
}

/** Why a path could not be restored. */
export type Obstacle = 'changed' | 'not-covered' | 'not-permitted';

class Blocked extends Error {
  readonly obstacle: Obstacle;

  constructor(obstacle: Obstacle) {
    super(obstacle);
    this.obstacle = obstacle;
  }
}

const isInTheWay = (error: unknown): boolean =>
  isGone(error) || ['ENOTEMPTY', 'EEXIST', 'EISDIR'].includes(errorCode(error) ?? '');

/** Files with one key are hard links of each other. */
const groupOf = (path: string, entry: Entry): string =>
  entry.linked ? `${entry.ino} ${entry.content?.digest ?? entry.target}` : `/${path}`;

/** Gives the paths that stayed as they were. It throws for a full disk and the like, and can then be repeated. */
export async function restore(job: Restoration): Promise<Map<string, Obstacle>> {
  const { store, tree, wanted, moves = new Map<string, string | undefined>(), asideFolder } = job;
  // Two, since a rename names two folders.
  using cursor = new Cursor(job.root);
  using other = new Cursor(job.root);
  const obstacles = new Map<string, Obstacle>();
  const folderModes = new Map<string, number>();
  const opened = new Set<string>(['']);
  const moved = new Set<string>();
  const paths = [...wanted.keys()].sort();
  const groupPaths = new Map<string, string>();
  const inodeGroups = new Map<number, string>();
  const leaving = new Map<string, string[]>();

  function claim(path: string, entry: Entry, ino: number): void {
    groupPaths.set(groupOf(path, entry), path);
    inodeGroups.set(ino, groupOf(path, entry));
  }

  /** A folder that its owner may not write to is opened up until the end. */
  function openUp(folder: string): void {
    if (opened.has(folder)) return;
    openUp(parentOf(folder));
    const stats = cursor.stat(folder);
    if (!stats?.isDirectory()) return;
    opened.add(folder);
    if ((stats.mode & 0o700) === 0o700) return;
    fs.chmodSync(cursor.at(folder), stats.mode | 0o700);
    if (!folderModes.has(folder)) folderModes.set(folder, stats.mode & 0o7777);
  }

  /** What is at the path, which must be what the last checkpoint saw there. */
  function present(path: string): Entry | undefined {
    openUp(parentOf(path));
    const stats = cursor.stat(path);
    if (!stats) return undefined;
    const [now, known] = [toEntry(stats), tree.get(path)];
    const isKnown = known?.kind === now.kind && known.ino === now.ino;
    if (isKnown && (now.kind !== 'file' || (known.mtime === now.mtime && known.size === now.size))) return known;
    throw new Blocked('changed');
  }

  function rename(from: fs.PathLike, to: fs.PathLike): void {
    const { mode } = fs.lstatSync(from);
    // A folder's link to its parent is written too.
    const isLocked = (mode & fs.constants.S_IFMT) === fs.constants.S_IFDIR && !(mode & 0o200);
    if (isLocked) fs.chmodSync(from, mode | 0o200);
    fs.renameSync(from, to);
    if (isLocked) fs.chmodSync(to, mode);
  }

  function setAside(path: string, entry: Entry): void {
    if (!asideFolder) throw new Blocked('not-covered');
    try {
      fs.mkdirSync(asideFolder, { recursive: true, mode: 0o700 });
      rename(cursor.at(path), join(asideFolder, identityOf(entry)));
      // A rename onto another name of the same file does nothing.
      if (entry.linked) fs.rmSync(cursor.at(path), { force: true });
    } catch (error) {
      if (errorCode(error) !== 'EXDEV') throw error;
      if (!isRebuildable(entry)) throw new Blocked('not-covered');
      fs.rmSync(cursor.at(path), { recursive: true });
    }
  }

  function remove(path: string): void {
    const entry = present(path);
    if (!entry) return;
    // It could not be moved to where it belongs.
    if (!moved.has(path) && [...moves.values()].includes(path)) throw new Blocked('not-covered');
    if (entry.omitted && entry.kind !== 'special') setAside(path, entry);
    else if (entry.kind === 'folder') fs.rmdirSync(cursor.at(path));
    else fs.unlinkSync(cursor.at(path));
    opened.delete(path);
    folderModes.delete(path);
  }

  /** Makes room for something of another kind, or for what a rename cannot put over it. */
  function clear(path: string): void {
    const below = tree.entries(path).map(([inner]) => inner);
    if (below.some((inner) => !wanted.has(inner))) throw new Blocked('changed');
    for (const inner of below.sort().reverse()) remove(inner);
    remove(path);
  }

  function setOwner(path: fs.PathLike, { owner, mode }: Entry): number {
    try {
      if (owner) fs.lchownSync(path, ...owner);
      return mode;
    } catch {
      return mode & 0o1777;
    }
  }

  async function write(temporary: string, entry: Entry, keepsTime: boolean): Promise<void> {
    if (!entry.content) {
      fs.symlinkSync(toSystemPath(entry.target ?? ''), cursor.at(temporary));
      return void setOwner(cursor.at(temporary), entry);
    }
    const descriptor = fs.openSync(cursor.at(temporary), 'wx', 0o600);
    try {
      for await (const chunk of store.read(entry.content, entry.size)) {
        writeAll(descriptor, chunk);
        if (cursor.isDue()) await cursor.pause();
      }
      fs.fchmodSync(descriptor, setOwner(cursor.at(temporary), entry));
      if (keepsTime) fs.futimesSync(descriptor, new Date(), entry.mtime / 1000);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  /** A file that is on its way out and has the wanted content. Moving it keeps its attributes, and needs no room. */
  function takeLeaving(entry: Entry): string | undefined {
    const candidates = leaving.get(`${entry.ino} ${entry.content?.digest}`) ?? [];
    const path = inodeGroups.has(entry.ino) ? undefined : candidates.pop();
    try {
      return path !== undefined && present(path) ? path : undefined;
    } catch {
      return undefined;
    }
  }

  async function placeFile(path: string, entry: Entry): Promise<void> {
    let now = present(path);
    const group = groupOf(path, entry);
    const linkTo = groupPaths.get(group);
    const isOwnInode = now && (inodeGroups.get(now.ino) ?? (linkTo === undefined ? group : undefined)) === group;
    // A mode is shared with every other name of the file, so it is changed in place only if those are wanted too.
    if (now && isOwnInode && holdsSame(now, entry) && (now.mode === entry.mode || !now.linked || entry.linked)) {
      if (entry.kind === 'file' && now.mode !== entry.mode) fs.chmodSync(cursor.at(path), entry.mode);
      return claim(path, entry, now.ino);
    }
    if (now?.kind === 'folder' || now?.omitted) {
      clear(path);
      now = undefined;
    }

    const source = linkTo === undefined ? takeLeaving(entry) : undefined;
    if (source !== undefined) {
      fs.renameSync(other.at(source), cursor.at(path));
      fs.chmodSync(cursor.at(path), entry.mode);
    } else {
      const temporary = childOf(parentOf(path), `.skillhelm-${hash('sha256', path).slice(0, 12)}`);
      try {
        fs.rmSync(cursor.at(temporary), { force: true });
        if (linkTo !== undefined) fs.linkSync(other.at(linkTo), cursor.at(temporary));
        // A file that replaces another gets the present time, so that build tools see the change.
        else await write(temporary, entry, now === undefined);
        present(path);
        fs.renameSync(cursor.at(temporary), cursor.at(path));
      } finally {
        fs.rmSync(cursor.at(temporary), { force: true });
      }
    }
    claim(path, entry, fs.lstatSync(cursor.at(path)).ino);
  }

  function placeFolder(path: string, entry: Entry): void {
    const now = present(path);
    if (now && (now.kind !== 'folder' || (now.omitted && !holdsSame(now, entry)))) clear(path);
    if (!cursor.stat(path)) {
      fs.mkdirSync(cursor.at(path), 0o700);
      setOwner(cursor.at(path), entry);
    }
    // Now, so that a folder which is another user's fails here and not at the end.
    fs.chmodSync(cursor.at(path), entry.mode | 0o700);
    folderModes.set(path, entry.mode);
  }

  function moveBack(path: string, entry: Entry, from: string | undefined): void {
    if (from !== undefined && !present(from)) throw new Blocked('changed');
    if (present(path)) clear(path);
    const source = from === undefined ? join(asideFolder ?? '', identityOf(entry)) : other.at(from);
    if (from === undefined && entry.linked) fs.linkSync(source, cursor.at(path));
    else rename(source, cursor.at(path));
    if (from !== undefined) moved.add(from);
    if (entry.kind !== 'link') fs.chmodSync(cursor.at(path), entry.mode);
  }

  async function attempt(path: string, step: () => void | Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (error instanceof Blocked) obstacles.set(path, error.obstacle);
      else if (isInTheWay(error)) obstacles.set(path, 'changed');
      else if (['EACCES', 'EPERM'].includes(errorCode(error) ?? '')) obstacles.set(path, 'not-permitted');
      else throw error;
    }
    if (cursor.isDue()) await cursor.pause();
  }

  for (const [path, entry] of tree.entries()) {
    if (entry.linked && !wanted.has(path)) claim(path, entry, entry.ino);
    if (!entry.content || !wanted.has(path) || wanted.get(path)) continue;
    const key = `${entry.ino} ${entry.content.digest}`;
    leaving.set(key, [...(leaving.get(key) ?? []), path]);
  }

  try {
    for (const path of paths) {
      const entry = wanted.get(path);
      if (!entry) continue;
      await attempt(path, () => {
        if (moves.has(path)) return moveBack(path, entry, moves.get(path));
        return entry.kind === 'folder' ? placeFolder(path, entry) : placeFile(path, entry);
      });
    }
    for (const path of paths.toReversed()) {
      if (!wanted.get(path) && !isAtOrBelow(moved, path)) await attempt(path, () => remove(path));
    }
  } finally {
    for (const folder of [...folderModes.keys()].sort().reverse()) {
      if (cursor.stat(folder)?.isDirectory()) fs.chmodSync(cursor.at(folder), folderModes.get(folder) ?? 0o700);
    }
  }
  return obstacles;
}
