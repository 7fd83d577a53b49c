// `diff` and `undo`: a run's turns and revisions, put to its checkpoints.
import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { FileChange, UndoneFiles } from '@skillhelm/sandbox-node';
import {
  diffFrom,
  indexAfter,
  undoFrom,
  undoneState,
  undoState,
  type Recorder,
} from '@skillhelm/sandbox-node/internal/checkpoints';
import { workspacePlace, type Journal, type Run, type RunWriter } from '@skillhelm/state-journal';
import type { RecordedWorkspace, Workspaces } from './workspace.ts';

/** The start of the run, the start of its last turn, or a revision, as its events and `skillhelm trace` give them. */
export type RunPoint = 'start' | 'turn' | number;

export interface DiffOptions {
  /** By default, `start`. */
  since?: RunPoint;
  /** The revision at which to stop, such as the end of a turn. By default, the diff goes up to now. */
  until?: number;
  /** `false` leaves out the patches, for a summary. */
  patches?: boolean;
  /** Replaces the values of keys and variables, for a diff that leaves this machine. It then no longer applies. */
  redact?: boolean;
}

export interface RunDiff {
  runId: string;
  /** Sorted by path. */
  files: FileChange[];
  /** With `until`: a later undo took these changes back. `canRedo` says that it is the one that a redo takes back. */
  undone?: { canRedo: boolean };
}

export interface UndoOptions {
  /** By default, `turn`: here that is the last turn whose changes are not undone, so that each undo goes one further back. */
  to?: RunPoint;
  /** Takes back the last undo. */
  redo?: boolean;
  /** Must be the run's owner, if it has one. */
  owner?: string;
}

export interface UndoResult extends UndoneFiles {
  runId: string;
}

const mostNamesForModel = 30;

export function checkRevision(run: Run, revision: unknown): asserts revision is number {
  if (Number.isInteger(revision) && (revision as number) >= 1 && (revision as number) <= run.revision) return;
  throw new SkillhelmError('INVALID_OPTION', `Run ${run.id} has no revision ${JSON.stringify(revision)}.`, {
    remedy: `Give a whole number from 1 to ${run.revision}. "skillhelm trace" shows them.`,
  });
}

/** The revision at which the turn began that holds this one. */
async function turnStart(journal: Journal, runId: string, revision: number): Promise<number> {
  const events = await journal.events(runId, { limit: revision });
  return events.findLast(({ type }) => type === 'user.message' || type === 'tool.requested')?.revision ?? 1;
}

/** The checkpoints may be left from an earlier run with this id, which was deleted on another machine. */
function indexOf({ checkpoints }: Recorder, run: Run, revision: number): number {
  const stale = workspacePlace(run).persisted ? 0 : checkpoints.findLastIndex(({ at }) => at < run.startedAt) + 1;
  return stale + indexAfter(checkpoints.slice(stale), revision);
}

export function listForModel(paths: readonly string[]): string {
  const rest = paths.length - mostNamesForModel;
  return `${JSON.stringify(paths.slice(0, mostNamesForModel))}${rest > 0 ? ` and ${rest} more` : ''}`;
}

function noticeOf({ restored, removed, skipped }: UndoneFiles, redo: boolean): string {
  return [
    redo ? 'The user took back an undo in the workspace.' : 'The user undid changes to the workspace.',
    restored.length > 0 && `Restored: ${listForModel(restored)}.`,
    removed.length > 0 && `Removed: ${listForModel(removed)}.`,
    skipped.length > 0 && `Left as they are: ${listForModel(skipped.map(({ path }) => path))}.`,
    'Read files again before you rely on them, and repeat that work only if asked.',
  ]
    .filter(Boolean)
    .join(' ');
}

async function holding<Result>(
  writer: RunWriter,
  workspaces: Workspaces,
  use: (workspace: RecordedWorkspace, recorder: Recorder) => Promise<Result>,
): Promise<Result> {
  let workspace: RecordedWorkspace | undefined;
  try {
    workspace = await workspaces.open(workspacePlace(writer.run));
    return await use(workspace, await workspace.recorder());
  } finally {
    await workspace?.close().catch(() => {});
    await writer.release();
  }
}

/** The run's checkpoints, with the work of a call that a crash cut off. While the run is at work, they end at its last call. */
export async function historyOf(journal: Journal, workspaces: Workspaces, run: Run): Promise<Recorder> {
  const history = await workspaces.history(workspacePlace(run));
  if ((history.checkpoints.at(-1)?.next ?? 'outside') === 'outside') return history;
  try {
    const writer = await journal.claim(run.id, { anyOwner: true });
    return await holding(writer, workspaces, async (_, recorder) => {
      await recorder.take({ revision: writer.run.revision, next: 'outside', untold: true });
      return recorder;
    });
  } catch (error) {
    if (isSkillhelmError(error, 'RUN_BUSY')) return history;
    throw error;
  }
}

