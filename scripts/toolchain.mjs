// Plain JavaScript, because it runs on whatever Node the machine has, from 20 up.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('..', import.meta.url));
const toolchain = join(repository, 'toolchain');

/**
 * Set-up prints on standard error, so that standard output holds only what the task itself says.
 * @type {import('node:child_process').StdioOptions}
 */
export const setupOutput = ['ignore', 2, 2];

/**
 * Runs a program, and ends this process with its exit code if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Pick<import('node:child_process').SpawnSyncOptions, 'cwd' | 'stdio'>} [options]
 */
export function run(program, args, { cwd = repository, stdio = 'inherit' } = {}) {
  // On Windows, every program here but Node is a .cmd shim, which only a shell starts.
  const shell = process.platform === 'win32' && program !== 'node';
  const { status, error } = spawnSync(program, args, { cwd, stdio, shell });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the pinned pnpm and Node and puts them first on PATH. NODE_BIN names a folder with another Node. */
export function useToolchain() {
  const lock = readFileSync(join(toolchain, 'package-lock.json'), 'utf8');
  const installedLock = join(toolchain, 'node_modules/.installed-lock');
  if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
    console.error('Installing the pinned pnpm and Node into toolchain/ ...');
    run('npm', ['ci', '--global=false', '--include=optional'], { cwd: toolchain, stdio: setupOutput });
    writeFileSync(installedLock, lock);
  }
  const binFolders = [
    process.env.NODE_BIN,
    join(toolchain, 'node_modules/.bin'),
    join(repository, 'node_modules/.bin'),
  ];
  process.env.PATH = [...binFolders, process.env.PATH].filter(Boolean).join(delimiter);
  process.env.TURBO_TELEMETRY_DISABLED = '1';
  process.env.DO_NOT_TRACK = '1';
}
