import { isSkillhelmError } from '@skillhelm/core';
import type { Journal } from './journal.ts';
import { pauseCollection, runLog } from './layout.ts';
import { interruptedOperation } from './outcomes.ts';
import type { Interruption, Run } from './run.ts';

/** Nobody holds these between steps: a child goes on with its parent, Temporal finds another worker, and a host makes its own calls. */
function isDrivenElsewhere({ start, turn, pending }: Run): boolean {
  if (start.parent !== undefined || start.settings?.temporal !== undefined) return true;
  return turn.kind === 'call' && pending.every(({ id }) => id.startsWith('host_'));
}

/** Without write access, SQLite cannot look at a lock. */
function unlessReadOnly(error: unknown): undefined {
  if (!isSkillhelmError(error, 'JOURNAL_READ_ONLY')) throw error;
}

/** Checks whether a `running` run has lost its holder. It writes nothing. */
export async function findInterruption(
  { store, read }: Pick<Journal, 'store' | 'read'>,
  runId: string,
): Promise<Interruption | undefined> {
  const log = runLog(runId);
  const isFree = async (): Promise<boolean> => (await store.isClaimed?.(log).catch(unlessReadOnly)) === false;
  const endsAt = async (revision: number): Promise<boolean> =>
    (await store.readLog(log, { after: revision, limit: 1 })).length === 0;
  async function isPaused(): Promise<boolean> {
    const paused = await store.getRecord(pauseCollection, runId);
    return paused !== undefined && endsAt(paused.value as number);
  }

  if (!(await isFree()) || (await isPaused())) return undefined;
  const run = await read(runId);
  if (run.status !== 'running' || isDrivenElsewhere(run)) return undefined;
  // Someone may have taken the run while it was read, and even have let it go again.
  if (!(await isFree()) || (await isPaused()) || !(await endsAt(run.revision))) return undefined;
  return { revision: run.revision, blocked: interruptedOperation(run) !== undefined };
}
