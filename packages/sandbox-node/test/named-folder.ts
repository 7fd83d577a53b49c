import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { afterAll, afterEach, beforeAll, beforeEach, onTestFinished, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createNodeSandbox, namedWorkspace } from '../src/index.ts';

/** Runs a command as the user would, outside any sandbox. */
export const onHost = (folder: string, command: string): string =>
  execFileSync('bash', ['-ec', command], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

export const textAt = (folder: string, path: string): string | undefined =>
  existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : undefined;

export function put(folder: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A repository with `tracked` in its first commit. */
export function repository(tracked: Record<string, string>, untracked: Record<string, string> = {}): string {
  const folder = tempFolder(tracked);
  onHost(folder, 'git init -q; git add -Af; git commit -qm first');
  return put(folder, untracked);
}

/** Gives each test a user whose Git configuration is known. */
export function useGitUser(): void {
  beforeEach(() => {
    const home = tempFolder({
      'git/ignore': '*.swp\n',
      config:
        '[user]\nname = Ada \\"A\\" Lovelace\nemail = ada@example.com\n[init]\ndefaultBranch = trunk\n[github]\ntoken = secret-global\n',
    });
    vi.stubEnv('XDG_CONFIG_HOME', home);
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    for (const name of Object.keys(process.env)) {
      if (/^GIT_(AUTHOR|COMMITTER)_/.test(name)) vi.stubEnv(name, undefined);
    }
  });
  afterEach(() => void vi.unstubAllEnvs());
}

/** One os sandbox for the enclosing `describe`. Gives a function that opens a session in a named folder. */
export function useNamedSessions() {
  let sandbox;
  useGitUser();
  beforeAll(async () => void (sandbox = await createNodeSandbox({ tier: 'os' })));
  afterAll(() => sandbox.close());

  return async (folder: string, options = {}, named = namedWorkspace) => {
    const workspace = named(folder, options);
    const session = await sandbox.open({ workspace, limits: defaultLimits });
    onTestFinished(() => session.close());
    const run = async (command: string, git: boolean) => {
      const {
        stdout,
        stderr,
        exitCode,
        notes = [],
        renamed = [],
      } = await runProcess(session, { kind: 'shell', command, git });
      return { stdout, stderr, exitCode, notes, renamed: renamed.map(({ from }) => from).sort() };
    };
    return {
      workspace,
      shell: (command: string) => run(command, false),
      /** With permission to write Git's history. */
      granted: (command: string) => run(command, true),
      close: () => session.close(),
    };
  };
}

export const succeeded = { exitCode: 0, stderr: '', renamed: [], notes: [] };
