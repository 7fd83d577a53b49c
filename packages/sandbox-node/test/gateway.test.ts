import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { ErrorInfo } from '@skillhelm/core';
import { Server } from 'proxy-chain';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { stubVariables, testRegistry } from '../../../test-support/registry-fixture.ts';
import { wheel } from '../../../test-support/registry.ts';
import { testServer } from '../../../test-support/servers.ts';
import { createGateway } from '../src/packages/gateway.ts';

const packages = { python: [{ name: 'greeting' }], npm: [{ name: 'shout' }, { name: '@acme/tool' }] };
const [page, file] = ['/-/python/greeting/', '/-/python/greeting/greeting-1.0-py3-none-any.whl'];
const tarball = '/shout/-/shout-1.0.0.tgz';
const basic = (pair: string) => `Basic ${btoa(pair)}`;

async function openGateway({ cacheFolder = tempFolder(), allowed = true } = {}) {
  const gateway = createGateway({ cacheFolder });
  onTestFinished(() => gateway.close());
  const log = { questions: 0, failures: [] as ErrorInfo[] };
  const access = { authorize: async () => (log.questions++, allowed), onFailure: (error) => log.failures.push(error) };
  const { port, url } = await testServer((incoming, response) => gateway.serve(incoming, response, access));
  // Unlike fetch, this sends a path as it is written.
  const ask = (path: string, { body = '', ...options } = {} as any) =>
    new Promise<{ status?: number; text: string }>((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, ...options }, async (response) =>
        resolve({ status: response.statusCode, text: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  const statuses = async (...paths: string[]) =>
    (await Promise.all(paths.map((path) => ask(path)))).map(({ status }) => status);
  return { log, ask, statuses, url };
}

test.each([false, true])('a Python page (JSON upstream: %s) leads back to the gateway, in both forms', async (json) => {
  const registry = await testRegistry({ ...packages, json });
  const { ask, url } = await openGateway();
  expect((await ask('/-/python/Greeting')).text).toMatch(/href="greeting-1.0-py3-none-any.whl#sha256=\w{64}"/);
  const { text: listed } = await ask(page, { headers: { accept: 'application/vnd.pypi.simple.v1+json' } });
  expect(listed).not.toContain(registry.url);
  const download = await fetch(new URL(JSON.parse(listed).files[0].url, url + page));
  expect(Buffer.from(await download.arrayBuffer())).toEqual(wheel({ name: 'greeting' }));
});

test('npm gets addresses that suit a lock file, and other clients the gateway', async () => {
  await testRegistry(packages);
  const { ask, statuses, url } = await openGateway();
  const addressFor = async (agent: string) =>
    JSON.parse((await ask('/@acme%2ftool', { headers: { 'user-agent': agent } })).text).versions['1.0.0'].dist.tarball;
  expect(await addressFor('npm/11.0.0 node/v24')).toBe('https://registry.npmjs.org/@acme/tool/-/tool-1.0.0.tgz');
  expect(await addressFor('Bun/1.2')).toBe(`${url}/@acme/tool/-/tool-1.0.0.tgz`);
  expect(await statuses('/@acme/tool/-/tool-1.0.0.tgz', '/absent', '/-/python/absent/')).toEqual([200, 404, 404]);
});

test('a file is downloaded once, for all requests and later gateways, and is still not served unasked', async () => {
  const registry = await testRegistry(packages);
  const cacheFolder = tempFolder();
  for (const _ of [1, 2]) {
    const { statuses } = await openGateway({ cacheFolder });
    expect(await statuses(file, file, tarball, tarball)).toEqual([200, 200, 200, 200]);
  }
  expect(registry.requests.filter(({ url }) => /files|download/.test(url!))).toHaveLength(2);

  registry.requests.length = 0;
  const refusing = await openGateway({ cacheFolder, allowed: false });
  expect(await refusing.statuses(page, file, tarball)).toEqual([403, 403, 403]);
  expect(refusing.log.failures[0]).toMatchObject({ code: 'PACKAGES_DENIED' });
  expect(registry.requests).toEqual([]);
});

test('a file that fails its hash is neither served nor kept', async () => {
  const { routes } = await testRegistry(packages);
  const { statuses } = await openGateway();
  const path = '/files/greeting-1.0-py3-none-any.whl';
  const whole = routes.get(path)!;
  routes.set(path, 'damaged');
  expect(await statuses(file)).toEqual([424]);
  routes.set(path, whole);
  expect(await statuses(file)).toEqual([200]);
});

test('uploads, queries and other paths are refused unasked, and reach no registry', async () => {
  const registry = await testRegistry(packages);
  const { ask, statuses, log } = await openGateway();
  for (const method of ['PUT', 'POST', 'DELETE']) expect((await ask('/shout', { method, body: '' })).status).toBe(405);
  const paths = [
    '/shout?note=1',
    `${page}?note=1`,
    '/-/whoami',
    '/-/python/',
    '/../shout',
    '/shout/../x',
    '/%2e%2e/x',
    '//x',
  ];
  expect(await statuses(...paths)).toEqual(paths.map(() => 404));
  expect(log).toMatchObject({ questions: 0, failures: Array(3).fill({ code: 'REGISTRY_READ_ONLY' }) });
  expect(registry.requests).toEqual([]);
});

test("neither a guest's headers, its body nor a file name of its choosing is passed on", async () => {
  const registry = await testRegistry(packages);
  const { ask } = await openGateway();
  const headers = { accept: 'note', cookie: 'note', authorization: 'note', 'user-agent': 'note', 'content-length': 4 };
  for (const path of [page, '/shout']) expect((await ask(path, { headers, body: 'note' })).status).toBe(200);
  for (const path of [`${page}greeting-1note.zip`, '/shout/-/note.tgz']) expect((await ask(path)).status).toBe(404);
  expect(JSON.stringify(registry.requests)).not.toContain('note');
});

test("a listing cannot name the host's files, nor an npm package another server", async () => {
  const { routes } = await testRegistry();
  const other = await testServer();
  const folder = tempFolder({ 'greeting-1.0-py3-none-any.whl': 'private' });
  routes.set('/simple/greeting/', `<a href="file://${folder}/greeting-1.0-py3-none-any.whl">x</a>`);
  routes.set('/npm/shout', JSON.stringify({ versions: { '1.0.0': { dist: { tarball: `${other.url}/x.tgz` } } } }));
  expect(await (await openGateway()).statuses(file, tarball)).toEqual([404, 404]);
  expect(other.connections).toBe(0);
});

describe("the user's settings", () => {
  const secret = 'hunter2/hunter2';
  const inUrl = (url: string) => url.replace('//', `//me:${encodeURIComponent(secret)}@`);
  const write = (content: string) => `${tempFolder({ settings: content })}/settings`;

  test.each<[string, (index: string) => Record<string, string>]>([
    ['a variable', (index) => ({ PIP_INDEX_URL: inUrl(index) })],
    [
      'pip.conf',
      (index) => ({
        PIP_INDEX_URL: '',
        PIP_CONFIG_FILE: write(
          `[global]\nindex_url = ${index}none/\n[install]\nextra-index-url:\n  # ours\n  ${inUrl(index)}\n`,
        ),
      }),
    ],
    ['netrc', () => ({ NETRC: write(`machine 127.0.0.1\n  login me\n  password "${secret}"\n`) })],
    [
      'uv.toml',
      (index) => ({
        PIP_INDEX_URL: '',
        UV_CONFIG_FILE: write(`[[index]]\nname = "our-own"\nurl = "${index}"\ndefault = true\n`),
        UV_INDEX_OUR_OWN_USERNAME: 'me',
        UV_INDEX_OUR_OWN_PASSWORD: secret,
      }),
    ],
  ])("give a Python index's password from %s", async (_, settings) => {
    const registry = await testRegistry({ ...packages, authorization: basic(`me:${secret}`) });
    stubVariables(settings(registry.pythonIndex));
    const { ask, statuses } = await openGateway();
    expect(await statuses(page, file)).toEqual([200, 200]);
    expect((await ask(page)).text).not.toContain('hunter2');
  });

  test("give a scope's registry and token, which a redirect does not take along", async () => {
    const scoped = await testRegistry({ ...packages, authorization: `Bearer ${secret}` });
    const usual = await testRegistry(packages);
    const path = '/npm/download/@acme/tool/1.0.0';
    scoped.routes.set(path, { redirect: usual.url + path });
    const npmrc = `@acme:registry=${scoped.npmRegistry}\n${scoped.npmRegistry.slice(5)}:_authToken=\${ACME_TOKEN}\n`;
    stubVariables({ npm_config_userconfig: write(npmrc), ACME_TOKEN: secret });
    expect(await (await openGateway()).statuses('/@acme/tool/-/tool-1.0.0.tgz', '/shout')).toEqual([200, 200]);
    expect(scoped.requests.map(({ url }) => url)).toEqual(['/npm/@acme%2ftool', path]);
    expect(JSON.stringify(usual.requests)).not.toContain('hunter2');
  });

  test.each([
    ['is refused', inUrl, 'credentials (401)'],
    ['is no address', (index) => inUrl(index).replace('http', 'htp'), 'cannot be read'],
  ])('show no credential when one %s', async (_, address, reason) => {
    const registry = await testRegistry({ ...packages, authorization: 'another' });
    stubVariables({ PIP_INDEX_URL: address(registry.pythonIndex) });
    const { ask, log } = await openGateway();
    const told = JSON.stringify([await ask(page), log.failures]);
    expect(told).toContain(reason);
    expect(told).not.toContain('hunter2');
  });

  test.runIf(available(findProgram('openssl'), 'openssl'))(
    'give the certificates of a mirror, also behind a proxy',
    async () => {
      const cwd = tempFolder();
      const made =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=mirror';
      execFileSync('openssl', [...made.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], { cwd, stdio: 'ignore' });
      await testRegistry({
        ...packages,
        tls: { key: readFileSync(`${cwd}/key`, 'utf8'), cert: readFileSync(`${cwd}/cert`, 'utf8') },
      });
      expect(await (await openGateway()).statuses(file, tarball)).toEqual([424, 424]);
      stubVariables({ PIP_CERT: `${cwd}/cert`, npm_config_cafile: `${cwd}/cert` });
      expect(await (await openGateway()).statuses(file, tarball)).toEqual([200, 200]);

      const tunnels: string[] = [];
      const proxy = new Server({
        host: '127.0.0.1',
        port: 0,
        prepareRequestFunction: ({ hostname }) => void tunnels.push(hostname),
      });
      await proxy.listen();
      onTestFinished(() => proxy.close(true));
      stubVariables({ https_proxy: `127.0.0.1:${proxy.port}`, no_proxy: '' });
      expect(await (await openGateway()).statuses(page, '/shout')).toEqual([200, 200]);
      expect(tunnels).toHaveLength(2);
    },
  );

  test('give a proxy, and the hosts that go round it', async () => {
    const registry = await testRegistry(packages);
    const proxied: string[] = [];
    const proxy = await testServer(({ url = '' }, response) => {
      proxied.push(url);
      response.end(registry.routes.get(new URL(url).pathname));
    });
    stubVariables({ http_proxy: proxy.url, no_proxy: '' });
    expect(await (await openGateway()).statuses('/shout')).toEqual([200]);
    stubVariables({ no_proxy: '127.0.0.1' });
    expect(await (await openGateway()).statuses(page)).toEqual([200]);
    expect(proxied).toEqual([`${registry.npmRegistry}shout`]);
    expect(registry.requests).toHaveLength(1);
  });

  test('give a folder of wheels in place of an index', async () => {
    const registry = await testRegistry(packages);
    const folder = tempFolder({ 'greeting-1.0-py3-none-any.whl': 'wheel', 'greeting-notes.txt': 'private' });
    stubVariables({ PIP_NO_INDEX: '1', PIP_FIND_LINKS: folder });
    const { ask, statuses } = await openGateway();
    expect((await ask(file)).text).toBe('wheel');
    expect(await statuses(`${page}greeting-notes.txt`)).toEqual([404]);
    expect(registry.requests).toEqual([]);
  });
});
