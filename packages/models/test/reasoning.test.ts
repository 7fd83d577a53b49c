import { describe, expect, test } from 'vitest';
import { events, modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { anthropicStream, responsesStream } from '../../../test-support/provider-wire.ts';
import { protocolNames } from '../../../test-support/strict-server.ts';
import { openModel } from '../src/providers.ts';
import { asksForWeather, conversation, strictConversation } from './conversation.ts';
import { request } from './request.ts';

const signatures = ({ text }: { text: string }): number => text.split('"signature"').length - 1;
const moreTools = [...request().tools, { name: 'draw', description: 'Draws.', inputSchema: { type: 'object' } }];

test.each(protocolNames)('%s takes back replies that interleave thinking, text and calls', async (protocol) => {
  const calls = [...asksForWeather.calls, ...asksForWeather.calls];
  const { server, step, last, warnings } = await strictConversation(protocol, () => ({ text: 'Looking.', calls }));
  let thought = '';
  await step([], { onReasoning: (text) => void (thought += text) });
  await step();
  await step();
  // OpenRouter's package streams no reasoning once the text has begun.
  expect(thought).toBe(protocol === 'openrouter' ? 'Thought 0.' : 'Thought 0.\n\nThought 1.\n\nThought 2.');
  expect(last().text).toContain('Thought 1.');
  expect([server.refusals, warnings]).toEqual([[], []]);
});

describe.each(['anthropic', 'openrouter'] as const)('bound thinking, through %s', (protocol) => {
  test.each(['tools', 'instructions', 'messages'])(
    'is left out once the %s change, and new thinking is kept',
    async (what) => {
      const { server, step, last, messages } = await strictConversation(protocol);
      await step();
      await step();
      const ofOneReply = signatures(last());
      expect(ofOneReply).toBeGreaterThan(0);
      expect(last().text).toContain('cache_control');

      if (what === 'messages') messages.splice(0, 3, { role: 'user', text: 'A summary.' });
      const changes = { tools: { tools: moreTools }, instructions: { instructions: 'Be kind.' } }[what];
      await step([], changes);
      expect(signatures(last())).toBe(0);
      await step([], changes);
      expect(signatures(last())).toBe(ofOneReply);
      expect(server.refusals).toEqual([]);
    },
  );
});

test('thinking before a changed message stays', async () => {
  const { server, step, last, messages } = await strictConversation('anthropic');
  await step();
  await step();
  Object.assign(messages[2]!, { text: '[dropped]' });
  await step();
  expect([signatures(last()), server.refusals]).toEqual([2, []]);
});

test('a model whose name does not say that it binds is refused once for a change', async () => {
  const { server, step, last, warnings } = await strictConversation('anthropic', undefined, {
    name: 'anthropic/alias',
  });
  await step();
  for (let count = 0; count < 3; count++) await step([], { tools: moreTools });
  expect(server.refusals).toEqual([expect.stringContaining('bound to a different conversation')]);
  expect(signatures(last())).toBe(4);
  expect(warnings).toContainEqual(expect.stringContaining('refused its earlier reasoning'));
});

test("the last release's reasoning is sent back, and after one refusal never again", async () => {
  const { server, step, last, messages } = await strictConversation('anthropic');
  const reasoning = [{ type: 'reasoning', text: 'Hm.', providerOptions: { anthropic: { signature: 'OLD' } } }];
  const toolCalls = [{ id: 'c', name: 'weather', input: {} }];
  messages.push(
    { role: 'assistant', text: 'Well.', toolCalls, providerData: { model: server.model, reasoning } },
    { role: 'tool', callId: 'c', name: 'weather', text: 'Sleet', failed: false },
  );
  await step();
  await step();
  expect(server.requests[0]?.body.messages[1].content).toMatchObject([
    { type: 'thinking', thinking: 'Hm.', signature: 'OLD' },
    { type: 'text', text: 'Well.' },
    { type: 'tool_use', id: 'c' },
  ]);
  expect([server.refusals.length, signatures(last())]).toEqual([1, 2]);
});

test('a refusal that leaving out the reasoning does not cure is reported', async () => {
  const { step, server } = await strictConversation('anthropic', (_, number) =>
    number === 0 ? asksForWeather : { refusal: 'Invalid `signature` in `thinking` block' },
  );
  await step();
  await expect(step()).rejects.toMatchObject({ code: 'MODEL_FAILED' });
  expect(server.refusals).toHaveLength(2);
});

test('texts with a thought between them are paragraphs, and go back as they came', async () => {
  const parts = [{ text: ['One.'] }, { thinking: 'Hm.', signature: 'S' }, { text: ['Two.'] }];
  const { url, requests } = await modelServer(events(anthropicStream(parts)));
  const { step } = conversation(() => openModel('anthropic/claude', { baseUrl: url, apiKey: 'test' }));
  expect((await step()).text).toBe('One.\n\nTwo.');
  await step();
  expect(requests[1]?.body.messages[1].content).toMatchObject([{ text: 'One.' }, { signature: 'S' }, { text: 'Two.' }]);
});

test("OpenAI's commentary is no part of the answer, and goes back with its phase", async () => {
  const commentary = { text: ['Checking the figures.'], phase: 'commentary' as const };
  const { url, requests } = await modelServer(
    events(responsesStream([commentary, { text: ['{"total":3}'], phase: 'final_answer' }])),
    events(responsesStream([commentary])),
  );
  const settings = { reasoning: 'high' } as const;
  const { step } = conversation(() => openModel('openai/gpt-5.5', { baseUrl: url, apiKey: 'test', settings }));
  const heard: string[][] = [];
  const reply = await step([], {
    onText: (text) => heard.push(['text', text]),
    onReasoning: (text) => heard.push(['reasoning', text]),
  });
  expect(reply.text).toBe('{"total":3}');
  expect(heard).toEqual([
    ['reasoning', 'Checking the figures.'],
    ['text', '{"total":3}'],
  ]);
  expect((await step()).text).toBe('Checking the figures.');
  expect(requests[1]?.body.input.slice(-2)).toMatchObject([{ phase: 'commentary' }, { phase: 'final_answer' }]);
  expect(requests[1]?.body).toMatchObject({ store: false, reasoning: { effort: 'high' } });
});

test.each([refuses(404, 'Unknown'), refuses(400, 'Unknown'), says('Hello.')])(
  'server %# without the Responses API gets Chat Completions, with a warning',
  async (first) => {
    const { url, requests } = await modelServer(first, says('Hello.'));
    const model = await openModel('openai/local', { baseUrl: url, apiKey: 'test' });
    const { step, warnings } = conversation(async () => model);
    await step();
    await step();
    expect(requests.map(({ path }) => path)).toEqual(['/v1/responses', '/v1/chat/completions', '/v1/chat/completions']);
    expect(warnings).toEqual([expect.stringContaining('Chat Completions is used')]);
  },
);

test("the SDK's warnings are passed on, and OpenRouter gets the reasoning effort", async () => {
  const claude = await strictConversation('anthropic', undefined, { settings: { seed: 1 } });
  await claude.step();
  expect(claude.warnings).toEqual([`${claude.server.model}: seed is not supported.`]);
  const routed = await strictConversation('openrouter', undefined, { settings: { reasoning: 'low' } });
  await routed.step();
  expect(routed.last().body.reasoning).toEqual({ effort: 'low' });
});
