// The steps of a release. CONTRIBUTING.md has their order.
import { join, resolve } from 'node:path';
import { installPackages } from './install-packages.ts';
import { packAll, removeStaleOutput, repository } from './packages.ts';
import { bundleRoot, staleRootFields, updateRoot } from './root-package.ts';
import { run } from './toolchain.mjs';

const [name = '', ...args] = process.argv.slice(2);

const steps: Record<string, () => void> = {
  version() {
    run('changeset', ['version']);
    updateRoot();
    run('oxfmt', []);
  },
  publish() {
    removeStaleOutput();
    run('pnpm', ['--recursive', 'publish', '--access', 'public', ...args]);
  },
  tarballs() {
    const destination = args[0] ? resolve(process.env.INIT_CWD ?? '', args[0]) : join(repository, 'tarballs');
    for (const { tarball } of packAll(destination)) console.log(tarball);
  },
  add: () => installPackages(args, process.env.INIT_CWD ?? ''),
  'root:bundle': bundleRoot,
  'root:update': updateRoot,
  'root:check'() {
    const stale = staleRootFields();
    if (stale.length === 0) return;
    console.error(`The root's package.json is behind the packages in: ${stale.join(', ')}. Run: npm run root:update`);
    process.exitCode = 1;
  },
};

const step = steps[name];
if (!step) throw new Error(`Name a step: ${Object.keys(steps).join(', ')}.`);
step();
