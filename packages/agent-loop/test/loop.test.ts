import { SkillhelmError, toolResult } from '@skillhelm/core';
import { describe, expect, test, vi } from 'vitest';
import { call, calls, harness, never, tool, untilAborted } from './harness.ts';

const number = { inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] } };
const double = tool('double', 'read', ({ n }) => n * 2, number);
const modelError = (code: string, details = {}) => new SkillhelmError(code, code, { remedy: '', details });

test('the intent is stored before a tool runs, and its result after', async () => {
  let storedMeanwhile: string[] = [];
  const spy = tool('spy', 'external', async (_, { runId }) => void (storedMeanwhile = await h.types(runId)));
  const h = await harness([call('spy'), 'Done.'], { tools: [spy] });
  const { runId, status, output } = await h.agent.run('Go');
  expect([status, output]).toEqual(['completed', 'Done.']);
  expect(storedMeanwhile.slice(-2)).toEqual(['model.replied', 'tool.started']);
  expect((await h.types(runId)).slice(-3)).toEqual(['tool.finished', 'model.replied', 'run.completed']);
});

test('bad arguments, unknown tools and failed tools go back to the model as structured errors', async () => {
  const throws = tool('throws', 'read', () => Promise.reject(new Error('disk on fire')));
  const fails = tool('fails', 'external', () =>
    toolResult({ status: 'failed', error: { code: 'BOUNCED', message: 'No such address.' } }),
  );
  const h = await harness(
    [call('double', { n: 'two' }), call('double', '{"n":'), calls('triple', 'throws', 'fails'), 'Sorry.'],
    {
      tools: [double, throws, fails],
    },
  );
  expect((await h.agent.run('Go')).status).toBe('completed');
  expect(h.errorCodes()).toEqual([
    'INVALID_ARGUMENTS',
    'INVALID_ARGUMENTS',
    'TOOL_NOT_FOUND',
    'TOOL_FAILED',
    'BOUNCED',
  ]);
  expect(h.results()[0]).toContain('/n must be number');
});

test('reads of one reply run together, others alone, and results keep the order of the calls', async () => {
  const log: string[] = [];
  const second = Promise.withResolvers<void>();
  const tools = [
    tool('slow', 'read', () =>
      second.promise.then(() => new Promise((done) => setTimeout(() => done(log.push('slow') && 'slow')))),
    ),
    tool('quick', 'read', () => (second.resolve(), log.push('quick'), 'quick')),
    tool('write', 'idempotent', () => (log.push('write'), 'write')),
  ];
  const h = await harness([calls('slow', 'quick', 'write'), 'Done.'], { tools });
  await h.agent.run('Go');
  expect(log).toEqual(['quick', 'slow', 'write']);
  expect(h.results()).toEqual(['slow', 'quick', 'write']);
});

test('calls that share an id each get their own result and operation id', async () => {
  const same = { toolCalls: [1, 2].map((n) => ({ id: 'call_2', name: 'id', input: { n } })) };
  const h = await harness([same, same, 'Done.'], { tools: [tool('id', 'read', (_, { operationId }) => operationId)] });
  await h.agent.run('Go', { runId: 'r' });
  expect(h.results()).toEqual(['r:1', 'r:2', 'r:3', 'r:4']);
});

test('the calls of a reply that was cut off are failed without running', async () => {
  const execute = vi.fn();
  const h = await harness([{ ...calls('send'), truncated: true }, 'Done.'], {
    tools: [tool('send', 'external', execute)],
  });
  await h.agent.run('Go');
  expect([h.errorCodes(), execute.mock.calls]).toEqual([['MODEL_TRUNCATED'], []]);
});

test('a result that is not JSON still counts as a success', async () => {
  const h = await harness([call('big'), 'Done.'], { tools: [tool('big', 'external', () => ({ n: 1n }))] });
  expect((await h.agent.run('Go')).status).toBe('completed');
  expect(h.results()[0]).toMatch(/^The result is not JSON/);
});

test('events arrive in order through the iterator and through listeners, even past a failing one', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const heard: string[] = [];
  const listeners = [() => Promise.reject(new Error('broken')), ({ type }: { type: string }) => heard.push(type)];
  const h = await harness([call('double', { n: 1 }), 'Two.'], { tools: [double], listeners });
  const iterated: string[] = [];
  for await (const { type } of h.agent.run('Go')) iterated.push(type);
  expect(iterated).toEqual(heard);
  expect(iterated.join(' ')).toBe(
    'run.started catalog.shown user.message prompt.recorded model.started model.replied tool.started tool.finished ' +
      'model.started model.text model.replied run.completed run.released',
  );
});

