import { untilAborted } from '@skillhelm/core';
import { rootOf, type Lease } from '../lease.ts';

/**
 * Children share one sandbox session, whose network belongs to one call at a time, and one line of checkpoints,
 * which tells a call's changes by when they happened. So their calls that write take turns.
 */
export async function withWriteLock(lease: Lease, call: () => Promise<void>): Promise<void> {
  const writers = (rootOf(lease).writers ??= { count: 0, done: Promise.resolve() });
  const earlier = writers.done;
  const work = untilAborted(earlier, lease.signal).then(call);
  writers.done = Promise.allSettled([earlier, work]).then(() => {});
  writers.count++;
  try {
    await work;
  } finally {
    writers.count--;
  }
}
