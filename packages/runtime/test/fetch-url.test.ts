import type { RequestListener } from 'node:http';
import type { Json, Question } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { memoryStore } from '@skillhelm/state-journal';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { png, slidePdf } from '../../../test-support/media.ts';
import { remoteServer, testServer } from '../../../test-support/servers.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime, type RuntimeOptions } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

async function setUp(options: RuntimeOptions = {}, answer: Json = false) {
  const ask = vi.fn<(question: Question) => Promise<Json>>(async () => answer);
  const runtime = await createRuntime({
    cwd: tempFolder(),
    roots: [],
    store: memoryStore(),
    prompter: { ask },
    ...options,
  });
  onTestFinished(() => runtime.close());
  let within: string | undefined;
  async function get(url: string, offset?: number): Promise<any> {
    const { runId, result, status } = await runtime.callTool('fetch_url', { url, offset: offset ?? null }, { within });
    within = runId;
    return { ...result, runStatus: status };
  }
  return { runtime, ask, get };
}

const serving =
  (pages: Record<string, [type: string, body: string | Uint8Array]>): RequestListener =>
  ({ url = '' }, response) => {
    const [type, body] = pages[url] ?? ['text/html', '<h1>No such page</h1>'];
    response.writeHead(url in pages ? 200 : 404, type ? { 'content-type': type } : {}).end(body);
  };

test('a page comes as readable text in its own encoding, and an image or a PDF as media', async () => {
  const article = `<html><head><title>Prices</title><style>p{}</style><script>track()</script></head><body>
    <h2>Tea &amp; cake</h2><p>See <a href="../terms">the terms</a>.<img src="data:image/png;base64,AAAA"></p>
    <table><tr><th>Item</th><th>Cost</th></tr><tr><td>Tea</td><td>3</td></tr></table><pre>a\n  b</pre></body></html>`;
  const server = await remoteServer(
    serving({
      '/shop/a/prices': ['text/html', article],
      '/header': ['text/html; charset="Shift_JIS"', Buffer.from('<meta charset=utf-8>\x93\xFA\x96\x7B', 'latin1')],
      '/meta': ['text/html', Buffer.from('<meta charset="koi8-r">\xC4\xC1', 'latin1')],
      '/wide': ['text/plain; charset=utf-16le', Buffer.from('<b>é</b>', 'utf16le')],
      '/unnamed': ['text/plain; charset=nonsense', Buffer.from('café', 'latin1')],
      '/deep': ['text/html', `Top${'<div>'.repeat(20_000)}`],
      '/long': [
        'text/html',
        `<script>${'"<p>no";'.repeat(9000)}</script>${`<p class="${'c'.repeat(90)}">a`.repeat(2000)}`,
      ],
      '/logo': ['text/plain', png],
      '/deck.pdf': ['', slidePdf()],
      '/font': ['image/png', new Uint8Array(9)],
    }),
  );
  const { get } = await setUp({ allowNet: [server.host] });
  const text = async (path: string) => (await get(server.url + path)).output.content;

  expect(await text('/shop/a/prices')).toBe(
    `Prices\n\n## Tea & cake\n\nSee the terms [${server.url}/shop/terms].\n\n| Item | Cost\n| Tea | 3\n\na\n  b`,
  );
  expect([await text('/header'), await text('/meta'), await text('/wide'), await text('/unnamed')]).toEqual([
    '日本',
    'да',
    '<b>é</b>',
    'café',
  ]);
  expect((await text('/long')).split(/\n+/)).toEqual(Array(2000).fill('a'));
  expect(await text('/deep')).toMatch(/^Top/);
  expect((await get(`${server.url}/logo`)).media).toMatchObject([{ mimeType: 'image/png', size: png.length }]);
  expect((await get(`${server.url}/deck.pdf`)).media).toMatchObject([
    { name: 'deck.pdf', mimeType: 'application/pdf' },
  ]);
  expect((await get(`${server.url}/font`)).output).toMatchObject({
    size: 9,
    note: expect.stringContaining('not text'),
  });
  expect(await get(`${server.url}/gone`)).toMatchObject({ error: { code: 'HTTP_FAILED' }, output: '# No such page' });
  for (const url of ['example', 'data:,a', `http://me:pw@${server.host}/`]) {
    expect((await get(url)).error.code).toBe('INVALID_ARGUMENTS');
  }
});

