// Makes a machine's changes on the host, under the workspace's rules. The user's own changes win.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { foldPath } from '@skillhelm/sandbox-core';
import { keepOwner } from '../guest/copier/receive.ts';
import { freeName } from '../guest/copier/set-aside.ts';
import type { View } from '../guest/view.ts';
import { entryOnHost, isSame, type Synced, type SyncedTree } from './host-tree.ts';
import type { Entry } from './listing.ts';

export interface Applied {
  /** Changes that the host did not take, with the reason. The next push undoes them on the machine. */
  refused: Map<string, string>;
  /** For each file that the user changed too, where the machine's version is. */
  conflicts: Map<string, string>;
  /** For each replaced file that may have been moved to one that did not arrive, where its earlier version is. */
  earlier: Map<string, string>;
}

interface Absent {
  gone: string[];
  /** Files that could not be downloaded. */
  missing: Entry[];
  outOfReach?: string;
  isNewlyOutOfReach: boolean;
}

export type Changes = Map<string, Entry>;

/** Whether a path is Git's index, which even `git status` rewrites. */
export const isGitIndex = (path: string): boolean => path.endsWith('/.git/index');
const holdsData = (path: string, { kind }: Entry): boolean => kind === 'file' && !isGitIndex(path);

/** Where a change may be made. It follows no link, and leaves what a rule names where it is. */
function placeOf(view: View, path: string, use: 'write' | 'replace'): string {
  if (view.resolve(path, false) !== path) throw new Error('a link is in its way');
  return view.locate(path, use);
}

function makeFolder(host: string, mode?: number): void {
  if (fs.lstatSync(host, { throwIfNoEntry: false })?.isDirectory()) return;
  makeFolder(dirname(host));
  fs.mkdirSync(host, mode);
  keepOwner(host, fs.statSync(dirname(host)));
}

/** The old file stays until the new one is whole. */
function put(host: string, { kind, mode, content = '' }: Entry, staging: string): void {
  if (kind === 'folder') return makeFolder(host, mode);
  makeFolder(dirname(host));
  const draft = join(dirname(host), `.skillhelm-${randomUUID()}`);
  try {
    if (kind === 'link') fs.symlinkSync(content, draft);
    else {
      fs.copyFileSync(join(staging, content), draft, fs.constants.COPYFILE_EXCL);
      fs.chmodSync(draft, mode);
    }
    keepOwner(draft, fs.lstatSync(host, { throwIfNoEntry: false }) ?? fs.statSync(dirname(host)));
    fs.renameSync(draft, host);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function apply(
  view: View,
  synced: SyncedTree,
  changes: Changes,
  { gone, missing, outOfReach, isNewlyOutOfReach }: Absent,
  staging: string,
): Applied {
  const { refused, conflicts, earlier }: Applied = { refused: new Map(), conflicts: new Map(), earlier: new Map() };
  // The program saw every write succeed, so it may have removed the only other copy of one that is refused here.
  const unwritten: Entry[] = [];
  const isTaken = (path: string): boolean =>
    fs.lstatSync(placeOf(view, path, 'write'), { throwIfNoEntry: false }) !== undefined;

  /** Sets a file aside if its content may be that of one which does not arrive. Gives whether it did. */
  function keepEarlier(path: string, known: Synced | undefined): boolean {
    if (known?.kind !== 'file' || known.size === 0 || path.includes('/.git/')) return false;
    const isCopy = ({ size, content = known.content }: Entry): boolean =>
      size === known.size && content === known.content;
    if (!isNewlyOutOfReach && !missing.some(isCopy) && !unwritten.some(isCopy)) return false;
    const other = freeName(path, 'earlier', isTaken);
    fs.renameSync(placeOf(view, path, 'write'), placeOf(view, other, 'write'));
    earlier.set(path, other);
    return true;
  }

  function refuse(path: string, error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    refused.set(path, code === 'EROFS' ? 'Read-only file system' : message.replace(/^\w+: (.+?),( \w+)? '.*/s, '$1'));
  }

  /** Only what the machine was given: a folder that still holds something stays, and so does a file that the user changed. */
  function remove(path: string): void {
    const known = synced.get(path);
    synced.delete(path);
    if (!known) return;
    if (unwritten.length > 0) return void refused.set(path, 'not removed, since a write was refused');
    if (outOfReach && known.kind === 'file')
      return void refused.set(path, `not removed, since ${outOfReach} cannot be read`);
    if (!isSame(entryOnHost(view, path, known), known)) return;
    try {
      if (known.kind === 'folder') fs.rmdirSync(placeOf(view, path, 'replace'));
      else if (!keepEarlier(path, known)) fs.unlinkSync(placeOf(view, path, 'replace'));
    } catch (error) {
      if (known.kind !== 'folder') refuse(path, error);
    }
  }

  function write(path: string, entry: Entry): void {
    const known = synced.get(path);
    const now = entryOnHost(view, path, known ?? entry);
    synced.set(path, { ...entry, byGuest: true } satisfies Synced);
    if (isSame(now, entry)) return;
    try {
      const host = placeOf(view, path, 'write');
      if (now === undefined ? !fs.lstatSync(host, { throwIfNoEntry: false }) : isSame(now, known)) {
        if (now && now.content !== entry.content) keepEarlier(path, known);
        return put(host, entry, staging);
      }
      if (entry.kind === 'folder') throw new Error('something else is there');
      const other = freeName(path, 'sandbox', isTaken);
      put(placeOf(view, other, 'write'), entry, staging);
      conflicts.set(path, other);
    } catch (error) {
      if (holdsData(path, entry)) unwritten.push(entry);
      refuse(path, error);
    }
  }

  for (const [path, entry] of changes) {
    try {
      view.locate(path, 'write');
    } catch {
      if (holdsData(path, entry)) unwritten.push(entry);
    }
  }
  // In the way are a path that is now of another kind, what it held, and another spelling of a new name.
  const otherKind = [...changes].flatMap(([path, { kind }]) => ((synced.get(path)?.kind ?? kind) === kind ? [] : path));
  const names = new Set([...changes.keys()].map(foldPath));
  const isInTheWay = (path: string): boolean =>
    names.has(foldPath(path)) || otherKind.some((above) => path.startsWith(`${above}/`));
  const deepestFirst = (paths: string[]): string[] => paths.sort((a, b) => b.length - a.length);
  const [first, last] = [gone.filter(isInTheWay), gone.filter((path) => !isInTheWay(path))];

  // What is new comes first, so that a file which was moved has arrived before its old place is cleared.
  const cleared = new Set([...first, ...otherKind].map(foldPath));
  const isCleared = (path: string): boolean =>
    path !== '/' && (cleared.has(foldPath(path)) || isCleared(posix.dirname(path)));
  const { fresh = [], replacing = [] } = Object.groupBy(
    [...changes].sort(([a], [b]) => a.length - b.length),
    ([path]) => (synced.has(path) || isCleared(path) ? 'replacing' : 'fresh'),
  );

  for (const [path, entry] of fresh) write(path, entry);
  deepestFirst([...first, ...otherKind]).forEach(remove);
  for (const [path, entry] of replacing) write(path, entry);
  deepestFirst(last).forEach(remove);
  return { refused, conflicts, earlier };
}
