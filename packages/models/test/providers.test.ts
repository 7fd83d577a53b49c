import { describe, expect, test } from 'vitest';
import { events, modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { openModel } from '../src/providers.ts';
import { providers } from './provider-streams.ts';
import { request } from './request.ts';

const key = 'plain0secret0value';
const cases = providers(['Let me ', 'look.'], { name: 'weather', input: { city: 'Oslo' } });

describe.each(cases)('$name', ({ name, variable, path, stream, signs, openAt }) => {
  const open = (url: string) => openAt(url, key);

  test('streams text, calls a tool, counts tokens, and returns what the provider signed', async () => {
    const server = await modelServer(events(stream));
    const model = await open(server.url);
    const pieces: string[] = [];
    const reply = await model.reply(request({ onText: (text) => pieces.push(text) }));

    expect(pieces).toEqual(['Let me ', 'look.']);
    expect(reply).toMatchObject({
      text: 'Let me look.',
      toolCalls: [{ name: 'weather', input: { city: 'Oslo' } }],
      usage: { inputTokens: 11, outputTokens: 7 },
    });
    expect(server.requests[0]?.path).toBe(path);
    expect(JSON.stringify(server.requests[0]?.headers)).toContain(key);

    const stored = JSON.parse(JSON.stringify(reply));
    const result = {
      role: 'tool',
      callId: stored.toolCalls[0].id,
      name: 'weather',
      text: 'Sleet',
      failed: false,
    } as const;
    const messages = [...request().messages, { role: 'assistant', ...stored }, result];
    await model.reply(request({ messages }));
    const sent = JSON.stringify(server.requests[1]?.body);
    expect(sent).toContain('Sleet');
    expect(sent.includes('SIGNED')).toBe(signs);
  });

  test('a refused key names its variable and is not repeated', async () => {
    const server = await modelServer(refuses(401, `Incorrect key: ${key}`));
    const error = await (await open(server.url)).reply(request()).catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: 'MODEL_AUTH',
      remedy: expect.stringContaining(variable),
      details: { retryable: false },
    });
    expect(error.message).toContain('Incorrect key: [key]');
    expect(error.cause).toBeUndefined();
  });

  test.each(['end', 'drop'] as const)('a stream cut short (%s) is no reply', async (ending) => {
    const server = await modelServer(events(stream.slice(0, name.startsWith('anthropic/') ? -2 : -1), ending));
    await expect((await open(server.url)).reply(request())).rejects.toMatchObject({
      code: 'MODEL_STREAM_CUT',
      details: { retryable: true },
    });
  });
});

test.each([
  ['gpt-5', {}, 'INVALID_OPTION', /PROVIDER\/ID/],
  ['constructor/x', {}, 'INVALID_OPTION', /PROVIDER\/ID/],
  ['anthropic/claude', {}, 'MODEL_KEY_MISSING', /ANTHROPIC_API_KEY/],
  ['anthropic/claude', { apiKey: '“pasted”' }, 'MODEL_AUTH', /Copy/],
  ['openai-compatible/x', {}, 'INVALID_OPTION', /--base-url/],
  ['openai-compatible/x', { baseUrl: 'localhost:8080' }, 'INVALID_OPTION', /in full/],
  ['openai-compatible/x', { baseUrl: 'http://me:secret@localhost/v1' }, 'INVALID_OPTION', /variable/],
])('%s with %j is refused before any request', async (name, options, code, remedy) => {
  await expect(openModel(name, options)).rejects.toMatchObject({ code, remedy: expect.stringMatching(remedy) });
});

test("OpenAI's key does not go to another server, and OLLAMA_HOST is heeded", async () => {
  const server = await modelServer(says('Hello.'));
  const env = { OPENAI_API_KEY: key, OLLAMA_HOST: new URL(server.url).host };
  await (await openModel('openai-compatible/x', { env, baseUrl: `${server.url}/chat/completions` })).reply(request());
  await (await openModel('ollama/x', { env })).reply(request());
  expect(server.requests.map(({ path, headers }) => [path, headers.authorization])).toEqual([
    ['/v1/chat/completions', undefined],
    ['/v1/chat/completions', undefined],
  ]);
});

test('a local server gets no pattern that llama.cpp would refuse', async () => {
  const server = await modelServer(says('Hello.'));
  const properties = { file: { pattern: '\\.svg$' }, pattern: { pattern: '^a+$' } };
  const tools = [{ name: 'draw', description: '', inputSchema: { type: 'object', properties } }];
  await (await openModel('openai-compatible/x', { env: {}, baseUrl: server.url })).reply(request({ tools }));
  expect(server.requests[0]?.body.tools[0].function.parameters.properties).toEqual({ ...properties, file: {} });
});
