import { defineTool, memoryFiles, toolResult } from '@skillhelm/core';
import { opfsFiles } from '@skillhelm/core/opfs';
import { createEndpoints, createSkillServer, portTransport } from '@skillhelm/mcp-bridge';
import { pageSource, skillScript } from '@skillhelm/page-skills';
import { memoryStore } from '@skillhelm/state-journal';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { limitStorage, randomBytes } from '../../../test-support/browser-quota.ts';
import {
  connectRuntime,
  createRuntime,
  exposeFacade,
  type ConnectOptions,
  type RuntimeClient,
} from '../src/browser/index.ts';
import { optionsFor } from './browser/options.ts';

const newName = () => `test-${crypto.randomUUID()}`;
const calls = (...list: unknown[]) => JSON.stringify(list);
const question = ['ask_user', { question: 'Which?' }];
const activate = ['activate_skill', { name: 'shout' }];
const skillFile = (name: string) =>
  new File([`---\nname: ${name}\ndescription: For ${name}.\n---\nDo it.`], 'SKILL.md');

function closing<Subject extends RuntimeClient>(runtime: Subject) {
  onTestFinished(() => runtime.close());
  return runtime;
}

async function onPage(
  name = newName(),
  { sources = [], tools = [], ...more }: ConnectOptions = {},
): Promise<RuntimeClient> {
  const own = optionsFor(name);
  return closing(
    await createRuntime({ ...own, ...more, sources: [...sources, ...own.sources!], tools: [...own.tools!, ...tools] }),
  );
}

async function inWorker(name = newName(), options: ConnectOptions = {}) {
  const worker = new Worker(new URL('browser/worker.ts', import.meta.url), /* @vite-ignore */ { type: 'module', name });
  return closing(await connectRuntime(worker, options));
}

