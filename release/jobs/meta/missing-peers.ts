// Run before any optional peer is installed.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createRuntime } from 'skillhelm/node';
import { postgresStore } from 'skillhelm/postgres';
import { createTemporalRuns } from 'skillhelm/temporal';

const needs = (name: string): object => ({ code: 'PEER_MISSING', remedy: new RegExp(`npm install .*${name}`) });

// Nothing should get as far as connecting.
const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
await once(server, 'listening');
const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
const runtime = await createRuntime({ roots: ['./skills'], model: null });

await assert.rejects(postgresStore({ url: `postgres://${address}/journal` }), needs('pg'));
await assert.rejects(createTemporalRuns({ runtime, address }), needs('@temporalio/client'));
await assert.rejects(import('skillhelm/ui-react'), /Cannot find package 'react'/);
await assert.rejects(import('skillhelm/ui-vue'), /Cannot find package 'vue'/);

await runtime.close();
server.close();
