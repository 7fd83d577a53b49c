import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { crc32 } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { calls, chatChunk, events, modelServer, says, type Responder } from '../../../test-support/model-server.ts';
import { remoteServer, testServer } from '../../../test-support/servers.ts';
import { openModel } from '../src/providers.ts';
import { conversation, strictConversation } from './conversation.ts';
import { png } from './images.ts';
import { request } from './request.ts';

async function replyOf(name: string, responder: Responder, silenceSeconds?: number) {
  const { url } = await modelServer(responder);
  return (await openModel(name, { baseUrl: url, apiKey: 'test', silenceSeconds })).reply(request());
}

test("Gemini's retry delay is read from the body", async () => {
  const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '37s' }];
  const error = { code: 429, status: 'RESOURCE_EXHAUSTED', message: 'You exceeded your current quota.', details };
  await expect(
    replyOf('google/gemini', (response) => response.writeHead(429).end(JSON.stringify({ error }))),
  ).rejects.toMatchObject({ code: 'MODEL_RATE_LIMITED', details: { retryable: true, retryAfterMs: 37_000 } });
});

test("Gemini's malformed call is named, and may be tried again", async () => {
  await expect(
    replyOf('google/gemini', events([{ candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL' }] }])),
  ).rejects.toMatchObject({ code: 'MODEL_MALFORMED_CALL', details: { retryable: true } });
});

test('arguments that were encoded twice are taken', async () => {
  const reply = await replyOf('openai-compatible/x', calls('weather', JSON.stringify('{"city":"Oslo"}')));
  expect(reply.toolCalls).toMatchObject([{ input: { city: 'Oslo' } }]);
});

test.each([
  ['openai-compatible/x', chatChunk({ content: '' })],
  ['anthropic/claude', { type: 'ping' }],
])('%s stalls in a stream of %j', async (name, event) => {
  const endless: Responder = (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const timer = setInterval(() => response.write(`data: ${JSON.stringify(event)}\n\n`), 5);
    response.on('close', () => clearInterval(timer));
  };
  await expect(replyOf(name, endless, 0.2)).rejects.toMatchObject({ code: 'MODEL_STALLED' });
});

test('a request goes through HTTP_PROXY, unless NO_PROXY names its host or it is to this machine', async () => {
  const answering = (text: string) => (_: unknown, response: Parameters<Responder>[0]) =>
    says(text)(response, undefined!);
  const [proxy, remote, local] = await Promise.all([
    testServer(answering('proxy')),
    remoteServer(answering('remote')),
    testServer(answering('local')),
  ]);
  const answer = async (baseUrl: string, NO_PROXY?: string) =>
    (
      await (
        await openModel('openai-compatible/x', { baseUrl, env: { HTTP_PROXY: proxy.host, NO_PROXY } })
      ).reply(request())
    ).text;
  expect([await answer(remote.url), await answer(remote.url, '127.0.0.2'), await answer(local.url)]).toEqual([
    'proxy',
    'remote',
    'local',
  ]);
});

test('an HTTPS request asks HTTPS_PROXY for a tunnel', async () => {
  const remote = await remoteServer();
  const asked: unknown[] = [];
  const proxy = createServer().listen(0, '127.0.0.1');
  proxy.on('connect', ({ url }, socket) => asked.push(url) && socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  const env = { HTTPS_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
  const model = await openModel('openai-compatible/x', { baseUrl: `https://${remote.host}/v1`, env });
  await expect(model.reply(request())).rejects.toMatchObject({ code: 'MODEL_UNREACHABLE' });
  expect([asked, remote.connections]).toEqual([[remote.host], 0]);
  await expect(openModel('ollama/x', { env: { HTTPS_PROXY: 'ftp://me:secret@x' } })).rejects.toThrow(/^HTTPS_PROXY/);
});

test('ANTHROPIC_AUTH_TOKEN is sent as a bearer token', async () => {
  const { step, last } = await strictConversation('anthropic', undefined, { env: { ANTHROPIC_AUTH_TOKEN: 'token' } });
  await step();
  expect([last().headers.authorization, last().headers['x-api-key']]).toEqual(['Bearer token', undefined]);
});

test.each([
  ['anthropic', 'vertex/claude-sonnet-5-5'],
  ['gemini', 'vertex/gemini-3.5-flash'],
] as const)('%s is reached on Vertex with an access token', async (protocol, name) => {
  const env = { CLOUDSDK_AUTH_ACCESS_TOKEN: 'token' };
  const { step, last, server, file } = await strictConversation(protocol, undefined, { name, env });
  await step([file('a.png', png(4, 4))]);
  expect((await step()).usage?.cost).toBeGreaterThan(0);
  expect([last().headers.authorization, last().media.length, server.refusals]).toEqual(['Bearer token', 1, []]);
});

/** One message of AWS's event stream encoding. */
function awsEvent([type, payload]: [string, object]): Buffer {
  const header = (name: string, value: string) => [
    name.length,
    ...Buffer.from(name),
    7,
    0,
    value.length,
    ...Buffer.from(value),
  ];
  const headers = Buffer.from([...header(':message-type', 'event'), ...header(':event-type', type)]);
  const message = Buffer.concat([Buffer.alloc(12), headers, Buffer.from(JSON.stringify(payload)), Buffer.alloc(4)]);
  message.writeUInt32BE(message.length);
  message.writeUInt32BE(headers.length, 4);
  message.writeUInt32BE(crc32(message.subarray(0, 8)), 8);
  message.writeUInt32BE(crc32(message.subarray(0, -4)), message.length - 4);
  return message;
}

test('Bedrock gets a signed request with cache points, its reasoning and the image', async () => {
  const stream: [string, object][] = [
    ['contentBlockDelta', { contentBlockIndex: 0, delta: { reasoningContent: { text: 'Hm.' } } }],
    ['contentBlockDelta', { contentBlockIndex: 0, delta: { reasoningContent: { signature: 'SIGNED' } } }],
    ['contentBlockStop', { contentBlockIndex: 0 }],
    ['contentBlockStart', { contentBlockIndex: 1, start: { toolUse: { toolUseId: 'c1', name: 'weather' } } }],
    ['contentBlockDelta', { contentBlockIndex: 1, delta: { toolUse: { input: '{"city":"Oslo"}' } } }],
    ['contentBlockStop', { contentBlockIndex: 1 }],
    ['messageStop', { stopReason: 'tool_use' }],
    ['metadata', { usage: { inputTokens: 3, outputTokens: 7, totalTokens: 18, cacheReadInputTokens: 8 } }],
  ];
  const { url, requests } = await modelServer((response) => response.end(Buffer.concat(stream.map(awsEvent))));
  const env = { AWS_ACCESS_KEY_ID: 'AKIDEXAMPLE', AWS_SECRET_ACCESS_KEY: 'secret', AWS_REGION: 'eu-west-1' };
  const name = 'bedrock/global.anthropic.claude-sonnet-5-5';
  const { step, file } = conversation(() => openModel(name, { baseUrl: url, env }));
  await step([file('a.png', png(4, 4))]);
  expect((await step()).usage).toMatchObject({ inputTokens: 11, cachedInputTokens: 8, cost: expect.any(Number) });
  const { headers, body } = requests[1]!;
  expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/\d+\/eu-west-1\/bedrock/);
  expect(body.messages[1].content[0].reasoningContent.reasoningText).toEqual({ text: 'Hm.', signature: 'SIGNED' });
  expect(body.messages[2].content.flatMap(Object.keys)).toEqual(['toolResult', 'text', 'image', 'cachePoint']);
  await expect(openModel(name, { baseUrl: url })).rejects.toMatchObject({ code: 'MODEL_KEY_MISSING' });
});
