// Every npm script starts here, so that each works in a fresh clone: toolchain, install, build, then the task.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { repository, run, setUp, useToolchain } from './toolchain.mjs';

const [name, ...args] = process.argv.slice(2);

/** @param {string[]} flags */
function lint(...flags) {
  run('oxlint', ['--deny-warnings', ...flags]);
  run('oxfmt', ['--check']);
  run('node', ['scripts/check-imports.ts']);
  run('node', ['scripts/release.ts', 'root:check']);
}

const tasks = {
  build() {},
  skillhelm() {
    run('node', [join(repository, 'packages/skillhelm/bin/skillhelm.js'), ...args], { cwd: process.env.INIT_CWD });
  },
  example() {
    const [example, ...rest] = args;
    const examples = join(repository, 'examples');
    const known = readdirSync(examples).filter((folder) => existsSync(join(examples, folder, 'package.json')));
    if (!known.includes(example)) {
      console.error(`Name an example: npm run example -- ${known.join(' | ')}`);
      process.exit(2);
    }
    run('pnpm', ['start', ...rest], { cwd: join(examples, example) });
  },
  test() {
    run('vitest', ['run', ...args]);
  },
  'test:mcp'() {
    run('node', ['conformance/run.ts', ...args]);
  },
  'test:soak'() {
    run('node', ['packages/installer/test/kills/main.ts']);
    run('node', ['packages/runtime/test/workspace/kills/main.ts']);
    run('node', ['packages/agent-loop/test/crash/main.ts']);
  },
  check() {
    lint('--config', '.oxlintrc.unbuilt.json');
    run('node', ['scripts/check-types.ts']);
    run('vitest', ['run', '--config', 'vitest.unit.config.ts', ...args]);
  },
  lint() {
    lint(...args);
  },
  format() {
    run('oxfmt', args);
  },
  // The build has checked the packages. This adds the source that is run without a build.
  typecheck() {
    run('tsc', ['-p', '.']);
    run('turbo', ['run', 'typecheck']);
  },
  bench() {
    run('node', ['bench/run.ts', ...args]);
  },
  'lint:packages'() {
    run('node', ['release/check.ts']);
    run('node', ['release/api.ts']);
    run('node', ['release/node_modules/knip/bin/knip.js', '--no-progress']);
  },
  'api:update'() {
    run('node', ['release/api.ts', '--update']);
  },
  'test:install'() {
    run('vitest', ['run', '--config', 'release/vitest.config.ts', ...args]);
  },
  changeset() {
    run('changeset', args);
  },
  /** Runs a TypeScript file of the repository on the pinned Node. */
  node() {
    run('node', args);
  },
};

if (!Object.hasOwn(tasks, name)) {
  console.error(`There is no task "${name}". Use one of: ${Object.keys(tasks).join(', ')}.`);
  process.exit(2);
}

// The benchmarks' peers and the checkers are large, so they are installed only for the tasks that read them.
const readers = {
  bench: ['bench', 'lint', 'lint:packages', 'typecheck'],
  conformance: ['test:mcp', 'lint', 'lint:packages', 'typecheck'],
  release: ['test:install', 'api:update', 'lint', 'lint:packages', 'typecheck'],
};
const skipPeers = Object.keys(readers)
  .filter((folder) => !readers[folder].includes(name))
  .map((folder) => `--filter=!@skillhelm/${folder}`);

await useToolchain();
await setUp('Installing the dependencies', 'pnpm', ['install', '--frozen-lockfile', '--loglevel=error', ...skipPeers]);
if (name !== 'check') await setUp('Building', 'turbo', ['run', 'build']);
tasks[name]();
