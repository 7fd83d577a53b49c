import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import { errorCode } from './cursor.ts';
import { touchedInside } from './diff.ts';
import { gitFolderOf } from './git.ts';
import type { Recorder } from './recorder.ts';
import { restore } from './restore.ts';
import { isSame, type Change, type Entry } from './tree.ts';
import { planUndo, type SkipReason, type UndoPlan } from './undo-plan.ts';

/** Sorted paths, relative to the workspace. Git's own folder counts as one. */
export interface UndoneFiles {
  restored: string[];
  removed: string[];
  skipped: { path: string; reason: SkipReason }[];
}

export interface UndoJob {
  /** The run's, before the undo. */
  revision: number;
  /** The index of the first checkpoint to take back. */
  from: number;
  redo: boolean;
  /** Takes what is replaced but is in no checkpoint. */
  asideFolder?: string;
  /** Called with what is planned, before anything is changed. */
  announce?(planned: UndoneFiles): Promise<void>;
}

function undoFailed(problem: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('UNDO_FAILED', `The undo stopped: ${problem}. No file was lost.`, {
    remedy: 'Free some disk space, and undo again.',
    cause,
  });
}

function describe(changes: Iterable<Change>, skipped: ReadonlyMap<string, SkipReason>): UndoneFiles {
  const isListed = (entry: Entry | undefined): boolean =>
    entry !== undefined && (entry.kind !== 'folder' || !!entry.omitted);
  const [restored, removed] = [new Set<string>(), new Set<string>()];
  for (const { path, before, after } of changes) {
    if (isSame(before, after) || (after ?? before)?.omitted === 'cache') continue;
    const repository = gitFolderOf(path);
    if (repository) (path === repository && !after ? removed : restored).add(repository.toWellFormed());
    else if (isListed(after) || (before && after)) restored.add(path.toWellFormed());
    else if (isListed(before)) removed.add(path.toWellFormed());
  }
  return {
    restored: [...restored].filter((path) => !removed.has(path)).sort(),
    removed: [...removed].sort(),
    skipped: [...skipped.keys()]
      .sort()
      .map((path) => ({ path: path.toWellFormed(), reason: skipped.get(path) ?? 'changed' })),
  };
}

/** What a folder holds that the run made unreadable is not known until it can be read again. */
async function planAfterUnlocking(recorder: Recorder, { revision, from, asideFolder }: UndoJob): Promise<UndoPlan> {
  const { root, store, tree } = recorder;
  for (const tried = new Set<string>(); ; await recorder.take({ revision, next: 'undo' })) {
    const plan = await planUndo(recorder, from, asideFolder);
    const sources = new Set(plan.moves.values());
    const wanted = new Map<string, Entry>();
    for (const [path, target] of plan.wanted) {
      const now = tree.get(path);
      if (now?.kind !== 'folder' || now.omitted !== 'unreadable') continue;
      if (!target?.omitted && !sources.has(path) && !tried.has(path))
        wanted.set(path, { ...now, mode: now.mode | 0o700 });
      tried.add(path);
    }
    if (wanted.size === 0) return plan;
    await restore({ root, store, tree, wanted });
  }
}

/** Undoes changes. The recorder's latest checkpoint must show the folder as it is, and keeps what the undo replaces. */
export async function undoFrom(recorder: Recorder, job: UndoJob): Promise<UndoneFiles> {
  const { root, store, tree } = recorder;
  const { revision, from, redo, asideFolder } = job;
  const inside = await touchedInside(recorder, from);
  await recorder.take({ revision, next: 'undo', undo: { from, redo } });
  let done: Change[];
  let skipped: Map<string, SkipReason>;
  try {
    const failure = store.unsaved();
    if (failure) throw undoFailed(`what it would replace could not be saved (${failure})`);
    const plan = await planAfterUnlocking(recorder, job);
    const planned = Array.from(plan.wanted, ([path, after]) => ({ path, before: tree.get(path), after }));
    await job.announce?.(describe(planned, plan.skipped));
    const obstacles = await restore({ ...plan, root, store, tree, asideFolder });
    done = planned.filter(({ path }) => !obstacles.has(path));
    skipped = plan.skipped;
    for (const [path, reason] of obstacles) {
      // A folder that stays for the sake of what it holds needs no mention of its own.
      const isHolder = reason === 'changed' && !plan.wanted.get(path) && tree.children(path).size > 0;
      if (!isHolder) skipped.set(gitFolderOf(path) ?? path, reason);
    }
  } catch (error) {
    await recorder.take({ revision, next: 'outside' }).catch(() => {});
    throw isSkillhelmError(error) ? error : undoFailed(`a file could not be written (${errorCode(error)})`, error);
  }
  await recorder.take({ revision, next: 'outside', undo: { from, redo } });
  for (const { folder } of inside)
    if (tree.get(folder) && !done.some(({ path }) => path === folder)) skipped.set(folder, 'not-covered');
  return describe(done, skipped);
}