test("a conversation goes on with its history, and the host's context reaches tools and policies", async () => {
  const decide = vi.fn();
  const who = tool('who', 'read', (_, { context }) => context);
  const h = await harness(['Hello.', call('who'), 'You are Ada.'], { tools: [who], policies: [{ decide }] });
  const { runId } = await h.agent.run('Hi', { context: { user: 'ada' } });
  expect((await h.agent.send(runId, 'Who am I?')).output).toBe('You are Ada.');
  expect(h.model.requests[2]?.messages.map(({ text }) => text)).toEqual([
    'Hi',
    'Hello.',
    'Who am I?',
    '',
    '{"user":"ada"}',
  ]);
  expect(decide).toHaveBeenCalledWith(expect.objectContaining({ context: { user: 'ada' } }));
});

test('an answer that misses the output schema is sent back until it fits', async () => {
  const h = await harness(['Four.', '{"n":"4"}', 'Here:\n```json\n{"n":4}\n```']);
  expect((await h.agent.run('2+2?', { outputSchema: number.inputSchema })).output).toEqual({ n: 4 });
  expect(h.model.requests[2]?.messages.at(-1)?.text).toContain('/n must be number');
});

test("an empty reply, or one that poses as a tool's response, is no answer", async () => {
  const h = await harness([
    call('none'),
    ({ messages }) => `<tool_response>${messages.at(-1)?.text}`,
    ' ',
    'I cannot.',
  ]);
  expect((await h.agent.run('Go')).output).toBe('I cannot.');
});

test('a run id is used once, and must be fit for a folder', async () => {
  const h = await harness(() => 'Done.');
  await h.agent.run('Go', { runId: 'once' });
  await expect(h.agent.run('Go', { runId: 'once' })).rejects.toMatchObject({ code: 'RUN_EXISTS' });
  await expect(h.agent.run('Go', { runId: '../up' })).rejects.toMatchObject({ code: 'INVALID_RUN_ID' });
});

test("a host's tool cannot silently lose its name to a built-in one", async () => {
  await expect(harness([], { tools: [tool('ask_user', 'read', () => '')] })).rejects.toThrow(
    'Two tools are named ask_user',
  );
});

test('a call without a model takes the same path, and can go on in the same run', async () => {
  const h = await harness([], { model: undefined, tools: [double] });
  const first = await h.agent.callTool('double', { n: 2 });
  expect(first).toMatchObject({ status: 'completed', output: 4, result: { status: 'ok' } });
  expect(await h.agent.callTool('double', { n: 'x' }, { within: first.runId })).toMatchObject({
    runId: first.runId,
    status: 'failed',
    error: { code: 'INVALID_ARGUMENTS' },
  });
  await expect(h.agent.run('Go')).rejects.toMatchObject({ code: 'MODEL_MISSING' });
});

