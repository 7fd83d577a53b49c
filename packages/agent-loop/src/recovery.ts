// What becomes of a run's processes and unfinished work when one holder ends and the next begins.
import type { WorkspaceChanges } from '@skillhelm/core';
import { recoverInterruptedCalls, type Run, type RunWriter } from '@skillhelm/state-journal';
import { shortened, withBackgroundWork, workThatWouldRepeat } from './calls/changes.ts';
import { loadChildren } from './children/load.ts';
import { rootOf, type Lease } from './lease.ts';
import { checkpoint, checkpointAfterWork, endToolLease, noChanges, openWorkspace } from './workspace.ts';

function recordBackgroundEnded({ writer }: Lease): void {
  const text = 'The sandbox was closed, so its background processes have ended. Start again those that you need.';
  writer.record({ type: 'background.changed', running: false });
  writer.record({ type: 'notice', code: 'BACKGROUND_ENDED', text });
}

async function inspectLeftovers(lease: Lease): Promise<WorkspaceChanges> {
  const { guard } = await openWorkspace(lease);
  await guard?.sweep();
  await guard?.release();
  return checkpoint(lease, false);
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
export async function recover(lease: Lease, defer = false): Promise<void> {
  const { run, writer, setup, parent } = lease;
  if (parent) return run.hasBackground && !rootOf(lease).run.hasBackground ? recordBackgroundEnded(lease) : undefined;

  const settle = async (children: readonly RunWriter[]): Promise<void> => {
    const writers = [writer, ...children];
    const mayHaveLeftovers = !defer && (run.hasBackground || writers.some((each) => wasWorking(each.run)));
    // A workspace that cannot be opened says so at the next call.
    const changes = mayHaveLeftovers ? await inspectLeftovers(lease).catch(() => noChanges) : noChanges;
    const asking = writers
      .flatMap((each) => each.run.pending)
      .find(({ phase, openQuestion, restartable }) => phase === 'started' && openQuestion && restartable === false);
    const repeated =
      asking && !defer
        ? await workThatWouldRepeat(lease, changes, asking.startedAt ?? 0).catch(() => undefined)
        : undefined;
    for (const each of writers) settleInterrupted(each, changes, repeated);
  };
  if (run.pending.some(({ child, phase }) => child && phase === 'started')) {
    await (await loadChildren()).withOpenDescendants(lease.driver, setup.journal, writer, settle);
  } else await settle([]);
  if (run.hasBackground) recordBackgroundEnded(lease);
}

/** Ends the run's background processes, and records what they wrote since the last call. */
export async function stopBackground(lease: Lease): Promise<void> {
  if (!lease.run.hasBackground || lease.parent) return;
  await endToolLease(lease);
  recordBackgroundEnded(lease);
  const { written } = withBackgroundWork(lease, await checkpointAfterWork(lease));
  if (written.length > 0) {
    const text = `They wrote these files after the last call, so those are only in the workspace: ${JSON.stringify(shortened(written))}`;
    lease.writer.record({ type: 'notice', code: 'BACKGROUND_ENDED', text });
  }
  await lease.writer.commit();
}
