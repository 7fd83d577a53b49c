import { once } from 'node:events';
import { createServer } from 'node:http';
import { nodeFiles } from '@skillhelm/core/node';
import { afterAll, beforeAll } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available } from '../../../test-support/programs.ts';
import { createNodeSandbox } from '../src/index.ts';

export const hasOsTier = available(
  await createNodeSandbox({ tier: 'os' }).then(
    (sandbox) => sandbox.close().then(() => true),
    () => false,
  ),
  'bubblewrap, with user namespaces allowed',
);

/** One sandbox and one loopback server for the enclosing `describe`, as the conformance suite's subject. */
export function useSubject(options) {
  const hostVariable = { name: 'SKILLHELM_TEST_SECRET', value: 'host-secret-value' };
  const server = createServer((_request, response) => response.end('reached'));
  let connections = 0;
  let sandbox;
  server.on('connection', () => connections++);

  beforeAll(async () => {
    process.env[hostVariable.name] = hostVariable.value;
    await once(server.listen(0, '127.0.0.1'), 'listening');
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
    server: { port: (server.address() as { port: number }).port, connections: () => connections },
  });
}
