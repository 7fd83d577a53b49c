import { memoryFiles } from '@skillhelm/core';
import type { GuestSkill } from '@skillhelm/sandbox-core';

/** A skill in memory, whose scripts each add one to 41. */
export function adderSkill(sources: Record<string, string>): GuestSkill {
  return {
    name: 'adder',
    digest: 'sha256:bench',
    origin: { kind: 'local' },
    folder: { files: memoryFiles(sources), path: '/' },
    files: Object.keys(sources),
  };
}
