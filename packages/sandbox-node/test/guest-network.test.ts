import { chmodSync } from 'node:fs';
import { defaultLimits, memoryFiles } from '@skillhelm/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { testServer } from '../../../test-support/servers.ts';
import { createNodeSandbox, type NodeSandboxOptions } from '../src/index.ts';

const clients: Record<string, string> = {
  curl: 'curl -fsSL "$URL"',
  python: `python3 -c 'import os, urllib.request as r; print(r.urlopen(os.environ["URL"]).read().decode(), end="")'`,
  // Older versions of Node take no proxy from the environment.
  ...(process.allowedNodeEnvironmentFlags.has('--use-env-proxy') && {
    'node fetch': `node -e 'fetch(process.env.URL).then(async (r) => process.stdout.write(await r.text()))'`,
    'node http': `node -e 'http.get(process.env.URL, (r) => r.pipe(process.stdout))'`,
  }),
};

async function shellIn(options: NodeSandboxOptions, allowed: string[], env = {}) {
  const sandbox = await createNodeSandbox({ tier: 'os', ...options });
  onTestFinished(() => sandbox.close());
  return (command: string, URL: string) =>
    sandbox.run({
      program: { kind: 'shell', command, skills: [] },
      workspace: { files: memoryFiles(), path: '/', fresh: true },
      limits: defaultLimits,
      env: { URL, ...env },
      mounts: Object.values(env),
      network: { authorize: async (host, port) => allowed.includes(`${host}:${port}`) },
    });
}

const hasPrograms = ['bwrap', 'socat', 'rg', 'curl', 'python3'].every((name) => available(findProgram(name), name));

describe.runIf(hasPrograms).each(['bubblewrap', 'sandbox-runtime'] as const)('under %s', (backend) => {
  const options = { backend };
  test.each(Object.entries(clients))('%s reaches an allowed host and no other', async (_, command) => {
    const [allowed, other] = [await testServer(), await testServer()];
    const redirecting = await testServer((_, response) => response.writeHead(302, { location: other.url }).end());
    const shell = await shellIn(options, [allowed.host, redirecting.host]);
    expect(await shell(command, allowed.url)).toMatchObject({ exitCode: 0, stdout: 'served', stderr: '' });
    expect((await shell(command, other.url)).stdout).not.toContain('served');
    expect((await shell(command, redirecting.url)).stdout).not.toContain('served');
    expect([redirecting.connections, other.connections]).toEqual([1, 0]);
  });

  test('even an allowed host is out of reach past the proxy', async () => {
    const server = await testServer();
    const shell = await shellIn(options, [server.host]);
    expect((await shell(`curl -s --noproxy '*' "$URL"`, server.url)).exitCode).toBe(7);
    expect(server.connections).toBe(0);
  });

  test('large bodies arrive whole, in both directions and through a tunnel', async () => {
    const server = await testServer((request, response) => void request.pipe(response));
    const shell = await shellIn(options, [server.host]);
    const send = (flag: string) => `head -c 8000000 /dev/zero | curl -s ${flag} --data-binary @- "$URL" | wc -c`;
    expect((await shell(`${send('')}; ${send('-p')}`, server.url)).stdout).toBe('8000000\n8000000\n');
  });
});

test.runIf(hasPrograms)('the proxy is reached where there is no working Perl', async () => {
  const server = await testServer();
  const folder = tempFolder({ perl: '#!/bin/sh\nexit 127\n' });
  chmodSync(`${folder}/perl`, 0o755);
  const shell = await shellIn({}, [server.host], { PATH: folder });
  expect(await shell(`perl -v; echo $?; ${clients.curl}`, server.url)).toMatchObject({ stdout: '127\nserved' });
});
