// A toolset keeps its run claimed between calls, so that its sandbox session lasts and no call reads the log again.
import type { Tool } from '@skillhelm/core';
import { cancelRun, hasEnded } from '@skillhelm/state-journal';
import type { Driver, LeaseRequest } from '../driver.ts';
import type { Lease, Setup } from '../lease.ts';
import { createQueue, type Queue } from './queue.ts';

export interface HeldRun {
  lease: Lease;
  queue: Queue;
  tools(this: void): Promise<Tool[]>;
}

export type Claimant = Pick<LeaseRequest, 'open' | 'begin'> & { owner?: string };

interface Hold {
  ready: Promise<HeldRun>;
  released: Promise<unknown>;
  cancel: AbortController;
  users: number;
  /** `closing` lets the calls under way end. `closed` takes no more. */
  phase: 'open' | 'closing' | 'closed';
  end(): void;
  idleTimer?: ReturnType<typeof setTimeout>;
}

export interface Holds {
  use<Result>(runId: string, claimant: Claimant, work: (held: HeldRun) => Promise<Result>): Promise<Result>;
  release(runId: string): Promise<void>;
  /** For the end of the runtime. A call under way is left to be cut off. */
  releaseIdle(): Promise<void>;
}

const pollMs = 250;
const longestTimerMs = 2 ** 31 - 1;

/** An open toolset is no reason for a process to stay. */
function unref<Timer>(timer: Timer): Timer {
  (timer as { unref?(): void }).unref?.();
  return timer;
}

export function createHolds({ journal, limits }: Setup, driver: Driver): Holds {
  const holds = new Map<string, Hold>();
  let poll: ReturnType<typeof setInterval> | undefined;

  function close(hold: Hold): void {
    if (hold.users > 0) return void (hold.phase = 'closing');
    hold.phase = 'closed';
    clearTimeout(hold.idleTimer);
    hold.end();
  }

  /** One look for all held runs, however many there are. */
  async function heedRequests(): Promise<void> {
    const { cancel, release } = await journal.requests();
    for (const [runId, reason] of cancel) holds.get(runId)?.cancel.abort(reason);
    for (const runId of release) {
      const hold = holds.get(runId);
      if (hold?.users !== 0) continue;
      close(hold);
      await journal.acceptRelease(runId);
    }
  }

  function closeAll(): void {
    for (const hold of holds.values()) close(hold);
  }

  function claim(runId: string, { open, begin, owner }: Claimant): Hold {
    const ready = Promise.withResolvers<HeldRun>();
    const ended = Promise.withResolvers<void>();
    const cancel = new AbortController();

    const serve: LeaseRequest['serve'] = async (lease, toolbox) => {
      const { run, writer, signal } = lease;
      await writer.commit();
      signal.addEventListener('abort', () => close(hold));
      if (signal.aborted) close(hold);
      ready.resolve({ lease, queue: createQueue(), tools: () => toolbox(lease) });
      await ended.promise;
      if (signal.aborted && !hasEnded(run))
        cancelRun(writer, typeof signal.reason === 'string' ? signal.reason : undefined);
      await writer.commit();
    };
    const released = driver
      .work({ open, begin, serve, options: { owner, signal: cancel.signal }, emit() {} })
      .finally(() => {
        holds.delete(runId);
        if (holds.size > 0) return;
        clearInterval(poll);
        poll = undefined;
      })
      .catch(ready.reject);

    const hold: Hold = { ready: ready.promise, released, cancel, users: 0, phase: 'open', end: ended.resolve };
    holds.set(runId, hold);
    // Without its store, say because its tenant was erased, a run's processes must not go on.
    poll ??= unref(setInterval(() => void heedRequests().catch(closeAll), pollMs));
    return hold;
  }

  async function release(runId: string): Promise<void> {
    const hold = holds.get(runId);
    if (hold) close(hold);
    await hold?.released;
  }

  return {
    async use(runId, claimant, work) {
      while ((holds.get(runId)?.phase ?? 'open') !== 'open') await holds.get(runId)?.released;
      const hold = holds.get(runId) ?? claim(runId, claimant);
      clearTimeout(hold.idleTimer);
      hold.users++;
      let held: HeldRun | undefined;
      try {
        return await work((held = await hold.ready));
      } catch (error) {
        // A writer whose commit failed is of no more use, so the next call starts from what the store has.
        await held?.lease.writer.commit().catch(() => close(hold));
        throw error;
      } finally {
        hold.users--;
        const idleMs = Math.min(limits.sandboxIdleSeconds * 1000, longestTimerMs);
        if (hold.phase !== 'open' || !held) close(hold);
        else if (hold.users === 0) hold.idleTimer = unref(setTimeout(() => close(hold), idleMs));
      }
    },
    release,
    async releaseIdle() {
      const idle = [...holds].filter(([, { users }]) => users === 0);
      closeAll();
      await Promise.all(idle.map(([runId]) => release(runId)));
    },
  };
}
