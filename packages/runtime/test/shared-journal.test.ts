import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createJournal, memoryStore } from '@skillhelm/state-journal';
import { afterEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { openJob } from './job.ts';

afterEach(() => void vi.unstubAllEnvs());

/** A user of one store, with a state folder of their own and a tool that needs permission to connect. */
async function user(store, options = {}) {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  const execute = vi.fn(() => 'sent');
  const send = {
    ...defineTool({ name: 'send', description: 'Sends.', effect: 'idempotent', execute }),
    plan: () => ({ permissions: [{ kind: 'network', host: 'example.test', port: 443, summary: 'Connect' }] }),
  };
  const model = ({ messages }) => (messages.at(-1).role === 'tool' ? { text: 'Done.' } : toolCall('send'));
  const { runtime } = await openJob([], { store, sandbox: 'inline', roots: [], tools: [send], model, ...options });
  // The key is read at its first use.
  await runtime.callTool('list_files', {});
  return { runtime, execute };
}

test.each([true, 'run', 'always'])("another's answer %s is asked again, and one's own is not", async (answer) => {
  const store = memoryStore();
  const [me, other] = [await user(store), await user(store)];
  const { runId } = await me.runtime.run('Go');
  await other.runtime.resume(runId, { answer, defer: true });
  expect(await me.runtime.resume(runId)).toMatchObject({ status: 'waiting', question: { kind: 'authorize' } });
  expect(me.execute).not.toHaveBeenCalled();

  await me.runtime.resume(runId, { answer: 'run', defer: true });
  expect((await me.runtime.resume(runId)).status).toBe('completed');
  expect((await me.runtime.send(runId, 'Again')).status).toBe('completed');
  expect(me.execute).toHaveBeenCalledTimes(2);
});

test("another's answer to a child's question is asked again too", async () => {
  const store = memoryStore();
  function model({ messages }) {
    if (messages.at(-1).role === 'tool') return { text: 'Done.' };
    return messages.some(({ text }) => text.startsWith('Send it'))
      ? toolCall('send')
      : toolCall('delegate', { task: 'Send it' });
  }
  const [me, other] = [await user(store, { model }), await user(store, { model })];
  const { runId } = await me.runtime.run('Go');
  await other.runtime.resume(runId, { answer: 'always', defer: true });
  expect(await me.runtime.resume(runId)).toMatchObject({ status: 'waiting', question: { kind: 'authorize' } });
  expect(me.execute).not.toHaveBeenCalled();

  await me.runtime.resume(runId, { answer: 'once', defer: true });
  expect((await me.runtime.resume(runId)).status).toBe('completed');
  expect((await me.runtime.run('Go')).status).toBe('waiting');
  expect(me.execute).toHaveBeenCalledTimes(1);
});

test('an approval does not outlast a change to what came before it', async () => {
  const store = memoryStore();
  const me = await user(store);
  const { runId } = await me.runtime.run('Go');
  await me.runtime.resume(runId, { answer: 'run', defer: true });
  const log = `run/${runId}`;
  const entries = JSON.parse(JSON.stringify(await store.readLog(log)).replace('"Go"', '"Altered"'));
  await store.commit({ deletes: { logs: [log] }, appends: [{ log, revision: 0, entries }] });
  expect((await me.runtime.resume(runId)).status).toBe('waiting');
  expect(me.execute).not.toHaveBeenCalled();
});

test("an application's servers answer each other's runs, and with trustJournal share the answers", async () => {
  const store = memoryStore();
  const [a, b, trusting] = [await user(store), await user(store), await user(store, { trustJournal: true })];
  const { runId } = await a.runtime.run('Go');
  expect((await b.runtime.resume(runId, { answer: 'run' })).status).toBe('completed');
  expect((await trusting.runtime.send(runId, 'Again')).status).toBe('completed');
  expect((await a.runtime.send(runId, 'As a worker', { trustAnswers: true })).status).toBe('completed');
});

test("a workspace is not opened on another's word", async () => {
  const store = memoryStore();
  const workspace = tempFolder({ 'notes.txt': 'mine' });
  const author = await user(store, { workspace });
  const { runId } = await author.runtime.run('Go');
  const { runtime } = await user(store);
  for (const use of ['resume', 'diff', 'undo', 'fork'] as const) {
    await expect(runtime[use](runId)).rejects.toMatchObject({ code: 'WORKSPACE_REFUSED' });
  }
  expect((await (await user(store, { workspace })).runtime.resume(runId)).status).toBe('waiting');

  const { runId: mine } = await runtime.run('Go', { settings: { workspace } });
  expect((await runtime.resume(mine)).status).toBe('waiting');
  mkdirSync(join(runtime.project.home, 'workspaces'), { recursive: true });
  symlinkSync(workspace, join(runtime.project.home, 'workspaces/linked'));
  for (const [id, settings] of [
    ['borrowing', { workspaceOf: mine }],
    ['linked', {}],
  ] as const) {
    const writer = await createJournal(store).create(id, { strategy: 'history', settings });
    await writer.commit();
    await writer.release();
    await expect(runtime.resume(id)).rejects.toMatchObject({ code: 'WORKSPACE_REFUSED' });
  }
});
