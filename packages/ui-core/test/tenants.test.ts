import { SkillhelmError } from '@skillhelm/core';
import { expect, test, vi } from 'vitest';
import { createAiSdkHandler } from '../src/adapters/index.ts';
import { createRunHandler, httpClient } from '../src/index.ts';
import { testRuntime } from './support.ts';

const fetchOf = (handler) => (url, init) => handler(new Request(new URL(url, 'http://localhost'), init));

async function eventsUntil(client, runId, last) {
  const events = [];
  const done = new AbortController();
  for await (const batch of client.follow(runId, { signal: done.signal })) {
    events.push(...batch);
    if (events.some(({ type }) => type === last)) done.abort();
  }
  return events;
}

test('authorize picks the tenant, whose runs are listed by owner in pages', async () => {
  const [host, acme, globex] = await Promise.all(
    ['host', 'acme', 'globex'].map((text) => testRuntime({ model: async () => ({ text }) })),
  );
  const authorize = (request) => ({ tenant: request.headers.get('x-tenant') ?? undefined, owner: 'ada' });
  const fetch = fetchOf(createRunHandler({ ...host, forTenant: async (id) => ({ acme, globex })[id] }, { authorize }));
  const as = (tenant) => httpClient('/api', { fetch, headers: tenant && { 'x-tenant': tenant } });

  const runId = await as('acme').start({ text: 'Hi', files: [{ name: 'a.txt', content: 'a' }] });
  expect(await eventsUntil(as('acme'), runId, 'run.completed')).toContainEqual(
    expect.objectContaining({ output: 'acme' }),
  );
  const [{ id }] = (await acme.journal.read(runId)).artifacts;
  expect(await as('acme').readArtifact(runId, id)).toHaveLength(1);
  await expect(as('globex').readArtifact(runId, id)).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
  await expect(as(undefined).listRuns()).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  expect([await as('globex').listRuns(), await host.journal.list()]).toEqual([[], []]);

  await acme.run('Hi', { owner: 'bob' });
  const other = await as('acme').start({ text: 'Hi' });
  const [after] = await as('acme').listRuns({ limit: 1 });
  const rest = await as('acme').listRuns({ after });
  expect([after, ...rest].map((run) => run.runId).toSorted()).toEqual([runId, other].toSorted());
});

test('a tenant is never served by a runtime that has none', async () => {
  const onError = vi.fn();
  const fetch = fetchOf(createRunHandler(await testRuntime({}), { authorize: () => ({ tenant: 'acme' }), onError }));
  expect((await fetch('/api/runs')).status).toBe(500);
  expect(onError).toHaveBeenCalledOnce();
});

test("an end user hears nothing of flags, options or the provider, which the server's log and journal keep", async () => {
  const operators = /--\w|skillhelm|docs\/|httpClient|maxBody|journal|option|internal\.example/i;
  const error = new SkillhelmError('MODEL_AUTH', 'internal.example refused the key.', { remedy: 'Pass --model.' });
  const runtime = await testRuntime({ model: () => Promise.reject(error) });
  const options = { authorize: () => true, maxBodyBytes: 200, onError: vi.fn() };
  const fetch = fetchOf(createRunHandler(runtime, options));
  const post = (body) => ({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

  const client = httpClient('/api', { fetch });
  const runId = await client.start({ text: 'Hi' });
  const failed = (await eventsUntil(client, runId, 'run.failed')).find(({ type }) => type === 'run.failed');
  const chat = fetchOf(createAiSdkHandler(runtime, options));
  const withoutModel = fetchOf(createRunHandler(await testRuntime({}), options));
  const responses = await Promise.all([
    fetch('/api/runs/absent/events'),
    fetch('/api/nowhere'),
    fetch('/api/runs', post({ txet: '' })),
    fetch('/api/runs', post({ text: 'x'.repeat(300) })),
    withoutModel('/api/runs', post({ text: 'No model' })),
    chat('/', post({ messages: [{ role: 'user', parts: [{ type: 'text', text: 'Hi' }] }] })),
  ]);
  const texts = [JSON.stringify(failed.error), ...(await Promise.all(responses.map((response) => response.text())))];
  expect(texts.filter((text) => operators.test(text))).toEqual([]);
  expect(texts.at(-1)).toContain('Something went wrong.');
  expect(failed.error.code).toBe('MODEL_AUTH');
  expect(options.onError.mock.calls).toMatchObject([[{ code: 'MODEL_MISSING' }]]);
  expect((await runtime.journal.read(runId)).error.remedy).toBe('Pass --model.');

  const detailed = fetchOf(createRunHandler(runtime, { ...options, detailedErrors: true }));
  expect(await (await detailed('/api/runs/absent/events')).text()).toMatch(operators);
});
