import { untilAborted } from '@skillhelm/core';

const graceMs = 2000;

/** Waits a short grace period for aborted work to clean up and report. Returns `undefined` if it fails or takes longer. */
export function withinGrace<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return untilAborted(work, AbortSignal.timeout(graceMs)).catch(() => undefined);
}

/** Resolves early if the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

/** A signal for one piece of work, which aborts with its parent or when the work's own time is up. */
export interface Deadline {
  signal: AbortSignal;
  abort(reason: unknown): void;
  /** Stops the clock while a person is asked. */
  excluding<Value>(wait: Promise<Value>): Promise<Value>;
  /** Ends the watch, and gives the milliseconds on the clock. */
  stop(): number;
  hasStopped(): boolean;
}

// Timers take 32-bit delays, and fire at once for a longer one.
const longestDelayMs = 2 ** 31 - 1;

export function startDeadline(parent: AbortSignal, allowedMs: number, timeUp: () => unknown): Deadline {
  const controller = new AbortController();
  const followParent = (): void => controller.abort(parent.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let spentMs = 0;
  let since = 0;
  let holds = 1;
  let stopped = false;

  function startClock(): void {
    if (--holds > 0) return;
    since = performance.now();
    if (allowedMs < longestDelayMs) timer = setTimeout(() => controller.abort(timeUp()), allowedMs - spentMs);
  }

  function stopClock(): void {
    if (holds++ > 0) return;
    clearTimeout(timer);
    spentMs += performance.now() - since;
  }

  if (parent.aborted) followParent();
  parent.addEventListener('abort', followParent);
  startClock();
  return {
    signal: controller.signal,
    abort: (reason) => controller.abort(reason),
    excluding(wait) {
      stopClock();
      return wait.finally(startClock);
    },
    hasStopped: () => stopped,
    stop() {
      stopped = true;
      stopClock();
      parent.removeEventListener('abort', followParent);
      return Math.round(spentMs);
    },
  };
}
