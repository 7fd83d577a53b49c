// Plain JavaScript, because it runs on whatever Node the machine has, from 20 up.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('..', import.meta.url));
const toolchain = join(repository, 'toolchain');

/**
 * On Windows, every program here but Node is a .cmd shim, which only a shell starts.
 * @param {string} program
 */
const needsShell = (program) => process.platform === 'win32' && program !== 'node';

/**
 * Runs a program, and ends this process with its exit code if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Pick<import('node:child_process').SpawnSyncOptions, 'cwd' | 'stdio'>} [options]
 */
export function run(program, args, { cwd = repository, stdio = 'inherit' } = {}) {
  const { status, error } = spawnSync(program, args, { cwd, stdio, shell: needsShell(program) });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a step of the set-up. One that has nothing to do is silent, a long one shows its name and a growing row of dots,
 * and only one that fails shows the program's output. All goes to standard error, so standard output is the task's alone.
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, dotMilliseconds?: number }} [options]
 */
export async function setUp(name, program, args, { cwd = repository, dotMilliseconds = 3000 } = {}) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'], shell: needsShell(program) });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (printed += text));
  child.on('error', (error) => (printed += `Could not start ${program}: ${error.message}\n`));

  let dots = 0;
  const timer = setInterval(() => process.stderr.write(dots++ === 0 ? `${name} .` : '.'), dotMilliseconds);
  const status = await new Promise((resolve) => child.on('close', resolve));
  clearInterval(timer);
  if (dots > 0) process.stderr.write('\n');
  if (status === 0) return;

  // A pipe takes a long text in parts, and exiting would cut it short.
  await new Promise((resolve) => process.stderr.write(`${printed}${name} failed.\n`, resolve));
  process.exit(1);
}

/** Installs the pinned pnpm and Node and puts them first on PATH. NODE_BIN names a folder with another Node. */
export async function useToolchain() {
  const lock = readFileSync(join(toolchain, 'package-lock.json'), 'utf8');
  const installedLock = join(toolchain, 'node_modules/.installed-lock');
  if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
    await setUp('Installing the pinned pnpm and Node', 'npm', ['ci', '--global=false', '--include=optional'], {
      cwd: toolchain,
    });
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
