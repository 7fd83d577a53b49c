// An entry of its own, so that a command which only reads skills does not load the rest of the runtime.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { resolveLimits, type Limits } from '@skillhelm/core';
import { configFileName } from '../config/schema.ts';
import type { ProjectConfig } from './config-file.ts';

export { configSchema, reasoningChoices, sandboxChoices, type Config, type SandboxChoice } from '../config/schema.ts';

export interface ProjectOptions {
  /** The project's folder, which relative paths start from. By default, the project that the working folder is in. */
  cwd?: string;
  /** Replaces the roots of the configuration, and the default ones. */
  roots?: readonly string[];
  /** Where the journal and caches go. By default, the state folder. */
  home?: string;
  /** A `postgres://` URL, in place of the SQLite file in `home`. By default, `SKILLHELM_JOURNAL`. */
  journal?: string;
  /** Keeps these runs and grants apart from others in the same journal. By default, `SKILLHELM_NAMESPACE` or `default`. */
  namespace?: string;
}

export interface Project extends ProjectConfig {
  folder: string;
  /** Absolute, in order of precedence. Default roots that do not exist are left out. */
  roots: string[];
  /** In the user's state folder, keyed by project. Grants and keys live here, where a clone cannot put its own. */
  stateFolder: string;
  /** The journal and caches. Like `stateFolder`, it may not exist yet. */
  home: string;
  /** The URL of a PostgreSQL journal. It may hold a password: never show or store it. */
  journal?: string;
  namespace?: string;
  /** Where the configuration file is, or would be. */
  configPath: string;
  limits: Limits;
}

const agentRoots = ['.agents/skills', '.claude/skills'];

/** The nearest folder, below the home folder, that looks like the top of a project. */
function findProjectFolder(start: string): string {
  if (existsSync(join(start, 'skills'))) return start;
  for (let folder = start; folder !== homedir() && folder !== dirname(folder); folder = dirname(folder)) {
    if ([configFileName, '.git', ...agentRoots].some((mark) => existsSync(join(folder, mark)))) return folder;
  }
  return start;
}

/** Skillhelm's own part of the user's state folder, which all projects share. */
export function userStateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'skillhelm');
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? join(homedir(), 'AppData/Local'), 'skillhelm');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Application Support' : '.local/state', 'skillhelm');
}

function stateFolderOf(folder: string): string {
  const hash = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  return join(
    userStateFolder(),
    'projects',
    `${basename(folder)
      .replaceAll(/[^\w.-]+/g, '-')
      .slice(0, 40)}-${hash}`,
  );
}

function defaultRoots(folder: string): string[] {
  const inProject = [...agentRoots, 'skills'].map((root) => join(folder, root));
  const inHome = agentRoots.map((root) => join(homedir(), root));
  return [...new Set([...inProject, ...inHome])].filter((root) => existsSync(root));
}

/** Expands `~`, which no shell does in a configuration file, in `--root=~/skills` or in quotes. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

export const resolvePath = (from: string, path: string): string => resolve(from, expandHome(path));

async function readConfig(path: string, stateFolder: string): Promise<ProjectConfig> {
  if (!existsSync(path)) return { config: {}, untrustedConfig: {} };
  return (await import('./config-file.ts')).readConfigFile(path, stateFolder);
}

/** Finds the project and reads its configuration. It creates nothing. */
export async function openProject(options: ProjectOptions = {}): Promise<Project> {
  const cwd = realpathSync(options.cwd ?? '.');
  // Two programs that name different folders of one repository must not share a journal.
  const folder = options.cwd === undefined ? findProjectFolder(cwd) : cwd;
  const configPath = join(folder, configFileName);
  const stateFolder = stateFolderOf(folder);
  const { config, ...trust } = await readConfig(configPath, stateFolder);
  const home = options.home ?? process.env.SKILLHELM_HOME;
  return {
    folder,
    roots:
      options.roots?.map((root) => resolvePath(cwd, root)) ??
      config.roots?.map((root) => resolvePath(folder, root)) ??
      defaultRoots(folder),
    stateFolder,
    home: home ? resolvePath(cwd, home) : stateFolder,
    journal: options.journal ?? (process.env.SKILLHELM_JOURNAL || undefined),
    namespace: options.namespace ?? (process.env.SKILLHELM_NAMESPACE || undefined),
    configPath,
    config,
    ...trust,
    limits: resolveLimits(config.limits),
  };
}
