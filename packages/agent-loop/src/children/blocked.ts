import { toRunResult, type Run, type RunWriter } from '@skillhelm/state-journal';
import type { Lease } from '../lease.ts';
import { withOpenDescendants } from './claims.ts';

/** Blocks the parent's call on what blocks its child, and says whether there is such a thing. */
export function blockOnChild({ record }: RunWriter, callId: string, child: Run): boolean {
  const { operation } = toRunResult(child);
  if (child.status !== 'blocked' || !operation) return false;
  record({ type: 'tool.unknown', callId, operation, error: { code: 'CHILD_BLOCKED', message: operation.reason } });
  return true;
}

/** After a crash only the child knows that it is blocked. This tells the runs above it, so that the root can be reconciled. */
export function raiseBlocks({ driver, setup, writer }: Lease): Promise<void> {
  return withOpenDescendants(driver, setup.journal, writer, (open) => {
    for (const parent of [writer, ...open].toReversed()) {
      for (const { id, phase, child } of parent.run.pending) {
        const held = phase === 'started' && open.find(({ run }) => run.id === child?.runId);
        if (held) blockOnChild(parent, id, held.run);
      }
    }
  });
}
