import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { serveHttp } from '../src/node/index.ts';
import { info, serve, urlOf } from './harness.ts';

const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: info };
const initialize = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
const token = 'a-token-that-is-long-enough';

function statusOf(url: string, headers: Record<string, string> = {}, body = initialize) {
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', agent: false, headers: { ...usual, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

test('it binds to loopback, and checks Host, Origin, path, session and size', async () => {
  const url = await urlOf(await serve(skillText('a'), { maxBodyBytes: 1000 }), { maxBodyBytes: 1000 });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect(await statusOf(url, { origin: 'http://localhost:5173' })).toBe(200);
  expect(await statusOf(url, { host: 'other.example' })).toBe(403);
  expect(await statusOf(url, { origin: 'https://other.example' })).toBe(403);
  expect(await statusOf(url, { origin: 'null' })).toBe(403);
  expect(await statusOf(`${url}x`)).toBe(404);
  expect(await statusOf(url, { 'mcp-session-id': 'made-up' })).toBe(404);
  expect(await statusOf(url, {}, '{')).toBe(400);
  expect(await statusOf(url, {}, initialize.padEnd(1001))).toBe(413);
  expect(await statusOf(url, { 'transfer-encoding': 'chunked' }, initialize.padEnd(1001))).toBe(413);
});

test('a token is demanded of every request', async () => {
  const url = await urlOf(await serve(skillText('a')), { token, allowedHosts: ['Proxy.example'] });
  expect(await statusOf(url)).toBe(401);
  expect(await statusOf(url, { authorization: `Bearer ${token}x` })).toBe(401);
  expect(await statusOf(url, { authorization: `bearer ${token}`, host: 'proxy.example' })).toBe(200);
});

test('by default each server has a token of its own', async () => {
  const server = await serve(skillText('a'));
  const [first, second] = [await serveHttp(server), await serveHttp(server)];
  for (const one of [first, second]) onTestFinished(() => one.close());
  expect(await statusOf(first.url)).toBe(401);
  expect(await statusOf(first.url, { authorization: `Bearer ${second.token}` })).toBe(401);
  expect(await statusOf(first.url, { authorization: `Bearer ${first.token}` })).toBe(200);
});

test('it will not be reachable from elsewhere without a token, and names a port that is taken', async () => {
  const server = await serve(skillText('a'));
  for (const options of [{ host: '0.0.0.0' }, { host: '' }, { allowedHosts: ['proxy.example'] }, { token: 'short' }]) {
    await expect(serveHttp(server, { token: false, ...options })).rejects.toMatchObject({ code: 'TOKEN_REQUIRED' });
  }
  const port = Number(new URL(await urlOf(server)).port);
  await expect(serveHttp(server, { port })).rejects.toMatchObject({ code: 'LISTEN_FAILED' });
});
