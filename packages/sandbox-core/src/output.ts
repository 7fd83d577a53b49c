/** The captured output of one of a process's streams. */
export interface Capture {
  add(bytes: Uint8Array): void;
  /** All of it, or past the limit its start and its end. */
  bytes(): Uint8Array;
  /** How many bytes between the two were not kept. */
  dropped(): number;
}

const longestTail = 64 * 1024;

export function createCapture(limit: number): Capture {
  const tailLimit = Math.min(longestTail, Math.floor(limit / 2));
  const head: Uint8Array[] = [];
  let room = limit - tailLimit;
  let tail: Uint8Array = new Uint8Array();
  let dropped = 0;

  return {
    add(bytes) {
      const fitting = Math.min(room, bytes.length);
      if (fitting > 0) head.push(bytes.slice(0, fitting));
      room -= fitting;
      if (fitting === bytes.length) return;
      const joined = concat([tail, bytes.subarray(fitting)]);
      const excess = Math.max(0, joined.length - tailLimit);
      dropped += excess;
      tail = joined.subarray(excess);
    },
    bytes: () => concat([...head, tail]),
    dropped: () => dropped,
  };
}

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
