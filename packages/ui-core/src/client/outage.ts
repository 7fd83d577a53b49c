import { toErrorInfo, type ErrorInfo } from '@skillhelm/core';
import { backOff } from './pause.ts';
import type { RunClient } from './port.ts';

/** The server is away, as opposed to refusing or being at another address. */
export function isOutage(problem: ErrorInfo | undefined): boolean {
  return problem?.code === 'SERVER_UNREACHABLE' && problem.details?.retryable === true;
}

/** Any answer will do, a refusal too. */
export async function untilReachable(client: RunClient, signal: AbortSignal): Promise<void> {
  for (let failures = 0; ; failures++) {
    await backOff(failures, signal);
    if (signal.aborted) return;
    if (!isOutage(await client.searchSkills('', { limit: 1 }).then(() => undefined, toErrorInfo))) return;
  }
}
