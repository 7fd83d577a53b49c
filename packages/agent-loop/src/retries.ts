import { isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import { remainingMs } from './guards.ts';
import type { Lease } from './lease.ts';
import { sleep } from './timing.ts';

const firstDelayMs = 500;
const longestDelayMs = 60_000;

/** Makes a model request, and retries transient errors with exponential backoff. */
export async function withRetries<Reply>(lease: Lease, request: () => Promise<Reply>): Promise<Reply> {
  const { run, signal } = lease;
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (signal.aborted || !isSkillhelmError(error)) throw error;
      const { retryable, retryAfterMs } = error.details ?? {};
      const backoffMs = Math.min(firstDelayMs * 2 ** (attempt - 1) * (0.75 + Math.random() / 2), longestDelayMs);
      const delayMs = Math.round(typeof retryAfterMs === 'number' ? retryAfterMs : backoffMs);
      const tooLong = delayMs > Math.min(longestDelayMs, remainingMs(lease));
      if (retryable !== true || attempt > lease.setup.limits.modelRetries || tooLong) throw error;
      lease.emit({ type: 'model.retrying', runId: run.id, attempt, delayMs, error: toErrorInfo(error) });
      await sleep(delayMs, signal);
      signal.throwIfAborted();
    }
  }
}
