import { memoryFiles } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';

/** A skill in memory, whose scripts each add one to 41. */
export function adderSkill(sources: Record<string, string>): SkillFiles {
  return {
    name: 'adder',
    digest: 'sha256:bench',
    origin: { kind: 'local' },
    folder: { files: memoryFiles(sources), path: '/' },
    files: Object.keys(sources),
  };
}
