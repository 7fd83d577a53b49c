import { execFile, execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { repository } from '../../scripts/packages.ts';

const pathFolders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(repository));

// What `npm run` and the test runner add. npm's own settings stay, since they name the registry for other packages.
const ofThisRun =
  /^(npm_(package|lifecycle)_.*|npm_config_local_prefix|INIT_CWD|NODE_(PATH|ENV|BIN)|VITEST.*|SKILLHELM_.*)$/;

/** The variables of a user's shell: this Node, and none of the checkout's programs. */
export const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ofThisRun.test(name))),
  PATH: [dirname(process.execPath), ...pathFolders].join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

export const node20 = pathFolders
  .map((folder) => join(folder, 'node'))
  .find((node) => existsSync(node) && execFileSync(node, ['--version'], { encoding: 'utf8' }).startsWith('v20.'));

/** Gives what a program prints. If it fails, the error holds both of its streams. */
export function run(program: string, args: string[], cwd: string, env = userEnv): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, maxBuffer: Infinity }, (error, stdout) => {
      if (error) reject(Object.assign(error, { message: `${error.message}\n${stdout}` }));
      else resolve(stdout);
    });
  });
}
