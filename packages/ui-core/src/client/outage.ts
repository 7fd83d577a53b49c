import { toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { backOff } from './pause.ts';
import type { RunClient } from './port.ts';

/** Whether an error means that the server is unreachable, and not that it refuses or is at another address. */
export function isOutage(problem: ErrorInfo | undefined): boolean {
  return problem?.code === 'SERVER_UNREACHABLE' && problem.details?.retryable === true;
}

/** Waits until the server answers at all, even with a refusal. */
export async function untilReachable(client: RunClient, signal: AbortSignal): Promise<void> {
  for (let failures = 0; ; failures++) {
    await backOff(failures, signal);
    if (signal.aborted) return;
    if (!isOutage(await client.searchSkills('', { limit: 1 }).then(() => undefined, toErrorInfo))) return;
  }
}
