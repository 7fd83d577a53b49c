// npm runs `prepare` for an install from a git URL, and for `npm pack`. Both need the root's `bundle/`.
import { fileURLToPath } from 'node:url';
import { run } from './toolchain.mjs';

// pnpm also runs it after each install of the workspace, which needs no bundle.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // Without this, pnpm asks before it replaces the node_modules that npm has just made.
  process.env.CI = 'true';
  run('node', [fileURLToPath(new URL('task.mjs', import.meta.url)), 'node', 'scripts/release.ts', 'root:bundle'], {
    // The standard output of `npm pack` is the tarball's name alone.
    stdio: ['ignore', 2, 2],
  });
}
