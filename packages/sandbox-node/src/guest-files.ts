import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';

// Guests always run built code, so this path holds from `src` as well as from `dist`.
const ownPackage = dirname(import.meta.dirname ?? '');
const folder = join(ownPackage, 'dist/guest');
if (!import.meta.dirname || !existsSync(join(folder, 'main.js'))) {
  throw new SkillhelmError(
    'PACKAGE_BUNDLED',
    'The sandbox starts programs from its own files, and a bundler has moved it.',
    {
      remedy:
        'Import from "skillhelm/node", or mark "@skillhelm/*" as external (in Next.js, with serverExternalPackages).',
    },
  );
}
const runtime = realpathSync(createRequire(import.meta.url).resolve('@skillhelm/sandbox-core/guest'));

/** The code that runs inside guests. An entry takes the path of `runtime` as its argument. */
export const guestFiles = {
  main: join(folder, 'main.js'),
  worker: join(folder, 'worker.js'),
  restrict: join(folder, 'restrict.js'),
  agent: join(folder, 'agent/main.js'),
  packages: join(folder, 'packages.js'),
  runtime,
  /** All that a guest must be able to read to start. */
  paths: [folder, join(ownPackage, 'package.json'), runtime, join(dirname(runtime), '../package.json')],
};
