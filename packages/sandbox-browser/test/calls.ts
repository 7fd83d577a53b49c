import { defaultLimits, memoryFiles } from '@skillhelm/core';
import type { SkillFiles, ScriptCall } from '@skillhelm/sandbox-core';
import { languageOf } from '@skillhelm/sandbox-core/internal';

export function skillOf(files: Record<string, string>): SkillFiles {
  const folder = { files: memoryFiles(files), path: '/' };
  return { name: 'demo', digest: 'sha256:0', origin: { kind: 'local' }, folder, files: Object.keys(files) };
}

/** A call of the first of a skill's files: as a typed script if it is JavaScript or TypeScript. */
export function callOf(files: Record<string, string>, more: Partial<ScriptCall> = {}): ScriptCall {
  const skill = skillOf(files);
  const path = skill.files[0]!;
  const language = languageOf(path)!;
  return {
    program:
      language === 'python' || language === 'shell'
        ? { kind: 'script', skill, path, language, args: [] }
        : { kind: 'typed', skill, path, input: { n: 2 }, operationId: 'op' },
    workspace: { files: memoryFiles(), path: '/work' },
    limits: defaultLimits,
    ...more,
  };
}