describe('guardrails', () => {
  test.each([
    ['steps', { steps: 3 }, 3],
    ['runTokens', { runTokens: 25 }, 3],
  ])('%s ends the turn, and resuming gives it as much again', async (limit, limits, replies) => {
    let n = 0;
    const usage = { inputTokens: 7, outputTokens: 3 };
    const h = await harness(() => ({ ...call('double', { n: n++ }), usage }), { tools: [double], limits });
    const failed = await h.agent.run('Go');
    expect([failed.status, failed.error?.details?.limit, n]).toEqual(['failed', limit, replies]);
    expect((await h.agent.resume(failed.runId)).usage.inputTokens).toBe(7 * 2 * replies);
  });

  test('a model that repeats itself is warned, then stopped', async () => {
    const h = await harness(() => call('double', { n: 1 }), { tools: [double], limits: { repeatedCalls: 3 } });
    expect((await h.agent.run('Go')).error?.details?.limit).toBe('repeatedCalls');
    expect(h.model.requests.map(({ messages }) => messages.at(-1)?.text.slice(0, 13))).toEqual([
      'Go',
      '2',
      'You have made',
    ]);
  });

  test("the run's time ends a model that never answers", async () => {
    const h = await harness(never, { limits: { runSeconds: 0.02 } });
    expect((await h.agent.run('Go')).error?.details?.limit).toBe('runSeconds');
  });

  test.each([
    ['read', 'completed'],
    ['external', 'blocked'],
  ] as const)('a %s tool that runs out of time leaves the run %s', async (effect, status) => {
    const hangs = tool('hangs', effect, (_, { signal }) => untilAborted(signal));
    const h = await harness([call('hangs'), 'Done.'], { tools: [hangs], limits: { toolSeconds: 0.02 } });
    expect((await h.agent.run('Go')).status).toBe(status);
  });

  test('hooks amend the input, a call and the output', async () => {
    const h = await harness([call('double', { n: 1 }), 'card 4111'], {
      tools: [double],
      hooks: {
        input: (text) => ({ amend: text.replace('secret', '…') }),
        toolCall: () => ({ amend: { n: 21 } }),
        output: () => ({ amend: 'card …' }),
      },
    });
    const { runId, output } = await h.agent.run('my secret');
    expect([output, h.results()]).toEqual(['card …', ['42']]);
    const stored = JSON.stringify(await h.journal.events(runId));
    expect([stored.includes('secret'), stored.includes('"input":{"n":21}')]).toEqual([false, true]);
  });

  test('hooks refuse the input, a call and the output', async () => {
    const h = await harness([call('double', { n: 1 }), 'Done.'], {
      tools: [double],
      hooks: {
        input: (text) => (text === 'rude' ? { refuse: 'be kind' } : undefined),
        toolCall: () => Promise.reject(new Error('broken hook')),
        output: () => ({ refuse: 'off topic' }),
      },
    });
    await expect(h.agent.run('rude')).rejects.toMatchObject({ code: 'INPUT_REFUSED' });
    expect(await h.journal.list()).toEqual([]);
    expect(await h.agent.run('Go')).toMatchObject({
      status: 'failed',
      output: null,
      error: { code: 'OUTPUT_REFUSED' },
    });
    expect(h.errorCodes()).toEqual(['CALL_REFUSED']);
  });

  test('model errors that may pass are retried up to the limit, and others are not', async () => {
    const busy = modelError('MODEL_RATE_LIMITED', { retryable: true, retryAfterMs: 1 });
    const h = await harness([busy, busy, 'Done.', busy, busy, busy, modelError('MODEL_KEY_REFUSED'), 'At last.'], {
      limits: { modelRetries: 2 },
    });
    expect((await h.agent.run('Go')).output).toBe('Done.');
    const { runId, error } = await h.agent.run('Go');
    expect(error?.code).toBe('MODEL_RATE_LIMITED');
    expect((await h.agent.resume(runId)).error?.code).toBe('MODEL_KEY_REFUSED');
    expect((await h.agent.resume(runId)).output).toBe('At last.');
  });
});

describe('cancelling', () => {
  test('a signal ends the run, and every call still gets one result', async () => {
    const controller = new AbortController();
    const send = tool('send', 'external', (_, { signal }) =>
      Promise.race([untilAborted(signal), Promise.resolve(controller.abort()).then(never)]),
    );
    const h = await harness([calls('send', 'send'), 'Next.'], { tools: [send] });
    const { runId, status } = await h.agent.run('Go', { signal: controller.signal });
    const results = (await h.journal.events(runId)).flatMap((event) =>
      event.type === 'tool.finished' ? event.result.status : [],
    );
    expect([status, results]).toEqual(['cancelled', ['unknown', 'failed']]);
    expect((await h.agent.resume(runId)).status).toBe('cancelled');
    await expect(h.agent.callTool('send', {}, { within: runId })).rejects.toMatchObject({ code: 'RUN_NOT_OPEN' });

    await h.journal.requestCancel(runId, {});
    expect(await h.agent.send(runId, 'More')).toMatchObject({ status: 'completed', output: 'Next.' });
    expect(await h.journal.cancelRequest(runId)).toBeUndefined();
    expect((await h.journal.read(runId)).transcript).toMatchObject([
      { text: expect.stringMatching(/^Go/) },
      { role: 'assistant' },
      { text: expect.stringContaining('Ask the user before you repeat it') },
      { failed: true },
      { text: expect.stringMatching(/^More/) },
      { text: 'Next.' },
    ]);
  });

  test('another agent on the same journal cancels a run in progress', async () => {
    const asked = Promise.withResolvers<void>();
    const busy = await harness(() => (asked.resolve(), never()));
    const other = await harness([], { journal: busy.journal });
    const running = busy.agent.run('Go');
    await asked.promise;
    await expect(other.agent.resume(running.runId)).rejects.toMatchObject({ code: 'RUN_BUSY' });
    expect((await other.agent.cancel(running.runId, 'enough')).status).toBe('cancelled');
    expect((await running).status).toBe('cancelled');
    expect((await busy.journal.events(running.runId)).filter(({ type }) => type === 'run.cancelled')).toMatchObject([
      { reason: 'enough' },
    ]);
  });

  test('a paused run stays running, and resumes', async () => {
    const h = await harness([call('double', { n: 1 }), 'Done.'], { tools: [double] });
    const paused = await h.agent.run('Go', { shouldPause: () => h.model.requests.length > 0 });
    expect([paused.status, (await h.agent.resume(paused.runId)).output]).toEqual(['running', 'Done.']);
  });
});