describe.each([
  ['on the page', onPage],
  ['in a Worker', inWorker],
])('a runtime %s', (_, open) => {
  test('runs a script in the iframe, and gives events, artifacts and a conversation', async () => {
    const name = newName();
    const loaded = new Set<string>();
    const runtime = await open(name, { onProgress: ({ file }) => loaded.add(file) });
    const heard: string[] = [];
    const stop = runtime.listen(
      (event, run) => event.type === 'run.completed' && heard.push(`${run.id} ${run.status}`),
    );

    const files = [{ name: 'in.txt', content: 'hi' }];
    const handle = runtime.run(calls(activate, ['shout__shout', { text: 'hi' }]), { files });
    const events = await Array.fromAsync(handle);
    const { runId, status, output, artifacts } = await handle;
    expect({ runId, status, output }).toEqual({
      runId: handle.runId,
      status: 'completed',
      output: expect.stringContaining('null'),
    });
    expect(runtime.sandbox.isolation).toEqual({ tier: 'iframe', files: 'enforced', network: 'enforced' });
    expect(loaded).toContain('guest.js');
    expect(events.filter((event) => 'revision' in event)).toEqual(await runtime.journal.events(runId));
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['model.text', 'run.released']));
    const loud = artifacts.find((artifact) => artifact.name === 'loud.txt')!;
    expect(new TextDecoder().decode(await runtime.journal.readArtifact(runId, loud.id))).toBe('HI');

    stop();
    let seen: unknown;
    const next = await runtime.send(runId, calls(['read_file', { path: 'in.txt' }]), {
      onEvent: (_, run) => (seen = run),
    });
    expect(next.output).toContain('hi');
    expect(seen).toEqual(await runtime.journal.read(runId));
    expect(heard).toEqual([`${runId} completed`]);

    expect(await opfsFiles().stat(`/${name}/workspaces/${runId}/in.txt`)).toMatchObject({ size: 2 });
    await runtime.journal.delete(runId);
    expect(await opfsFiles().stat(`/${name}/workspaces/${runId}`)).toBeUndefined();
    await expect(runtime.resume(runId)).rejects.toMatchObject({ code: 'RUN_NOT_FOUND', remedy: expect.any(String) });
  });

  test("keeps a run's /tmp, home and shell for another runtime, and removes them with the run", async () => {
    const name = newName();
    const first = await open(name);
    const command = 'mkdir report && cd report && export YEAR=2026 && echo draft > /tmp/notes && echo mine > ~/own';
    const { runId } = await first.run(calls(['shell', { command }]));
    await first.close();

    const runtime = await open(name);
    const look = ['shell', { command: 'echo "$PWD $YEAR $(cat /tmp/notes)"' }];
    expect((await runtime.send(runId, calls(look))).output).toContain('/workspace/report 2026 draft');
    expect((await runtime.send(runId, calls(['read_file', { path: '/home/guest/own' }]))).output).toContain('mine');
    expect((await runtime.run(calls(look))).output).toMatch(/\/workspace {2}/);

    expect(await opfsFiles().stat(`/${name}/private/${runId}/tmp/notes`)).toMatchObject({ size: 6 });
    await runtime.journal.delete(runId);
    expect(await opfsFiles().stat(`/${name}/private/${runId}`)).toBeUndefined();
  });

  test("tells the model what its computer is, and what the page's tools add", async () => {
    const runtime = await open(newName(), { tools: [{ tools: () => [], instructions: () => 'Mind the page.' }] });
    const { output } = await runtime.run(calls('instructions'));
    expect(output).toMatch(/sandbox in a web browser.*no background processes.*Mind the page/s);
  });

  test('puts a connection to the policy', async () => {
    const runtime = await open();
    const { runId, question } = await runtime.run(
      calls(activate, ['shout__get', { url: `${location.origin}/skillhelm/frame.html` }]),
    );
    expect(question).toMatchObject({ kind: 'authorize', permissions: [{ kind: 'network', host: location.hostname }] });
    expect((await runtime.resume(runId, { answer: true })).output).toContain('200');
  });

  test('keeps a waiting run for the next runtime, and lets only one of two advance it', async () => {
    const name = newName();
    const first = await open(name);
    const { runId, status } = await first.run(calls(question));
    expect(status).toBe('waiting');
    await first.close();

    const two = [await open(name), await open(name)];
    const outcomes = await Promise.allSettled(
      two.map((runtime, index) => runtime.resume(runId, { answer: `${index}` })),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(outcomes.find((outcome) => outcome.status === 'rejected')?.reason.code).toMatch(
      /RUN_BUSY|QUESTION_NOT_OPEN/,
    );
    expect((await two[0]!.journal.events(runId)).filter(({ type }) => type === 'question.answered')).toHaveLength(1);
  });

  test('asks a prompter, pauses, cancels and reconciles', async () => {
    const runtime = await open(newName(), { prompter: { ask: async ({ message }) => `Not ${message}` } });
    expect((await runtime.run(calls(question))).output).toContain('Not Which?');
    expect((await runtime.run(calls(question), { prompter: null })).status).toBe('waiting');

    let finished = 0;
    const paused = await runtime.run(calls(['list_files'], ['list_files'], ['list_files']), {
      onEvent: ({ type }) => type === 'tool.finished' && finished++,
      shouldPause: () => finished > 0,
    });
    expect([paused.status, finished]).toEqual(['running', 1]);

    const controller = new AbortController();
    const aborted = runtime.run(calls(question), {
      signal: controller.signal,
      prompter: {
        ask: (_, { signal }) =>
          new Promise((resolve) => {
            signal.addEventListener('abort', () => resolve(undefined));
            controller.abort();
          }),
      },
    });
    expect((await aborted).status).toBe('cancelled');
    expect((await runtime.cancel(paused.runId)).status).toBe('cancelled');

    const blocked = await runtime.run(calls(['mail']));
    expect(blocked).toMatchObject({ status: 'blocked', operation: { tool: 'mail' } });
    expect((await runtime.reconcile(blocked.runId, { outcome: 'done', result: 'Sent.' })).output).toContain('Sent.');
  });

  test('installs into OPFS and uninstalls, at navigator.webskill', async () => {
    const name = newName();
    const runtime = await open(name);
    const remove = exposeFacade(runtime.facade);
    onTestFinished(remove);
    expect(() => exposeFacade(runtime.facade)).toThrow('already set');
    const { webskill } = navigator as any;
    expect(Object.keys(webskill).sort()).toEqual(['discover', 'install', 'read', 'run', 'uninstall', 'validate']);

    const refuse = { confirm: (skills: { name: string }[]) => skills[0]?.name !== 'notes' };
    await expect(webskill.install(skillFile('notes'), refuse)).rejects.toMatchObject({ code: 'INSTALL_CANCELLED' });
    await webskill.install(skillFile('notes'));
    expect((await webskill.install(skillFile('shout'))).diagnostics).toMatchObject([
      { code: 'DESCRIPTION_THIN' },
      { code: 'SKILL_SHADOWED' },
    ]);
    await webskill.install('/examples/skills/data-report/SKILL.md');
    expect(await webskill.validate('notes')).toMatchObject({ valid: true });
    expect((await webskill.run(calls(['activate_skill', { name: 'notes' }]))).output).toContain('Do it.');

    const later = await open(name);
    expect(await later.facade.read('notes')).toMatchObject({ body: 'Do it.', origin: { kind: 'installed' } });
    await later.facade.uninstall(['notes', 'shout']);
    expect(await webskill.discover()).toMatchObject([
      { name: 'data-report' },
      { name: 'shout', origin: { kind: 'local' } },
    ]);
    remove();
    expect('webskill' in navigator).toBe(false);
  });

  test("uses the page's skills and tools", async () => {
    const host = document.body.appendChild(document.createElement('div'));
    onTestFinished(() => host.remove());
    host.innerHTML = ['Naming the tab', 'shout']
      .map((name) => skillScript({ name, description: 'D.', body: 'Call title.' }))
      .join('');
    const title = defineTool<{ text?: string }>({
      name: 'title',
      description: 'Names the tab.',
      execute: ({ text }) =>
        text ? (document.title = text) : toolResult({ status: 'failed', error: { code: 'NO', message: 'No text.' } }),
    });
    const runtime = await open(newName(), { sources: [pageSource()], tools: [title] });
    expect((await runtime.facade.discover()).map(({ origin }) => origin.kind)).toEqual(['page', 'local']);
    expect((await runtime.facade.validate('Naming the tab')).valid).toBe(true);
    const { status } = await runtime.run(
      calls(['activate_skill', { name: 'Naming the tab' }], ['title', { text: 'New' }]),
    );
    expect([status, document.title]).toEqual(['completed', 'New']);
    expect((await runtime.callTool('title', {})).result).toMatchObject({ status: 'failed', error: { code: 'NO' } });
    host.remove();
    expect(await runtime.facade.discover()).toHaveLength(1);
  });

  test('says when storage is full, and keeps what was stored', async () => {
    const runtime = await open();
    const { runId } = await runtime.run(calls(question));
    const lift = await limitStorage(200_000);
    const files = [{ name: 'big.bin', content: randomBytes(2_000_000) }];
    await expect(runtime.run(calls(), { files })).rejects.toThrow('storage for this site is full');
    await lift();
    expect((await runtime.resume(runId, { answer: 'Kept' })).output).toContain('Kept');
  });
});

