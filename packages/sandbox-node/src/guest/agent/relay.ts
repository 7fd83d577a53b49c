import type { Tunnel } from '../tunnel.ts';
import type { AgentSettings } from './messages.ts';

const { connect, createServer } = process.getBuiltinModule('node:net');
const { pipeline } = process.getBuiltinModule('node:stream');

/** The guest's only way out of its network namespace. Resolves once every port that can be opened listens. */
export async function relayPorts(
  { socket = '', ports }: NonNullable<AgentSettings['relay']>,
  tunnel?: Tunnel,
): Promise<void> {
  const listening = ports.map((port) => {
    const server = createServer({ allowHalfOpen: true }, (client) => {
      const link = tunnel?.open();
      const host = link ?? connect({ path: socket, allowHalfOpen: true });
      host.write(Uint8Array.of(port >> 8, port & 0xff));
      if (!link) return void pipeline(client, host, client, () => {});
      client
        .on('error', () => {})
        .pipe(link)
        .pipe(client);
      client.once('close', () => link.destroySoon());
      link.once('close', () => client.destroySoon());
    });
    return new Promise((resolve) => server.on('error', resolve).listen({ host: '127.0.0.1', port }, () => resolve(0)));
  });
  await Promise.all(listening);
}
