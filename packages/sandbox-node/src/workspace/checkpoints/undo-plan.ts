// Decides what an undo restores, and what it must leave alone.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseName } from '@skillhelm/core';
import { gitFolderOf, isGitObject, stagesSame } from './git.ts';
import { netChanges, ownChanges } from './history.ts';
import type { Recorder } from './recorder.ts';
import { readContent } from './store.ts';
import { holdsSame, identityOf, isAtOrBelow, isRebuildable, isSame, isSameWithLinks, parentOf } from './tree.ts';
import type { Entry } from './tree.ts';

/**
 * `changed`: someone changed it after the run did. `in-use`: a program has the database open. `not-covered`: no
 * checkpoint holds it. `not-permitted`: it belongs to another user, or a program made it at a protected path.
 */
export type SkipReason = 'changed' | 'in-use' | 'not-covered' | 'not-permitted';

export interface UndoPlan {
  wanted: Map<string, Entry | undefined>;
  moves: Map<string, string | undefined>;
  skipped: Map<string, SkipReason>;
}

function skip({ wanted, skipped }: UndoPlan, path: string, reason: SkipReason): void {
  if (wanted.delete(path)) skipped.set(path, reason);
}

async function isRefreshedIndex({ store }: Recorder, path: string, a?: Entry, b?: Entry): Promise<boolean> {
  if (baseName(path) !== 'index' || !gitFolderOf(path) || !a?.content || !b?.content) return false;
  if (!store.has(a.content) || !store.has(b.content)) return false;
  return stagesSame(await readContent(store, a), await readContent(store, b));
}

/** A repository's refs, logs and index go back together or not at all, and no object goes that another's work may need. */
async function keepRepositoriesSound(recorder: Recorder, from: number, plan: UndoPlan): Promise<void> {
  const shared = new Set<string>();
  const outside = recorder.checkpoints.slice(from).filter(({ by }) => by === 'outside');
  for (const { path, before, after } of netChanges(outside).values()) {
    const repository = gitFolderOf(path);
    if (!repository || isSame(before, after) || (after ?? before)?.kind === 'folder') continue;
    if (!(await isRefreshedIndex(recorder, path, before, after))) shared.add(repository);
  }
  const stuck = new Map<string, SkipReason>();
  for (const [path, reason] of plan.skipped) {
    const repository = gitFolderOf(path);
    if (repository) stuck.set(repository, reason);
  }
  for (const [path, entry] of plan.wanted) {
    const repository = gitFolderOf(path);
    // The run made this repository, and someone has worked in it since.
    if (path === repository && !entry && shared.has(path)) stuck.set(path, 'changed');
  }
  for (const [path, entry] of plan.wanted) {
    const repository = gitFolderOf(path) ?? '';
    if (stuck.has(repository) || (shared.has(repository) && !entry && isGitObject(path))) plan.wanted.delete(path);
  }
  for (const path of plan.skipped.keys()) if (gitFolderOf(path)) plan.skipped.delete(path);
  for (const [repository, reason] of stuck) plan.skipped.set(repository, reason);
}

/** The inodes on which some process holds a POSIX lock. Only Linux lists them. */
function lockedInodes(): Set<number> | undefined {
  if (!existsSync('/proc/locks')) return undefined;
  const locks = readFileSync('/proc/locks', 'utf8').matchAll(/(?:POSIX|OFDLCK) .* \w+:\w+:(\d+) /g);
  return new Set(Array.from(locks, ([, ino]) => Number(ino)));
}

/** A SQLite database and its logs go back together or not at all, and never under a program that has them open. */
function keepDatabasesSound({ tree }: Recorder, plan: UndoPlan): void {
  const locked = lockedInodes();
  const databases = new Set([...plan.wanted.keys()].map((path) => path.replace(/-(wal|shm|journal)$/, '')));
  for (const database of databases) {
    const parts = [database, `${database}-wal`, `${database}-journal`, `${database}-shm`];
    const isOpen = locked
      ? parts.some((path) => locked.has(tree.get(path)?.ino ?? -1))
      : tree.get(`${database}-shm`) !== undefined && tree.get(`${database}-wal`) !== undefined;
    // Rows that someone committed since may be in a log that the run never saw.
    const hasOthersRows = parts.slice(1, 3).some((path) => tree.get(path)?.size && !plan.wanted.has(path));
    const involved = parts.filter((path) => plan.wanted.has(path) || plan.skipped.has(path));
    const left = involved.length > 1 ? involved.map((path) => plan.skipped.get(path)).find(Boolean) : undefined;
    const reason = isOpen ? 'in-use' : left;
    if (reason ?? hasOthersRows) for (const path of parts) skip(plan, path, reason ?? 'changed');
  }
}

