import { getRequestListener } from '@hono/node-server';
import { defineTool, SkillhelmError } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { createHostedRuns, memoryStore } from '@skillhelm/state-journal';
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

  test("it shows a tool's progress, and resumes a failed run", async () => {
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

  test.each([
    ['read', { status: 'interrupted', operation: undefined, items: [{}, { phase: 'requested' }] }, 2],
    ['external', { status: 'blocked', operation: { tool: 'slow' }, items: [{}, { phase: 'unknown' }] }, 1],
  ] as const)('a run whose process dies in a call that is %s says so, and goes on', async (effect, shown, starts) => {
    const execute = vi.fn().mockReturnValueOnce(new Promise(() => {}));
    const slow = defineTool({ name: 'slow', description: 'Works.', effect, execute });
    const options = { tools: [slow], model: scriptedModel([toolCall('slow'), 'Done.']) };
    const shared = memoryStore();
    const claim = vi.spyOn(shared, 'claim');
    const { runId } = (await testRuntime(options, shared)).run('Go');
    await expect.poll(() => execute.mock.calls, { timeout: 60_000 }).toHaveLength(1);

    const client = await connect(await testRuntime(options, shared));
    const store = createRunStore(client, { runId });
    const reaches = watch(store);
    await reaches({ status: 'running', items: [{}, { phase: 'running' }] });
    expect((await client.listRuns())[0]?.interrupted).toBeUndefined();
    await (await claim.mock.results[0]!.value).release();
    await reaches(shown);
    expect(await client.listRuns()).toMatchObject([{ interrupted: { blocked: effect === 'external' } }]);

    await (effect === 'read' ? store.actions.resume() : store.actions.reconcile({ outcome: 'done' }));
    await reaches({ status: 'completed', operation: undefined });
    expect(execute).toHaveBeenCalledTimes(starts);
  });

  test('an effect that was cut off in a child blocks the run at once, and is reconciled there', async () => {
    const execute = vi.fn(() => new Promise<never>(() => {}));
    const slow = defineTool({ name: 'slow', description: 'Works.', effect: 'external', execute });
    const model = scriptedModel([toolCall('delegate', { task: 'Pay.' }), toolCall('slow'), 'Paid.', 'Done.']);
    const shared = memoryStore();
    const claim = vi.spyOn(shared, 'claim');
    const { runId } = (await testRuntime({ tools: [slow], model }, shared)).run('Go');
    await expect.poll(() => execute.mock.calls, { timeout: 60_000 }).toHaveLength(1);
    for (const { value } of claim.mock.results) await (await value).release();

    const client = await connect(await testRuntime({ tools: [slow], model }, shared));
    const store = createRunStore(client, { runId });
    const reaches = watch(store);
    await reaches({ status: 'blocked', operation: { tool: 'slow' }, items: [{}, { phase: 'unknown' }] });
    expect(await client.listRuns()).toMatchObject([{ interrupted: { blocked: true } }]);
    await store.actions.reconcile({ outcome: 'done' });
    await reaches({ status: 'completed', output: 'Done.' });
    expect(execute).toHaveBeenCalledTimes(1);
  });

  test('a message during a question is refused in plain words, and one after a cancel has the conversation', async () => {
    const model = scriptedModel([toolCall('asks'), 'Done.']);
    const store = createRunStore(await connect(await testRuntime({ tools, model })));
    const reaches = watch(store);
    await store.actions.send('Remember 42');
    await reaches({ status: 'waiting' });
    expect(await store.actions.send('/pdf')).toBe(false);
    expect(store.getSnapshot().problem?.message).toBe('A question is still open.');
    await store.actions.cancel();
    await reaches({ status: 'cancelled' });
    await store.actions.send('Which number?');
    await reaches({ status: 'completed', title: 'Remember 42' });
    expect(model.requests.at(-1)?.messages[0]?.text).toContain('Remember 42');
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

describe('a line that fails', () => {
  async function flaky() {
    const runtime = await testRuntime({ model: scriptedModel(() => 'Hi.') });
    const handler = createRunHandler(runtime, {
      authorize: (request) => ({ owner: request.headers.get('user') ?? 'ada' }),
      pollSeconds: 0.02,
    });
    const line = { isDown: false, losesReplies: false };
    async function fetch(url: string, init: RequestInit) {
      if (line.isDown) throw new TypeError('Failed to fetch');
      const response = await handler(new Request(url, init));
      if (line.losesReplies && init.method === 'POST') throw new TypeError('Failed to fetch');
      return response;
    }
    const connect = (user = 'ada') => httpClient('http://app.test/api', { fetch, headers: { user } });
    return { runtime, line, connect };
  }

  test('a message whose reply is lost counts once when it is sent again, and the error goes', async () => {
    const { runtime, line, connect } = await flaky();
    const store = createRunStore(connect());
    const reaches = watch(store);
    const said = () => store.getSnapshot().items.flatMap((item) => (item.kind === 'user' ? item.text : []));
    for (const [place, text] of ['First', 'Again', 'Again'].entries()) {
      line.losesReplies = true;
      expect(await store.actions.send(text)).toBe(false);
      await reaches({ problem: undefined });
      line.losesReplies = false;
      expect(await store.actions.send(text)).toBe(true);
      await expect.poll(() => store.getSnapshot().items, { timeout: 60_000 }).toHaveLength(place * 2 + 2);
      await reaches({ status: 'completed', unconfirmed: false });
    }
    expect(said()).toEqual(['First', 'Again', 'Again']);
    expect(await runtime.journal.list()).toHaveLength(1);
  });

  test("a key never gives another owner's run", async () => {
    const { connect } = await flaky();
    const start = (user: string) => connect(user).start({ text: 'Hi' }, { idempotencyKey: 'same' });
    const [first, repeated, others] = await Promise.all([start('ada'), start('ada'), start('bo')]);
    expect(repeated).toBe(first);
    expect(others).not.toBe(first);
  });

  test('the store and the search recover by themselves', async () => {
    const { line, connect } = await flaky();
    line.isDown = true;
    const [store, search] = [createRunStore(connect()), createSkillSearch(connect())];
    const [reaches, finds] = [watch(store), watch(search)];
    await store.actions.send('Hi');
    await reaches({ problem: { code: 'SERVER_UNREACHABLE' } });
    await finds({ problem: { code: 'SERVER_UNREACHABLE' } });
    line.isDown = false;
    await reaches({ status: 'idle', problem: undefined, unconfirmed: true });
    await finds({ total: 2, problem: undefined });
  });
});

test('a run that was paused, deferred, given to Temporal or left to its host is not interrupted', async () => {
  const runtime = await testRuntime({ model: scriptedModel([]) });
  const definition = { format: 1, name: 's', instructions: 'Count.', schema: {}, initial: {}, completion: {} } as const;
  const hosted = createHostedRuns(runtime.journal);
  await runtime.run('Paused', { shouldPause: () => true });
  await runtime.run('Deferred', { defer: true });
  await hosted.start({ definition, request: 'Hosted' });
  await hosted.begin(await hosted.start({ definition }), { tool: 'mail' });
  for (const [runId, settings] of [['on-temporal', { temporal: {} }] as const, ['died', {}] as const]) {
    const writer = await runtime.journal.create(runId, { strategy: 'history', settings });
    writer.record({ type: 'user.message', text: runId });
    await writer.commit();
    await writer.release();
  }
  const runs = await runtime.journal.list({ status: 'running' });
  expect(runs).toHaveLength(6);
  expect(runs.filter(({ interrupted }) => interrupted)).toMatchObject([{ runId: 'died' }]);
});
