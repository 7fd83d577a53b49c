import { SkillhelmError, toolResult, type ModelRequest } from '@skillhelm/core';
import type { ScriptedReply } from '@skillhelm/models/testing';
import { createJournal, memoryStore, type RunEvent } from '@skillhelm/state-journal';
import { describe, expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { forkConversation } from '../src/internal.ts';
import { call, harness, tool } from './harness.ts';

const rule = 'Never delete account <4711>.';
const limits = { contextTokens: 6000, steps: 500 };
const page = tool('page', 'read', ({ n }) => `page ${n}: ${'x'.repeat(2000)} code-${n}-end`);
const shot = tool('shot', 'read', ({ n, text = 'taken' }, context) =>
  toolResult({
    status: 'ok',
    output: text,
    media: [context.saveArtifact({ name: `${n}.png`, content: `pixels ${n}` })],
  }),
);
const tools = [page, shot];
const textOf = ({ messages }: ModelRequest) => messages.map(({ text }) => text).join('\n');
const mediaOf = ({ messages }: ModelRequest) =>
  messages.flatMap((message) => ('media' in message && message.media) || []);
const compactions = (events: RunEvent[]) => events.filter((event) => event.type === 'context.compacted');
const times = <Item>(length: number, make: (n: number) => Item) => Array.from({ length }, (_, n) => make(n));
const talkative = (n: number) => call('page', { n }, `Decision ${n}. ${'y'.repeat(900)}`);

/** Gives the replies in order, and `summary` to each request for one. */
function script(replies: ScriptedReply[], summary: ScriptedReply = 'The notes.') {
  return (request: ModelRequest) => {
    const reply = request.tools.length === 0 ? summary : (replies.shift() ?? 'Done.');
    return typeof reply === 'function' ? reply(request) : reply;
  };
}

describe('media', () => {
  test.each(['history', 'state'] as const)('attachments and results reach the model under %s', async (strategy) => {
    const h = await harness([call('shot', { n: 1, text: 'z'.repeat(5000) }), 'Done.'], {
      tools,
      limits: { inlineResultBytes: 100 },
    });
    const files = ['a.pdf', 'b.svg', 'c.txt'].map((name) => ({ name, content: name }));
    const state = { format: 1 as const, name: 's', instructions: '', schema: {}, initial: {}, completion: {} };
    await h.agent.run('Look', { files, ...(strategy === 'state' && { state: state as never }) });
    const last = h.model.requests.at(-1)!;
    const bytes = await Promise.all(mediaOf(last).map((media) => last.readMedia!(media)));
    expect(bytes.map((content) => new TextDecoder().decode(content))).toEqual(['a.pdf', 'pixels 1']);
  });

  test('a file that the person answers with is shown, and a reference to nothing is not', async () => {
    const stray = tool('stray', 'read', () =>
      toolResult({ status: 'ok', media: [{ id: 'x', name: 'x.png', mimeType: 'image/png', size: 1 }] }),
    );
    const h = await harness([call('stray'), call('ask_user', { question: 'Logo?', kind: 'file' }), 'Done.'], {
      tools: [stray],
    });
    const { runId } = await h.agent.run('Go');
    await h.agent.resume(runId, { answer: { name: 'logo.png', base64: 'AAAA' } });
    expect(mediaOf(h.model.requests.at(-1)!).map(({ name }) => name)).toEqual(['logo.png']);
  });

  test('a fork has the bytes after its original is deleted', async () => {
    const h = await harness([call('shot', { n: 1 }), 'Done.', 'Again.'], { tools });
    const { runId } = await h.agent.run('Go');
    const writer = await h.journal.create('copy', { strategy: 'history' });
    await forkConversation(h.journal, await h.journal.events(runId), writer);
    await writer.commit().then(() => writer.release());
    await h.journal.delete(runId);
    await h.agent.send('copy', 'More');
    const last = h.model.requests.at(-1)!;
    expect(await last.readMedia!(mediaOf(last)[0]!)).toHaveLength('pixels 1'.length);
  });
});

describe('compaction', () => {
  test('old images go first, and come back on request', async () => {
    const again = (request: ModelRequest) =>
      call('read_artifact', { artifact: /artifact (\w+)\)/.exec(textOf(request))![1]! });
    const h = await harness(script([call('page', { n: 0 }), ...times(4, (n) => call('shot', { n })), again]), {
      tools,
      limits,
    });
    await h.agent.run('Go');
    const last = h.model.requests.at(-1)!;
    expect(textOf(last)).toContain('code-0-end');
    expect(mediaOf(last).map(({ name }) => name)).toEqual(['3.png', '0.png']);
  });

  test('then old output, without a summary, and it comes back on request', async () => {
    const h = await harness(
      script([...times(12, (n) => call('page', { n })), call('read_artifact', { artifact: 'call:call_1' })]),
      { tools, limits },
    );
    const { runId } = await h.agent.run(rule);
    expect(compactions(await h.journal.events(runId))).toMatchObject([{ dropped: 0 }]);
    expect(h.results()[0]).toContain('{"artifact":"call:call_1"}');
    expect(h.results().at(-1)).toContain('code-0-end');
  });

  test("then the run's model summarises: its usage counts, and the user's words stay as they were", async () => {
    const usage = { inputTokens: 100, outputTokens: 10, cachedInputTokens: 5, cost: 0.5 };
    const replies = [call('ask_user', { question: 'Currency?' }), 'Noted.', 'Read.', ...times(40, talkative)];
    const h = await harness(script(replies, { text: 'The notes.', usage }), {
      tools,
      limits,
      prompter: { ask: async () => 'Only euros.' },
    });
    const { runId } = await h.agent.run(rule);
    await h.agent.send(runId, `A pasted document. ${'d'.repeat(9000)}`);
    const result = await h.agent.send(runId, 'Read all pages');

    const asked = h.model.requests.filter(({ tools: offered }) => offered.length === 0);
    expect(asked.length).toBeGreaterThan(1);
    expect([textOf(asked[0]!).includes('4711'), textOf(asked[1]!).includes('The notes.')]).toEqual([true, true]);
    expect(result.usage).toMatchObject({ cachedInputTokens: 5 * asked.length, cost: 0.5 * asked.length });
    const last = textOf(h.model.requests.at(-1)!);
    for (const kept of [rule, 'Only euros.', 'Read all pages', 'The notes.', "1 of the user's messages"])
      expect(last).toContain(kept);
    for (const request of h.model.requests) expect(textOf(request).length).toBeLessThan(6000 * 3.5);
    expect((await h.journal.read(runId)).transcript.slice(0, -1)).toEqual(h.model.requests.at(-1)!.messages);
  });

  test.each([
    ['an error', new Error('down')],
    ['a call', call('page', { n: 0 })],
    ['nothing', ' '],
  ])('after %s in place of a summary the run goes on, and can find what was dropped', async (_, summary) => {
    const found = ({ messages }: ModelRequest) =>
      call('read_artifact', {
        artifact: 'conversation',
        offset: JSON.parse(messages.at(-1)!.text).matches[0].offset,
        length: 11,
      });
    const replies = [
      ...times(20, talkative),
      call('read_artifact', { artifact: 'conversation', find: 'DECISION 0.' }),
      found,
    ];
    const h = await harness(script(replies, summary), { tools, limits });
    const warnings: string[] = [];
    const { status } = await h.agent.run(`天气 ${rule}`, {
      onEvent: (event) => event.type === 'model.warning' && warnings.push(event.text),
    });
    expect([status, warnings[0], JSON.parse(h.results().at(-1)!).text]).toEqual([
      'completed',
      expect.stringContaining('outline'),
      'Decision 0.',
    ]);
    expect(textOf(h.model.requests.at(-1)!)).toContain(rule);
  });

  test('results that are too much together are cleared, but for the last', async () => {
    const many = { toolCalls: times(20, (n) => ({ name: 'page', input: { n } })) };
    const h = await harness(script([many]), { tools, limits });
    await h.agent.run('Go');
    expect(textOf(h.model.requests[1]!).length).toBeLessThan(6000 * 3.5);
    expect(h.results().at(-1)).toContain('code-19-end');
  });

  test('a result that the model has not seen stays, also behind a notice', async () => {
    const big = tool('big', 'read', () => `${'x'.repeat(9500)} end`);
    const h = await harness(script([call('big'), call('big')]), {
      tools: [big],
      limits: { ...limits, repeatedCalls: 3 },
    });
    await h.agent.run(`Go ${'g'.repeat(2000)}`);
    expect(h.results().map((text) => text.endsWith(' end'))).toEqual([false, true]);
  });

  test('a request that the provider keeps refusing loses its last image, and then fails', async () => {
    const full = new SkillhelmError('MODEL_CONTEXT_FULL', 'Too long.', { remedy: '' });
    const h = await harness(() => full);
    const { error } = await h.agent.run('Go', { files: [{ name: 'a.png', content: 'a' }] });
    expect([error?.code, h.model.requests.map((request) => mediaOf(request).length)]).toEqual([
      'MODEL_CONTEXT_FULL',
      [1, 0],
    ]);
  });

  test.each([
    ["the model's", undefined, true],
    ["the user's, if they set one", { contextTokens: 100_000 }, false],
  ])('the context size is %s', async (_, given, compacts) => {
    const next = script(times(12, (n) => call('page', { n })));
    const reply = async (request: ModelRequest) =>
      [await next(request)].map((said) => (typeof said === 'string' ? { text: said } : said))[0] as never;
    const h = await harness([], {
      tools,
      limits: given,
      model: { id: 'small/model', contextTokens: async () => 6000, reply },
    });
    expect((await h.types((await h.agent.run('Go')).runId)).includes('context.compacted')).toBe(compacts);
  });

  test("the provider's count corrects the estimate for dense text", async () => {
    const counted = (n: number) => (request: ModelRequest) => ({
      ...call('page', { n }),
      usage: { inputTokens: textOf(request).length + 2000, outputTokens: 0 },
    });
    const h = await harness(script(times(7, counted)), { tools, limits: { contextTokens: 10_000 } });
    await h.agent.run('Go');
    expect(Math.max(...h.model.requests.map((request) => textOf(request).length))).toBeLessThan(10_000);
  });

  test('a compaction that the first release stored folds as it did', async () => {
    const journal = createJournal(memoryStore());
    const { record, run } = await journal.create('old', { strategy: 'history' });
    record({
      type: 'user.message',
      text: 'Go',
      attachments: [{ id: 'a', name: 'a.png', mimeType: 'image/png', size: 1 }],
    });
    record({ type: 'model.replied', model: 'm', text: 'One.', toolCalls: [], durationMs: 0 });
    expect(run.transcript[0]).not.toHaveProperty('media');
    record({ type: 'context.compacted', dropped: 1, summary: 'a < b' });
    expect(run.transcript.map(({ text }) => text)).toEqual([
      '<earlier_conversation>\na &lt; b\n</earlier_conversation>\n\nGo\n\nAttached, in the workspace:\n<file>a.png</file>',
      'One.',
    ]);
  });
});

