// What becomes of a run's processes and unfinished work when one holder ends and the next begins.
import type { WorkspaceChanges } from '@skillhelm/core';
import { recoverInterruptedCalls } from '@skillhelm/state-journal/internal';
import { shortened, workThatWouldRepeat } from './calls/changes.ts';
import type { Session } from './session.ts';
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

/** Settles what the run's last holder left open. With `defer`, the workspace may be on another machine. */
export async function recover(session: Session, defer = false): Promise<void> {
  const { run, writer } = session;
  const wasWorking = run.pending.some(
    ({ phase, effect, restartable }) => phase === 'started' && (effect === 'workspace' || restartable === false),
  );
  // A workspace that cannot be opened says so at the next call.
  const changes =
    (wasWorking || run.hasBackground) && !defer ? await inspectLeftovers(session).catch(() => noChanges) : noChanges;
  recoverInterruptedCalls(writer, await workThatWouldRepeat(session, changes));
  if (wasWorking && changes.written.length + changes.removed.length > 0) {
    const listed = JSON.stringify({ written: shortened(changes.written), removed: shortened(changes.removed) });
    writer.record({ type: 'notice', code: 'PARTIAL_WORK', text: `The interrupted call left these changes: ${listed}` });
  }
  if (run.hasBackground) recordBackgroundEnded(session);
}

/** Ends the run's background processes, and records what they wrote since the last call. */
export async function letGo(session: Session): Promise<void> {
  if (!session.run.hasBackground) return;
  await endLease(session);
  recordBackgroundEnded(session);
  await checkpointAfterWork(session);
  await session.writer.commit();
}
