import { execFile } from 'node:child_process';
import { accessSync, constants, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join, parse } from 'node:path';
import { relativeInside } from '../tree.ts';

/** Gives the output, or `undefined` if Git is missing or fails. */
export type Git = (args: readonly string[], input?: string) => Promise<string | undefined>;

/** A workspace's `.venv/bin` or `node_modules/.bin` is often on PATH, and a guest can write there. */
function findGit(workspace: string | undefined): string | undefined {
  const isWritable = (path: string): boolean =>
    workspace !== undefined && relativeInside(workspace, path) !== undefined;
  for (const folder of (process.env.PATH ?? '').split(delimiter).filter((entry) => isAbsolute(entry))) {
    try {
      const program = realpathSync.native(join(folder, process.platform === 'win32' ? 'git.exe' : 'git'));
      accessSync(program, constants.X_OK);
      if (![folder, realpathSync.native(folder), program].some(isWritable)) return program;
    } catch {
      continue;
    }
  }
  return undefined;
}

const passedOn = /^(HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/i;

/** The variables that tell Git where the user's configuration is. */
export const gitEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => passedOn.test(name)));

/**
 * The host's Git, for `config`, `ls-files` and `rev-list` only. A repository can make
 * those run a program in two ways, a file system monitor and the fetch of a missing object, and both are off.
 */
export function hostGit(workspace?: string): Git {
  let program: string | undefined;
  return async (args, input = '') => {
    const git = (program ??= findGit(workspace));
    if (git === undefined) return undefined;
    const env = {
      ...gitEnvironment(),
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_NO_LAZY_FETCH: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
    };
    const options = { env, cwd: parse(git).root, timeout: 20_000, maxBuffer: 512 * 1024 ** 2 };
    return new Promise((resolve) => {
      const child = execFile(git, ['-c', 'core.fsmonitor=', ...args], options, (error, stdout) =>
        resolve(error ? undefined : stdout),
      );
      // Git may exit before it reads its input.
      child.stdin?.on('error', () => {}).end(input);
    });
  };
}

export type ConfigEntry = readonly [key: string, value: string];

/** Parses what `git config --list -z` prints. A key without a value means true. */
export function configEntries(listing: string): ConfigEntry[] {
  return listing
    .split('\0')
    .filter(Boolean)
    .map((entry) => {
      const end = entry.indexOf('\n');
      return end < 0 ? [entry, 'true'] : [entry.slice(0, end), entry.slice(end + 1)];
    });
}
