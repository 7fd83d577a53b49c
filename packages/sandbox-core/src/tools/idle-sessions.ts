// A toolset keeps its session between calls, however far apart they are. One without background processes loses
// nothing by closing, so it gives way to a run that waits for a slot.

/** Closes the session. Idle longest first. */
const idle = new Set<() => Promise<void>>();
let waiting = 0;
let isClosing = false;

/** One at a time, since a tenant's limit may keep a waiter from the slot that was freed. */
async function makeRoom(): Promise<void> {
  if (isClosing) return;
  isClosing = true;
  for (const close of idle) {
    // A slot that is free is taken before any timer fires.
    await new Promise((resolve) => setTimeout(resolve));
    if (waiting === 0) break;
    if (idle.delete(close)) await close();
  }
  isClosing = false;
}

/** Marks an idle session as evictable until the returned function is called. `close` must not reject. */
export function markEvictable(close: () => Promise<void>): () => void {
  idle.add(close);
  if (waiting > 0) void makeRoom();
  return () => void idle.delete(close);
}

export function closingIdleSessions<Slot>(slot: Promise<Slot>): Promise<Slot> {
  waiting++;
  void makeRoom();
  return slot.finally(() => waiting--);
}
