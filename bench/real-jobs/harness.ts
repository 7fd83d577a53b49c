// What the parts share: fetched repositories, saved results, the control's shell and a scripted run.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createRuntime } from '@skillhelm/runtime/node';
import type { Tier } from '@skillhelm/sandbox-core';
import { playInTab } from './in-tab.ts';
import { scripted, type Call, type Played } from './scripted.ts';

export interface Settings {
  /** Holds a Git clone of each repository, as `OWNER+NAME` or `OWNER+NAME/repo`. */
  clones: string;
  /** Holds the results and the scratch folders. */
  out: string;
  only: RegExp;
  tier: Exclude<Tier, 'remote'>;
}

export interface Source {
  repository: string;
  commit: string;
}

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
export const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const tail = (text: string): string => text.trim().slice(-1500);

export function emptyFolder(folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

function git({ clones }: Settings, { repository }: Source, args: string[]): Buffer {
  const clone = join(clones, repository.replace('/', '+'));
  const cwd = existsSync(join(clone, 'repo')) ? join(clone, 'repo') : clone;
  return execFileSync('git', args, { cwd, maxBuffer: Infinity, stdio: 'pipe' });
}

export function listFiles(settings: Settings, source: Source): string[] {
  return git(settings, source, ['ls-tree', '-rz', '--name-only', source.commit]).toString().split('\0').slice(0, -1);
}

export function extract(settings: Settings, source: Source, folder: string, target: string): string {
  const input = git(settings, source, ['archive', `${source.commit}:${folder}`]);
  execFileSync('tar', ['-x', '-C', emptyFolder(target)], { input });
  return target;
}

/** Does the work only if its result is not in `out` yet. Delete the file to do it again. */
export async function saved<T>({ out }: Settings, name: string, work: () => T | Promise<T>): Promise<T> {
  const path = join(out, 'results', `${name}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8')) as T;
  const result = await work();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(result, null, 2));
  return result;
}

// pyenv's shims write to their own folder, so the control gets the Pythons behind them.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.base_prefix)'], { encoding: 'utf8' }).trim();
const pythons = [join(python, 'bin'), ...globSync(join(python, '../3.*/bin'))];

export interface Finished {
  exitCode: number | null;
  output: string;
}

interface ControlOptions {
  cwd: string;
  /** The one folder that the command may write, beside the control's package cache. */
  scratch: string;
  /** For installing. Only then does the command get the network and the settings of pip and npm. */
  registries?: boolean;
  seconds?: number;
}

/** Plain Bash. Other people's code runs in it, so the rest of the disk is read-only and its processes are its own. */
export function control({ out }: Settings, command: string, options: ControlOptions): Finished {
  const { cwd, scratch, registries = false, seconds = 900 } = options;
  const cache = join(out, 'cache');
  for (const folder of [cache, join(scratch, 'home'), join(scratch, 'tmp')]) mkdirSync(folder, { recursive: true });
  const ofRegistries = Object.entries(process.env).filter(
    ([name]) => registries && /^(PIP_|UV_|SSL_CERT|NODE_EXTRA_CA|npm_config_registry|(https?|no)_proxy)/i.test(name),
  );
  const tools = [join(scratch, 'venv/bin'), join(cache, 'bin'), join(cache, 'node_modules/.bin')];
  const env = {
    ...Object.fromEntries(ofRegistries),
    PATH: [...tools, ...pythons, dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    HOME: join(scratch, 'home'),
    LANG: 'C.UTF-8',
    DO_NOT_TRACK: '1',
    PIP_CACHE_DIR: join(cache, 'pip'),
    UV_CACHE_DIR: join(cache, 'uv'),
    UV_LINK_MODE: 'symlink',
    UV_PYTHON_DOWNLOADS: 'never',
    npm_config_cache: join(cache, 'npm'),
    npm_config_audit: 'false',
  };
  const mounts = [
    ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--bind', join(scratch, 'tmp'), '/tmp'],
    ['--bind', scratch, scratch, '--bind', cache, cache],
  ].flat();
  const apart = ['--unshare-pid', '--die-with-parent', ...(registries ? [] : ['--unshare-net'])];
  const bash = ['bash', '-c', `ulimit -t 180; exec 2>&1; ${command}`];
  const settings = { env, input: '', encoding: 'utf8', timeout: seconds * 1000, maxBuffer: Infinity } as const;
  const { status, stdout, stderr } = spawnSync('bwrap', [...mounts, ...apart, '--chdir', cwd, ...bash], settings);
  return { exitCode: status, output: tail(stdout + stderr) };
}

/** The control installs with uv, which shares one copy of each package, and runs TypeScript with Bun. */
export function installControlTools(settings: Settings): void {
  const cache = join(settings.out, 'cache');
  if (existsSync(join(cache, 'node_modules/.bin/bun'))) return;
  const command = 'python3 -m pip install -q --target . uv && npm install --prefix . bun';
  const scratch = join(settings.out, 'scratch/tools');
  const { exitCode, output } = control(settings, command, { cwd: cache, scratch, registries: true });
  if (exitCode !== 0) throw new Error(`The control's tools could not be installed: ${output}`);
}

export type { Call, Played };
export const shell = (command: string): Call => ['shell', { command }];
export const write = (path: string): Call => [
  'write_file',
  { path, content: readFileSync(join(import.meta.dirname, 'inputs', path), 'utf8') },
];

/** One run with default settings, but for the tier. Under `process` its person also allows scripts, which are asked about there. */
export async function play(
  { tier, out }: Settings,
  place: { scratch: string; roots?: string[]; workspace?: string },
  calls: Call[],
): Promise<Played> {
  if (tier === 'iframe') return playInTab(out, place, calls);
  const { scratch, roots = [], workspace } = place;
  const { model, prompter, played } = scripted(calls, tier === 'process' ? ['packages', 'script'] : undefined);
  const home = emptyFolder(join(scratch, 'skillhelm'));
  await using runtime = await createRuntime({ cwd: scratch, home, roots, workspace, model, sandbox: tier });
  return played((await runtime.run('Do the job.', { prompter })).status);
}
