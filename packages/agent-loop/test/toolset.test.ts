import { toolResult, type Policy } from '@skillhelm/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { harness, never, tool, untilAborted } from './harness.ts';

const asksForMail: Policy = { decide: ({ tool }) => (tool.name === 'mail' ? { verdict: 'ask' } : undefined) };

async function setUp(more: any = {}) {
  const sent = vi.fn(({ to }) => `sent to ${to}`);
  const tools = [tool('mail', 'external', sent), tool('ping', 'read', () => 'pong'), ...(more.tools ?? [])];
  const made = await harness([], { policies: [asksForMail], ...more, tools });
  onTestFinished(() => made.agent.releaseToolsets());
  return { ...made, sent, toolset: await made.agent.openToolset('chat') };
}

test('its calls are one run, which is completed between them and is not read again', async () => {
  const { toolset, journal, types } = await setUp({ skills: [skillText('pdf')], instructions: 'Be brief.' });
  expect(toolset.instructions).toMatch(/^Be brief\..*<name>pdf</s);
  expect(toolset.tools.map(({ name }) => name)).toEqual([
    'search_skills',
    'activate_skill',
    'read_skill_file',
    'mail',
    'ping',
    'read_artifact',
  ]);
  const readLog = vi.spyOn(journal.store, 'readLog');
  expect(await toolset.call('ping')).toMatchObject({ status: 'ok', output: 'pong', text: 'pong' });
  expect(await toolset.call('pong')).toMatchObject({ status: 'failed', error: { code: 'TOOL_NOT_FOUND' } });
  expect(readLog).not.toHaveBeenCalled();
  expect((await types('chat')).slice(2, 6)).toEqual([
    'tool.requested',
    'tool.started',
    'tool.finished',
    'run.completed',
  ]);
  await toolset.close();
  expect(await journal.list()).toMatchObject([{ runId: 'chat', status: 'completed' }]);
  expect(await journal.interruption('chat')).toBeUndefined();
});

test('reads overlap, and a write runs alone and in its place', async () => {
  const log: string[] = [];
  const both = Promise.withResolvers<void>();
  const look = tool('look', 'read', async ({ n }) => {
    if (log.push(`start ${n}`) === 2) both.resolve();
    await both.promise;
    log.push(`end ${n}`);
    return n;
  });
  const write = tool('write', 'idempotent', () => log.push('write') && 'written');
  const { toolset, agent } = await setUp({ tools: [look, write] });
  const again = await agent.openToolset('chat');
  const results = await Promise.all([
    toolset.call('look', { n: 1 }),
    again.call('look', { n: 2 }),
    toolset.call('write'),
    again.call('look', { n: 3 }),
  ]);
  expect(results.map(({ output }) => output)).toEqual([1, 2, 'written', 3]);
  expect(log).toEqual(['start 1', 'start 2', 'end 1', 'end 2', 'write', 'start 3', 'end 3']);
});

test('a question holds up no other call, and is answered after a restart', async () => {
  const { toolset, journal, sent } = await setUp();
  const [ann, bob] = await Promise.all(['ann', 'bob'].map((to) => toolset.call('mail', { to })));
  expect(ann).toMatchObject({ status: 'waiting', question: { kind: 'authorize', input: { to: 'ann' } } });
  expect((await toolset.call('mail', { to: 'ann' })).question).toEqual(ann!.question);
  expect((await toolset.call('ping')).status).toBe('ok');
  expect((await journal.read('chat')).status).toBe('waiting');

  const later = await setUp({ journal });
  expect((await later.toolset.waiting()).map(({ input }) => input)).toEqual([{ to: 'ann' }, { to: 'bob' }]);
  await expect(later.toolset.answer(bob!.question!.id, 'yes')).rejects.toMatchObject({ code: 'INVALID_ANSWER' });
  expect((await later.toolset.answer(bob!.question!.id, true)).output).toBe('sent to bob');
  expect((await later.toolset.answer(ann!.question!.id, null)).error?.code).toBe('PERMISSION_REFUSED');
  await expect(toolset.answer(bob!.question!.id, true)).rejects.toMatchObject({ code: 'QUESTION_NOT_OPEN' });
  expect([sent.mock.calls.length, later.sent.mock.calls.length]).toEqual([0, 1]);
  expect((await journal.read('chat')).status).toBe('completed');
});

test('resume answers one of several questions, and makes that call', async () => {
  const { toolset, agent, sent } = await setUp();
  await toolset.call('mail', { to: 'ann' });
  const { question } = await toolset.call('mail', { to: 'bob' });
  expect((await agent.resume('chat', { answer: true, questionId: question!.id })).status).toBe('waiting');
  expect(sent.mock.calls.map(([input]) => input)).toEqual([{ to: 'bob' }]);
});

test('check runs nothing, and records only a call that needs approval', async () => {
  const { toolset, types, sent } = await setUp();
  expect(await toolset.check('ping')).toBeUndefined();
  expect(await types('chat')).not.toContain('tool.requested');
  const [question, same] = await Promise.all([1, 2].map(() => toolset.check('mail', { to: 'ann' })));
  expect(same).toEqual(question);
  expect(sent).not.toHaveBeenCalled();
  expect((await toolset.answer(question!.id, true)).output).toBe('sent to ann');
});

