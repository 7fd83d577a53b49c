import { getRequestListener } from '@hono/node-server';
import { defineTool, SkillhelmError } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { memoryStore } from '@skillhelm/state-journal';
import { describe, expect, test, vi } from 'vitest';
import { testServer } from '../../../test-support/servers.ts';
import {
  createRunHandler,
  createRunStore,
  createSkillSearch,
  httpClient,
  localClient,
  type RuntimeLike,
} from '../src/index.ts';
import { askingTool, testRuntime, watch } from './support.ts';

async function overHttp(runtime: RuntimeLike) {
  const handler = createRunHandler(runtime, { authorize: () => true, pollSeconds: 0.02 });
  const server = await testServer(getRequestListener(handler, { overrideGlobalObjects: false }));
  return httpClient(`${server.url}/api`);
}

const transports = {
  'in the page': async (runtime: RuntimeLike) => localClient(runtime, { pollSeconds: 0.02 }),
  'on a server': overHttp,
};
const tools = [askingTool({ kind: 'confirm', message: 'Go on?' })];

describe.each(Object.entries(transports))('a runtime %s', (_, connect) => {
  test('a run takes files, a refused answer, an answer and a second turn', async () => {
    const runtime = await testRuntime({ tools, model: scriptedModel([toolCall('asks'), 'Done.', 'Again.']) });
    const client = await connect(runtime);
    const store = createRunStore(client);
    const reaches = watch(store);
    const { send, answer, readArtifact } = store.actions;
    const bytes = new Uint8Array([0, 255, 128]);
    expect(await Promise.all([send('Grüße', { files: [{ name: 'a.bin', content: bytes }] }), send('Grüße')])).toEqual([
      true,
      false,
    ]);
    await reaches({ status: 'waiting', question: { message: 'Go on?' } });
    expect(await readArtifact(store.getSnapshot().artifacts[0]!)).toEqual(bytes);

    expect(await answer('maybe')).toBe(false);
    expect(store.getSnapshot()).toMatchObject({ status: 'waiting', busy: false, problem: { code: 'INVALID_ANSWER' } });
    expect(await answer(true)).toBe(true);
    await reaches({ status: 'completed', output: 'Done.', problem: undefined });
    await send('More');
    await reaches({ output: 'Again.' });
    expect(store.getSnapshot().items.map(({ kind }) => kind)).toEqual([
      'user',
      'answer',
      'tool',
      'assistant',
      'user',
      'assistant',
    ]);
    expect(await client.listRuns()).toMatchObject([{ title: 'Grüße' }]);
  });

  test('it follows what another process does to the run', async () => {
    const shared = memoryStore();
    const other = await testRuntime({ tools, model: scriptedModel([toolCall('asks'), 'Done.']) }, shared);
    const { runId } = await other.run('Go');
    const store = createRunStore(await connect(await testRuntime({}, shared)), { runId });
    const reaches = watch(store);
    await reaches({ status: 'waiting' });
    await other.resume(runId, { answer: true });
    await reaches({ status: 'completed', output: 'Done.' });
  });

  test('a reader who comes in the middle of a reply gets its start, and a retry voids it', async () => {
    const [fail, spoke] = [Promise.withResolvers<never>(), Promise.withResolvers<void>()];
    const model = scriptedModel([
      (request) => (request.onText('One '), request.onText('two'), spoke.resolve(), fail.promise),
      (request) => (request.onText('Fresh'), new Promise(() => {})),
    ]);
    const client = await connect(await testRuntime({ model }));
    const runId = await client.start({ text: 'Count' });
    await spoke.promise;
    const store = createRunStore(client, { runId });
    const reaches = watch(store);
    await reaches({ streamingText: 'One two' });
    fail.reject(
      new SkillhelmError('MODEL_FAILED', 'Busy.', { remedy: '', details: { retryable: true, retryAfterMs: 1 } }),
    );
    await reaches({ streamingText: 'Fresh' });
    await store.actions.cancel();
    await reaches({ status: 'cancelled', streamingText: undefined });
  });

  test("it shows a tool's progress, and takes up a failed run", async () => {
    const finish = Promise.withResolvers<void>();
    const watched = Promise.withResolvers<void>();
    const slow = defineTool({
      name: 'slow',
      description: 'Works.',
      effect: 'read',
      execute: (_input, context) => watched.promise.then(() => (context.progress('half'), finish.promise)),
    });
    const store = createRunStore(
      await connect(
        await testRuntime({ tools: [slow], model: scriptedModel([toolCall('slow'), new Error('Down.'), 'Up.']) }),
      ),
    );
    const reaches = watch(store);
    await store.actions.send('Go');
    await reaches({ connection: 'open' });
    watched.resolve();
    await reaches({ items: [{ kind: 'user' }, { phase: 'running', progress: 'half' }] });
    finish.resolve();
    await reaches({ status: 'failed' });
    await store.actions.resume();
    await reaches({ status: 'completed', error: undefined });

    store.actions.open('nowhere');
    await reaches({ items: [], connection: 'closed', problem: { code: 'RUN_NOT_FOUND' } });
  });

  test('a run longer than a page arrives whole', async () => {
    const runtime = await testRuntime({});
    const writer = await runtime.journal.create('long', { strategy: 'history' });
    for (let at = 0; at < 2500; at++) writer.record({ type: 'notice', code: 'N', text: `é${at}` });
    await writer.commit();
    const store = createRunStore(await connect(runtime), { runId: 'long' });
    await watch(store)({ revision: 2501 });
    expect(store.getSnapshot().events).toEqual(await runtime.journal.events('long'));
  });

  test('skills are found by the start of a name and by meaning, and only the last query shows', async () => {
    const search = createSkillSearch(await connect(await testRuntime({})));
    const reaches = watch(search);
    await reaches({ total: 2, loading: false });
    search.setQuery('print');
    search.setQuery('/PD');
    await reaches({ loading: false, skills: [{ name: 'pdf' }, { name: 'to-pdf' }] });
    search.setQuery('merging a document');
    await reaches({ loading: false, skills: [{ name: 'pdf' }] });
  });
});

