import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { modelServer, says } from '../../../test-support/model-server.ts';
import { skillText } from '../../../test-support/skills.ts';

test.each([
  ['meeting-notes'],
  ['2048'],
  ['tax', '--description', 'Sorts #receipts by year. Use for: "taxes" and audits'],
])('new %s starts a skill that strict validation has nothing to say about', async (...args) => {
  const project = testProject();
  expect((await project.run(['new', ...args, '--json'])).json.path).toBe(
    `${project.folder}/.agents/skills/${args[0]}/SKILL.md`,
  );
  expect((await project.run(['validate', '--strict', '--json'])).json).toMatchObject({ checked: 1, diagnostics: [] });
});

test.each(['python', 'shell', 'javascript'])('the first %s script runs', async (language) => {
  const project = testProject();
  const { json } = await project.run(['new', 'a', '--dir', 'here', '--script', language, '--json']);
  expect(execFileSync(`${project.folder}/here/a/${json.files[1]}`, ['x'], { encoding: 'utf8' })).toBe('Arguments: x\n');
});

test("it goes into the project's root, and never over a skill", async () => {
  const project = testProject({ 'skills/a/SKILL.md': skillText('a') });
  expect((await project.run(['new', 'b', '--json'])).json.path).toBe(`${project.folder}/skills/b/SKILL.md`);
  expect((await project.run(['new', 'c', '--root', 'other', '--json'])).json.path).toBe(
    `${project.folder}/other/c/SKILL.md`,
  );
  expect((await project.run(['new', 'a', '--json'])).json.error.code).toBe('FOLDER_EXISTS');
  expect(readFileSync(`${project.folder}/skills/a/SKILL.md`, 'utf8')).toBe(skillText('a'));
});

test('a bad name or description is refused, and nothing is written', async () => {
  const project = testProject();
  expect(await project.run(['new', 'Meeting Notes'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('new meeting-notes'),
  });
  expect((await project.run(['new', '../up'])).code).toBe(2);
  expect((await project.run(['new', 'a', '--description', 'x'.repeat(1025)])).code).toBe(2);
  expect(readdirSync(project.folder)).toEqual([]);
});

test('it names each file that it made', async () => {
  expect((await testProject().run(['new', 'a', '--script', 'python'])).stdout).toContain(
    'Created .agents/skills/a/SKILL.md, with scripts/main.py and evals/evals.json beside it',
  );
});

test('the evaluation runs with the command that it prints', { timeout: 120_000 }, async () => {
  const project = testProject();
  const { stdout } = await project.run(['new', 'notes', '--dir', 'here']);
  const printed = /skillhelm (eval .*) --model/.exec(stdout)![1]!.split(' ');
  const server = await modelServer(says('Notes.'));
  const { json } = await project.run([...printed, '--repeats', '1', '--no-baseline', '--json', ...server.flags]);
  expect(json.cases).toMatchObject([{ trials: [{ checks: [{ passed: true }, { method: 'model' }] }] }]);
  expect(json.triggers.recall.value).toBe(0);
});
