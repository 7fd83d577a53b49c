// Whose change is whose, and what a person is told of it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { openFolder } from './harness.ts';
import { runVictim } from './kills/run.ts';
import { bash } from './trees.ts';

const git = 'git -c user.name=Ada -c user.email=ada@example.com -c commit.gpgSign=false';
const repository = `echo 1 > notes; echo 1 > AGENTS.md; git init -q; git add -A; ${git} commit -qm first`;
const sandbox = 'os';
const patience = { timeout: 20_000 };

describe.runIf(available(findProgram('bwrap') && findProgram('git'), 'bubblewrap and Git'))('os', () => {
  test("what changes during a command where it cannot write is the user's, and undo leaves it", async () => {
    const { runtime, folder, turn, user, read } = await openFolder(repository, { sandbox });
    const running = turn('echo 2 > notes; touch started; until [ -e go ]; do sleep 0.05; done');
    await expect.poll(() => existsSync(join(folder, 'started')), patience).toBe(true);
    user(`echo mine >> AGENTS.md; ${git} commit -qm mine AGENTS.md; touch go`);
    await running;
    expect((await runtime.diff('r')).files.map(({ path }) => path)).toEqual(['go', 'notes', 'started']);
    await runtime.undo('r');
    expect([read('notes'), read('AGENTS.md'), user('git log --format=%s')]).toEqual([
      '1\n',
      '1\nmine\n',
      'mine\nfirst',
    ]);
  });

  test("a commit that the user makes while a background process lives is the user's too", async () => {
    const folder = tempFolder();
    let steps = 0;
    async function model() {
      if (++steps === 1) return toolCall('shell', { command: 'echo 2 > notes; sleep 60 &' });
      bash(folder, `${git} commit -q --allow-empty -m mine`);
      return { text: 'Done.' };
    }
    const { runtime, turn, user, read } = await openFolder(repository, { sandbox, workspace: folder, model });
    await turn('');
    await runtime.undo('r');
    expect([read('notes'), user('git log --format=%s')]).toEqual(['1\n', 'mine\nfirst']);
  });

  test("a protected file that a command moves with its folder is still the run's change", async () => {
    const { runtime, turn, read } = await openFolder('mkdir app; echo 1 > app/AGENTS.md', { sandbox });
    await turn('mv app moved');
    await runtime.undo('r');
    expect(read('app/AGENTS.md')).toBe('1\n');
  });

  test("the guard's own files in Git's folder are no change of the run's", async () => {
    const { runtime, turn } = await openFolder(repository, { sandbox, allowGit: true });
    expect((await turn('git log --format=%s')).output).toContain('first');
    expect((await runtime.diff('r')).files).toEqual([]);
  });

  test('the model is warned of a checkout that left a protected file as it was', async () => {
    const setUp = `${repository}; git branch old; echo 2 > AGENTS.md; ${git} commit -qam second`;
    const { turn } = await openFolder(setUp, { sandbox, allowGit: true });
    expect((await turn('git checkout old')).output).toContain('Git could not change a protected file');
  });

  test('the question about Git says so where no checkpoint holds its history', async () => {
    const top = tempFolder({ 'app/main.js': '' });
    bash(top, repository);
    const asked = async (workspace: string) =>
      JSON.stringify(await (await openFolder('', { sandbox, workspace })).turn('git commit --allow-empty -m x'));
    expect(await asked(join(top, 'app'))).toMatch(/history, which cannot be undone, since \S+\.git is outside/);
    expect(await asked(top)).toMatch(/index and history(?!, which)/);
  });

  test('undo takes away what a killed call planted, under the name that the guard gave it later', async () => {
    const { runtime, folder, home } = await openFolder('echo 1 > notes', { sandbox });
    const job = { action: 'call', command: 'touch CLAUDE.md; echo; sleep 60', killAt: 0, only: 'call' } as const;
    expect(runVictim({ cwd: home, home, workspace: folder }, job).signal).toBe('SIGKILL');
    const killedAt = Date.now();
    await expect.poll(() => existsSync(join(folder, 'CLAUDE.md.disabled')), patience).toBe(true);
    // As on a busy machine, where the renaming comes well after the last sign of life.
    await expect.poll(() => Date.now() - killedAt, patience).toBeGreaterThan(1100);
    bash(folder, 'mv CLAUDE.md.disabled CLAUDE.md.disabled-2');
    expect((await runtime.undo('r')).removed).toEqual(['CLAUDE.md.disabled-2']);
  });
});

test('diff points out what will be run from a cache, and nothing else of it', async () => {
  const { runtime, turn } = await openFolder();
  const tag = 'echo Signature: 8a477f597d28d172789f06886806bc55 > checks/CACHEDIR.TAG';
  await turn(`mkdir checks __pycache__; ${tag}; touch checks/conftest.py checks/data __pycache__/main.pyc`);
  expect((await runtime.diff('r')).files).toMatchObject([
    { path: '__pycache__/main.pyc', executed: true },
    { path: 'checks/conftest.py', executed: true },
  ]);
});

test('what an undo replaced can still be had after later turns', async () => {
  const { runtime, turn, read } = await openFolder('echo 1 > notes');
  const { revision } = await turn('echo 2 > notes');
  await runtime.undo('r');
  await turn('touch later');
  await runtime.undo('r', { to: revision });
  expect(read('notes')).toBe('2\n');
});