test('a dropped connection resumes where it broke, with no event lost or repeated', async () => {
  const runtime = await testRuntime({ tools, model: scriptedModel([toolCall('asks'), 'Done.']) });
  const { runId, revision } = await runtime.run('Go');
  const listener = getRequestListener(createRunHandler(runtime, { authorize: () => true }), {
    overrideGlobalObjects: false,
  });
  const requests: { url?: string; socket: { destroy(): void } }[] = [];
  let isDown = false;
  const server = await testServer((request, response) => {
    requests.push(request);
    return isDown ? response.writeHead(502).end('Bad gateway') : void listener(request, response);
  });
  const store = createRunStore(httpClient(`${server.url}/api`), { runId });
  const reaches = watch(store);
  await reaches({ status: 'waiting' });

  isDown = true;
  requests[0]!.socket.destroy();
  await reaches({ connection: 'reconnecting' });
  await runtime.resume(runId, { answer: true });
  await expect.poll(() => requests.length, { timeout: 60_000 }).toBeGreaterThan(1);
  isDown = false;
  await reaches({ connection: 'open', status: 'completed' });
  expect(requests.at(-1)?.url).toContain(`after=${revision}`);
  expect(store.getSnapshot().events).toEqual(await runtime.journal.events(runId));
});

test('a store reads the journal only while someone subscribes', async () => {
  const runtime = await testRuntime({ model: scriptedModel(['Hi.']) });
  const { runId } = await runtime.run('Go');
  const client = localClient(runtime);
  const follow = vi.spyOn(client, 'follow');
  const store = createRunStore(client, { events: await runtime.journal.events(runId) });
  expect(store.getSnapshot()).toMatchObject({ runId, output: 'Hi.' });
  expect(follow).not.toHaveBeenCalled();
  store.subscribe(() => {})();
  expect(follow.mock.calls).toMatchObject([
    [runId, { after: store.getSnapshot().revision, signal: { aborted: true } }],
  ]);
});
