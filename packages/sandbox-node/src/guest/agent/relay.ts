import type { AgentSettings } from './messages.ts';

const { connect, createServer } = process.getBuiltinModule('node:net');
const { pipeline } = process.getBuiltinModule('node:stream');

/** The guest's only way out of its network namespace. Resolves once every port that can be opened listens. */
export async function relayPorts({ socket, ports }: NonNullable<AgentSettings['relay']>): Promise<void> {
  const listening = ports.map((port) => {
    const server = createServer({ allowHalfOpen: true }, (client) => {
      const host = connect({ path: socket, allowHalfOpen: true });
      host.write(Uint8Array.of(port >> 8, port & 0xff));
      pipeline(client, host, client, () => {});
    });
    return new Promise((resolve) => server.on('error', resolve).listen({ host: '127.0.0.1', port }, () => resolve(0)));
  });
  await Promise.all(listening);
}
