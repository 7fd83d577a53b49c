import { scriptedModel } from '@skillhelm/models/testing';
import { expect, test, vi } from 'vitest';
import { createRunHandler, createRunStore, httpClient, type RunHandlerOptions } from '../src/index.ts';
import { testRuntime, watch } from './support.ts';

async function setUp(options: Partial<RunHandlerOptions> = {}) {
  const model = scriptedModel(() => ({ text: 'Hi.', providerData: 'provider secret' }));
  const runtime = await testRuntime({ model, instructions: 'host secret' });
  const authorize: RunHandlerOptions['authorize'] = (request) => {
    const owner = request.headers.get('x-user');
    return owner !== null && { owner, context: 'context secret' };
  };
  const handler = createRunHandler(runtime, { authorize, ...options });
  const fetch = (url: string, init?: RequestInit) => handler(new Request(new URL(url, 'http://localhost'), init));
  const as = (user?: string) => httpClient('/api', { fetch, headers: async () => (user ? [['x-user', user]] : []) });
  return { runtime, fetch, as };
}

test('an owner reaches their own runs alone, on every route', async () => {
  const { as } = await setUp();
  const runId = await as('ada').start({ text: 'Mine', files: [{ name: 'a.txt', content: 'a' }] });
  for (const client of [as('bob'), as()]) {
    const attempts = [
      () => client.follow(runId, { signal: new AbortController().signal })[Symbol.asyncIterator]().next(),
      () => client.readArtifact(runId, '1'),
      () => client.act(runId, { type: 'send', text: 'x' }),
      () => client.act(runId, { type: 'answer', questionId: 'q', answer: true }),
      () => client.act(runId, { type: 'reconcile', operationId: 'o', reconciliation: { outcome: 'retry' } }),
      () => client.act(runId, { type: 'resume' }),
      () => client.act(runId, { type: 'cancel' }),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  }
  for (const attempt of [() => as().listRuns(), () => as().searchSkills(''), () => as().start({ text: 'x' })]) {
    await expect(attempt()).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  }
  expect(await as('bob').listRuns()).toEqual([]);
  expect(await as('ada').listRuns()).toMatchObject([{ runId }]);
});

test.each([
  [{ owner: undefined }, 403],
  [{ owner: undefined, context: {} }, 403],
  [{ owner: null }, 403],
  [{ owner: '' }, 403],
  [{ allowed: false }, 403],
  [{ id: 'bob' }, 403],
  [[], 403],
  [new Error('Not signed in.'), 403],
  ['ada', 403],
  [{ owner: 'ada' }, 200],
  [{ context: 1 }, 200],
  [true, 200],
])('the verdict %o gives %i', async (verdict, status) => {
  const { fetch } = await setUp({ authorize: () => verdict as never });
  expect((await fetch('/api/runs')).status).toBe(status);
});

test("the host's instructions and context stay on the server, and an artifact is only ever a download", async () => {
  const { as, runtime, fetch } = await setUp();
  const store = createRunStore(as('ada'));
  await store.actions.send('Hi', { files: [{ name: 'page.html', content: '<script></script>' }] });
  await watch(store)({ status: 'completed' });
  const { runId = '', events, artifacts } = store.getSnapshot();
  expect(JSON.stringify(await runtime.journal.events(runId)).match(/secret/g)).toHaveLength(3);
  expect(JSON.stringify(events)).not.toContain('secret');
  const { headers } = await fetch(`/api/runs/${runId}/artifacts/${artifacts[0]!.id}`, { headers: { 'x-user': 'ada' } });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment',
  });
});

test('of what is stored under a run, only its artifacts are served', async () => {
  const { as, runtime } = await setUp({ authorize: () => true });
  const runId = await as().start({ text: 'Hi', files: [{ name: 'a.txt', content: 'a' }] });
  await runtime.journal.store.commit({ blobs: [{ key: `run/${runId}/workspace/notes`, bytes: new Uint8Array(1) }] });
  const [offered] = (await runtime.journal.read(runId)).artifacts;
  expect(await as().readArtifact(runId, offered!.id)).toEqual(new Uint8Array([97]));
  await expect(as().readArtifact(runId, 'workspace/notes')).rejects.toMatchObject({ code: 'ARTIFACT_NOT_FOUND' });
  await expect(as().readArtifact(`${runId}/workspace`, 'notes')).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
});

test('an open stream is authorized again, and ends once leave is taken back', async () => {
  let isAllowed = true;
  const { as } = await setUp({ authorize: () => isAllowed, streamSeconds: 0.05, pollSeconds: 0.01 });
  const store = createRunStore(as());
  const reaches = watch(store);
  await store.actions.send('Hi');
  await reaches({ status: 'completed' });
  isAllowed = false;
  await reaches({ connection: 'closed', problem: { code: 'ACCESS_DENIED' } });
});

test.each([
  ['/api/runs', '{"text":"x"}', 'text/plain', 400, 'content-type'],
  ['/api/runs', '{"text":', 'application/json', 400, 'not JSON'],
  ['/api/runs', '{"text":"x","context":{"admin":true}}', 'application/json', 400, '/context'],
  ['/api/runs', '{"text":"x","files":[{"name":"a","base64":"%"}]}', 'application/json', 400, 'base64'],
  ['/api/runs', `{"text":"${'x'.repeat(200)}"}`, 'application/json', 413, 'too large'],
  ['/api/runs/r/constructor', '{}', 'application/json', 404, 'no route'],
  ['/api/runs/%zz/resume', '{}', 'application/json', 400, 'percent'],
  ['/api/runs/r/resume', '{}', 'application/json', 404, 'does not exist'],
  ['/api/runs/r/events?after=-1', undefined, '', 400, 'whole number'],
])('%s with %s is refused', async (url, body, type, status, cause) => {
  const { fetch, runtime } = await setUp({ authorize: () => true, maxBodyBytes: 100 });
  const response = await fetch(
    url,
    body === undefined ? {} : { method: 'POST', body, headers: { 'content-type': type } },
  );
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringContaining(cause)]);
  expect(await runtime.journal.list()).toEqual([]);
});

test("the host's own response is sent, and its fault is logged and not shown", async () => {
  const signIn = await setUp({ authorize: () => new Response(null, { status: 401 }) });
  expect((await signIn.fetch('/api/runs')).status).toBe(401);
  const onError = vi.fn();
  const broken = await setUp({ authorize: () => Promise.reject(new Error('password=1')), onError });
  await expect(broken.as().listRuns()).rejects.toMatchObject({
    code: 'SERVER_FAILED',
    message: 'Something went wrong.',
  });
  expect(onError).toHaveBeenCalledOnce();
  expect(() => createRunHandler(broken.runtime, undefined as never)).toThrow('needs an authorize function');
});

test("a page in place of the handler's answer is named as the fault", async () => {
  const client = httpClient('/wrong', {
    fetch: async () => new Response('<html>', { headers: { 'content-type': 'text/html' } }),
  });
  await watch(createRunStore(client, { runId: 'r' }))({
    connection: 'closed',
    problem: { code: 'SERVER_UNREACHABLE' },
  });
});
