import type { GuestProcess } from './guest-process.ts';

/** Guests that were started ahead, and wait for their one job. `key` stands for all that was fixed at their start. */
export interface Spares {
  take(key: string): GuestProcess | undefined;
  /** Starts a guest once the present call has returned. The oldest makes room for it. */
  prepare(key: string, start: () => Promise<GuestProcess>): void;
  close(): void;
}

interface Spare {
  key: string;
  guest: GuestProcess;
  timer: NodeJS.Timeout;
}

const idleMilliseconds = 60_000;

/**
 * `leave` takes each start and stop, for whoever closes the sandbox to wait for. A spare that fails is no loss:
 * the call that needs one starts its own, and reports the error.
 */
export function createSpares(most: number, leave: (work: Promise<unknown>) => void): Spares {
  const waiting = new Set<Spare>();
  let closed = false;

  function dismiss(spare: Spare): void {
    clearTimeout(spare.timer);
    waiting.delete(spare);
    leave(spare.guest.stop());
  }

  function keep(key: string, guest: GuestProcess): void {
    const spare = { key, guest, timer: setTimeout(() => dismiss(spare), idleMilliseconds).unref() };
    guest.hold(false);
    waiting.add(spare);
    for (const oldest of waiting) if (closed || waiting.size > most) dismiss(oldest);
  }

  return {
    take(key) {
      const spare = [...waiting].find((other) => other.key === key && other.guest.isAlive());
      if (!spare) return undefined;
      clearTimeout(spare.timer);
      waiting.delete(spare);
      spare.guest.hold(true);
      return spare.guest;
    },
    prepare(key, start) {
      setTimeout(() => {
        if (!closed && most > 0) leave(start().then((guest) => keep(key, guest)));
      }).unref();
    },
    close() {
      closed = true;
      for (const spare of waiting) dismiss(spare);
    },
  };
}
