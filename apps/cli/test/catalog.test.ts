import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

const files = {
  'skills/pdf/SKILL.md': skillText('pdf', {
    description: 'Merges and splits PDF files.',
    frontmatter: 'allowed-tools: Read\nversion: 1.10',
    body: 'Run {baseDir}/scripts/merge.py with qpdf.',
  }),
  'skills/pdf/scripts/merge.py': '',
  '.claude/skills/release/SKILL.md': skillText('release', {
    description: 'Tags a version \x1b[2J.',
    frontmatter: 'disable-model-invocation: true',
  }),
  'skills/broken/SKILL.md': '# No frontmatter',
};

test('list shows every skill that loaded, and why another did not', async () => {
  const project = testProject(files);
  const { json, code } = await project.run(['list', '--json']);
  expect(code).toBe(0);
  expect(json).toMatchObject({
    skills: [
      { name: 'pdf', description: 'Merges and splits PDF files.', path: `${project.folder}/skills/pdf/SKILL.md` },
      { name: 'release' },
    ],
  });
  expect(json.diagnostics).toContainEqual(
    expect.objectContaining({ severity: 'error', path: `${project.folder}/skills/broken/SKILL.md` }),
  );

  const { stdout, stderr } = await project.run(['list']);
  expect(stdout).toMatch(/^pdf +Merges and splits PDF files.\nrelease \(user only\) +Tags/);
  expect(stdout).not.toContain('\x1b');
  expect(stderr).toMatch(/error: .*broken\/SKILL.md/);
});

test('list says where it looked, and refuses a root that is not there', async () => {
  const project = testProject();
  expect(await project.run(['list'])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('no skills in .agents/skills'),
  });
  const missing = await project.run(['list', '--root', 'none', '--json']);
  expect([missing.code, missing.json.error.code]).toEqual([1, 'ROOT_NOT_FOUND']);
});

test('show gives a skill as written, or as a model gets it', async () => {
  const project = testProject(files);
  expect((await project.run(['show', 'pdf', '--json'])).json).toMatchObject({
    name: 'pdf',
    body: 'Run {baseDir}/scripts/merge.py with qpdf.',
    allowedTools: ['Read'],
    frontmatter: { version: '1.10' },
    files: ['scripts/merge.py'],
  });
  expect((await project.run(['show', 'pdf'])).stdout).toMatch(/version +1.10\n\nFiles:\n {2}scripts\/merge.py\n\nRun/);
  expect((await project.run(['show', 'pdf', '--prompt'])).stdout).toContain(
    `Run ${project.folder}/skills/pdf/scripts/merge.py`,
  );
});

test('show explains a wrong name, and a skill that did not load', async () => {
  const project = testProject(files);
  expect(await project.run(['show', 'relase'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean "release"?'),
  });
  expect(await project.run(['show', 'broken'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('broken/SKILL.md'),
  });
});

test('search ranks, takes a limit, and reaches bodies unless told not to', async () => {
  const project = testProject(files);
  expect((await project.run(['search', 'merging', 'PDFs version', '--limit', '1', '--json'])).json).toEqual({
    results: [{ name: 'pdf', description: 'Merges and splits PDF files.', score: expect.any(Number) }],
  });
  expect(await project.run(['search', 'scripts', '--no-bodies'])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: 'No skill matches.\n',
  });
  expect((await testProject().run(['search', 'pdf'])).stderr).toMatch(/^There are no skills in /);
  expect((await project.run(['search', 'scripts'])).stdout).toMatch(/^pdf /);
  expect((await project.run(['search', 'pdf', '--embedder', 'magic'])).stderr).toContain('no embedder "magic"');
  expect((await project.run(['search', 'pdf', '--limit', '0'])).code).toBe(2);
});

test('list and validate take in the skills inside a skill, but not its samples', async () => {
  const project = testProject({
    'skills/kit/SKILL.md': skillText('kit'),
    'skills/kit/ship/SKILL.md': skillText('ship'),
    'skills/kit/templates/SKILL.md': '# Your title',
  });
  expect((await project.run(['list', '--json'])).json).toMatchObject({
    skills: [{ name: 'kit' }, { name: 'ship' }],
    diagnostics: [{ code: 'SKILL_IS_SAMPLE', path: `${project.folder}/skills/kit/templates/SKILL.md` }],
  });
  expect((await project.run(['validate', 'skills', '--json'])).json).toMatchObject({ valid: true, checked: 2 });
  expect((await project.run(['list', '--json', '--no-nested'])).json).toMatchObject({ skills: [{ name: 'kit' }] });
});
