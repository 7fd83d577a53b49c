// Brings what programs changed on the machine to the host, under the workspace's rules. The user's own changes win.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { foldPath } from '@skillhelm/sandbox-core';
import type { View } from '../guest/view.ts';
import { removeTree } from '../workspace/tree.ts';
import { entryOnHost, hashOf, isSame, type Link, type Synced, type SyncedTree } from './host-tree.ts';
import { listMachine, type Entry, type Listing } from './listing.ts';
import { download } from './transfer.ts';

export interface Pulled {
  hasProcesses: boolean;
  /** Programs wrote more than `diskBytes`, so nothing was brought back. */
  isTooLarge?: boolean;
  /** Changes that the host did not take, with the reason. The next push undoes them on the machine. */
  refused: Map<string, string>;
  /** For each file that the user changed too, where the machine's version is. */
  conflicts: Map<string, string>;
}

type Changes = Map<string, Entry>;

/** Whether a path is Git's index, which even `git status` rewrites. */
export const isGitIndex = (path: string): boolean => path.endsWith('/.git/index');
const holdsData = (path: string, { kind }: Entry): boolean => kind === 'file' && !isGitIndex(path);

function changesIn({ machine, synced }: Link, { entries }: Listing): Changes {
  const changes: Changes = new Map();
  const { temporary } = machine.paths;
  for (const [path, entry] of entries) {
    const top = path.startsWith(`${temporary}/`) ? (path.split('/')[2] ?? '') : undefined;
    if (top && machine.othersFiles.has(top) && !synced.has(`${temporary}/${top}`)) continue;
    const known = synced.get(path);
    if (entry.kind === 'file' && entry.stamp !== undefined && entry.stamp === known?.stamp)
      entry.content ??= known.content;
    if (known && isSame(entry, known)) known.stamp = entry.stamp;
    else changes.set(path, entry);
  }
  return changes;
}

/** Forgets those of the paths that the machine does not show. They go up again, and are never taken for removed. */
export async function confirmArrival(link: Link, paths: readonly string[]): Promise<void> {
  const listing = await listMachine(link.machine);
  // For their stamps, since the next listing may not hash them again.
  changesIn(link, listing);
  // A process may have taken one away already.
  if (listing.hasProcesses) return;
  for (const path of paths) if (!listing.entries.has(path)) link.synced.delete(path);
}

/** Where a change may be made. It follows no link, and leaves what a rule names where it is. */
function placeOf(view: View, path: string, use: 'write' | 'replace'): string {
  if (view.resolve(path, false) !== path) throw new Error('a link is in its way');
  return view.locate(path, use);
}

