import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { runServer } from 'verdaccio';

export interface Registry {
  url: string;
  /** For `npm run release`. They replace the user's settings, so that nothing can be published anywhere else. */
  releaseFlags: string[];
  close(): void;
}

/** An empty npm registry on loopback. It asks no other registry for what it lacks. */
export async function startRegistry(folder: string): Promise<Registry> {
  const config = {
    storage: join(folder, 'storage'),
    configPath: join(folder, 'config.yaml'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  };
  const server = (await runServer(config as never)) as Server;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}/`;

  const settings = join(folder, 'npmrc');
  writeFileSync(settings, `@skillhelm:registry=${url}\n//${host}/:_authToken=anyone\n`);
  return {
    url,
    releaseFlags: ['--registry', url, '--npmrc-auth-file', settings, '--no-git-checks'],
    close: () => server.close().closeAllConnections(),
  };
}
