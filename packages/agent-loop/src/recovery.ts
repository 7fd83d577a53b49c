// What becomes of a run's processes and unfinished work when one holder ends and the next begins.
import type { WorkspaceChanges } from '@skillhelm/core';
import { recoverInterruptedCalls, type Run, type RunWriter } from '@skillhelm/state-journal';
import { shortened, withBackgroundWork, workThatWouldRepeat } from './calls/changes.ts';
import { loadChildren } from './children/load.ts';
import { rootOf, type Session } from './session.ts';
import { checkpoint, checkpointAfterWork, endLease, noChanges, openWorkspace } from './workspace.ts';

function recordBackgroundEnded({ writer }: Session): void {
  const text = 'The sandbox was closed, so its background processes have ended. Start again those that you need.';
  writer.record({ type: 'background.changed', running: false });
  writer.record({ type: 'notice', code: 'BACKGROUND_ENDED', text });
}

async function inspectLeftovers(session: Session): Promise<WorkspaceChanges> {
  const { guard } = await openWorkspace(session);
  await guard?.sweep();
  await guard?.release();
  return checkpoint(session, false);
}

function wasWorking({ pending }: Run): boolean {
  return pending.some(
    ({ phase, effect, restartable }) => phase === 'started' && (effect === 'workspace' || restartable === false),
  );
}

function settleInterrupted(writer: RunWriter, changes: WorkspaceChanges, repeated: string[] | undefined): void {
  const leftChanges = wasWorking(writer.run) && changes.written.length + changes.removed.length > 0;
  recoverInterruptedCalls(writer, repeated);
  if (!leftChanges) return;
  const listed = JSON.stringify({ written: shortened(changes.written), removed: shortened(changes.removed) });
  writer.record({ type: 'notice', code: 'PARTIAL_WORK', text: `The interrupted call left these changes: ${listed}` });
}

/**
 * Settles what the run's last holder left open, also in its children, before any of them is at work again.
 * With `defer`, the workspace may be on another machine.
 */
export async function recover(session: Session, defer = false): Promise<void> {
  const { run, writer, setup, parent } = session;
  if (parent)
    return run.hasBackground && !rootOf(session).run.hasBackground ? recordBackgroundEnded(session) : undefined;

  const settle = async (children: readonly RunWriter[]): Promise<void> => {
    const writers = [writer, ...children];
    const mayHaveLeftovers = !defer && (run.hasBackground || writers.some((each) => wasWorking(each.run)));
    // A workspace that cannot be opened says so at the next call.
    const changes = mayHaveLeftovers ? await inspectLeftovers(session).catch(() => noChanges) : noChanges;
    const asking = writers
      .flatMap((each) => each.run.pending)
      .find(({ phase, openQuestion, restartable }) => phase === 'started' && openQuestion && restartable === false);
    const repeated =
      asking && !defer
        ? await workThatWouldRepeat(session, changes, asking.startedAt ?? 0).catch(() => undefined)
        : undefined;
    for (const each of writers) settleInterrupted(each, changes, repeated);
  };
  if (run.pending.some(({ child, phase }) => child && phase === 'started')) {
    await (await loadChildren()).withOpenDescendants(session.driver, setup.journal, writer, settle);
  } else await settle([]);
  if (run.hasBackground) recordBackgroundEnded(session);
}

/** Ends the run's background processes, and records what they wrote since the last call. */
export async function letGo(session: Session): Promise<void> {
  if (!session.run.hasBackground || session.parent) return;
  await endLease(session);
  recordBackgroundEnded(session);
  const { written } = withBackgroundWork(session, await checkpointAfterWork(session));
  if (written.length > 0) {
    const text = `They wrote these files after the last call, so those are only in the workspace: ${JSON.stringify(shortened(written))}`;
    session.writer.record({ type: 'notice', code: 'BACKGROUND_ENDED', text });
  }
  await session.writer.commit();
}
