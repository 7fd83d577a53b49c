import type { Limits } from '@skillhelm/core';
import { limitExceeded } from '@skillhelm/core/internal';

export interface EntryBuffer {
  /** Throws as soon as a limit is passed. */
  push(chunk: Uint8Array): void;
  finish(): Uint8Array;
}

/** Starts one more entry of an archive. The size in its header can refuse it early, but never lets it pass. */
export type Budget = (name: string, statedSize?: number) => EntryBuffer;

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Counts what really comes out of an archive, since its headers may lie. */
export function unpackingBudget(limits: Limits): Budget {
  let entries = 0;
  let total = 0;
  return (name, statedSize = 0) => {
    const tooLarge = (): Error => limitExceeded('skillBytes', limits.skillBytes, JSON.stringify(name));
    if (statedSize > limits.skillBytes) throw tooLarge();
    if (++entries > limits.archiveFiles) throw limitExceeded('archiveFiles', limits.archiveFiles, 'The archive');
    const chunks: Uint8Array[] = [];
    let size = 0;
    return {
      push(chunk) {
        size += chunk.length;
        total += chunk.length;
        if (size > limits.skillBytes) throw tooLarge();
        if (total > limits.archiveBytes) throw limitExceeded('archiveBytes', limits.archiveBytes, 'The archive');
        chunks.push(chunk);
      },
      // Whoever keeps the buffer must not keep a second copy of the entry.
      finish: () => concatBytes(chunks.splice(0)),
    };
  };
}
