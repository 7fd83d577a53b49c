import { defineTool } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { openFolder } from './harness.ts';
import { treeOf } from './trees.ts';

test('a fork has the conversation, the artifacts and the files as they were, and goes its own way', async () => {
  const { runtime, folder, user } = await openFolder('echo mine > notes; echo KEY=1 > .env');
  const files = [{ name: 'in.txt', content: 'attached' }];
  const { revision, artifacts } = await runtime.run('$ echo 1 > a; ln a b; mkdir empty', { runId: 'r', files });
  const { '.env': _, ...then } = treeOf(folder);
  const { transcript } = await runtime.journal.read('r');
  user('echo later > notes');
  await runtime.send('r', '$ rm a in.txt');
  const now = treeOf(folder);

  const fork = await runtime.fork('r', { revision });
  const copy = await runtime.workspacePath(fork.runId);
  expect([fork.status, fork.usage.inputTokens, treeOf(copy)]).toEqual(['completed', 0, then]);
  const copied = (await runtime.journal.read(fork.runId)).transcript;
  expect(copied.slice(0, -1)).toEqual(transcript);
  expect(copied.at(-1)?.text).toContain('[".env"]');

  await runtime.journal.delete('r');
  expect(Buffer.from(await runtime.journal.readArtifact(fork.runId, artifacts[0]!.id)).toString()).toBe('attached');
  expect((await runtime.send(fork.runId, '$ cat b; rm notes')).output).toBe('1');
  await runtime.undo(fork.runId, { to: 'start' });
  expect([treeOf(copy), treeOf(folder)]).toEqual([then, now]);
  await expect(runtime.fork(fork.runId, { revision: 2 })).rejects.toMatchObject({ code: 'CHECKPOINT_MISSING' });
  await expect(runtime.fork(fork.runId, { revision: 0 })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  await expect(runtime.fork(fork.runId, { runId: fork.runId })).rejects.toMatchObject({ code: 'RUN_EXISTS' });
  expect(treeOf(copy)).toEqual(then);
});

test('a run that has changed nothing forks with the folder as it is', async () => {
  const { runtime, folder } = await openFolder('echo mine > notes');
  await runtime.run('Hello', { runId: 'r' });
  expect(treeOf(await runtime.workspacePath((await runtime.fork('r')).runId))).toEqual(treeOf(folder));
});

test('at no revision does a fork repeat an effect or inherit a grant', async () => {
  let sent = 0;
  const send = defineTool({
    name: 'send',
    description: 'Sends.',
    effect: 'external',
    plan: () => ({ permissions: [{ kind: 'network', host: 'example.com', port: 443, summary: 'Connect' }] }),
    execute: () => ++sent,
  });
  const { runtime } = await openFolder('', {
    tools: [send],
    model: async ({ messages }) => (messages.at(-1)?.text === 'Send' ? toolCall('send') : { text: 'Done.' }),
  });
  await runtime.run('Send', { runId: 'r', settings: { allowNet: ['example.com'] } });
  await runtime.resume('r', { answer: 'run' });
  const { revision: last } = await runtime.send('r', 'Send');
  expect(sent).toBe(2);

  for (let revision = 1; revision <= last; revision++) {
    const { runId } = await runtime.fork('r', { revision });
    const { pending, start } = await runtime.journal.read(runId);
    expect([pending, start.settings?.allowNet ?? []]).toEqual([[], []]);
    // Where the model was about to call the tool, it does so anew, and has to ask.
    const resumed = await runtime.resume(runId);
    const { question } = resumed.status === 'waiting' ? resumed : await runtime.send(runId, 'Send');
    expect(question?.kind, `revision ${revision}`).toBe('authorize');
    expect(sent).toBe(2);
  }
});
