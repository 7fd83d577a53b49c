import { Command } from 'commander';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { commands } from '../src/commands/index.ts';
import { createCli } from '../src/invocation.ts';
import { defineProgram } from '../src/program.ts';
import { printable, printableJson, table } from '../src/terminal.ts';

test('the help leads with a few commands and names the rest, which --all describes', async () => {
  const project = testProject();
  const { stdout } = await project.run(['--help']);
  const described = (help: string) => commands.filter(([, summary]) => help.replaceAll(/\s+/g, ' ').includes(summary));
  expect(
    described(stdout)
      .map(([name]) => name)
      .join(' '),
  ).toBe('demo add list run chat new validate studio');
  expect(stdout).toMatch(/Start here:.*More commands.*Options:.*--json/s);
  expect(stdout.split(/[\s,]+/)).toEqual(expect.arrayContaining(commands.map(([name]) => name)));
  expect(described((await project.run(['--help', '--all'])).stdout)).toEqual(commands);
});

// docs/check holds the examples of every command.
test.each([[['runs', '--help']], [['help', 'runs']], [['--root', 'list', 'runs', '-h']]])(
  '%j shows help with examples',
  async (args) => {
    const { code, stdout } = await testProject().run(args);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Usage: skillhelm runs .*Examples:/s);
  },
);

test.each([
  [['list'], true],
  [['list', '--no-nested'], false],
])('a lone --no-x flag is true unless it is given: %j', async (args, nested) => {
  const program = new Command();
  await defineProgram(program, createCli(program, false, []), args);
  let given;
  program.commands.find((command) => command.name() === 'list')?.action((flags) => void (given = flags));
  await program.parseAsync(args, { from: 'user' });
  expect(given).toEqual({ nested });
});

test.each([[['confgi']], [['config', '--nope']], [['config', 'extra']], [['config', '--root']]])(
  'wrong usage gives one line, one JSON value and exit code 2: %j',
  async (args) => {
    const result = await testProject().run(['--json', ...args]);
    expect(result.code).toBe(2);
    expect(result.stderr).toMatch(/^error: .* See: skillhelm .*--help \[USAGE\]\n$/);
    expect(result.json.error.code).toBe('USAGE');
  },
);

test('a project is found from a subfolder, and has a state folder of its own', async () => {
  const project = testProject({ '.agents/skills/a': '', 'src/deep/b': '' });
  const { json } = await project.run(['config', '--json'], { cwd: `${project.folder}/src/deep` });
  expect(json).toMatchObject({ folder: project.folder, roots: [`${project.folder}/.agents/skills`] });
  expect(json.home).toContain(`${project.userHome}/state/skillhelm/projects/`);
  const other = await project.run(['config', '--json'], { cwd: testProject().folder });
  expect(other.json.home).not.toBe(json.home);
});

test('text cannot bring escape sequences to the terminal', () => {
  const hostile = 'a\x1b]52;c;eA==\x07\x9b2J\u202eb\rc';
  expect(printable(hostile)).toBe('a\\u001b]52;c;eA==\\u0007\\u009b2J\\u202eb\nc');
  expect(printableJson(hostile)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(printableJson(hostile))).toBe(hostile);
  expect(
    table([
      ['one\nrow', 'x'],
      ['2', 'y'],
    ]),
  ).toBe('one row  x\n2        y');
});
