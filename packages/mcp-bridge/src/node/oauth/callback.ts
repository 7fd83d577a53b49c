import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** The loopback address to which the authorization server sends the browser back (RFC 8252). */
export interface Callback {
  url: string;
  state: string;
  /** The query of the first request that has `state`. */
  answer: Promise<URLSearchParams>;
  close(): void;
}

export async function listenForCallback(port: number): Promise<Callback> {
  const state = randomUUID();
  const { promise: answer, resolve } = Promise.withResolvers<URLSearchParams>();
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? '', 'http://127.0.0.1');
    const isOurs = url?.pathname === '/callback' && url.searchParams.get('state') === state;
    response.writeHead(isOurs ? 200 : 400, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' });
    if (isOurs) response.on('close', () => resolve(url.searchParams));
    response.end(
      isOurs ? 'You can close this page and go back to the terminal.' : 'This is not the sign-in that was started.',
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`,
    state,
    answer,
    close: () => server.close().closeAllConnections(),
  };
}
