import { joinPath, type Json, type Policy, type Question } from '@skillhelm/core';
import { describe, expect, test, vi } from 'vitest';
import { scriptedPrompter } from '../src/testing/index.ts';
import { call, calls, harness, tool } from './harness.ts';

const form = { type: 'object', properties: { age: { type: 'integer' } }, required: ['age'] };
const kinds: [Question, wrong: Json, right: Json][] = [
  [{ kind: 'ask', message: '?' }, 5, 'five'],
  [{ kind: 'confirm', message: '?' }, 'yes', false],
  [{ kind: 'form', message: '?', schema: form }, { age: 'old' }, { age: 80 }],
  [{ kind: 'select', message: '?', options: [{ value: 'a' }], multiple: true }, ['b'], ['a']],
  [{ kind: 'authorize', message: '?', tool: 'asks', input: {}, permissions: [] }, 1, true],
];

describe.each(kinds)('a question of the kind %o', (question, wrong, right) => {
  const tools = [tool('asks', 'workspace', async (_, context) => ({ got: await context.ask(question) }))];

  test('parks the run, refuses a wrong answer, and takes a right one from another agent', async () => {
    const first = await harness([call('asks')], { tools });
    const { runId, ...parked } = await first.agent.run('Go');
    expect(parked).toMatchObject({ status: 'waiting', question });
    const later = await harness(['Done.'], { tools, journal: first.journal });
    await expect(later.agent.resume(runId, { answer: wrong })).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
    await expect(later.agent.resume(runId, { answer: right, questionId: 'q0' })).rejects.toMatchObject({
      code: 'QUESTION_NOT_OPEN',
    });
    expect((await later.agent.resume(runId, { answer: right, questionId: parked.question?.id })).status).toBe(
      'completed',
    );
    expect(later.results()).toEqual([JSON.stringify({ got: right })]);
    await expect(later.agent.resume(runId, { answer: right })).rejects.toMatchObject({ code: 'QUESTION_NOT_OPEN' });
  });

  test('is put to a prompter again after a wrong answer', async () => {
    const h = await harness([call('asks'), 'Done.'], { tools, prompter: scriptedPrompter([wrong, right]) });
    await h.agent.run('Go');
    expect(h.results()).toEqual([JSON.stringify({ got: right })]);
  });
});

test('a file answer must be of an accepted kind, and lands in the workspace without replacing anything', async () => {
  const reads = tool('reads', 'read', async (_, context) => {
    const { name } = (await context.ask({ kind: 'file', message: '?', accept: ['text/*'] })) as { name: string };
    const { files, path } = await context.workspace();
    return [
      name,
      ...(await Promise.all(
        ['a.csv', name].map(async (file) => new TextDecoder().decode(await files.read(joinPath(path, file)))),
      )),
    ];
  });
  const h = await harness([call('reads'), 'Done.'], { tools: [reads] });
  const { runId } = await h.agent.run('Go', { files: [{ name: 'a.csv', content: 'first' }] });
  await expect(h.agent.resume(runId, { answer: { name: 'a.png', base64: '' } })).rejects.toThrow('not one of text/*');
  await expect(h.agent.resume(runId, { answer: { name: 'a.csv', base64: '%' } })).rejects.toThrow('not base64');
  await h.agent.resume(runId, { answer: { name: '../a.csv', base64: btoa('second') } });
  expect(h.results()).toEqual(['["a-2.csv","first","second"]']);
});

test('a call starts again with its answers on record, also for a question that it asks twice', async () => {
  const next: Question = { kind: 'ask', message: 'Next?' };
  const twice = tool('twice', 'workspace', async (_, context) => [await context.ask(next), await context.ask(next)]);
  const h = await harness([call('twice'), 'Done.'], { tools: [twice] });
  const { runId } = await h.agent.run('Go');
  expect((await h.agent.resume(runId, { answer: 'a' })).status).toBe('waiting');
  await h.agent.resume(runId, { prompter: scriptedPrompter(['b']) });
  expect(h.results()).toEqual(['["a","b"]']);
});

test('a tool that swallows the parking error still parks', async () => {
  const careless = tool('careless', 'read', (_, context) =>
    context.ask({ kind: 'confirm', message: '?' }).catch(() => 'assumed yes'),
  );
  const h = await harness([call('careless'), 'Done.'], { tools: [careless] });
  const { runId, status } = await h.agent.run('Go');
  await h.agent.resume(runId, { answer: false });
  expect([status, h.results()]).toEqual(['waiting', ['false']]);
});

test('a call that had become external blocks after the answer', async () => {
  const late = tool('late', 'workspace', async (_, context) => {
    await context.becomeExternal();
    return context.ask({ kind: 'confirm', message: '?' });
  });
  const h = await harness([call('late')], { tools: [late] });
  const { runId, status } = await h.agent.run('Go');
  expect([status, (await h.agent.resume(runId, { answer: true })).status]).toEqual(['waiting', 'blocked']);
});

