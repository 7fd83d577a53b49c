import { expect, test } from 'vitest';
import { call, harness, tool } from './harness.ts';

const usage = { inputTokens: 1000, outputTokens: 100, cost: 0.25 };
const tools = [tool('step', 'read', () => 'ok')];
const endless = (spent: object | undefined) => {
  let count = 0;
  return () => ({ ...call('step', { count: count++ }), usage: spent });
};
const exceeded = { status: 'failed', error: { code: 'BUDGET_EXCEEDED' } };

test('a budget holds over resumes and messages, until the host raises it', async () => {
  const { agent, model } = await harness(endless(usage), { tools });
  const { runId, ...first } = await agent.run('Go', { budget: { tokens: 5000 } });
  expect(first).toMatchObject({ ...exceeded, usage: { inputTokens: 4000, outputTokens: 400 } });
  expect(await agent.resume(runId)).toMatchObject(exceeded);
  expect(await agent.send(runId, 'More')).toMatchObject(exceeded);
  expect(model.requests).toHaveLength(4);
  expect(await agent.resume(runId, { budget: { tokens: 7000 } })).toMatchObject({
    ...exceeded,
    usage: { inputTokens: 6000 },
  });
});

test("children spend their parent's budget", async () => {
  const ofChild = endless(usage);
  const { agent } = await harness(
    ({ messages }) => (messages[0].text === 'Go' ? { ...call('delegate', { task: 'Work' }), usage } : ofChild()),
    { tools },
  );
  expect(await agent.run('Go', { budget: { cost: 1 } })).toMatchObject({ ...exceeded, usage: { cost: 1 } });
});

test("a run's budget can only lower the host's", async () => {
  const { agent } = await harness(endless(usage), { tools, budget: { cost: 0.5 } });
  for (const [budget, cost] of [
    [undefined, 0.5],
    [{ cost: Infinity }, 0.5],
    [{ cost: 0.25 }, 0.25],
  ])
    expect(await agent.run('Go', { budget })).toMatchObject({ ...exceeded, usage: { cost } });
});

test('a model that reports no usage or no price does not escape', async () => {
  const { agent, model } = await harness(endless(undefined), { tools });
  const { runId, error } = await agent.run('Go', { budget: { cost: 1 } });
  expect([error?.code, (await agent.resume(runId)).error?.code]).toEqual(['BUDGET_UNPRICED', 'BUDGET_UNPRICED']);
  expect(model.requests).toHaveLength(1);
  expect(await agent.run('Go', { budget: { tokens: 5000 } })).toMatchObject(exceeded);
});

test.each([5000, null, { token: 1 }, { tokens: '1' }, { cost: -1 }, { cost: NaN }])(
  'the budget %j is refused',
  async (budget) => {
    const { agent } = await harness([]);
    await expect(agent.run('Go', { budget })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
    await expect(harness([], { budget })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  },
);