test('without OPFS or IndexedDB the error says so, and memory serves', async () => {
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
  vi.spyOn(navigator.storage, 'getDirectory').mockRejectedValue(new DOMException('Denied', 'SecurityError'));
  vi.stubGlobal('indexedDB', undefined);
  await expect(createRuntime()).rejects.toThrow('(OPFS) is not available');
  await expect(createRuntime({ files: memoryFiles() })).rejects.toThrow('no IndexedDB');
  const runtime = closing(await createRuntime({ ...optionsFor('memory'), files: memoryFiles(), store: memoryStore() }));
  expect((await runtime.run(calls(['list_files']))).status).toBe('completed');
});

test.each([{ name: '../x' }, { model: 'openai/gpt' }, { roots: ['skills'] }, { sandbox: 'os' }])(
  '%o is refused',
  async (options) => {
    await expect(createRuntime(options as never)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  },
);

test('a Worker with no iframe uses the worker tier only on request, and reports it', async () => {
  await expect(inWorker(newName(), { lendFrame: false })).rejects.toMatchObject({ code: 'SANDBOX_UNAVAILABLE' });
  const runtime = await inWorker(`unframed-${newName()}`, { lendFrame: false });
  expect(runtime.sandbox.isolation).toEqual({ tier: 'worker', files: 'none', network: 'patched' });
  const { runId, question } = await runtime.run(calls(activate, ['shout__shout', { text: 'hi' }]));
  expect(question).toMatchObject({ permissions: [{ kind: 'script', tier: 'worker' }] });
  expect((await runtime.resume(runId, { answer: true })).output).toContain(location.origin);
});

test('a Worker that fails or is closed gives an error, and its run can be taken up', async () => {
  const broken = new Worker('data:text/javascript,import "./missing.js"', { type: 'module' });
  await expect(connectRuntime(broken)).rejects.toMatchObject({ code: 'WORKER_FAILED' });

  const name = newName();
  const client = await inWorker(name);
  const started = Promise.withResolvers<void>();
  const handle = client.run(calls('hang'), { onEvent: ({ type }) => type === 'model.started' && started.resolve() });
  const rejected = expect(handle).rejects.toThrow();
  await started.promise;
  await client.close();
  await rejected;
  await expect(client.journal.list()).rejects.toMatchObject({ code: 'WORKER_CLOSED' });
  expect(document.querySelector('iframe')).toBeNull();
  expect((await (await onPage(name)).cancel(handle.runId)).status).toBe('cancelled');
});

describe('a run that a closed tab left', () => {
  async function stranded() {
    const name = newName();
    const started = Promise.withResolvers<void>();
    const model = () => (started.resolve(), new Promise<never>(() => {}));
    const tab = await createRuntime({ ...optionsFor(name), model });
    const { runId } = tab.run(calls(), { owner: 'ada' });
    await started.promise;
    await tab.close();
    return { name, runId };
  }

  test('is resumed by the next runtime, unless that is told not to', async () => {
    const { name, runId } = await stranded();
    const idle = closing(await createRuntime({ ...optionsFor(name), autoResume: false }));
    expect(await idle.journal.interruption(runId)).toMatchObject({ blocked: false });
    await inWorker(name);
    await expect.poll(() => idle.journal.list(), { timeout: 60_000 }).toMatchObject([{ status: 'completed' }]);
  });

  test('is left to a person if an earlier release, which recorded no pauses, may have paused it', async () => {
    const { name, runId } = await stranded();
    const { journal } = closing(await createRuntime({ ...optionsFor(name), autoResume: false }));
    await journal.store.commit({ records: [{ collection: 'paused-runs', key: runId, value: undefined }] });
    expect(await (await onPage(name)).journal.interruption(runId)).toMatchObject({ mayBePaused: true });
  });

  test("is handed to the app's own resume, which is not refused as busy", async () => {
    const { name, runId } = await stranded();
    const reply = Promise.withResolvers<void>();
    const replies = [{ toolCalls: [{ name: 'list_files', input: {} }] }, { text: 'Done.' }];
    const runtime = closing(await createRuntime({ name, model: () => reply.promise.then(() => replies.shift()!) }));
    expect(await runtime.journal.interruption(runId)).toBeUndefined();
    const heard: string[] = [];
    const resumed = runtime.resume(runId, { owner: 'ada', onEvent: ({ type }) => heard.push(type) });
    reply.resolve();
    expect(await resumed).toMatchObject({ status: 'completed', output: 'Done.' });
    expect(heard).toContain('run.completed');
  });
});

test("lists a run's files, and forks it with those of an earlier turn", async () => {
  const runtime = closing(await createRuntime(optionsFor(newName())));
  const write = (content: string) => calls(['write_file', { path: 'sub/a.txt', content }]);
  const { runId, revision } = await runtime.run(write('one'));
  await runtime.send(runId, write('second'));
  expect(await runtime.listFiles(runId)).toEqual([{ name: 'sub', kind: 'folder' }]);
  expect(await runtime.listFiles(runId, 'sub')).toEqual([{ name: 'a.txt', kind: 'file', size: 6 }]);
  await expect(runtime.readFile(runId, '../x')).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });

  const copy = await runtime.fork(runId, { revision });
  expect(new TextDecoder().decode(await runtime.readFile(copy.runId, 'sub/a.txt'))).toBe('one');
  const empty = await runtime.fork(runId, { revision: 1 });
  expect(await runtime.listFiles(empty.runId)).toEqual([]);
  expect(await runtime.send(empty.runId, write('3'))).toMatchObject({ status: 'completed' });
});

test('connects to an MCP server if the app passed in the client, and else says how to', async () => {
  const server = await createSkillServer({ name: 'cart', description: 'Fills the cart.', body: 'Add it.' });
  onTestFinished(() => server.close());
  const { port1, port2: port } = new MessageChannel();
  void server.connect(portTransport(port1));

  const plain = closing(await createRuntime({ name: newName() }));
  await expect(plain.endpoints.add('shop', { port })).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    remedy: expect.stringContaining('mcp: createEndpoints'),
  });
  const runtime = closing(await createRuntime({ name: newName(), mcp: createEndpoints }));
  await runtime.endpoints.add('shop', { port });
  expect((await runtime.facade.read('shop:cart')).body).toBe('Add it.');
});
