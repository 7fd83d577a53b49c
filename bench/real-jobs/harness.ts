// What the three parts share: fetched repositories, saved results, the control's shell and a scripted run.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import type { JsonObject, Prompter } from '@skillhelm/core';
import { createRuntime } from '@skillhelm/runtime/node';

export interface Settings {
  /** Holds a Git clone of each repository, as `OWNER+NAME` or `OWNER+NAME/repo`. */
  clones: string;
  /** Holds the results and the scratch folders. */
  out: string;
  only: RegExp;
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

export type Call = [tool: string, input: JsonObject];
export const shell = (command: string): Call => ['shell', { command }];

export interface Played {
  status: string;
  /** The kinds of permission in each question. */
  questions: string[];
  /** What the model was told after each call. */
  results: { text: string; failed: boolean }[];
}

/** One run with default settings. Its person allows packages for the run, and refuses all else. */
export async function play(
  place: { scratch: string; roots?: string[]; workspace?: string },
  calls: Call[],
): Promise<Played> {
  const { scratch, roots = [], workspace } = place;
  const questions: string[] = [];
  const prompter: Prompter = {
    ask(question) {
      const kinds = question.kind === 'authorize' ? question.permissions.map(({ kind }) => kind) : [question.kind];
      questions.push(kinds.join('+'));
      return Promise.resolve(kinds.every((kind) => kind === 'packages') ? 'run' : null);
    },
  };
  const model = scriptedModel([...calls.map(([tool, input]) => toolCall(tool, input)), 'Done.']);
  const home = emptyFolder(join(scratch, 'skillhelm'));
  await using runtime = await createRuntime({ cwd: scratch, home, roots, workspace, model });
  const { status } = await runtime.run('Do the job.', { prompter });
  const results = (model.requests.at(-1)?.messages ?? []).flatMap((message) =>
    message.role === 'tool' ? [{ text: message.text, failed: message.failed }] : [],
  );
  return { status, questions, results };
}
