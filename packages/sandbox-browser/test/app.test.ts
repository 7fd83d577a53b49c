// The sandbox in a built app, served with a strict Content-Security-Policy.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { mimeTypeOf } from '@skillhelm/core';
import { chromium, type Browser, type Page } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { chromiumLaunchOptions, hasChromium } from '../../../test-support/programs.ts';
import { testRegistry } from '../../../test-support/registry-fixture.ts';
import { copyPythonPackages, copySandboxAssets, sandboxAssetsPlugin } from '../src/vite.ts';

declare const app: Record<'run' | 'runInWorker', (files: Record<string, string>, setting?: unknown) => Promise<any>>;

// These are the policies of docs/browser.md.
const workerTierPolicy = "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self' blob:";

describe.runIf(hasChromium())('in a built app', () => {
  const servers: Server[] = [];
  const hits: string[] = [];
  let folder: string;
  let browser: Browser;
  let page: Page;
  let api: { port: number; url: string };

  async function listen(listener: RequestListener) {
    const server = createServer(listener).listen(0, '127.0.0.1');
    server.on('upgrade', (request, socket) => void (hits.push(`upgrade ${request.url}`), socket.destroy()));
    servers.push(server);
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    return { port, url: `http://127.0.0.1:${port}` };
  }

  async function openApp(policy: string, exempt = '/skillhelm/frame.html') {
    const { url } = await listen(({ url: path = '' }, response) => {
      const file = join(folder, path);
      if (!existsSync(file)) return void (hits.push(path), response.writeHead(404).end());
      if (path !== exempt) response.setHeader('content-security-policy', policy);
      response.writeHead(200, { 'content-type': mimeTypeOf(path) }).end(readFileSync(file));
    });
    const opened = await browser.newPage();
    await opened.goto(`${url}/index.html`);
    return opened;
  }

  const run = (files: Record<string, string>, port?: number) =>
    page.evaluate(([files, port]) => app.run(files, port), [files, port] as const);
  const runInWorker = (on: Page, files: Record<string, string>, setting: object) =>
    on.evaluate(([files, setting]) => app.runInWorker(files, setting), [files, setting] as const);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'skillhelm-test-'));
    const root = join(import.meta.dirname, 'app');
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      plugins: [sandboxAssetsPlugin()],
      build: { outDir: folder },
    });
    browser = await chromium.launch(chromiumLaunchOptions);
    api = await listen(async (request, response) => {
      hits.push(request.url!);
      response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
      if (request.url === '/moved') response.writeHead(302, { location: '/elsewhere' }).end();
      else response.end(`${request.method} ${await text(request)} ${request.headers.cookie ?? 'no cookie'}`);
    });
    page = await openApp(`default-src 'self'; connect-src 'self' ${api.url}`);
    await page.evaluate(() => {
      document.cookie = 'session=canary';
      localStorage.setItem('key', 'canary');
      return caches.open('canary');
    });
  });

  beforeEach(() => void (hits.length = 0));

  afterAll(async () => {
    await browser?.close();
    for (const server of servers) server.close();
    rmSync(folder, { recursive: true, force: true });
  });

  const requests = () => ({
    'main.ts': `export async function run(): Promise<void> {
      console.log(await (await fetch('${api.url}/a', { method: 'POST', body: 'é' })).text());
    }`,
    'main.py': `import urllib.request\nprint(urllib.request.urlopen('${api.url}/a', 'é'.encode()).read().decode())`,
    'main.sh': `curl -sS -d é ${api.url}/a && echo`,
  });

  test.each(['main.ts', 'main.py', 'main.sh'] as const)(
    '%s reaches only a host that the broker allows',
    async (name) => {
      const files = { [name]: requests()[name] };
      const refused = await run(files);
      expect(`${refused.stderr}${refused.error?.message}`).toContain(
        `Connecting to 127.0.0.1:${api.port} is not allowed`,
      );
      expect(hits).toEqual([]);
      expect(await run(files, api.port)).toMatchObject({ exitCode: 0, stdout: 'POST é no cookie\n' });
    },
  );

  test('a redirect is not followed', async () => {
    const outcome = await run({ 'main.js': `export const run = () => fetch('${api.url}/moved')` }, api.port);
    expect(outcome.exitCode).toBe(1);
    expect(hits).toEqual(['/moved']);
  });

  test("the frame's policy stops a worker that still has fetch and WebSocket", async () => {
    await run({ 'main.js': 'export function run() {}' });
    const frame = page.frames().find((frame) => frame.url().endsWith('frame.html'))!;
    const source = `
      const socket = () => new Promise((ok, fail) => Object.assign(new WebSocket('ws://127.0.0.1:${api.port}/c'), { onopen: ok, onerror: fail }));
      const tries = [
        () => fetch('${api.url}/a', { mode: 'no-cors' }), () => import('${api.url}/b'), socket,
        () => fetch('${new URL('/d', page.url())}', { mode: 'no-cors' }), () => import('${new URL('/e', page.url())}'),
        () => indexedDB.open('any'), () => caches.keys(), () => navigator.storage.getDirectory(),
      ];
      postMessage((await Promise.allSettled(tries.map(async (attempt) => attempt()))).map(({ status }) => status));`;
    const inWorker = (source) => {
      const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: 'module' });
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    };
    expect(await frame.evaluate(inWorker, source)).toEqual(Array(8).fill('rejected'));
    expect(hits).toEqual([]);

    // The control: from a page with no policy, the same worker reaches both servers by every route.
    const unguarded = await browser.newPage();
    await unguarded.goto(`${api.url}/control`);
    await unguarded.evaluate(inWorker, source);
    await unguarded.close();
    expect(hits).toEqual(expect.arrayContaining(['/a', '/b', 'upgrade /c', '/d', '/e']));
  });

  const probe = {
    'main.js': `export const run = () => ({
      origin,
      present: ['document', 'parent', 'localStorage', 'cookieStore', 'indexedDB', 'caches', 'XMLHttpRequest'].filter((name) => name in self),
      storage: 'storage' in navigator,
    })`,
  };
  const nothing = { present: [], storage: false };

  test("a script has none of the page's origin, DOM, cookies or storage", async () => {
    expect((await run(probe)).value).toEqual({ origin: 'null', ...nothing });
  });

  test("a Worker borrows the page's iframe", async () => {
    const outcome = await runInWorker(page, probe, { lend: true, tier: 'worker' });
    expect(outcome).toMatchObject({ value: { origin: 'null', ...nothing }, isolation: { tier: 'iframe' } });
  });

  test('a Worker with no iframe takes the worker tier only on request, and says what that is', async () => {
    const open = await openApp(workerTierPolicy);
    expect((await runInWorker(open, probe, {})).thrown.code).toBe('SANDBOX_UNAVAILABLE');
    expect(await runInWorker(open, probe, { tier: 'worker' })).toMatchObject({
      value: nothing,
      isolation: { tier: 'worker', files: 'none', network: 'patched' },
    });
  });

  test("the worker tier's policy is enough for Python", async () => {
    const outcome = await runInWorker(
      await openApp(workerTierPolicy),
      { 'main.py': 'print(6 * 7)' },
      { tier: 'worker' },
    );
    expect(outcome).toMatchObject({ exitCode: 0, stdout: '42\n' });
  });

  test("the app's policy on frame.html gives an error that names it", async () => {
    const strict = await openApp("default-src 'self'", '');
    await strict.clock.install();
    const outcome = strict.evaluate(() => app.run({ 'main.js': 'export function run() {}' }));
    await strict.waitForEvent('console', (message) => message.text().includes('inline script'));
    await strict.clock.fastForward(60_000);
    expect((await outcome).thrown).toMatchObject({
      code: 'SANDBOX_UNAVAILABLE',
      remedy: expect.stringContaining('frame.html'),
    });
  });

  test('a policy that forbids the worker tier gives an error', async () => {
    expect((await runInWorker(page, probe, { tier: 'worker' })).thrown.code).toBe('SANDBOX_FAILED');
  });
});

test('the files can be copied for another bundler, with or without Python', () => {
  const [all, small] = [tempFolder(), tempFolder()];
  copySandboxAssets(all);
  copySandboxAssets(small, { python: false });
  expect(readdirSync(small)).toEqual(expect.arrayContaining(['frame.html', 'guest.js', 'shell.js']));
  const pyodide = readdirSync(all).filter((name) => !existsSync(join(small, name)));
  expect(pyodide).toEqual([
    'pyodide-lock.json',
    'pyodide.asm.mjs',
    'pyodide.asm.wasm',
    'pyodide.mjs',
    'python_stdlib.zip',
  ]);
});

test('so can Python packages, in either order', async () => {
  await testRegistry({ python: [{ name: 'a', requires: ['b'] }, { name: 'b' }] });
  const folder = tempFolder();
  await copyPythonPackages(folder, { with: ['a'] });
  copySandboxAssets(folder, { python: false });
  expect(Object.keys(JSON.parse(readFileSync(join(folder, 'wheels.json'), 'utf8')))).toEqual(['b', 'a']);
  expect(readdirSync(folder)).toContain('b-1.0-py3-none-any.whl');
});
