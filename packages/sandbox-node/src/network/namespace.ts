import { closeSync, openSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { shellWord } from '@skillhelm/core/internal';
import type { NetworkAccess } from '@skillhelm/sandbox-core';
import { guestFiles } from '../guest-files.ts';
import { removeTree } from '../workspace/tree.ts';

/** The way from one guest's network namespace to a proxy of its own in the host. */
export interface ProxyLink {
  /** Bubblewrap's arguments. */
  mounts: string[];
  env: Record<string, string>;
  /** A shell command to run in the namespace before the script. It leaves one process behind. */
  start: string;
  close(this: void): void;
}

// Above the ports that the kernel hands out, and not one that a script would pick for a server of its own.
const port = 61_080;
const guestSocket = '/run/skillhelm/proxy.sock';
const guestRelay = '/run/skillhelm/relay.mjs';
const mostGuestConnections = 512;

// Most scripts never connect, and Node takes longer to start than they do. So Perl, where there is one, opens the port
// and leaves the start of the relay to the first connection. 2 and 1 are AF_INET and SOCK_STREAM.
const openPortLazily = `
socket(S, 2, 1, 0) && bind(S, pack("S n C4 x8", 2, ${port}, 127, 0, 0, 1)) && listen(S, 511) or exit 1;
exit if fork;
open(STDIN, "<&S");
vec($waiting, 0, 1) = 1;
select($waiting, undef, undef, undef);
%ENV = ();
exec @ARGV`;

/** What makes Python, curl, git and Node use a proxy. */
export function proxyVariables(url: string): Record<string, string> {
  return { HTTP_PROXY: url, HTTPS_PROXY: url, http_proxy: url, https_proxy: url, NODE_USE_ENV_PROXY: '1' };
}

async function loadProxy(network: NetworkAccess, signal: AbortSignal): Promise<(guest: Socket) => void> {
  const [{ createGate }, { createProxy }] = await Promise.all([import('./gate.ts'), import('./proxy.ts')]);
  const dial = createGate(network, { signal });
  return createProxy(() => dial);
}

/** `folder` is an empty one, which closing the link removes. */
export function linkProxy(network: NetworkAccess, folder: string): ProxyLink {
  const ending = new AbortController();
  const guests = new Set<Socket>();
  let proxy: Promise<(guest: Socket) => void> | undefined;

  const server = createServer({ allowHalfOpen: true }, (guest) => {
    guests.add(guest.on('error', () => {}).on('close', () => guests.delete(guest)));
    (proxy ??= loadProxy(network, ending.signal)).then(
      (serve) => serve(guest),
      () => guest.destroy(),
    );
  });
  server.maxConnections = mostGuestConnections;
  // A socket's path may have 107 bytes, which the temporary folder's alone can exceed.
  const descriptor = openSync(folder, 'r');
  // If this fails there is no socket to mount, which bubblewrap reports.
  server.on('error', () => {}).listen({ path: `/proc/self/fd/${descriptor}/proxy.sock`, exclusive: true });

  const relay = `${shellWord(process.execPath)} ${guestRelay} ${guestSocket}`;
  const lazily = `perl -e ${shellWord(openPortLazily)} ${relay} >/dev/null`;
  const atOnce = `{ NODE_OPTIONS= ${relay} ${port} & } | read -r listening`;
  return {
    mounts: ['--ro-bind', join(folder, 'proxy.sock'), guestSocket, '--ro-bind', guestFiles.relay, guestRelay],
    env: proxyVariables(`http://127.0.0.1:${port}`),
    start: `{ ${lazily} || ${atOnce}; } </dev/null 2>/dev/null`,
    close() {
      ending.abort();
      server.close();
      for (const guest of guests) guest.destroy();
      closeSync(descriptor);
      removeTree(folder);
    },
  };
}
