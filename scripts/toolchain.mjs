// Plain JavaScript, because it runs on whatever Node the machine has, from 20 up.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('..', import.meta.url));
const toolchain = join(repository, 'toolchain');

/**
 * On Windows, every program here but Node is a .cmd shim, which only a shell starts. That takes one line.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [platform]
 */
export function commandFor(program, args, platform = process.platform) {
  if (platform !== 'win32' || program === 'node') return { file: program, words: args, shell: false };
  const quoted = args.map((word) => (/^[\w@/\\:.=!-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`));
  return { file: [program, ...quoted].join(' '), words: [], shell: true };
}

/**
 * Runs a program, and ends this process with its exit code if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Pick<import('node:child_process').SpawnSyncOptions, 'cwd' | 'stdio'>} [options]
 */
export function run(program, args, { cwd = repository, stdio = 'inherit' } = {}) {
  const { file, words, shell } = commandFor(program, args);
  const { status, error } = spawnSync(file, words, { cwd, stdio, shell });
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
  const { file, words, shell } = commandFor(program, args);
  const child = spawn(file, words, { cwd, stdio: ['ignore', 'pipe', 'pipe'], shell });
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

/**
 * The pinned Node's own file, if npm installed one. Its link in `.bin` will not do: on Windows that is a `node.cmd`.
 * @param {string} modules
 */
export function pinnedNode(modules) {
  const folders = readdirSync(modules).filter((name) => name.startsWith('node-'));
  return folders
    .flatMap((name) => ['node', 'node.exe'].map((file) => join(modules, name, 'bin', file)))
    .find(existsSync);
}

/**
 * npm gives Alpine and NixOS a Node that cannot start there, and which would hide the machine's own.
 * @param {string} modules
 */
export function removeUnusableNode(modules) {
  const node = pinnedNode(modules);
  if (node === undefined || spawnSync(node, ['--version']).status === 0) return;
  for (const name of ['node', 'node.cmd', 'node.ps1']) rmSync(join(modules, '.bin', name), { force: true });
  rmSync(dirname(dirname(node)), { recursive: true });
}

/** @param {string} version */
export function runsTypeScript(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 18);
}

/** Installs the pinned pnpm and Node and puts them first on PATH. NODE_BIN names a folder with another Node. */
export async function useToolchain() {
  const lock = readFileSync(join(toolchain, 'package-lock.json'), 'utf8');
  const modules = join(toolchain, 'node_modules');
  const installedLock = join(modules, '.installed-lock');
  if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
    const name = 'Installing the pinned pnpm and Node';
    // pnpm's install script needs a Node that starts.
    await setUp(name, 'npm', ['ci', '--global=false', '--include=optional', '--ignore-scripts'], { cwd: toolchain });
    removeUnusableNode(modules);
    await setUp(name, 'npm', ['rebuild', '--global=false', 'pnpm'], { cwd: toolchain });
    writeFileSync(installedLock, lock);
  }
  const node = pinnedNode(modules);
  if (!node && !process.env.NODE_BIN && !runsTypeScript(process.versions.node)) {
    console.error(
      `No pinned Node starts on this system, and Node ${process.versions.node} is too old. Install Node 24.`,
    );
    process.exit(1);
  }
  const binFolders = [
    process.env.NODE_BIN,
    node && dirname(node),
    join(modules, '.bin'),
    join(repository, 'node_modules/.bin'),
  ];
  process.env.PATH = [...binFolders, process.env.PATH].filter(Boolean).join(delimiter);
  process.env.TURBO_TELEMETRY_DISABLED = '1';
  process.env.DO_NOT_TRACK = '1';
}