test("the wait for a person does not count against a tool's time", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const prompter = scriptedPrompter([() => (vi.advanceTimersByTime(3_600_000), 'at last')]);
  const h = await harness([call('ask_user', { question: '?' }), 'Done.'], { prompter });
  await h.agent.run('Go').finally(() => vi.useRealTimers());
  expect(h.results()).toEqual(['{"answer":"at last"}']);
});

test('the model asks with ask_user, and hears of a refusal', async () => {
  const prompter = scriptedPrompter(['tea', { city: 'Oslo' }, null]);
  const asks = [{ options: ['tea', 'coffee'] }, { kind: 'form', options: ['city'] }, { kind: 'confirm' }];
  const h = await harness([...asks.map((more) => call('ask_user', { question: '?', ...more } as Json)), 'Done.'], {
    prompter,
  });
  await h.agent.run('Go');
  expect(prompter.questions.map(({ kind }) => kind)).toEqual(['select', 'form', 'confirm']);
  expect(h.results()).toEqual(['{"answer":"tea"}', '{"answer":{"city":"Oslo"}}', '{"declined":true}']);
});

describe('a missing required argument', () => {
  const inputSchema = {
    type: 'object',
    properties: { to: { type: 'string' }, copies: { type: 'integer' } },
    required: ['to', 'copies'],
  };
  const tools = [tool('mail', 'external', (input) => input, { inputSchema })];

  test("becomes a form made from the tool's schema", async () => {
    const h = await harness([call('mail', { to: 'ada' }), 'Done.'], { tools });
    const { runId, question } = await h.agent.run('Go');
    expect(question).toMatchObject({
      kind: 'form',
      schema: { properties: { copies: { type: 'integer' } }, required: ['copies'] },
    });
    await h.agent.resume(runId, { answer: { copies: 2 } });
    expect(h.results()).toEqual(['{"to":"ada","copies":2}']);
  });

  test('goes back to the model if more is wrong, if the form is declined, or if the tool is a built-in one', async () => {
    const prompter = scriptedPrompter([null]);
    const h = await harness([call('mail', { to: 5 }), call('mail', { to: 'ada' }), call('ask_user'), 'Done.'], {
      tools,
      prompter,
    });
    await h.agent.run('Go');
    expect([prompter.questions.length, h.errorCodes()]).toEqual([1, Array(3).fill('INVALID_ARGUMENTS')]);
  });
});

describe('policy', () => {
  const asks: Policy = { decide: () => ({ verdict: 'ask', reason: 'It costs money.' }) };

  test('an approval covers one call, and a refused call gets its one result', async () => {
    const execute = vi.fn(() => 'paid');
    const h = await harness([calls('pay', 'pay'), 'Done.'], {
      tools: [tool('pay', 'external', execute)],
      policies: [asks],
    });
    const { runId, question } = await h.agent.run('Go');
    expect(question).toMatchObject({ kind: 'authorize', tool: 'pay', message: 'Allow pay? It costs money.' });
    expect((await h.agent.resume(runId, { answer: true })).status).toBe('waiting');
    await h.agent.resume(runId, { answer: false });
    expect([execute.mock.calls.length, h.errorCodes()]).toEqual([1, ['ok', 'PERMISSION_REFUSED']]);
  });

  test('an approval does not cover a skill that changed while the person thought', async () => {
    let digest = 'sha256:old';
    const plan = () => ({ skill: { name: 's', digest, origin: { kind: 'local' as const } } });
    const prompter = scriptedPrompter([() => ((digest = 'sha256:new'), true), false]);
    const h = await harness([call('script'), 'Done.'], {
      tools: [tool('script', 'workspace', () => '', { plan })],
      policies: [asks],
      prompter,
    });
    await h.agent.run('Go');
    expect(prompter.questions.map(({ skill }) => skill?.digest)).toEqual(['sha256:old', 'sha256:new']);
    expect(h.errorCodes()).toEqual(['PERMISSION_REFUSED']);
  });

  test.each<[string, Policy]>([
    ['denies', { decide: () => ({ verdict: 'deny', reason: 'No.' }) }],
    ['throws', { decide: () => Promise.reject(new Error('database away')) }],
  ])('one that %s beats one that allows', async (_, strict) => {
    const policies = [{ decide: () => ({ verdict: 'allow' as const }) }, strict];
    const h = await harness([call('pay'), 'Done.'], { tools: [tool('pay', 'external', () => 'paid')], policies });
    await h.agent.run('Go');
    expect(h.errorCodes()).toEqual(['PERMISSION_DENIED']);
  });

  test('a permission that no policy knows is asked for, also from inside a call', async () => {
    const fetches = tool('fetches', 'workspace', (_, context) =>
      context.authorize({ kind: 'network', host: 'example.test', port: 443, summary: 'Connect' }),
    );
    const h = await harness([call('fetches'), 'Done.'], { tools: [fetches] });
    const { runId, question } = await h.agent.run('Go');
    expect(question).toMatchObject({ kind: 'authorize', permissions: [{ host: 'example.test' }] });
    await h.agent.resume(runId, { answer: true });
    expect(h.results()).toEqual(['{"verdict":"allow"}']);
  });
});
