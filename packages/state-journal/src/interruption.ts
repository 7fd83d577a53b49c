import { isSkillhelmError, type Json } from '@skillhelm/core';
import type { RunEvent } from './events.ts';
import type { Journal } from './journal.ts';
import { fromEntry, pauseCollection, runLog } from './layout.ts';
import { interruptedOperation } from './outcomes.ts';
import { toRunResult, type Interruption, type Run } from './run.ts';

/** Nobody holds these between steps: a child goes on with its parent, Temporal finds another worker, and a host makes its own calls. */
function isDrivenElsewhere({ start, turn, pending }: Run): boolean {
  if (start.parent !== undefined || start.settings?.temporal !== undefined) return true;
  return turn.kind === 'call' && pending.every(({ id }) => id.startsWith('host_'));
}

/** Without write access, SQLite cannot look at a lock. */
function unlessReadOnly(error: unknown): undefined {
  if (!isSkillhelmError(error, 'JOURNAL_READ_ONLY')) throw error;
}

/** What can be done to a run without resuming it. */
const leavesPaused = (event: RunEvent): boolean =>
  event.type === 'grant.lapsed' || (event.type === 'notice' && event.code === 'WORKSPACE_UNDONE');

/** The outside effect that was cut off in a child of the run, or further down. */
async function cutOffInChild(read: Journal['read'], { pending }: Run): Promise<Interruption['inChild']> {
  for (const { id: callId, child, phase } of pending) {
    if (!child || phase !== 'started') continue;
    const run = await read(child.runId).catch((error: unknown) => {
      if (!isSkillhelmError(error, 'RUN_NOT_FOUND')) throw error;
    });
    if (!run) continue;
    const operation =
      toRunResult(run).operation ?? interruptedOperation(run) ?? (await cutOffInChild(read, run))?.operation;
    if (operation) return { callId, operation };
  }
  return undefined;
}

/** For a run that was `running` a moment ago. It writes nothing. */
export async function findInterruption(
  { store, read }: Pick<Journal, 'store' | 'read'>,
  runId: string,
): Promise<Interruption | undefined> {
  const log = runLog(runId);
  const isFree = async (): Promise<boolean> => (await store.isClaimed?.(log).catch(unlessReadOnly)) === false;
  const entryAfter = async (revision: number): Promise<Json | undefined> =>
    (await store.readLog(log, { after: revision, limit: 1 }))[0];
  const pausedAt = async (): Promise<number | undefined> =>
    (await store.getRecord(pauseCollection, runId))?.value as number | undefined;
  async function isPaused(): Promise<boolean> {
    for (let revision = await pausedAt(); revision; revision++) {
      const entry = await entryAfter(revision);
      if (entry === undefined) return true;
      if (!leavesPaused(fromEntry(entry, runId, revision + 1))) break;
    }
    return false;
  }

  if (!(await isFree()) || (await isPaused())) return undefined;
  const run = await read(runId);
  if (run.status !== 'running' || isDrivenElsewhere(run)) return undefined;
  const isCutOff = interruptedOperation(run) !== undefined;
  const inChild = isCutOff ? undefined : await cutOffInChild(read, run);
  const mayBePaused = run.pending.every(({ phase }) => phase !== 'started') && (await pausedAt()) === undefined;
  // Someone may have taken the run while it was read, and even have let it go again.
  if (!(await isFree()) || (await isPaused()) || (await entryAfter(run.revision)) !== undefined) return undefined;
  return {
    revision: run.revision,
    blocked: isCutOff || inChild !== undefined,
    ...(inChild && { inChild }),
    ...(mayBePaused && { mayBePaused }),
  };
}
