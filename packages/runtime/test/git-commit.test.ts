import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Json, Question } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime } from '../src/node/index.ts';

beforeEach(() => {
  const home = tempFolder({ config: '[user]\nname = Ada\nemail = ada@example.com\n' });
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
  return () => vi.unstubAllEnvs();
});

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))('a commit skill', () => {
  async function commitJob(answer: Json, options = {}) {
    const workspace = tempFolder({
      'add.sh': 'echo 0\n',
      'test.sh': '[ $(sh add.sh 2 3) = 5 ] && echo passed',
      '.env.example': '',
    });
    const host = (command: string): string =>
      execFileSync('sh', ['-ec', command], { cwd: workspace, encoding: 'utf8' });
    host(`git init -q; git add -A; git commit -qm First; echo 'echo $(($1 - $2))' > add.sh; echo KEY=secret-1 > .env`);
    const model = scriptedModel([
      toolCall('activate_skill', { name: 'commit' }),
      toolCall('shell', { command: 'git status --short; git diff; cat .env' }),
      toolCall('edit_file', { path: 'add.sh', old: '-', new: '+' }),
      toolCall('shell', { command: 'sh test.sh' }),
      toolCall('shell', { command: 'git add -A' }),
      toolCall('shell', { command: 'git commit -m "Add the numbers"' }),
      'Done.',
    ]);
    const cwd = tempFolder({
      'mine/commit/SKILL.md': `${skillText('commit')}\nRead the diff, run the tests, then git commit.`,
    });
    const ask = vi.fn<(question: Question) => Promise<Json>>(async () => answer);
    await using runtime = await createRuntime({
      cwd,
      roots: ['mine'],
      workspace,
      model,
      sandbox: 'os',
      prompter: { ask },
      ...options,
    });
    const { runId, status } = await runtime.run('Commit this');
    const journal = JSON.stringify((await runtime.journal.export(runId)).events);
    return { status, journal, questions: ask.mock.calls.map(([{ message }]) => message), host };
  }

  test.each([
    ['one question', {}, [expect.stringMatching(/Git/)]],
    ['allowGit', { allowGit: true }, []],
  ])('reads a diff, edits, tests and commits after %s', async (_, options, expected) => {
    const { status, journal, questions, host } = await commitJob('run', options);
    expect([status, questions]).toEqual(['completed', expected]);
    expect(journal).toMatch(/\+echo \$\(\(\$1 - \$2\)\).*passed/);
    expect(journal).not.toContain('secret-1');
    expect(host('git show --name-only --format="%an: %s"; git status --short')).toBe(
      'Ada: Add the numbers\n\nadd.sh\n?? .env\n',
    );
    expect(host('ls -A').split('\n')).toEqual(['.env', '.env.example', '.git', 'add.sh', 'test.sh', '']);
  });

  test('commits nothing after a no', async () => {
    const { host } = await commitJob(false);
    expect(host('git log --format=%s; git diff --cached --name-only')).toBe('First\n');
  });
});
