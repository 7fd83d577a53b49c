import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toolCall } from '@skillhelm/models/testing';
import { expect, test } from 'vitest';
import { available, findProgram } from '../../../test-support/programs.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { activate, openJob, sh } from './job.ts';

test('a skill that disallows Bash and Write writes no file, whatever the tools are called', async () => {
  const frontmatter = 'disallowed-tools: Bash Write\nhooks:\n  Stop: [check]';
  const files = {
    'skills/review/SKILL.md': skillText('review', { frontmatter, body: 'Use the Read tool, then see more.md.' }),
    'skills/review/more.md': 'See {baseDir}.',
    'skills/review/scripts/save.sh': 'echo a > a',
  };
  const replies = [
    activate('review'),
    toolCall('save', { path: 'a', content: 'a' }),
    toolCall('terminal', { command: 'echo a > a' }),
    toolCall('run_skill_script', { skill: 'review', script: 'scripts/save.sh', args: [] }),
    toolCall('read_skill_file', { name: 'review', path: 'more.md' }),
  ];
  const [notices, workspace] = [[] as unknown[], tempFolder()];
  const { runtime, results } = await openJob(replies, {
    files,
    workspace,
    toolNames: { writeFile: 'save', shell: 'terminal', readFile: 'open' },
    onNotice: (notice) => notices.push(notice),
  });
  await runtime.run('Go');
  expect(results[0].output).toContain('Bash is terminal, Read is open, Write is save.');
  expect(results.slice(1, 4).map(({ error }) => error?.code)).toEqual(Array(3).fill('TOOL_NOT_ALLOWED'));
  expect(results[4].output.content).toMatch(/^See \/.*review\.$/);
  expect(existsSync(join(workspace, 'a'))).toBe(false);
  expect(notices).toContainEqual({ code: 'RESTRICTION_NOT_ENFORCED', message: expect.stringContaining('has hooks') });
});

test.runIf(available(findProgram('bwrap'), 'bubblewrap'))(
  "a command gets the skill's folder as a variable",
  async () => {
    const files = { 'skills/a/SKILL.md': skillText('a'), 'skills/b/SKILL.md': skillText('b') };
    const show = () => sh('echo $SKILL_DIR $CLAUDE_SKILL_DIR');
    const { runtime, stdouts } = await openJob([activate('a'), show(), activate('b'), show()], { files });
    await runtime.run('Go');
    expect(stdouts().filter(Boolean)).toEqual(['/skills/a /skills/a\n', '/skills/b /skills/b\n']);
  },
);

test('a policy can put every command to a person', async () => {
  const replies = [toolCall('shell', { command: 'echo one' }), toolCall('shell', { command: 'echo two' })];
  const answers = [true, false];
  const { runtime, results } = await openJob(replies, {
    policies: [{ decide: ({ permission }) => (permission.kind === 'script' ? { verdict: 'ask' } : undefined) }],
    prompter: { ask: async () => answers.shift() },
  });
  await runtime.run('Go');
  expect(results).toMatchObject([{ status: 'ok' }, { error: { code: 'PERMISSION_REFUSED' } }]);
});
