import { SkillhelmError, toolResult, type ToolContext } from '@skillhelm/core';
import { describe, expect, it, vi } from 'vitest';
import { call, calls, harness, never, tool, untilAborted } from './harness.ts';

const counting = {
  format: 1 as const,
  name: 'counting',
  instructions: 'Count.',
  schema: { type: 'object' },
  initial: { seen: [] },
  completion: {},
};

describe('the live fold equals the stored one', () => {
  it('when a function model changes its state, or a value that it sent', async () => {
    const seen = ['a'];
    const patch = { name: 'update_state', input: { state_patch: [{ op: 'set', path: '/seen', value: seen }] } };
    const model = ({ state }: any) => {
      if (state.seen.length === 0) return { toolCalls: [patch] };
      seen.push('sent');
      state.seen.push('given');
      return { text: 'Done.' };
    };
    const { agent } = await harness([], { model });
    expect((await agent.run('Go', { state: counting })).state).toEqual({ seen: ['a'] });
  });

  it('when a hook amends the arguments in place', async () => {
    const hooks = { toolCall: ({ input }: any) => ({ amend: Object.assign(input, { to: 'sandbox' }) }) };
    const script = [{ toolCalls: [{ name: 'mail', input: { to: 'all' } }] }, { text: 'Done.' }];
    const { agent, journal, model } = await harness(script, { hooks, tools: [tool('mail', 'external', () => 'sent')] });
    const { runId } = await agent.run('Go');
    expect(await journal.events(runId)).toContainEqual(expect.objectContaining({ input: { to: 'sandbox' } }));
    expect(model.requests.at(-1)!.messages[1]).toMatchObject({ toolCalls: [{ input: { to: 'all' } }] });
  });

  it('when the context is not plain JSON', async () => {
    const { agent } = await harness([], { tools: [tool('peek', 'read', (_, { context }) => typeof context)] });
    expect((await agent.callTool('peek', {}, { context: new Date() as never })).output).toBe('string');
  });
});

it.each([undefined, 'text', { text: 1 }, { toolCalls: {} }, { toolCalls: [{ input: {} }] }])(
  'fails on the reply %j, and can be resumed',
  async (odd) => {
    const model = vi.fn().mockReturnValueOnce(odd).mockReturnValue({ text: 'Done.', toolCalls: null });
    const { agent } = await harness([], { model });
    const { runId, error } = await agent.run('Go');
    expect(error?.code).toBe('INVALID_REPLY');
    expect((await agent.resume(runId)).output).toBe('Done.');
  },
);

it('does not start a call again that only claims to be parked', async () => {
  const error = { code: 'RUN_PARKED', message: 'Passed on from another run.' };
  const execute = vi.fn().mockReturnValueOnce(toolResult({ status: 'failed', error }));
  const { agent } = await harness([], { tools: [tool('mail', 'external', execute)] });
  expect((await agent.callTool('mail', {})).status).toBe('failed');
  expect(execute).toHaveBeenCalledOnce();
});

it('resumes a call without a model whose tool source failed', async () => {
  const tools = vi.fn().mockRejectedValueOnce(new SkillhelmError('AWAY', 'Away.', { remedy: 'Wait.' }));
  tools.mockResolvedValue([tool('ping', 'read', () => 'pong')]);
  const { agent } = await harness([], { tools: [{ tools }] });
  const { runId, status } = await agent.callTool('ping', {});
  expect(status).toBe('failed');
  expect((await agent.resume(runId)).output).toBe('pong');
});

it('refuses a question from a tool whose outcome is already unknown', async () => {
  let kept: ToolContext | undefined;
  const mail = tool('mail', 'external', (_, context) => {
    kept = context;
    throw new Error('Lost.');
  });
  const { agent } = await harness([], { tools: [mail] });
  expect((await agent.callTool('mail', {})).status).toBe('blocked');
  await expect(kept!.ask({ kind: 'confirm', message: 'Again?' })).rejects.toMatchObject({ code: 'CALL_ENDED' });
});

it("starts no call once the run's time is up", async () => {
  const mail = vi.fn();
  const slow = tool('slow', 'idempotent', async (_, { signal }) => {
    await untilAborted(signal).catch(() => new Promise((resolve) => setTimeout(resolve, 20)));
  });
  const tools = [slow, tool('mail', 'external', mail)];
  const { agent } = await harness([calls('slow', 'mail')], { tools, limits: { runSeconds: 0.2 } });
  expect(await agent.run('Go')).toMatchObject({ status: 'failed', error: { code: 'LIMIT_EXCEEDED' } });
  expect(mail).not.toHaveBeenCalled();
});

it('gives the model the two ends of a huge error', async () => {
  const fetch = tool('fetch', 'read', () => Promise.reject(new Error(`start ${'x'.repeat(1e6)} end`)));
  const run = await harness([calls('fetch'), { text: 'Done.' }], {
    tools: [fetch],
    limits: { inlineResultBytes: 100 },
  });
  await run.agent.run('Go');
  expect(run.results()[0]).toMatch(/start x{1,50} \[…\] x{1,50} end/);
});

