import { readdirSync } from 'node:fs';
import type { ModelReply, ModelRequest } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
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