test('the ranges of a long page fit together, and cost one request', async () => {
  let requests = 0;
  const server = await remoteServer((_, response) => response.end(`${++requests} ✓`.repeat(500)));
  const { get } = await setUp({ allowNet: [server.host], limits: { inlineResultBytes: 1024 } });
  const parts: string[] = [];
  for (let offset = 0; offset !== undefined;) {
    const { output } = await get(server.url, offset);
    parts.push(output.content);
    offset = output.nextOffset;
  }
  expect([parts.length, parts.join('')]).toEqual([3, '1 ✓'.repeat(500)]);
  expect((await get(server.url)).output.content).toMatch(/^2 ✓/);
});

test('each host of a redirect is put to the policy before it is reached', async () => {
  const target = await remoteServer();
  const first = await remoteServer((_, response) => response.writeHead(302, { location: `${target.url}/b` }).end());
  const refusing = await setUp({ allowNet: [first.host] });
  expect((await refusing.get(first.url)).error.code).toBe('NETWORK_DENIED');
  expect(refusing.ask.mock.calls.map(([{ message }]) => message)).toEqual([`Connect to ${target.host}?`]);
  expect(target.connections).toBe(0);

  const { runtime } = await setUp({ allowNet: [first.host], prompter: undefined });
  const parked = await runtime.callTool('fetch_url', { url: first.url });
  expect([parked.status, target.connections]).toEqual(['waiting', 0]);
  expect((await runtime.resume(parked.runId, { answer: 'once' })).output).toMatchObject({
    url: `${target.url}/b`,
    content: 'served',
  });
});

test('a request that breaks off neither blocks the run nor lapses the grant', async () => {
  const server = await remoteServer(({ url }, response) =>
    url === '/' ? response.end('served') : response.write('half', () => response.destroy()),
  );
  const { get, ask } = await setUp({}, 'run');
  expect(await get(`${server.url}/breaks`)).toMatchObject({ runStatus: 'failed', error: { code: 'NETWORK_FAILED' } });
  expect((await get(server.url)).output.content).toBe('served');
  expect(ask).toHaveBeenCalledTimes(1);
});

test("the host's loopback is reached only where it was granted", async () => {
  const [granted, other] = [await testServer(), await testServer()];
  const { get } = await setUp({ allowNet: [granted.host] });
  expect((await get(granted.url)).output.content).toBe('served');
  expect([(await get(other.url)).error.code, other.connections]).toEqual(['NETWORK_DENIED', 0]);
});

test.for([true, false])(
  "a skill's WebFetch entry pre-approves its host if the skill is trusted (%s)",
  async (trusted) => {
    const server = await remoteServer();
    const text = skillText('news', { frontmatter: `allowed-tools: WebFetch(domain:${server.host})` });
    const model = scriptedModel([
      toolCall('activate_skill', { name: 'news' }),
      toolCall('fetch_url', { url: server.url }),
      'Done.',
    ]);
    const { runtime, ask } = await setUp({ cwd: tempFolder({ 'mine/news/SKILL.md': text }), roots: ['mine'], model });
    const { digest } = await runtime.catalog.open('news');
    if (trusted) await runtime.trust.grant({ kind: 'skill', name: 'news', digest });
    await runtime.run('Read the news');
    expect([ask.mock.calls.length, server.connections]).toEqual(trusted ? [0, 1] : [1, 0]);
  },
);

test("a redirect does not lead round a skill's disallowed-tools", async () => {
  const target = await remoteServer();
  const first = await testServer((_, response) => response.writeHead(302, { location: target.url }).end());
  const text = skillText('news', { frontmatter: 'disallowed-tools: WebFetch(domain:127.0.0.2)' });
  const cwd = tempFolder({ 'mine/news/SKILL.md': text });
  const { runtime } = await setUp({ cwd, roots: ['mine'], allowNet: [first.host, target.host] });
  const { runId } = await runtime.activate('news');
  const { error } = await runtime.callTool('fetch_url', { url: first.url }, { within: runId });
  expect([error?.code, first.connections, target.connections]).toEqual(['TOOL_NOT_ALLOWED', 1, 0]);
});

test('it is not offered without a network', async () => {
  const { runtime } = await setUp({ scripts: { network: false } });
  const names = (await runtime.tools()).map(({ name }) => name);
  expect(names).toContain('read_file');
  expect(names).not.toContain('fetch_url');
});