export async function diffRun(
  journal: Journal,
  workspaces: Workspaces,
  runId: string,
  { since = 'start', until, patches = true }: DiffOptions = {},
): Promise<RunDiff> {
  const run = await journal.read(runId);
  const named = { start: async () => 1, turn: () => turnStart(journal, runId, run.revision) };
  const revision = since === 'start' || since === 'turn' ? await named[since]() : since;
  checkRevision(run, revision);
  if (until !== undefined) checkRevision(run, until);
  const history = await historyOf(journal, workspaces, run);
  const from = indexOf(history, run, revision);
  if (until === undefined) return { runId, files: await diffFrom(history, from, patches) };

  const checkpoints = history.checkpoints.slice(0, indexOf(history, run, until));
  const files = await diffFrom({ ...history, checkpoints }, from, patches);
  const first = checkpoints.findIndex(({ by, changes }, index) => index >= from && by === 'run' && changes.length > 0);
  const undone = first < 0 ? undefined : undoneState(history.checkpoints, first);
  return { runId, files, ...(undone && { undone }) };
}

function nothingToUndo(message: string): SkillhelmError {
  return new SkillhelmError('NOTHING_TO_UNDO', message, {
    remedy: '"skillhelm diff" shows what a run changed. Its checkpoints are on the machine that ran it.',
  });
}

/** The index of the first checkpoint to take back. */
async function undoPoint(journal: Journal, recorder: Recorder, run: Run, options: UndoOptions): Promise<number> {
  const { to = 'turn', redo } = options;
  const { latest, redoFrom } = undoState(recorder.checkpoints);
  if (redo) {
    if (redoFrom !== undefined) return redoFrom;
    throw nothingToUndo(`Run ${run.id} has no undo to take back.`);
  }
  if (to !== 'turn') return indexOf(recorder, run, to === 'start' ? 1 : to);
  if (latest !== undefined) return indexOf(recorder, run, await turnStart(journal, run.id, latest));
  throw nothingToUndo(`Run ${run.id} has no changes left to undo.`);
}

async function checkUndoable(workspaces: Workspaces, run: Run, { to, redo }: UndoOptions): Promise<void> {
  const place = workspacePlace(run);
  if (redo && to !== undefined) {
    throw new SkillhelmError('INVALID_OPTION', 'An undo takes "to" or "redo", not both.', { remedy: 'Leave one out.' });
  }
  if (to !== undefined && to !== 'start' && to !== 'turn') checkRevision(run, to);
  // Workers release such a run between steps.
  if (place.persisted && run.status === 'running' && run.turn.kind === 'message') {
    throw new SkillhelmError('RUN_BUSY', `Run ${run.id} is in the middle of a turn.`, {
      remedy: 'Wait until it stops, or cancel the run.',
    });
  }
  if ((await workspaces.history(place)).checkpoints.length === 0) {
    throw nothingToUndo(`Run ${run.id} has no checkpoints here.`);
  }
}

export async function undoRun(
  journal: Journal,
  workspaces: Workspaces,
  runId: string,
  options: UndoOptions = {},
): Promise<UndoResult> {
  const { redo = false, owner } = options;
  await checkUndoable(workspaces, await journal.read(runId), options);
  const writer = await journal.claim(runId, { owner });
  return holding(writer, workspaces, async ({ checkpoints, asideFolder, guard }, recorder) => {
    const { revision, pending, hasBackground } = writer.run;
    // The guard of a session that was killed has its work left to do.
    if (hasBackground || pending.some(({ phase }) => phase !== 'requested')) {
      await guard?.sweep();
      await guard?.release();
    }
    await recorder.take({ revision, next: 'outside', untold: true });
    const from = await undoPoint(journal, recorder, writer.run, options);
    let told: string | undefined;

    async function tell(files: UndoneFiles): Promise<void> {
      const text = noticeOf(files, redo);
      const isNews = told === undefined ? files.restored.length + files.removed.length > 0 : text !== told;
      // The journal stores a persisted workspace only along with an event.
      const blobs = checkpoints.takeBlobs?.();
      if (!isNews && !blobs) return;
      told = text;
      if (blobs) writer.stageBlobs(blobs);
      writer.record({ type: 'notice', code: 'WORKSPACE_UNDONE', text });
      await writer.commit();
    }

    // In place, the notice comes first, so that the model also learns of an undo that a kill cut short.
    const announce = checkpoints.takeBlobs ? undefined : tell;
    const files = await undoFrom(recorder, { revision, from, redo, asideFolder, announce });
    await tell(files);
    return { runId, ...files };
  });
}