/** The old file stays until the new one is whole. */
function put(host: string, { kind, mode, content = '' }: Entry, staging: string): void {
  fs.mkdirSync(kind === 'folder' ? host : dirname(host), { recursive: true });
  if (kind === 'folder') return;
  const draft = join(dirname(host), `.skillhelm-${randomUUID()}`);
  try {
    if (kind === 'link') fs.symlinkSync(content, draft);
    else {
      fs.copyFileSync(join(staging, content), draft, fs.constants.COPYFILE_EXCL);
      fs.chmodSync(draft, mode);
    }
    fs.renameSync(draft, host);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function freeName(view: View, path: string): string {
  const { dir, name, ext } = posix.parse(path);
  for (let count = 1; ; count++) {
    const other = `${dir}/${name}.sandbox-${count}${ext}`;
    if (!fs.lstatSync(placeOf(view, other, 'write'), { throwIfNoEntry: false })) return other;
  }
}

function apply(
  view: View,
  synced: SyncedTree,
  changes: Changes,
  { gone, outOfReach }: { gone: string[]; outOfReach?: string },
  staging: string,
): Omit<Pulled, 'hasProcesses'> {
  const [refused, conflicts] = [new Map<string, string>(), new Map<string, string>()];
  // The program saw every write succeed, so it may have removed the only other copy of one that is refused here.
  let keepsRemoved = false;

  function refuse(path: string, error: unknown): void {
    const { code, message } = error as NodeJS.ErrnoException;
    refused.set(path, code === 'EROFS' ? 'Read-only file system' : message.replace(/^\w+: (.+?),( \w+)? '.*/s, '$1'));
  }

  /** Only what the machine was given: a folder that still holds something stays, and so does a file that the user changed. */
  function remove(path: string): void {
    const known = synced.get(path);
    synced.delete(path);
    if (!known) return;
    if (keepsRemoved) return void refused.set(path, 'not removed, since a write was refused');
    if (outOfReach && known.kind === 'file')
      return void refused.set(path, `not removed, since ${outOfReach} cannot be read`);
    if (!isSame(entryOnHost(view, path, known), known)) return;
    try {
      if (known.kind === 'folder') fs.rmdirSync(placeOf(view, path, 'replace'));
      else fs.unlinkSync(placeOf(view, path, 'replace'));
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
      if (now === undefined ? !fs.lstatSync(host, { throwIfNoEntry: false }) : isSame(now, known))
        return put(host, entry, staging);
      if (entry.kind === 'folder') throw new Error('something else is there');
      const other = freeName(view, path);
      put(placeOf(view, other, 'write'), entry, staging);
      conflicts.set(path, other);
    } catch (error) {
      keepsRemoved ||= holdsData(path, entry);
      refuse(path, error);
    }
  }

  for (const [path, entry] of changes) {
    try {
      view.locate(path, 'write');
    } catch {
      keepsRemoved ||= holdsData(path, entry);
    }
  }
  // In the way are a path that is now of another kind, what it held, and another spelling of a new name.
  const otherKind = [...changes].flatMap(([path, { kind }]) => ((synced.get(path)?.kind ?? kind) === kind ? [] : path));
  const names = new Set([...changes.keys()].map(foldPath));
  const isInTheWay = (path: string): boolean =>
    names.has(foldPath(path)) || otherKind.some((above) => path.startsWith(`${above}/`));
  const deepestFirst = (paths: string[]): string[] => paths.sort((a, b) => b.length - a.length);
  const [first, last] = [gone.filter(isInTheWay), gone.filter((path) => !isInTheWay(path))];

  deepestFirst([...first, ...otherKind]).forEach(remove);
  for (const [path, entry] of [...changes].sort(([a], [b]) => a.length - b.length)) write(path, entry);
  deepestFirst(last).forEach(remove);
  return { refused, conflicts };
}

/** Copies the machine's changes to the host. Nothing changes until all has arrived, so a lost machine leaves no partial change. */
export async function pull(link: Link, view: View, scratch: string): Promise<Pulled> {
  const { machine, synced, diskBytes } = link;
  const listing = await listMachine(machine);
  const { entries, hasProcesses, isUnseen, outOfReach } = listing;
  const changes = changesIn(link, listing);
  const tooLarge = { hasProcesses, isTooLarge: true, refused: new Map(), conflicts: new Map() };
  let room = diskBytes;
  for (const [path, { size }] of entries) if (!changes.has(path) && synced.get(path)?.byGuest) room -= size;
  const files = [...changes].flatMap(([path, { kind, size }]) => (kind === 'file' ? { path, size } : []));
  if (files.reduce((sum, { size }) => sum + size, 0) > room) return tooLarge;

  const staging = fs.mkdtempSync(join(scratch, 'pull-'));
  try {
    const missing = new Set(files.map(({ path }) => path));
    await download(machine, files, room + 1, (path, bytes) => {
      if ((room -= bytes.length) < 0) return;
      const entry = Object.assign(changes.get(path) as Entry, { size: bytes.length, content: hashOf(bytes) });
      fs.writeFileSync(join(staging, entry.content), bytes);
      missing.delete(path);
    });
    if (room < 0) return tooLarge;
    for (const path of missing) changes.delete(path);
    // A file that went between the listing and its download may have been moved, so removals wait for the next pull.
    const gone = missing.size > 0 ? [] : [...synced.keys()].filter((path) => !entries.has(path) && !isUnseen(path));
    return { hasProcesses, ...apply(view, synced, changes, { gone, outOfReach }, staging) };
  } finally {
    removeTree(staging);
  }
}
