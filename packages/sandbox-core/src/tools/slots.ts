// The limit `sandboxes` counts the sessions of a whole process, whichever runtime opened them.
let open = 0;
const waiting = new Set<{ limit: number; admit(): void }>();

function admitWaiting(): void {
  for (const waiter of waiting) {
    if (open >= waiter.limit) continue;
    waiting.delete(waiter);
    open++;
    waiter.admit();
  }
}

/** Waits, in turn, until fewer than `limit` sessions are open. Gives the function that frees the slot. */
export async function takeSlot(limit: number, signal: AbortSignal): Promise<() => void> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  const waiter = { limit: Math.max(1, limit), admit: resolve };
  function giveUp(): void {
    if (waiting.delete(waiter)) reject(signal.reason);
  }
  signal.addEventListener('abort', giveUp);
  waiting.add(waiter);
  admitWaiting();
  await promise.finally(() => signal.removeEventListener('abort', giveUp));
  return () => {
    open--;
    admitWaiting();
  };
}
