import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { says } from '../../../test-support/model-server.ts';
import { testServer } from '../../../test-support/servers.ts';
import { openModel } from '../src/providers.ts';
import { conversation, strictConversation } from './conversation.ts';
import { png } from './images.ts';

test.each([
  ['anthropic', 'anthropic/claude-sonnet-4-6', (200 * 3 + 800 * 0.3 + 100 * 15) / 1e6],
  ['responses', 'openai/gpt-5', (200 * 1.25 + 800 * 0.125 + 100 * 10) / 1e6],
  ['gemini', 'google/gemini-2.5-flash', (200 * 0.3 + 800 * 0.03 + 100 * 2.5) / 1e6],
] as const)('%s: usage has the cached tokens, and their price', async (protocol, name, cost) => {
  const { step } = await strictConversation(protocol, undefined, { name });
  await step();
  expect((await step()).usage).toEqual({
    inputTokens: 1000,
    cachedInputTokens: 800,
    outputTokens: 100,
    cost: expect.closeTo(cost, 9),
  });
});

test("a local server's model has no price or size, whatever it is called, but the user's own", async () => {
  const name = 'openai-compatible/gpt-5';
  const models = { [name]: { contextWindow: 32_000, prices: { input: 2, cachedInput: 1, output: 10 } } };
  const unknown = await strictConversation('chat', undefined, { name });
  expect((await unknown.step()).usage).not.toHaveProperty('cost');
  expect(await (await unknown.open()).contextTokens?.()).toBeUndefined();

  const known = await strictConversation('chat', undefined, { name, settings: { models } });
  await known.step();
  expect((await known.step()).usage?.cost).toBeCloseTo(0.0022, 9);
  expect(await (await known.open()).contextTokens?.()).toBe(24_000);
});

test('the context size leaves room for the reply', async () => {
  const { open } = await strictConversation('responses', undefined, { name: 'openai/gpt-5' });
  expect(await (await open()).contextTokens?.()).toBe(272_000);
});

/** The model was trained on far more than the server gives it, which shows only once it is loaded. */
async function ollama(contextLength: number) {
  const chats: unknown[] = [];
  const models: object[] = [];
  const server = await testServer((incoming, response) => {
    if (incoming.url === '/api/ps') return void response.end(JSON.stringify({ models }));
    void json(incoming).then((body) => {
      if (incoming.url === '/api/generate') models.push({ name: 'qwen3:latest', context_length: contextLength });
      const shown = { capabilities: ['completion', 'tools'], model_info: { 'qwen3.context_length': 262_144 } };
      if (incoming.url?.startsWith('/api/')) return void response.end(JSON.stringify(shown));
      chats.push(body);
      says('Fine.')(response, { path: '', headers: {}, body });
    });
  });
  const model = await openModel('ollama/qwen3', { env: { OLLAMA_HOST: server.host } });
  return { model, chats, ...conversation(async () => model) };
}

test("Ollama's own context size is read, and a request that it would cut is not sent", async () => {
  const { model, step, chats, warnings } = await ollama(8192);
  expect(await model.contextTokens?.()).toBe(6144);
  await expect(step([], { instructions: 'word '.repeat(9000) })).rejects.toMatchObject({
    code: 'MODEL_CONTEXT_FULL',
    remedy: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
  });
  expect(chats).toEqual([]);
  await step();
  expect(warnings).toEqual([expect.stringContaining('a context of 8192 tokens')]);
});

test('Ollama says which models see', async () => {
  const { step, file, messages, chats, warnings } = await ollama(65_536);
  messages.push({ role: 'user', text: 'See.', media: [file('a.png', png(4, 4))] });
  await step();
  expect(JSON.stringify(chats)).toContain('this model cannot see images');
  expect(warnings).toEqual([]);
});
