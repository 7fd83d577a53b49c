import { expect, test } from 'vitest';
import {
  calls,
  chatChunk,
  events,
  modelServer,
  refuses,
  says,
  type Responder,
} from '../../../test-support/model-server.ts';
import { toModel } from '../src/language-model.ts';
import { openModel } from '../src/providers.ts';
import { scriptedModel, toolCall } from '../src/testing/index.ts';
import { request } from './request.ts';

async function served(responder: Responder, silenceSeconds?: number) {
  const server = await modelServer(responder);
  return { server, model: await openModel('openai-compatible/test', { baseUrl: server.url, silenceSeconds }) };
}

test.each([
  [refuses(429, 'Slow down', { 'retry-after': '2' }), 'MODEL_RATE_LIMITED', { retryable: true, retryAfterMs: 2000 }],
  [refuses(429, 'Slow down', { 'retry-after': '3600' }), 'MODEL_RATE_LIMITED', { retryable: false }],
  [refuses(429, 'insufficient_quota'), 'MODEL_QUOTA', { retryable: false }],
  [refuses(400, 'API key not valid. Please pass a valid API key.'), 'MODEL_AUTH', { retryable: false }],
  [refuses(400, 'the request exceeds the available context size'), 'MODEL_CONTEXT_FULL', { retryable: false }],
  [refuses(400, 'Unknown parameter'), 'MODEL_FAILED', { retryable: false, status: 400 }],
  [refuses(404, 'No such model'), 'MODEL_NOT_FOUND', { retryable: false }],
  [refuses(503, 'Loading model'), 'MODEL_UNAVAILABLE', { retryable: true }],
  [events([{ error: { message: 'Overloaded' } }]), 'MODEL_UNAVAILABLE', { retryable: true }],
  [events([chatChunk({}, 'content_filter')]), 'MODEL_REFUSED', { retryable: false }],
])('failure %# gets its code', async (responder, code, details) => {
  const { model } = await served(responder);
  await expect(model.reply(request())).rejects.toMatchObject({ code, details });
});

test('a server that is not there is retried only if it once answered', async () => {
  const { server, model } = await served(says('Hello'));
  await model.reply(request());
  await server.close();
  await expect(model.reply(request())).rejects.toMatchObject({
    code: 'MODEL_UNREACHABLE',
    details: { retryable: true },
  });
  const fresh = await openModel('openai-compatible/test', { baseUrl: server.url });
  await expect(fresh.reply(request())).rejects.toMatchObject({
    message: expect.stringContaining(`cannot be reached at ${new URL(server.url).origin}`),
    details: { retryable: false },
  });
});

test.each([() => {}, events([chatChunk({ content: 'So' })], 'stall')])(
  'silence %# ends the wait',
  async (responder) => {
    const { model } = await served(responder, 0.2);
    await expect(model.reply(request())).rejects.toMatchObject({ code: 'MODEL_STALLED' });
  },
);

test('an abort rejects with its reason and closes the connection', async () => {
  const closed = Promise.withResolvers();
  const { model } = await served((response, sent) => {
    response.on('close', () => closed.resolve('closed'));
    events([chatChunk({ content: 'So' })], 'stall')(response, sent);
  });
  const controller = new AbortController();
  await expect(
    model.reply(request({ signal: controller.signal, onText: () => controller.abort('enough') })),
  ).rejects.toBe('enough');
  expect(await closed.promise).toBe('closed');
});

test('broken arguments stay text, and go back as an object', async () => {
  const { server, model } = await served(calls('weather', '{"city": Oslo'));
  const reply = await model.reply(request());
  expect(reply.toolCalls).toMatchObject([{ input: '{"city": Oslo' }]);
  await model.reply(request({ messages: [{ role: 'assistant', text: '', toolCalls: reply.toolCalls as never }] }));
  expect(server.requests[1]?.body.messages[1].tool_calls[0].function.arguments).toBe('{}');
});

test('a reply that hits the token limit says so', async () => {
  const { model } = await served(events([chatChunk({ content: 'So' }, 'length')]));
  expect(await model.reply(request())).toMatchObject({ text: 'So', truncated: true });
});

test('a model of an older specification works, also if it cannot stream', async () => {
  const older = {
    specificationVersion: 'v2' as const,
    provider: 'old.chat',
    modelId: 'one',
    doStream: () => Promise.reject(new Error('Not implemented')),
    doGenerate: async () => ({
      content: [{ type: 'text', text: 'Hi' }],
      finishReason: 'stop',
      usage: { inputTokens: 3, outputTokens: 1 },
    }),
  };
  expect(toModel(older).id).toBe('old/one');
  expect(await toModel(older).reply(request())).toEqual({
    text: 'Hi',
    toolCalls: [],
    usage: { inputTokens: 3, outputTokens: 1 },
  });
  expect(() => toModel((() => older) as never)).toThrow(/neither/);
});

test('the scripted model replies in order, streams, and says when it has run out', async () => {
  const model = scriptedModel([toolCall('weather'), ({ instructions }) => `You said: ${instructions}`]);
  const pieces: string[] = [];
  expect((await model.reply(request())).toolCalls).toEqual([{ name: 'weather', input: {} }]);
  await model.reply(request({ onText: (text) => pieces.push(text) }));
  expect(pieces).toEqual(['You ', 'said: ', 'Be ', 'brief.']);
  await expect(model.reply(request())).rejects.toMatchObject({ code: 'MODEL_SCRIPT_ENDED' });
});

const oslo = '{"name": "weather", "arguments": {"city": "Oslo"}}';
const asksForOslo = { name: 'weather', input: { city: 'Oslo' } };

test.each([
  [`Wait.<tool_call>[${oslo}]</tool_call>`, 'Wait.', [asksForOslo]],
  [`<tool_call>\n${oslo}\n</tool_call>\n<tool_call>${oslo}`, '', [asksForOslo, asksForOslo]],
  [
    '<tool_call>{"name": "weather", "arguments": {city}}</tool_call>',
    '',
    [{ name: 'weather', input: expect.any(String) }],
  ],
  ['<tool_call>[]</tool_call>', '', []],
])('a call written as %j is a call, and is not shown', async (written, text, toolCalls) => {
  const { model } = await served(says(...(written.match(/.{1,4}/gs) ?? [])));
  let shown = '';
  expect(await model.reply(request({ onText: (piece) => (shown += piece) }))).toMatchObject({ text, toolCalls });
  expect(shown).toBe(text);
});

test('a reply of nothing but a call in JSON is a call', async () => {
  const { model } = await served(says(`\`\`\`json\n${oslo}\n\`\`\``));
  expect(await model.reply(request())).toMatchObject({ text: '', toolCalls: [asksForOslo] });
});

test.each([
  `The file says <tool_call>${oslo}</tool_call>, oddly.`,
  '{"name": "Ann", "arguments": 2}',
  '1 < 2 <tool',
  '[]',
])('%j stays text, and is shown whole', async (text) => {
  const { model } = await served(says(...(text.match(/.{1,4}/gs) ?? [])));
  let shown = '';
  expect(await model.reply(request({ onText: (piece) => (shown += piece) }))).toMatchObject({ text, toolCalls: [] });
  expect(shown).toBe(text);
});
