import { SkillhelmError } from '@skillhelm/core';
import type { ScriptCall, ScriptOutcome } from '@skillhelm/sandbox-core';

/** A sandbox's running calls, so that closing it ends them. */
export interface Calls {
  run(call: ScriptCall, work: (call: ScriptCall) => Promise<ScriptOutcome>): Promise<ScriptOutcome>;
  /** Has `close` wait for something that a call left to finish by itself. */
  leave(this: void, work: Promise<unknown>): void;
  close(): Promise<void>;
}

export function createCalls(): Calls {
  const running = new Set<AbortController>();
  const pending = new Set<Promise<unknown>>();
  let closed: SkillhelmError | undefined;

  function leave(work: Promise<unknown>): void {
    const settled = work.catch(() => {}).finally(() => pending.delete(settled));
    pending.add(settled);
  }

  return {
    leave,
    async run(call, work) {
      if (closed) throw closed;
      call.signal?.throwIfAborted();
      const controller = new AbortController();
      const abort = (): void => controller.abort(call.signal?.reason);
      call.signal?.addEventListener('abort', abort);
      running.add(controller);
      const outcome = work({ ...call, signal: controller.signal });
      leave(outcome);
      try {
        return await outcome;
      } finally {
        running.delete(controller);
        call.signal?.removeEventListener('abort', abort);
      }
    },
    async close() {
      closed = new SkillhelmError('SANDBOX_CLOSED', 'The sandbox was closed.', { remedy: 'Create another.' });
      for (const controller of running) controller.abort(closed);
      while (pending.size > 0) await Promise.all(pending);
    },
  };
}
