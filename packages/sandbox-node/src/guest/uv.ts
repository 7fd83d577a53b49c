// What `uv` and `uvx` run in a guest. Its first argument is the host's uv, or empty.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { dirname, join } from 'node:path';

/** From the Python registry, once for each run. */
function installUv(): string {
  const folder = join(homedir(), '.local/share/skillhelm-uv');
  const program = join(folder, 'bin/uv');
  if (existsSync(program)) return program;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const install = ['install', '--quiet', '--only-binary=:all:', '--target', draft, 'uv'];
  const { status } = spawnSync('pip', install, { stdio: ['ignore', 2, 2], cwd: draft });
  try {
    if (status === 0) renameSync(draft, folder);
  } catch {
    // Another uv, started at the same time, was first.
  }
  rmSync(draft, { recursive: true, force: true });
  if (existsSync(program)) return program;
  process.stderr.write('uv is not installed, and could not be downloaded.\n');
  process.exit(1);
}

const [hostUv, ...given] = process.argv.slice(2);
// The system's Python is read-only. Without this flag, uv installs into the run's own, as pip does.
const args = given[0] === 'pip' ? given.filter((word) => word !== '--system') : given;
const program = hostUv || installUv();
const mayLock = !['pip', 'tool', 'venv', 'python'].includes(args[0] ?? '');
const env = mayLock ? await (await import('./uv-project.ts')).projectVariables(args) : process.env;

const child = spawn(program, args, { stdio: 'inherit', env });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
process.exit(code ?? 128 + constants.signals[signal]);
