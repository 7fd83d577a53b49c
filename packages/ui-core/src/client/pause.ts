/** Waits, but not past an abort. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
  });
}

/** Waits longer after each failure, with jitter so that clients do not all come back at once. */
export function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  return pause(Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2), signal);
}
