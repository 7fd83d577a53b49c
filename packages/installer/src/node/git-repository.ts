import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../sources/context.ts';
import { objectReader, type ObjectReader } from './git-objects.ts';
import { runProgram, type Outcome } from './programs.ts';

/** An empty, bare repository in a temporary folder, in which no hook runs. */
export interface Repository {
  git(...args: string[]): Promise<Outcome>;
  /** Tells the progress listener what git says of its work. */
  fetch(subject: string, ...args: string[]): Promise<Outcome>;
  readBlob: ObjectReader['read'];
  close(): Promise<void>;
}

const progressLine = /^(?:remote: )?([A-Z][a-z]+ (?:objects|deltas): .*?)(?:, done\.)?\s*$/;
const unitBytes: Record<string, number> = { bytes: 1, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };

function gitEnvironment(repository: string, idleSeconds: number): NodeJS.ProcessEnv {
  // Inside a git hook these point at the user's own repository.
  const repositoryVariable =
    /^GIT_(WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|QUARANTINE_PATH|\w*OBJECT_DIR\w*)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !repositoryVariable.test(name))),
    GIT_DIR: repository,
    GIT_ALLOW_PROTOCOL: process.env.GIT_ALLOW_PROTOCOL ?? 'https:http:ssh:git:file',
    GIT_TERMINAL_PROMPT: '0',
    ...(Number.isFinite(idleSeconds) && {
      GIT_HTTP_LOW_SPEED_LIMIT: '1',
      GIT_HTTP_LOW_SPEED_TIME: `${Math.ceil(idleSeconds)}`,
    }),
    LC_ALL: 'C',
  };
}

function progressReporter(subject: string, { progress }: Context): (text: string) => void {
  let done = 0;
  return (text) => {
    // git redraws a line by ending it with a carriage return.
    for (const line of text.split(/[\r\n]/)) {
      const detail = progressLine.exec(line)?.[1];
      if (detail === undefined) continue;
      const [, amount, unit = ''] = /, ([\d.]+) (bytes|[KMG]iB) /.exec(detail) ?? [];
      if (amount) done = Math.round(Number(amount) * unitBytes[unit]!);
      progress({ stage: 'fetch', subject, done, detail });
    }
  };
}

export async function openRepository(context: Context): Promise<Repository> {
  const cwd = await mkdtemp(join(tmpdir(), 'skillhelm-git-'));
  const env = gitEnvironment(cwd, context.limits.downloadIdleSeconds);
  // A fetch that stays packed reports its progress, however few objects it has.
  const settings = [
    `core.hooksPath=${join(cwd, 'none')}`,
    'maintenance.auto=false',
    'gc.auto=0',
    'fetch.unpackLimit=1',
  ];
  const run = (args: string[], onStderr?: (text: string) => void): Promise<Outcome> =>
    runProgram('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd,
      env,
      signal: context.signal,
      onStderr,
    });

  let objects: ObjectReader | undefined;
  async function close(): Promise<void> {
    await objects?.close();
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }

  await run(['init', '--quiet', '--bare', '--template=']).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    git: (...args) => run(args),
    fetch: (subject, ...args) => run(['fetch', '--progress', ...args], progressReporter(subject, context)),
    readBlob: (id, size) => (objects ??= objectReader(cwd, env)).read(id, size),
    close,
  };
}
