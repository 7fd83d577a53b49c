import { readdirSync } from 'node:fs';
import { defineTool, type Json, type ModelRequest } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createRuntime, type RuntimeOptions } from '@skillhelm/runtime/node';
import { Client, Connection } from '@temporalio/client';
import { DefaultLogger, Runtime } from '@temporalio/worker';
import { afterAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { freePort } from '../../../test-support/scale/ports.ts';
import { canStartPostgres, tempDatabase, tempServer } from '../../../test-support/scale/postgres.ts';
import { bundleWorkflow, startWorker, createTemporalRuns, type Pacing, type RunWorkerOptions } from '../src/index.ts';

Runtime.install({ logger: new DefaultLogger('ERROR') });
const address = inject('temporalAddress');
const workflowBundle = await bundleWorkflow();
const connection = await Connection.connect({ address });
const client = new Client({ connection });
afterAll(() => connection.close());

const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 120_000, interval: 100 });
const results = ({ messages }: ModelRequest) => messages.filter(({ role }) => role === 'tool').map(({ text }) => text);

/** Makes these calls in order, then answers with their results. */
const calling =
  (...calls: [string, Json?][]) =>
  async (request: ModelRequest) => {
    const next = calls[results(request).length];
    return next ? toolCall(...next) : { text: results(request).join() };
  };

const tool = (name: string, effect: 'read' | 'external', execute: Parameters<typeof defineTool>[0]['execute']) =>
  defineTool({ name, description: name, effect, execute });

async function cluster(pacing: Partial<Pacing> = {}, url?: string) {
  const journal = url ?? (await tempDatabase());
  const namespace = crypto.randomUUID();
  async function machine(options: RuntimeOptions) {
    const home = tempFolder();
    const runtime = await createRuntime({
      cwd: home,
      home,
      roots: [],
      sandbox: 'inline',
      journal,
      namespace,
      ...options,
    });
    onTestFinished(() => runtime.close());
    return runtime;
  }
  async function worker(options: RuntimeOptions, { sdk, ...own }: Partial<RunWorkerOptions> = {}) {
    const started = await startWorker({
      runtime: await machine(options),
      address,
      sdk: { workflowBundle, ...sdk },
      ...own,
    });
    onTestFinished(() => started.drain());
    return started;
  }
  const runtime = await machine({ model: null });
  const runs = await createTemporalRuns({ runtime, address, ...pacing });
  onTestFinished(() => runs.close());
  const workflow = (runId: string, execution?: string) =>
    client.workflow.getHandle(`skillhelm/${namespace}/${runId}`, execution);
  return { journal: runtime.journal, runtime, runs, worker, machine, workflow };
}

test('a long run continues as new, and none of its words reach the history', async () => {
  const { runs, worker, workflow } = await cluster({ stepsPerActivity: 1, activitiesPerWorkflow: 2 });
  const { runId } = await runs.run('secret prompt');
  const executions = [(await workflow(runId).describe()).runId];
  const model = calling(['look', { n: 1 }], ['look', { n: 2 }], ['ask_user', { question: 'secret question' }]);
  await worker({ model, tools: [tool('look', 'read', () => 'secret result')] });

  expect(await runs.wait(runId)).toMatchObject({ status: 'waiting', question: { message: 'secret question' } });
  await expect(runs.resume(runId, { answer: 5 })).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
  await runs.resume(runId, { answer: 'secret answer' });
  expect((await runs.wait(runId)).output).toMatch(/^secret result,secret result,.*secret answer/);
  expect(await workflow(runId).result()).toMatchObject({ status: 'completed' });

  let history = '';
  for (const execution of executions) {
    const { events } = await workflow(runId, execution).fetchHistory();
    history += JSON.stringify(events?.map(Object.values), function (key, value) {
      return this[key] instanceof Uint8Array ? Buffer.from(this[key]).toString() : value;
    }).replaceAll(/"data":"([\w+/=]+)"/g, (_, data) => atob(data));
    const next = events?.at(-1)?.workflowExecutionContinuedAsNewEventAttributes?.newExecutionRunId;
    if (next) executions.push(next);
  }
  expect(executions.length).toBeGreaterThan(1);
  expect(history).toContain('stepsPerActivity');
  expect(history).not.toContain('secret');

  await runs.send(runId, 'And again');
  expect(await runs.wait(runId)).toMatchObject({ status: 'completed' });
});

