import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createRuntime, memoryStore } from 'skillhelm/node';
import { createRunHandler } from 'skillhelm/ui';
import { claims } from './claims.ts';

export async function openApi(): Promise<{ listener: RequestListener; close(): Promise<void> }> {
  // Leave out `store`, and runs are kept in SQLite and outlive the server.
  const runtime = await createRuntime({ ...claims, roots: [], store: memoryStore() });
  // This example has one user, on loopback. Look up the request's session here, and give `false` if it has none.
  const handler = createRunHandler(runtime, { authorize: () => ({ owner: 'demo' }) });
  return { listener: getRequestListener(handler, { overrideGlobalObjects: false }), close: () => runtime.close() };
}