/** What no checkpoint holds can still be moved back, if the run only renamed it or an undo set it aside. */
function findOmitted({ tree, store }: Recorder, asideFolder: string | undefined, plan: UndoPlan): void {
  const leaving = new Map<string, string>();
  for (const [path, entry] of plan.wanted) {
    const now = tree.get(path);
    if (now && !entry) leaving.set(identityOf(now), path);
  }
  const unknown = new Set<string>();
  let hasLoss = false;
  for (const [path, entry] of plan.wanted) {
    if (entry?.content && !store.has(entry.content)) skip(plan, path, 'not-covered');
    if (!entry?.omitted) continue;
    const [now, identity] = [tree.get(path), identityOf(entry)];
    const from = leaving.get(identity);
    leaving.delete(identity);
    if (entry.kind === 'folder') unknown.add(path);
    if (now && holdsSame(now, entry)) continue;
    if (from !== undefined || (asideFolder && existsSync(join(asideFolder, identity)))) {
      plan.moves.set(path, from);
      const found = from === undefined ? entry : tree.get(from);
      if (found && !holdsSame(found, entry)) plan.skipped.set(path, 'not-covered');
    } else {
      skip(plan, path, 'not-covered');
      hasLoss ||= !now && !isRebuildable(entry) && entry.kind !== 'special';
    }
  }
  const sources = new Set(plan.moves.values());
  const closed = new Set<string>();
  for (const [path, entry] of plan.wanted) {
    const now = tree.get(path);
    if (!now?.omitted || now.kind === 'special' || isRebuildable(now) || sources.has(path)) continue;
    if (entry && holdsSame(now, entry) && now.omitted !== 'hidden') continue;
    // Credentials stay where they are. And after `gzip big`, the new file is the only copy of the lost one.
    if (now.omitted !== 'hidden' && !hasLoss) continue;
    skip(plan, path, 'not-covered');
    plan.moves.delete(path);
    closed.add(path);
  }
  // What such a folder held before is not known, so nothing in it is the run's to take back.
  for (const path of plan.wanted.keys()) {
    const folder = parentOf(path);
    if (isAtOrBelow(unknown, folder) || isAtOrBelow(closed, folder)) plan.wanted.delete(path);
  }
}

/**
 * A checkpoint may have caught a protected file that a background process made, just before the guard renamed it.
 * So what the run both made and removed at a protected path does not come back.
 */
async function keepPlantsOut({ checkpoints, guard }: Recorder, plan: UndoPlan): Promise<void> {
  const held = (entry: Entry | undefined): string | undefined => entry?.content?.digest ?? entry?.target;
  const usersOwn = new Set<string | undefined>();
  const swept = new Set<string>();
  for (const { by, changes } of checkpoints) {
    for (const { path, before, after } of changes) {
      if (by === 'outside' && !isSame(before, after)) usersOwn.add(held(after));
      if (by === 'run' && before && !after) swept.add(`${held(before)} ${path}`);
    }
  }
  for (const [path, entry] of plan.wanted) {
    const isRuns = held(entry) !== undefined && !usersOwn.has(held(entry)) && swept.has(`${held(entry)} ${path}`);
    if (isRuns && !gitFolderOf(path) && (await guard?.access(path)) === 'protected') skip(plan, path, 'not-permitted');
  }
}

/** Plans an undo. The recorder's latest checkpoint must show the folder as it is. */
export async function planUndo(recorder: Recorder, from: number, asideFolder?: string): Promise<UndoPlan> {
  const plan: UndoPlan = { wanted: new Map(), moves: new Map(), skipped: new Map() };
  for (const { path, before, after, overtaken } of ownChanges(recorder.checkpoints, from).values()) {
    const now = recorder.tree.get(path);
    // The guest cannot reach these, so a change in place was someone else's.
    if (before?.omitted === 'hidden' && now?.omitted === 'hidden') continue;
    if (overtaken && !gitFolderOf(path)) plan.skipped.set(path, 'changed');
    if (isSameWithLinks(now, before) || isSameWithLinks(before, after)) continue;
    if (isSame(now, after) || (await isRefreshedIndex(recorder, path, now, after))) plan.wanted.set(path, before);
    else if (!isSame(now, before)) plan.skipped.set(path, 'changed');
  }
  if (recorder.guard) await keepPlantsOut(recorder, plan);
  keepDatabasesSound(recorder, plan);
  findOmitted(recorder, asideFolder, plan);
  await keepRepositoriesSound(recorder, from, plan);
  return plan;
}