test('any Temporal client can answer and reconcile, and a waiting run holds no slot', async () => {
  const { runs, worker, workflow } = await cluster();
  const mail = vi.fn(() => Promise.reject(new Error('The line dropped.')));
  await worker(
    { model: calling(['ask_user', { question: 'Who?' }], ['mail']), tools: [tool('mail', 'external', mail)] },
    { slots: 1 },
  );
  const { runId } = await runs.run('Go');
  const questionId = (await runs.wait(runId)).question?.id;
  expect(await runs.wait((await runs.run('Another')).runId)).toMatchObject({ status: 'waiting' });

  await workflow(runId).signal('answer', { questionId: 'q0', answer: 'Late' });
  await eventually(async () =>
    expect(await workflow(runId).query('progress')).toMatchObject({ refused: 'QUESTION_NOT_OPEN' }),
  );
  await workflow(runId).signal('answer', { questionId, answer: 'Ada' });
  await eventually(async () => expect((await runs.wait(runId)).status).toBe('blocked'));
  const { operation } = await runs.wait(runId);
  await workflow(runId).signal('reconcile', { operationId: operation?.operationId, outcome: 'done', result: 'm1' });
  await workflow(runId).result();
  expect((await runs.wait(runId)).output).toMatch(/Ada.*,m1$/);
  expect(mail).toHaveBeenCalledOnce();
});

test.each(['client', 'signal', 'workflow'])('the %s cancels a run whose tool holds the only slot', async (by) => {
  const { runs, worker, workflow, journal } = await cluster();
  const entered = Promise.withResolvers<void>();
  const hang = tool(
    'hang',
    'read',
    (_, { signal }) => new Promise((resolve) => (entered.resolve(), signal.addEventListener('abort', resolve))),
  );
  await worker({ model: calling(['hang']), tools: [hang] }, { slots: 1 });
  const { runId } = await runs.run('Go');
  await entered.promise;
  if (by === 'client') await runs.cancel(runId, 'Wrong file');
  if (by === 'signal') await workflow(runId).signal('cancel', { reason: 'Wrong file' });
  if (by === 'workflow') await workflow(runId).cancel();
  expect(await workflow(runId).result()).toMatchObject({ status: 'cancelled' });
  expect((await journal.events(runId)).at(-1)).toMatchObject({
    reason: expect.stringMatching(/Wrong file|Its workflow/),
  });
  expect(await journal.cancelRequest(runId)).toBeUndefined();
});

test('a signal cancels a run that waits', async () => {
  const { runs, worker, workflow } = await cluster();
  await worker({ model: calling(['ask_user', { question: 'Who?' }]) });
  const { runId } = await runs.run('Go');
  await runs.wait(runId);
  await workflow(runId).signal('cancel');
  expect(await workflow(runId).result()).toMatchObject({ status: 'cancelled' });
});

test('a draining worker finishes its call, and another takes the next step', async () => {
  const { runs, worker, journal } = await cluster();
  const [entered, mayEnd] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()];
  const model = calling(['mail', { n: 1 }], ['mail', { n: 2 }]);
  const first = await worker({ model, tools: [tool('mail', 'external', () => (entered.resolve(), mayEnd.promise))] });
  const { runId } = await runs.run('Go');
  await entered.promise;
  const drained = first.drain();
  mayEnd.resolve('first');
  await drained;
  expect(await journal.read(runId)).toMatchObject({ status: 'running', pending: [] });
  await worker({ model, tools: [tool('mail', 'external', () => 'second')] });
  expect((await runs.wait(runId)).output).toBe('first,second');
});

test('a failed run stays failed until someone resumes it', async () => {
  const { runs, worker, workflow } = await cluster();
  const model = vi.fn().mockRejectedValueOnce(new Error('No credit.')).mockResolvedValue({ text: 'Done' });
  await worker({ model });
  const { runId } = await runs.run('Go');
  const failed = await workflow(runId).result();
  expect(failed.status).toBe('failed');
  await runs.cancel(runId);
  expect(await workflow(runId).result()).toEqual(failed);
  await runs.resume(runId);
  expect(await runs.wait(runId)).toMatchObject({ status: 'completed', output: 'Done' });
});

test('a worker that stood still before it claimed the run writes nothing when it comes back', async () => {
  const { runs, worker, machine, journal } = await cluster({ heartbeatSeconds: 3 });
  const { runId } = await runs.run('Go');
  const model = vi.fn(async () => ({ text: 'From the dead' }));
  const agent = await machine({ model });
  const [entered, mayGoOn] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const agentFor = () => (entered.resolve(), mayGoOn.promise.then(() => agent));
  const silent = { activity: [(context: { heartbeat(): void }) => ((context.heartbeat = () => {}), {})] };
  const late = await worker({ model }, { slots: 1, agentFor, sdk: { interceptors: silent } });
  await entered.promise;

  // The other worker's attempt starts, and is held back so that the run is free and unfinished when the first returns.
  const [replaced, mayFinish] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const live = await machine({ model: async () => ({ text: 'Alive' }) });
  await worker({ model }, { agentFor: () => (replaced.resolve(), mayFinish.promise.then(() => live)) });
  await replaced.promise;
  const released = new Promise((resolve) => agent.listen((event) => event.type === 'run.released' && resolve(event)));
  mayGoOn.resolve();
  await released;
  await late.drain();
  expect((await journal.read(runId)).status).toBe('running');
  mayFinish.resolve();
  expect((await runs.wait(runId)).output).toBe('Alive');
  expect(model).not.toHaveBeenCalled();
});

