import { defaultLimits, memoryFiles } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { available, findProgram } from '../../../test-support/programs.ts';
import { remoteServer, testServer } from '../../../test-support/servers.ts';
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

async function shellIn(options: NodeSandboxOptions, allowed: string[], hostPorts?) {
  const sandbox = await createNodeSandbox({ tier: 'os', ...options });
  onTestFinished(() => sandbox.close());
  const session = await sandbox.open({
    workspace: { files: memoryFiles(), path: '/', fresh: true },
    limits: defaultLimits,
    network: { authorize: async (host, port) => allowed.includes(`${host}:${port}`), hostPorts },
  });
  return (command: string, URL: string) => runProcess(session, { kind: 'shell', command, env: { URL } });
}

const hasPrograms = ['bwrap', 'socat', 'rg', 'curl', 'python3'].every((name) => available(findProgram(name), name));

describe.runIf(hasPrograms).each(['bubblewrap', 'sandbox-runtime'] as const)('under %s', (backend) => {
  const options = { backend };
  test.each(Object.entries(clients))('%s reaches an allowed host and no other', async (_, command) => {
    const [allowed, other] = [await remoteServer(), await remoteServer()];
    const redirecting = await remoteServer((_, response) => response.writeHead(302, { location: other.url }).end());
    const shell = await shellIn(options, [allowed.host, redirecting.host]);
    expect(await shell(command, allowed.url)).toMatchObject({ exitCode: 0, stdout: 'served', stderr: '' });
    expect((await shell(command, other.url)).stdout).not.toContain('served');
    expect((await shell(command, redirecting.url)).stdout).not.toContain('served');
    expect([redirecting.connections, other.connections]).toEqual([1, 0]);
  });

  test('even an allowed host is out of reach past the proxy', async () => {
    const server = await remoteServer();
    const shell = await shellIn(options, [server.host]);
    expect((await shell(`curl -s --noproxy '*' "$URL"`, server.url)).exitCode).toBe(7);
    expect(server.connections).toBe(0);
  });

  test("a port of the host's loopback is reached only where it was granted", async () => {
    const [granted, other] = [await testServer(), await testServer()];
    const shell = await shellIn(options, [granted.host], [granted.port]);
    expect((await shell(clients.curl, granted.url)).stdout).toBe('served');
    expect((await shell(clients.curl, other.url)).exitCode).not.toBe(0);
    expect(other.connections).toBe(0);
  });

  test('large bodies arrive whole, in both directions and through a tunnel', async () => {
    const server = await remoteServer((request, response) => void request.pipe(response));
    const shell = await shellIn(options, [server.host]);
    const send = (flag: string) => `head -c 8000000 /dev/zero | curl -s ${flag} --data-binary @- "$URL" | wc -c`;
    expect((await shell(`${send('')}; ${send('-p')}`, server.url)).stdout).toBe('8000000\n8000000\n');
  });
});
