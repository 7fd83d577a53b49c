import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createTlsServer } from 'node:https';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer, type AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { testServer } from '../../../test-support/servers.ts';
import { isPublicAddress } from '../src/network/addresses.ts';
import { createCheckedFetch } from '../src/network/fetch.ts';
import { createGate } from '../src/network/gate.ts';
import { createProxy } from '../src/network/proxy.ts';

// Only ever classified, never dialled.
describe('addresses', () => {
  test.each(['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
    '%s is public',
    (address) => expect(isPublicAddress(address)).toBe(true),
  );

  test.each(
    `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 100.64.0.1 169.254.1.1 168.63.129.16 192.0.0.192
    224.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a00:1 fd00::1 fe80::1%eth0 fec0::1 ff02::1
    64:ff9b::a00:1 2002:7f00:1:: nonsense`.split(/\s+/),
  )('%s is not', (address) => expect(isPublicAddress(address)).toBe(false));

  test("nor is one of this machine's own", () => expect(isPublicAddress('::ffff:8.8.8.8', ['8.8.8.8'])).toBe(false));
});

/** A gate that allows exactly these `HOST:PORT`s, and to which every name is loopback. */
function gateFor(allowed: string[], beforeConnect = async () => {}, addressesOf = (_name): any => ['127.0.0.1']) {
  const log: string[] = [];
  const ending = new AbortController();
  onTestFinished(() => ending.abort());
  const dial = createGate(
    {
      async authorize(host, port, resolvedFrom) {
        log.push(`authorize ${host}${resolvedFrom ? ` for ${resolvedFrom}` : ''}`);
        return allowed.includes(`${host}:${port}`);
      },
      beforeConnect: (host) => (log.push(`connect ${host}`), beforeConnect()),
    },
    {
      signal: ending.signal,
      resolve: async (name) => (
        log.push(`resolve ${name}`),
        addressesOf(name) ?? Promise.reject(new Error('Not found.'))
      ),
    },
  );
  return { dial, log, ending };
}

describe('the gate', () => {
  test('does not even resolve a name that is not allowed', async () => {
    const { dial, log } = gateFor([]);
    const { port } = await testServer();
    await expect(dial('api.test', port)).rejects.toMatchObject({ code: 'NETWORK_DENIED' });
    expect(log).toEqual(['authorize api.test']);
  });

  test('refuses an allowed name that resolves to loopback, unless that address is allowed too', async () => {
    const server = await testServer();
    const nameOnly = gateFor([`api.test:${server.port}`]);
    await expect(nameOnly.dial('api.test', server.port)).rejects.toMatchObject({
      code: 'NETWORK_DENIED',
      remedy: expect.stringContaining(`--allow-net ${server.host}`),
    });
    expect(nameOnly.log).not.toContain('connect api.test');

    const { dial, log } = gateFor([`api.test:${server.port}`, server.host]);
    expect((await dial('API.test.', server.port)).remotePort).toBe(server.port);
    expect(log).toEqual([
      'authorize api.test',
      'resolve api.test',
      'authorize 127.0.0.1 for api.test',
      'connect api.test',
    ]);
  });

  test('asks about an address under its one spelling', async () => {
    const { dial, log } = gateFor([]);
    await expect(dial('0x7f.1', (await testServer()).port)).rejects.toMatchObject({ code: 'NETWORK_DENIED' });
    expect(log).toEqual(['authorize 127.0.0.1']);
  });

  test('opens nothing unless the call was recorded as external', async () => {
    const server = await testServer();
    const { dial } = gateFor([server.host], () => Promise.reject(new Error('The journal is full.')));
    await expect(dial('127.0.0.1', server.port)).rejects.toThrow('The journal is full.');
    await fetch(server.url);
    expect(server.connections).toBe(1);
  });

  test('bounds the connections of a session, and ends them with it', async () => {
    const server = await testServer();
    const { dial, ending } = gateFor([server.host]);
    const sockets = await Promise.all(Array.from({ length: 256 }, () => dial('127.0.0.1', server.port)));
    await expect(dial('127.0.0.1', server.port)).rejects.toThrow('256 connections');
    ending.abort();
    expect(sockets.filter((socket) => !socket.destroyed)).toEqual([]);
  });
});

describe('the checked fetch', () => {
  test('checks each hop of a redirect, and keeps credentials from another origin', async () => {
    const target = await testServer((request, response) => response.end(`key: ${request.headers.authorization}`));
    const start = await testServer((_, response) => response.writeHead(302, { location: target.url }).end());
    await expect(createCheckedFetch(gateFor([start.host]).dial)(start.url)).rejects.toMatchObject({
      code: 'NETWORK_DENIED',
      message: expect.stringContaining(target.host),
    });
    expect(target.connections).toBe(0);

    const fetchBoth = createCheckedFetch(gateFor([start.host, target.host]).dial);
    const response = await fetchBoth(start.url, { headers: { authorization: 'secret' } });
    expect(await response.text()).toBe('key: undefined');
  });

  test('reads no file', async () => {
    const folder = tempFolder({ canary: 'canary' });
    const reading = createCheckedFetch(gateFor([]).dial)(`file://${folder}/canary`);
    await expect(reading).rejects.toMatchObject({ code: 'NETWORK_FAILED' });
  });
});

describe.runIf(available(findProgram('curl') && findProgram('openssl'), 'curl and openssl'))('the proxy', () => {
  async function curlThrough(allowed: string[], addressesOf?) {
    const { dial } = gateFor(allowed, undefined, addressesOf);
    const listener = createServer(createProxy(() => ({ dial, servePackages: (_, response) => response.end() }))).listen(
      0,
      '127.0.0.1',
    );
    await once(listener, 'listening');
    onTestFinished(() => void listener.close());
    const proxy = ['-sS', '--noproxy', '', '-x', `http://127.0.0.1:${(listener.address() as AddressInfo).port}`];
    return async (...args: string[]) => (await promisify(execFile)('curl', [...proxy, ...args])).stdout;
  }

  test('forwards requests and tunnels to allowed hosts alone, redirects included', async () => {
    const other = await testServer();
    const server = await testServer((request, response) => {
      if (request.url === '/away') response.writeHead(302, { location: other.url }).end();
      else request.pipe(response);
    });
    const curl = await curlThrough([server.host]);
    expect(await curl('-d', 'plain', server.url)).toBe('plain');
    expect(await curl('-p', '-d', 'tunnelled', server.url)).toBe('tunnelled');
    expect(await curl('-L', `${server.url}/away`)).toContain(`--allow-net ${other.host}`);
    await expect(curl('-p', other.url)).rejects.toThrow('403');
    expect(other.connections).toBe(0);
  });

  test("goes by way of the host's own proxy, except for what NO_PROXY names", async () => {
    const server = await testServer(undefined, '127.0.0.2');
    const seen: string[] = [];
    const upstream = createHttpServer((request, response) => {
      seen.push(`${request.url} ${request.headers['proxy-authorization']}`);
      response.end('from the proxy');
    }).listen(0, '127.0.0.1');
    upstream.on('connect', (request, socket) => {
      seen.push(`CONNECT ${request.url} ${request.headers['proxy-authorization']}`);
      if (request.url?.startsWith('blocked')) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(server.port, '127.0.0.2')).pipe(socket);
    });
    await once(upstream, 'listening');
    onTestFinished(() => upstream.close().closeAllConnections());
    const address = `ann:p%40ss@127.0.0.1:${(upstream.address() as AddressInfo).port}`;
    for (const [name, value] of [
      ['https_proxy', address],
      ['http_proxy', `http://${address}`],
      ['no_proxy', 'near.test'],
    ])
      vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const near = await testServer();
    const allowed = ['far.test:80', 'far.test:443', 'blocked.test:443', `near.test:${near.port}`, near.host];
    const curl = await curlThrough(allowed, (name) => (name === 'near.test' ? ['127.0.0.1'] : undefined));

    expect(await curl('http://far.test/a')).toBe('from the proxy');
    expect(await curl('-p', 'http://far.test:443/')).toBe('served');
    expect(await curl(`http://near.test:${near.port}/`)).toBe('served');
    await expect(curl('-p', 'http://blocked.test:443/')).rejects.toThrow('502');
    await expect(curl('-p', 'http://unlisted.test:443/')).rejects.toThrow('403');
    const basic = `Basic ${btoa('ann:p@ss')}`;
    expect(seen).toEqual([
      `http://far.test/a ${basic}`,
      `CONNECT far.test:443 ${basic}`,
      `CONNECT blocked.test:443 ${basic}`,
    ]);
  });

  test('leaves TLS to its two ends', async () => {
    const folder = tempFolder();
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -days 1';
    const subject = ['-subj', '/CN=api.test', '-addext', 'subjectAltName=DNS:api.test'];
    execFileSync('openssl', [...request.split(' '), ...subject], { cwd: folder, stdio: 'ignore' });
    const identity = { key: readFileSync(`${folder}/key`), cert: readFileSync(`${folder}/cert`) };
    const server = createTlsServer(identity, (_, response) => response.end('secure')).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const { port } = server.address() as AddressInfo;
    const allowed = [`api.test:${port}`, `127.0.0.1:${port}`];

    expect(await (await curlThrough(allowed))('--cacert', `${folder}/cert`, `https://api.test:${port}/`)).toBe(
      'secure',
    );
    await expect(createCheckedFetch(gateFor(allowed).dial)(`https://api.test:${port}/`)).rejects.toThrow('self-signed');
  });
});
