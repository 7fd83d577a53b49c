import { defaultLimits, memoryFiles, type Workspace } from '@skillhelm/core';
import {
  languageOf,
  runProcess,
  type Program,
  type RunProcessOptions,
  type Sandbox,
  type SkillFiles,
} from '@skillhelm/sandbox-core';

export function skillOf(files: Record<string, string>): SkillFiles {
  const folder = { files: memoryFiles(files), path: '/' };
  return { name: 'demo', digest: 'sha256:0', origin: { kind: 'local' }, folder, files: Object.keys(files) };
}

/** The first of a skill's files: as a typed script if it is JavaScript or TypeScript. */
export function programOf(files: Record<string, string>): Program {
  const skill = skillOf(files);
  const path = skill.files[0]!;
  const language = languageOf(path)!;
  return language === 'python' || language === 'shell'
    ? { kind: 'script', skill, path, language, args: [] }
    : { kind: 'typed', skill, path, input: { n: 2 }, operationId: 'op' };
}

export function openIn(sandbox: Sandbox, workspace: Workspace = { files: memoryFiles(), path: '/work' }, limits = {}) {
  return sandbox.open({ workspace, limits: { ...defaultLimits, ...limits } });
}

/** Runs the first of `files` in a session of its own. */
export async function runOnce(sandbox: Sandbox, files: Record<string, string>, options?: RunProcessOptions) {
  const session = await openIn(sandbox);
  return runProcess(session, programOf(files), options).finally(() => session.close());
}