describe('the prefix', () => {
  function expectStable(requests: readonly ModelRequest[]) {
    for (const [index, { instructions, tools: offered, messages }] of requests.slice(1).entries()) {
      const before = requests[index]!;
      expect([instructions, offered, messages.slice(0, before.messages.length)]).toEqual([
        before.instructions,
        before.tools,
        before.messages,
      ]);
    }
  }

  test('holds through a large result, a withdrawn tool, new skills and another process', async () => {
    let offered = [page];
    const options = {
      tools: [{ tools: () => offered, instructions: () => `It is ${performance.now()}.` }],
      limits: { inlineResultBytes: 100 },
    };
    const first = await harness([call('page', { n: 1 }), 'Done.'], { ...options, skills: [skillText('old')] });
    const { runId } = await first.agent.run('Go');
    offered = [];
    const skills = times(300, (n) => skillText(`new-${n}`, { description: 'w'.repeat(200), body: 'The new way.' }));
    const second = await harness([call('activate_skill', { name: 'new-299' }), call('page', { n: 2 }), 'Done.'], {
      ...options,
      skills,
      journal: first.journal,
    });
    await second.agent.send(runId, 'More');
    expectStable([...first.model.requests, ...second.model.requests]);
    expect(second.results().slice(1)).toEqual([
      expect.stringContaining('The new way.'),
      expect.stringContaining('not available now'),
    ]);
  });

  test('holds while the state changes, under history', async () => {
    const patch = (value: number) => call('update_state', { state_patch: [{ op: 'set', path: '/n', value }] });
    const h = await harness([patch(1), patch(2), 'Done.']);
    const state = { format: 1, name: 's', instructions: '', schema: {}, initial: {}, completion: {} } as never;
    await h.agent.run('Go', { state, strategy: 'history' });
    expectStable(h.model.requests);
    expect(h.model.requests.at(-1)!.messages.at(-1)!.text).toBe('<state>{"n":2}</state>');
  });

  test('news of a skill outlives a compaction', async () => {
    const h = await harness(script(['Hello.', ...times(20, talkative)]), { tools, limits, skills: [skillText('old')] });
    const { runId } = await h.agent.run('Hi');
    h.source.add(skillText('fresh', { description: 'Bakes bread.' }));
    await h.agent.send(runId, 'Read');
    expect(h.model.requests.at(-1)!.messages[0]!.text).toMatch(/The notes[^]*Bakes bread/);
  });
});