test('a prompter takes the questions, and unanswered ones do not pile up', async () => {
  const { toolset, agent } = await setUp();
  const prompted = await agent.openToolset('other', { prompter: { ask: async () => true } });
  expect(await prompted.check('mail', { to: 'ann' })).toBeUndefined();
  expect((await prompted.call('mail', { to: 'ann' })).status).toBe('ok');
  for (let to = 0; to < 40; to++) await toolset.call('mail', { to });
  expect((await toolset.waiting()).map(({ input }: any) => input.to)).toEqual([...Array(40).keys()].slice(8));
});

test("a call with an unknown outcome is made again only on the user's word", async () => {
  const pay = vi.fn().mockRejectedValueOnce(new Error('Cut off.')).mockResolvedValue('paid');
  const { toolset } = await setUp({ tools: [tool('pay', 'external', pay)] });
  expect(await toolset.call('pay')).toMatchObject({ status: 'unknown', error: { code: 'OUTCOME_UNKNOWN' } });
  expect((await toolset.call('ping')).status).toBe('ok');
  expect((await toolset.answer((await toolset.call('pay')).question!.id, false)).status).toBe('unknown');
  expect(pay).toHaveBeenCalledTimes(1);
  expect((await toolset.answer((await toolset.check('pay'))!.id, true)).output).toBe('paid');
});

test('a yes to another question does not repeat an outside effect', async () => {
  const pay = vi.fn((_, context) => context.ask({ kind: 'confirm', message: 'A receipt too?' }));
  const { toolset } = await setUp({ tools: [tool('pay', 'external', pay)] });
  expect((await toolset.answer((await toolset.call('pay')).question!.id, true)).status).toBe('unknown');
  expect(pay).toHaveBeenCalledTimes(1);
});

test('a call id gives the recorded result, but only for the same call', async () => {
  const { toolset, sent } = await setUp({ policies: [] });
  const mail = async (to: string) => (await toolset.call('mail', { to }, { callId: 'a' })).output;
  expect([await mail('ann'), await mail('ann'), await mail('bob')]).toEqual([
    'sent to ann',
    'sent to ann',
    'sent to bob',
  ]);
  expect(sent).toHaveBeenCalledTimes(2);
});

test('a signal ends one call, and cancel those under way', async () => {
  const started = vi.fn();
  const slow = tool('slow', 'idempotent', (_, { signal }) => (started(), untilAborted(signal)));
  const { toolset, agent } = await setUp({ tools: [slow] });
  const controller = new AbortController();
  const calls = ['slow', 'ping'].map((name) => toolset.call(name, {}, { signal: controller.signal }));
  await vi.waitUntil(() => started.mock.calls.length === 1, 60_000);
  controller.abort();
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual(['failed', 'failed']);
  expect((await toolset.call('ping')).status).toBe('ok');

  const cut = toolset.call('slow');
  await vi.waitUntil(() => started.mock.calls.length === 2, 60_000);
  expect((await agent.cancel('chat')).status).toBe('cancelled');
  expect((await cut).status).toBe('failed');
  expect((await toolset.call('ping')).status).toBe('ok');
});

test('a crash in a call leaves a toolset that goes on', async () => {
  const started = vi.fn(never);
  const tools = [tool('hang', 'read', started)];
  const { toolset, journal } = await setUp({ tools });
  void toolset.call('hang');
  await vi.waitUntil(() => started.mock.calls.length === 1, 60_000);
  await (await journal.claim('chat', { takeOver: true })).release();
  const later = await setUp({ journal, tools });
  expect((await later.toolset.call('ping')).status).toBe('ok');
  expect([(await journal.read('chat')).status, started.mock.calls.length]).toEqual(['completed', 1]);
});

test('after a commit that failed, the next call starts from the store', async () => {
  const { toolset, journal } = await setUp();
  vi.spyOn(journal.store, 'commit').mockRejectedValueOnce(new Error('Away.'));
  await expect(toolset.call('ping')).rejects.toThrow('Away.');
  expect((await toolset.call('ping')).status).toBe('ok');
});

test('it is refused to another owner, for a conversation and once it is deleted', async () => {
  const { agent, journal, toolset } = await setUp({ model: async () => ({ text: 'Hi.' }) });
  await agent.openToolset('anns', { owner: 'ann' });
  await expect(agent.openToolset('anns', { owner: 'bob' })).rejects.toMatchObject({ code: 'RUN_OWNED' });
  await expect(agent.openToolset((await agent.run('Hi')).runId)).rejects.toMatchObject({ code: 'RUN_NOT_OPEN' });
  await expect(agent.openToolset('a/b')).rejects.toMatchObject({ code: 'INVALID_RUN_ID' });
  await expect(agent.openToolset({} as never)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  await journal.delete('chat');
  await expect(toolset.call('ping')).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
});

test("a large result becomes an artifact, and a failed call's output is where a successful one's is", async () => {
  const error = { code: 'BAD', message: 'Bad.' };
  const tools = [
    tool('big', 'read', () => 'x'.repeat(100_000)),
    tool('fails', 'read', () => toolResult({ status: 'failed', error, output: { stderr: 'why' } })),
  ];
  const { toolset, agent } = await setUp({ tools });
  const { output } = (await toolset.call('big')) as any;
  expect((await toolset.call('read_artifact', { artifact: output.artifact, length: 4 })).output).toMatchObject({
    text: 'xxxx',
  });
  for (const result of [await toolset.call('fails'), await agent.callTool('fails', {})])
    expect(result).toMatchObject({ status: 'failed', error, output: { stderr: 'why' } });
});
