import { limitExceeded, type Limits } from '@skillhelm/core';
import type { ContentWriter, Spool } from '../spool.ts';

/**
 * Starts one more entry of an archive, whose writer throws as soon as a limit is passed. The size in the entry's header
 * can refuse it early, but never lets it pass.
 */
export type Budget = (name: string, statedSize?: number) => ContentWriter;

/** Counts what really comes out of an archive, since its headers may lie. */
export function unpackingBudget({ limits, spool }: { limits: Limits; spool: Spool }): Budget {
  let entries = 0;
  let total = 0;
  return (name, statedSize = 0) => {
    const tooLarge = (): Error => limitExceeded('skillBytes', limits.skillBytes, JSON.stringify(name));
    if (statedSize > limits.skillBytes) throw tooLarge();
    if (++entries > limits.archiveFiles) throw limitExceeded('archiveFiles', limits.archiveFiles, 'The archive');
    const writer = spool();
    let size = 0;
    return {
      push(chunk) {
        size += chunk.length;
        total += chunk.length;
        if (size > limits.skillBytes) throw tooLarge();
        if (total > limits.archiveBytes) throw limitExceeded('archiveBytes', limits.archiveBytes, 'The archive');
        writer.push(chunk);
      },
      finish: () => writer.finish(),
    };
  };
}
