import { readdirSync } from 'node:fs';
import type { ModelReply, ModelRequest } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { skillText } from '../../../../test-support/skills.ts';
import { openJob } from '../job.ts';
import { openFolder } from './harness.ts';

const delegate = (...tasks: string[]): ModelReply => ({
  toolCalls: tasks.map((task) => ({ name: 'delegate', input: { task } })),
});
const shell = (command: string) => toolCall('shell', { command });

const byTask =
  (scripts: Record<string, ModelReply[]>) =>
  async ({ messages }: ModelRequest) =>
    scripts[messages[0]!.text.split('\n')[0]!]![messages.filter(({ role }) => role === 'assistant').length] ?? {
      text: messages.at(-1)!.text,
    };

test("children work in their parent's sandbox session, and its diff and undo cover them", async () => {
  const model = byTask({
    Go: [shell('echo shared > /tmp/note'), delegate('A', 'B'), shell('cat a b')],
    A: [shell('cp /tmp/note a')],
    B: [toolCall('ask_user', { question: 'May I?' }), shell('echo child > b')],
  });
  const { runtime, folder } = await openFolder('', { sandbox: 'os', model });
  const { runId } = await runtime.run('Go');
  expect((await runtime.resume(runId, { answer: 'Yes.' })).output).toContain('shared\\nchild');
  expect((await runtime.diff(runId)).files.map(({ path }) => path)).toEqual(['a', 'b']);

  const [child] = await runtime.journal.list({ parent: runId });
  for (const method of ['diff', 'undo', 'fork', 'workspacePath'] as const)
    await expect(runtime[method](child!.runId)).rejects.toMatchObject({ code: 'RUN_IS_CHILD' });
  await runtime.undo(runId);
  expect(readdirSync(folder)).toEqual([]);
});

test.each(['os', 'process'] as const)(
  'each child has a working folder and variables of its own (%s)',
  async (sandbox) => {
    const look = shell('echo "<${PWD##*/} $S>"');
    const model = byTask({
      Go: [shell('mkdir a b c; cd c; export S=c'), delegate('A', 'B'), look],
      A: [shell('cd a; export S=a'), look],
      B: [shell('cd b; export S=b'), look],
    });
    const { runtime } = await openFolder('', { sandbox, model, prompter: { ask: async () => true } });
    const { runId } = await runtime.run('Go');
    expect(
      JSON.stringify(await runtime.journal.events(runId))
        .match(/<\w* \w?>/g)
        ?.slice(0, 3)
        .sort(),
    ).toEqual(['<a a>', '<b b>', '<c c>']);
  },
);

test('the model runs no script of a skill that only the user may invoke, until the user does', async () => {
  const files = {
    '.agents/skills/deploy/SKILL.md': skillText('deploy', { frontmatter: 'disable-model-invocation: true' }),
    '.agents/skills/deploy/scripts/go.sh': 'echo deployed',
  };
  const go = toolCall('run_skill_script', { skill: 'deploy', script: 'scripts/go.sh', args: [] });
  const { runtime, results } = await openJob([go, 'Done.', go], { files });
  await runtime.run('Go');
  await runtime.run('/deploy');
  expect(results).toMatchObject([{ error: { code: 'SKILL_NOT_INVOCABLE' } }, { output: { stdout: 'deployed\n' } }]);
});
