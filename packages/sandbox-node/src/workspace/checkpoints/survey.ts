// Finds what differs between a folder and its last checkpoint. It reads names and times, and no content.
import { readlinkSync, type Stats } from 'node:fs';
import type { WorkspaceGuard } from '@skillhelm/core';
import { fromBytes, isGone, type Cursor } from './cursor.ts';
import { hasGitCredentials } from './git.ts';
import { rebuildable } from './rebuildable.ts';
import { childOf, identityOf, isUntouched, toEntry, type Change, type Entry, type Tree } from './tree.ts';

export interface SurveyOptions {
  /** The most paths that the tree may have. */
  files: number;
  /** Leaves out what can be installed again. */
  lean: boolean;
  guard?: Pick<WorkspaceGuard, 'access' | 'takeOutOfReach'> | undefined;
  /** Where each hidden file or folder was first seen, by identity. It stays hidden when a folder above it is renamed. */
  hiddenAt: Map<string, string>;
  /** No checkpoint exists yet, so `tree` is only a hint. */
  first: boolean;
  /** The run's programs may have written. Covering more then would make old files look like their work. */
  working: boolean;
}

// A folder that is over the limit gives its share back, so that its neighbours are covered. This bounds the work.
const attemptsOverLimit = 3;

/** Also gives the paths of which only the times differ. A file that must be read has neither `content` nor `omitted`. */
export async function survey(cursor: Cursor, tree: Tree, options: SurveyOptions): Promise<Change[]> {
  const changes: Change[] = [];
  const newFolders: { path: string; entry: Entry }[] = [];
  let count = tree.size;
  let isInNewFolder = false;

  function note(path: string, before: Entry | undefined, after: Entry | undefined): void {
    count += Number(after !== undefined) - Number(before !== undefined);
    changes.push({ path, before, after });
  }

  function forgetBelow(path: string, before: Entry | undefined): void {
    if (before?.kind === 'folder') for (const [inner, entry] of tree.entries(path)) note(inner, entry, undefined);
  }

  function replace(path: string, before: Entry | undefined, after: Entry | undefined): void {
    if (before || after) note(path, before, after);
    forgetBelow(path, before);
  }

  async function isHidden(path: string, entry: Entry): Promise<boolean> {
    if (!options.guard) return false;
    const seenAt = options.hiddenAt.get(identityOf(entry));
    if (seenAt !== undefined && seenAt !== path) return true;
    const hidden = (await options.guard.access(path)) === 'hidden' || hasGitCredentials(cursor, path);
    if (hidden) options.hiddenAt.set(identityOf(entry), path);
    return hidden;
  }

  async function inspectFolder(path: string, before: Entry | undefined, entry: Entry): Promise<void> {
    const omitted = before?.kind === 'folder' && before.ino === entry.ino ? before.omitted : undefined;
    const staysOut = options.working && omitted !== undefined && omitted !== 'unreadable' && omitted !== 'hidden';
    if (staysOut) return note(path, before, { ...entry, omitted });
    const names = cursor.list(path);
    // Else a marker that a program drops into a folder would end its cover.
    const isCovered = !options.first && tree.children(path).size > 0;
    const reason = options.lean && !isCovered ? rebuildable(cursor, path, names) : undefined;
    if (reason) return replace(path, before, { ...entry, omitted: reason });
    const isBare = names.length === 0 && !path.includes('/');
    if (isBare && (await options.guard?.access(path)) === 'protected') entry.placeholder = true;
    note(path, before, entry);
    if (tree.children(path).size > 0 || isInNewFolder) await visit(path, names);
    else newFolders.push({ path, entry });
  }

  async function inspect(path: string, before: Entry | undefined): Promise<void> {
    let stats: Stats | undefined;
    try {
      stats = cursor.stat(path);
      if (!stats) return replace(path, before, undefined);
      const entry = toEntry(stats);
      if (await isHidden(path, entry)) entry.omitted = 'hidden';
      else if (entry.kind === 'folder') return await inspectFolder(path, before, entry);
      else if (entry.kind === 'link') entry.target = fromBytes(readlinkSync(cursor.at(path), 'buffer'));
      else if (entry.kind === 'special') entry.omitted = 'special';
      else if (count + Number(!before) > options.files && !before?.content) entry.omitted = 'checkpointFiles';
      replace(path, before, entry);
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      if (isGone(error)) return replace(path, before, undefined);
      const known = stats ? toEntry(stats) : before;
      // What the folder held stays on record: it is out of sight, not removed.
      if (known) note(path, before, { ...known, content: undefined, ctime: 0, omitted: 'unreadable' });
      if (known?.kind !== 'folder') forgetBelow(path, before);
    }
  }

  /** Without `names`, the folder's times say that it holds the names that it held. */
  async function visit(folder: string, names?: readonly string[]): Promise<void> {
    const known = tree.children(folder);
    if (names && known.size > 0) {
      const present = new Set(names);
      for (const [name, entry] of known) if (!present.has(name)) replace(childOf(folder, name), entry, undefined);
    }
    if (isInNewFolder && count + (names?.length ?? 0) > options.files) count = Infinity;
    let seen = 0;
    for (const name of names ?? known.keys()) {
      if (isInNewFolder && count > options.files) return;
      const path = childOf(folder, name);
      const before = known.get(name);
      const stats = before?.ctime ? cursor.glance(path) : undefined;
      if (!before || !stats || !isUntouched(before, stats)) await inspect(path, before);
      else if (before.kind === 'folder' && !before.omitted) await visit(path);
      if (seen++ % 64 === 0 && cursor.isDue()) await cursor.pause();
    }
  }

  await visit('', cursor.list(''));

  // These come last, so that a folder which was renamed is not counted twice. Each is covered whole or not at all.
  isInNewFolder = true;
  let attempts = 0;
  for (const { path, entry } of newFolders) {
    const [length, countBefore] = [changes.length, count];
    try {
      if (attempts < attemptsOverLimit) await visit(path, cursor.list(path));
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error;
      Object.assign(entry, { ctime: 0 }, !isGone(error) && { omitted: 'unreadable' });
    }
    if (attempts < attemptsOverLimit && (count <= options.files || count === countBefore)) continue;
    [changes.length, count, entry.omitted] = [length, countBefore, 'checkpointFiles'];
    attempts++;
  }
  return changes;
}