test.runIf(canStartPostgres())('with the database away, the error is clear and no tool runs', async () => {
  const postgres = await tempServer();
  const { runs, worker, workflow } = await cluster({}, postgres.url);
  const mail = vi.fn(() => 'sent');
  const model = vi.fn(calling(['mail'])).mockImplementationOnce(() => postgres.stop().then(() => toolCall('mail')));
  const { runId } = await runs.run('Go');
  await worker({ model, tools: [tool('mail', 'external', mail)] });

  const failure = await eventually(async () => {
    const lastFailure = (await workflow(runId).describe()).raw.pendingActivities?.[0]?.lastFailure;
    expect(lastFailure?.applicationFailureInfo?.type).toBe('JOURNAL_UNAVAILABLE');
    return lastFailure?.message;
  });
  expect(failure).toMatch(/postgres:\/\/127\.0\.0\.1.*PostgreSQL/);
  expect(failure).not.toContain(new URL(postgres.url).password);
  await expect(runs.run('Another')).rejects.toMatchObject({ code: 'JOURNAL_UNAVAILABLE' });
  const delayed = Promise.withResolvers<string>();
  const waiting = runs.wait(runId, { onDelay: delayed.resolve });
  expect(await delayed.promise).toContain('postgres://127.0.0.1');
  expect(mail).not.toHaveBeenCalled();

  await postgres.start();
  expect(await waiting).toMatchObject({ status: 'completed', output: 'sent' });
  expect(mail).toHaveBeenCalledOnce();
});

test('a wait says why nothing happens, and a run whose workflow is gone gets a new one', async () => {
  const { runs, worker, workflow } = await cluster();
  const { runId } = await runs.run('Go');
  const delayed = Promise.withResolvers<string>();
  const waiting = runs.wait(runId, { onDelay: delayed.resolve });
  expect(await delayed.promise).toMatch(/^No worker serves the task queue skillhelm-/);
  await workflow(runId).terminate();
  await expect(waiting).rejects.toMatchObject({
    code: 'WORKFLOW_ENDED',
    message: expect.stringContaining('terminated'),
  });
  await worker({ model: calling(['x']) });
  await runs.resume(runId);
  expect((await runs.wait(runId)).status).toBe('completed');
});

test("a tenant's fork goes on on a worker, and a handler is given the files of both", async () => {
  const { runs: all, worker } = await cluster();
  await worker({
    model: async ({ messages }) => {
      const last = messages.at(-1)!;
      return last.role === 'tool' ? { text: 'Done.' } : toolCall('write_file', { path: last.text, content: 'Text' });
    },
  });
  const runs: any = await all.forTenant('acme');
  const { runId, revision } = await runs.wait((await runs.run('one', { owner: 'ada' })).runId);
  await runs.send(runId, 'two', { owner: 'ada' });
  await runs.wait(runId);

  const fork = await runs.fork(runId, { revision });
  await runs.send(fork.runId, 'three', { owner: 'ada' });
  expect((await runs.wait(fork.runId)).status).toBe('completed');
  const names = async (id) => (await runs.listFiles(id)).map(({ name }) => name);
  expect([await names(runId), await names(fork.runId)]).toEqual([
    ['one', 'two'],
    ['one', 'three'],
  ]);
  await runs.undo(fork.runId, { owner: 'ada' });
  expect(await names(fork.runId)).toEqual(['one']);
});

test('a Temporal that is away, a wrong namespace and a local run are refused', async () => {
  const { runtime, runs } = await cluster();
  const places = [{ address: `127.0.0.1:${await freePort()}` }, { address, namespace: 'missing' }];
  const attempts = places.flatMap((place) => [
    createTemporalRuns({ runtime, ...place }),
    startWorker({ runtime, ...place }),
  ]);
  expect(await Promise.allSettled(attempts)).toMatchObject(
    attempts.map(() => ({ reason: { code: 'TEMPORAL_UNAVAILABLE' } })),
  );
  const { runId } = await runtime.run('Go', { defer: true });
  await expect(runs.resume(runId)).rejects.toMatchObject({ code: 'RUN_NOT_SUBMITTED' });
});

test('a worker works in no folder that only the run names', async () => {
  const { runs, worker } = await cluster();
  const [own, other] = [tempFolder(), tempFolder()];
  await worker({ workspace: own, model: calling(['write_file', { path: 'made.txt', content: 'Text' }]) });
  const outcome = async (settings) => runs.wait((await runs.run('Go', { settings })).runId);
  const refused = { status: 'failed', error: { code: 'WORKSPACE_REFUSED' } };

  const first = await outcome({ workspace: other });
  expect(first).toMatchObject(refused);
  await runs.resume(first.runId);
  expect(await runs.wait(first.runId)).toMatchObject(refused);
  expect(await outcome({ workspaceOf: first.runId })).toMatchObject(refused);
  expect(await outcome({ workspace: own })).toMatchObject({ status: 'completed' });
  expect([readdirSync(own), readdirSync(other)]).toEqual([['made.txt'], []]);
});
