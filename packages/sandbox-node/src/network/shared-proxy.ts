import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import type { Egress } from './egress.ts';
import { createProxy } from './proxy.ts';

/** One proxy on loopback for many guests. It serves only a request that carries the password of a running guest. */
export interface SharedProxy {
  port: number;
  admit(egress: Egress): { password: string; close(): void };
  close(): void;
}

export async function startSharedProxy(): Promise<SharedProxy> {
  const byPassword = new Map<string, Egress>();
  const guests = new Set<Socket>();
  const serve = createProxy((password) => byPassword.get(password));
  const server = createServer({ allowHalfOpen: true }, (guest) => {
    guests.add(guest.unref().on('close', () => guests.delete(guest)));
    serve(guest);
  });
  server.maxConnections = 2048;
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  return {
    port: (server.address() as AddressInfo).port,
    admit(egress) {
      const password = randomUUID();
      byPassword.set(password, egress);
      return { password, close: () => void byPassword.delete(password) };
    },
    close() {
      server.close();
      for (const guest of guests) guest.destroy();
    },
  };
}
