import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export interface TestServer {
  port: number;
  /** `ADDRESS:PORT`. */
  host: string;
  url: string;
  /** How many connections it has accepted. */
  connections: number;
}

/** An HTTP server on loopback, for the current test. By default it answers "served". */
export async function testServer(
  listener: RequestListener = (_, response) => response.end('served'),
  address = '127.0.0.1',
): Promise<TestServer> {
  const server = createServer(listener).listen(0, address);
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const facts = { port, host: `${address}:${port}`, url: `http://${address}:${port}`, connections: 0 };
  server.on('connection', () => facts.connections++);
  return facts;
}

/** The same, at an address that a sandbox session takes for another machine, since 127.0.0.1 is its own. */
export function remoteServer(listener?: RequestListener): Promise<TestServer> {
  return testServer(listener, '127.0.0.2');
}
