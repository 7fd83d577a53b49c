import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { afterAll, beforeAll, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available } from '../../../test-support/programs.ts';
import { startRegistry } from '../../../test-support/registry.ts';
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

/** One sandbox, and a server and a registry on loopback, for the enclosing `describe`, as the conformance suite's subject. */
export function useSubject(options, create = createNodeSandbox) {
  const hostVariable = { name: 'SKILLHELM_TEST_SECRET', value: 'host-secret-value' };
  // A connection that was kept alive would serve a later case without being counted.
  const server = createServer((_request, response) => response.setHeader('connection', 'close').end('reached'));
  let connections = 0;
  const [token, name] = ['registry-token-value', 'left-pad'];
  let registry;
  let sandbox;
  server.on('connection', () => connections++);

  beforeAll(async () => {
    registry = await startRegistry({ npm: [{ name }], authorization: `Bearer ${token}` });
    const variables = {
      ...registry.env,
      [`npm_config_${registry.npmRegistry.replace('http:', '')}:_authToken`]: token,
      [hostVariable.name]: hostVariable.value,
    };
    for (const [variable, value] of Object.entries<string>(variables)) vi.stubEnv(variable, value);
    await once(server.listen(0, host), 'listening');
    sandbox = await create(options);
  });
  afterAll(async () => {
    vi.unstubAllEnvs();
    registry.close();
    server.close();
    await sandbox.close();
  });

  return () => ({
    sandbox,
    hostVariable,
    folder: (files) => ({ files: nodeFiles(), path: tempFolder(files) }),
    guarded,
    registry: { token, name, requests: () => registry.requests },
    server: { host, port: (server.address() as { port: number }).port, connections: () => connections },
  });
}
