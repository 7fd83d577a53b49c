import { closeSync, openSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Egress } from './egress.ts';

/** The host's end of the way out of one guest's network namespace. */
export interface RelaySocket {
  socket: string;
  /** The loopback ports that the guest's agent carries to it. */
  ports: number[];
  close(): void;
}

// Above the ports that the kernel hands out, and not one that a script would pick for a server of its own.
export const proxyPort = 61_080;
const mostGuestConnections = 512;

function readPort(guest: Duplex): Promise<number> {
  return new Promise((resolve, reject) => {
    function attempt(): void {
      const header = guest.read(2) as Buffer | null;
      if (!header) return void guest.once('readable', attempt);
      if (header.length === 2) resolve(header.readUInt16BE());
      else reject(new Error('The guest named no port.'));
    }
    guest.once('close', reject);
    attempt();
  });
}

/** Serves the connections that a guest's agent forwards, however they arrive. */
export function createRelay(egress: Egress): { ports: number[]; serve(this: void, guest: Duplex): void } {
  const hostPorts = egress.hostPorts().filter((port) => port !== proxyPort);
  let proxy: Promise<(guest: Socket) => void> | undefined;

  async function serve(guest: Duplex): Promise<void> {
    const port = await readPort(guest);
    if (hostPorts.includes(port)) {
      const target = await egress.dial('127.0.0.1', port);
      return pipeline(guest, target, guest);
    }
    proxy ??= import('./proxy.ts').then(({ createProxy }) => createProxy(() => egress));
    (await proxy)(guest as Socket);
  }

  return { ports: [proxyPort, ...hostPorts], serve: (guest) => void serve(guest).catch(() => guest.destroy()) };
}

export function listenForRelay(egress: Egress, folder: string): RelaySocket {
  const { ports, serve } = createRelay(egress);
  const guests = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (guest) => {
    guests.add(guest.on('error', () => {}).on('close', () => guests.delete(guest)));
    serve(guest);
  });
  server.maxConnections = mostGuestConnections;
  // A socket's path may have 107 bytes, which the temporary folder's alone can exceed.
  const descriptor = openSync(folder, 'r');
  // If this fails there is no socket to mount, which bubblewrap reports.
  server
    .on('error', () => {})
    .listen({ path: `/proc/self/fd/${descriptor}/relay.sock`, exclusive: true })
    .unref();
  return {
    socket: join(folder, 'relay.sock'),
    ports,
    close() {
      server.close();
      for (const guest of guests) guest.destroy();
      closeSync(descriptor);
    },
  };
}
