import { digestSkillFolder, memoryFiles } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';

/** A skill that holds one script of ours, with which to find out what a sandbox can do. */
export async function ownSkill(path: string, source: string): Promise<SkillFiles> {
  const folder = { files: memoryFiles({ [`/probe/${path}`]: source }), path: '/probe' };
  return { name: 'probe', digest: await digestSkillFolder(folder), origin: { kind: 'local' }, folder, files: [path] };
}
