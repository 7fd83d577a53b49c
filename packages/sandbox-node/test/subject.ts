import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { afterAll, beforeAll } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available } from '../../../test-support/programs.ts';
import { createNodeSandbox, namedWorkspace } from '../src/index.ts';

export const hasOsTier = available(
  await createNodeSandbox({ tier: 'os' }).then(
    (sandbox) => sandbox.close().then(() => true),
    () => false,
  ),
  'bubblewrap, with user namespaces allowed',
);

function guarded({ path }, { hide, protect }) {
  const inside = (name) => join(path, name);
  return namedWorkspace(path, { hide: hide.map(inside), protect: protect.map(inside) });
}

// 127.0.0.1 is a session's own. Only Linux has further loopback addresses without being set up for them.
const host = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';

/** One sandbox and one loopback server for the enclosing `describe`, as the conformance suite's subject. */
export function useSubject(options) {
  const hostVariable = { name: 'SKILLHELM_TEST_SECRET', value: 'host-secret-value' };
  const server = createServer((_request, response) => response.end('reached'));
  let connections = 0;
  let sandbox;
  server.on('connection', () => connections++);

  beforeAll(async () => {
    process.env[hostVariable.name] = hostVariable.value;
    await once(server.listen(0, host), 'listening');
    sandbox = await createNodeSandbox(options);
  });
  afterAll(async () => {
    server.close();
    await sandbox.close();
  });

  return () => ({
    sandbox,
    hostVariable,
    folder: (files) => ({ files: nodeFiles(), path: tempFolder(files) }),
    guarded,
    server: { host, port: (server.address() as { port: number }).port, connections: () => connections },
  });
}
