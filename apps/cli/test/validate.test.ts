import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

const bareColon = skillText('tax', { description: 'Sorts the receipts of a year. Use for: taxes' });
const places = ({ diagnostics }: { diagnostics: { path: string; code: string }[] }) =>
  diagnostics.map(({ path, code }) => `${path} ${code}`);

test('text shows the place, the source and the remedy', async () => {
  const { code, stdout } = await testProject({ 'tax/SKILL.md': bareColon }).run(['validate', 'tax']);
  expect(code).toBe(0);
  expect(stdout).toContain('tax/SKILL.md:3:1: warning YAML_REPAIRED:');
  expect(stdout).toContain('  3 | description: Sorts the receipts of a year. Use for: taxes\n    | ^^^');
  expect(stdout).toMatch(/Checked 1 skill: 1 warning\. --fix repairs 1\.\n$/);
});

test('--strict and --max-warnings fail on what loads, and --fix repairs it', async () => {
  const project = testProject({ 'tax/SKILL.md': bareColon });
  expect(await project.run(['validate', 'tax', '--strict', '--json'])).toMatchObject({ code: 1 });
  expect((await project.run(['validate', 'tax', '--max-warnings', '0', '--json'])).json.valid).toBe(false);
  expect((await project.run(['validate', 'tax', '--strict', '--ignore', 'yaml_repaired'])).code).toBe(0);

  const { code, json } = await project.run(['validate', 'tax/SKILL.md', '--strict', '--fix', '--json']);
  expect(code).toBe(0);
  expect(json).toMatchObject({ valid: true, diagnostics: [], fixed: [{ code: 'YAML_REPAIRED' }] });
  expect(readFileSync(`${project.folder}/tax/SKILL.md`, 'utf8')).toBe(bareColon.replace(/Sorts.*/, '"$&"'));
});

test('a folder of skills is searched, with those that do not load, and each skill counts once', async () => {
  const project = testProject({
    'skills/a/SKILL.md': skillText('a'),
    'skills/a/assets/sample/SKILL.md': '# A sample',
    'skills/team/a/SKILL.md': skillText('a'),
    'skills/team/b/SKILL.md': '# No frontmatter',
    'skills/README.md': '',
  });
  symlinkSync('gone', `${project.folder}/skills/dangling`);
  const { code, json } = await project.run(['validate', 'skills', 'skills/a', 'skills/README.md', '--json']);
  expect(code).toBe(1);
  expect(json.checked).toBe(3);
  expect(places(json)).toEqual([
    'skills/dangling LINK_DANGLING',
    'skills/README.md SKILL_FILE_MISSING',
    'skills/team/a/SKILL.md NAME_DUPLICATE',
    'skills/team/b/SKILL.md FRONTMATTER_MISSING',
  ]);
  expect((await project.run(['validate', '--json'])).json.checked).toBe(3);
});

test('inside a skill, the folder is known by its real name, and dependencies are found beside it and in the roots', async () => {
  const project = testProject({
    'drafts/a/SKILL.md': skillText('a', { frontmatter: 'metadata:\n  dependencies: b c d' }),
    'drafts/b/SKILL.md': skillText('b', { frontmatter: 'dependencies: [a]' }),
    '.agents/skills/c/SKILL.md': skillText('c'),
  });
  const { json } = await project.run(['validate', '.', '--json'], { cwd: `${project.folder}/drafts/a` });
  expect(json.diagnostics).toMatchObject([
    { code: 'DEPENDENCY_MISSING', message: expect.stringContaining('"d"'), path: 'SKILL.md', line: 5 },
    { code: 'DEPENDENCY_CYCLE', message: expect.stringContaining('a -> b -> a') },
  ]);
});

test('a path with no skill fails, and wrong usage gives 2', async () => {
  const project = testProject();
  mkdirSync(`${project.folder}/empty`);
  const { code, json } = await project.run(['validate', 'empty', 'absent', '--json']);
  expect([code, ...places(json)]).toEqual([1, 'absent FILE_FAILED', 'empty SKILL_FILE_MISSING']);
  expect((await project.run(['validate', '.', '--ignore', 'NO_SUCH_RULE'])).code).toBe(2);
});

test('SARIF is all that standard output holds', async () => {
  const { json } = await testProject({ 'my skills/tax/SKILL.md': bareColon }).run([
    'validate',
    '.',
    '--format',
    'sarif',
  ]);
  expect(json.runs[0].results).toMatchObject([
    {
      ruleId: 'YAML_REPAIRED',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20skills/tax/SKILL.md' } } }],
    },
  ]);
});

test('an import that is not declared is a warning, which --ignore leaves out', async () => {
  const { run } = testProject({
    'skills/a/SKILL.md': skillText('a'),
    'skills/a/scripts/a.py': 'import icons\nimport yaml\n',
    'skills/a/scripts/icons.py': `DATA = '${'x'.repeat(3_000_000)}'`,
  });
  expect(await run(['validate', 'skills', '--strict'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/skills\/a\/scripts\/a.py:2:1: warning IMPORT_UNDECLARED.*Add PyYAML/s),
  });
  expect((await run(['validate', 'skills', '--ignore', 'IMPORT_UNDECLARED', '--json'])).json.diagnostics).toEqual([]);
});

test("a skill's name stands for its folder, also if it does not load, but not with --fix", async () => {
  const project = testProject({
    '.agents/skills/tax/SKILL.md': bareColon,
    'skills/broken/SKILL.md': '# No frontmatter',
    'skills/other/SKILL.md': skillText('other'),
  });
  const { json } = await project.run(['validate', 'tax', 'broken', 'absent', '--json']);
  expect(json.checked).toBe(2);
  expect(places(json)).toEqual(
    expect.arrayContaining(['.agents/skills/tax/SKILL.md YAML_REPAIRED', 'absent FILE_FAILED']),
  );
  expect(await project.run(['validate', 'tax', '--fix'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Give .agents/skills/tax'),
  });
});