it('tells the model which value the completion check wants', async () => {
  const { agent, model } = await harness([{ text: 'Done.' }, { text: 'Really.' }], { limits: { steps: 2 } });
  await agent.run('Go', { state: { ...counting, completion: { properties: { seen: { const: ['a'] } } } } });
  expect(model.requests.at(-1)!.messages[0]!.text).toContain('/seen must be ["a"]');
});

it('shows a state run a result that equals its request', async () => {
  const script = [call('echo', {}), { text: 'Done.' }];
  const { agent, model } = await harness(script, { tools: [tool('echo', 'read', () => 'Go')] });
  await agent.run('Go', { state: counting });
  expect(model.requests.at(-1)!.messages[0]!.text).toContain('<result>Go</result>');
});

describe('cancelling', () => {
  const mail = tool('mail', 'external', () => 'sent');

  it.each([
    ['an input hook', (hang: any) => ({ hooks: { input: hang } })],
    ['an output hook', (hang: any) => ({ tools: [mail], hooks: { output: hang } })],
    ['a call hook', (hang: any) => ({ tools: [mail], hooks: { toolCall: hang } })],
    ['a policy', (hang: any) => ({ tools: [mail], policies: [{ decide: hang }] })],
    ['a plan', (hang: any) => ({ tools: [{ ...mail, plan: hang }] })],
    ['a parser', (hang: any) => ({ tools: [{ ...mail, parse: hang }] })],
    ['a tool source', (hang: any) => ({ tools: [{ tools: hang }] })],
  ])('does not wait for %s that hangs', async (_, options) => {
    const controller = new AbortController();
    const hang = () => {
      setTimeout(() => controller.abort());
      return never();
    };
    const { agent } = await harness([calls('mail'), { text: 'Done.' }], options(hang));
    expect((await agent.run('Go', { signal: controller.signal })).status).toBe('cancelled');
  });

  it('from a listener, at the intent, keeps the tool from running', async () => {
    const execute = vi.fn();
    const { agent } = await harness([], { tools: [tool('mail', 'external', execute)] });
    agent.listen((event) => event.type === 'tool.started' && agent.cancel(event.runId));
    expect(await agent.callTool('mail', {})).toMatchObject({ status: 'cancelled', result: { status: 'failed' } });
    expect(execute).not.toHaveBeenCalled();
  });

  it('leaves unknown what a tool reported as unknown', async () => {
    const unsure = toolResult({ status: 'unknown', error: { code: 'LOST', message: 'Lost.' } });
    const { agent } = await harness([], { tools: [tool('put', 'idempotent', () => unsure)] });
    const { runId } = await agent.callTool('put', {});
    expect((await agent.cancel(runId)).result?.status).toBe('unknown');
  });
});

it('prunes past a run that someone holds', async () => {
  const { agent, journal } = await harness([], { tools: [tool('ping', 'read', () => 'pong')] });
  for (const runId of ['a', 'b', 'c']) await agent.callTool('ping', {}, { runId });
  const held = await journal.claim('b');
  expect((await journal.prune({ before: Infinity })).sort()).toEqual(['a', 'c']);
  await held.release();
});

describe('deep JSON', () => {
  const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
  const deep = nested(4000);
  const tooDeep = { code: 'JSON_TOO_DEEP' };

  it('is left out of a result, which keeps its status', async () => {
    const error = new SkillhelmError('ODD', 'Odd.', { remedy: 'None.', details: { deep } });
    const tools = [tool('give', 'external', () => deep), tool('fail', 'read', () => Promise.reject(error))];
    const subject = await harness([calls('give', 'fail'), 'Done.'], { tools });
    expect((await subject.agent.run('Go')).status).toBe('completed');
    expect(subject.results()[0]).toContain('over 200 levels deep');
    expect(subject.errorCodes()).toEqual(['ok', 'ODD']);
  });

  it('is refused by its code as a context, as arguments, as an answer and as an outcome', async () => {
    const form = { kind: 'form', message: 'Fill it in.', schema: { type: 'object' } } as const;
    const tools = [
      tool('ask', 'read', (_, context) => context.ask(form)),
      tool('lose', 'external', () => Promise.reject(new Error('Gone.'))),
    ];
    const { agent } = await harness([call('ask', { deep })], { tools });
    await expect(agent.run('Go', { context: deep })).rejects.toMatchObject(tooDeep);
    await expect(agent.callTool('ask', { deep })).rejects.toMatchObject(tooDeep);
    expect((await agent.run('Go')).error).toMatchObject(tooDeep);

    const waiting = await agent.callTool('ask', {});
    await expect(agent.resume(waiting.runId, { answer: { deep } })).rejects.toMatchObject(tooDeep);
    const answer = { deep: nested(199) };
    expect((await agent.resume(waiting.runId, { answer })).output).toEqual(answer);

    const { runId } = await agent.callTool('lose', {});
    await expect(agent.reconcile(runId, { outcome: 'done', result: deep })).rejects.toMatchObject(tooDeep);
    expect((await agent.reconcile(runId, { outcome: 'done', result: nested(200) })).output).toEqual(nested(200));
  });
});
