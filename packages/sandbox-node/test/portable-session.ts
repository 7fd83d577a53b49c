import { join } from 'node:path';
import { defaultLimits, digestSkillFolder } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { languageOf, runProcess } from '@skillhelm/sandbox-core';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createNodeSandbox, freshWorkspace } from '../src/index.ts';

/** A session for one test, by default in the process tier. Of a skill's `files`, the first is the one that runs. */
export async function openPortable({ sandbox: options = {}, workspace = freshWorkspace(tempFolder()) } = {}) {
  const sandbox = await createNodeSandbox({ tier: 'process', ...options });
  onTestFinished(() => sandbox.close());
  const session = await sandbox.open({ workspace, limits: defaultLimits });

  async function run(program, files: Record<string, string>, { env, stdin, ...more } = {}) {
    const folder = { files: nodeFiles(), path: tempFolder({ 'SKILL.md': 'Instructions.', ...files }) };
    const skill = { name: 'probe', digest: await digestSkillFolder(folder), folder, files: Object.keys(files) };
    const [path] = skill.files;
    return runProcess(session, { ...program, skill, path, language: languageOf(path), env, stdin }, more);
  }

  const script = (files, more?) => run({ kind: 'script', args: [] }, files, more);
  return {
    sandbox,
    session,
    script,
    at: (path: string) => join(workspace.path, path),
    shell: (command, { env, ...more } = {}) => runProcess(session, { kind: 'shell', command, env }, more),
    python: (source, more?) => script({ 'main.py': source }, more),
    typed: (files, more?) => run({ kind: 'typed', input: {}, operationId: 'op-1' }, files, more),
  };
}
