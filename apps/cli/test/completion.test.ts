import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { skillhelmBin, testProject, type TestProject } from '../../../test-support/cli.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { commands } from '../src/commands/index.ts';

const skill = (name: string) =>
  `---\nname: ${name}\ndescription: "Use for: counting the words of a text."\n---\nCount.`;
const awkward = 'odd $(touch made) "name"';
const files = {
  'skills/count/SKILL.md': skill('count'),
  'skills/count/scripts/words.js': 'console.log(1);',
  'skills/count/references/notes.md': '',
  'skills/odd/SKILL.md': skill(awkward),
  'skills/docs/SKILL.md': skill('docs:find'),
  'my skills/other/SKILL.md': skill('other'),
  'vendor/keep': '',
  'vendor.txt': '',
  'sales.csv': '',
};

async function offered(project: TestProject, line: string) {
  const { stdout } = await project.run(['__complete', `skillhelm ${line}`]);
  const [kind, ...rows] = stdout.trimEnd().split('\n');
  return kind === 'words' ? rows.map((row) => row.split('\t')[0]) : kind;
}

test.each([
  ['', commands.map(([name]) => name)],
  ['--json --home list sea', ['search']],
  ['help val', ['validate']],
  ['runs ', ['delete', 'prune', 'export']],
  ['runs prune --o', ['--older-than']],
  ['list --n', ['--no-nested', '--namespace']],
  ['reconcile x --outcome ', ['done', 'not-done', 'retry']],
  ['show count ', []],
  ['show --root "my skills" ', ['other']],
  ['exec --timeout 5 count ', ['scripts/words.js']],
  ['exec count words -- --', 'files'],
  ['pack count c', ['count']],
  ['list --root ', 'folders'],
  ['connect claude-c', ['claude-code']],
  ['new ', []],
  ['nothing ', []],
])('the definitions say what follows "%s"', async (line, expected) => {
  expect(await offered(testProject(files), line)).toEqual(expected);
});

test('runs and candidates come from the journal, and asking makes none', async () => {
  const project = testProject(files);
  expect(await offered(project, 'resume --home state ')).toEqual([]);
  expect(existsSync(`${project.folder}/state/journal.db`)).toBe(false);
  await project.run(['exec', 'count', 'words', '--run-id', 'first', '--home', 'state']);
  await project.run(['propose', '--from', 'my skills/other', '--home', 'state']);
  await project.run(['quarantine', 'count', '--reason', 'Wrong', '--home', 'state']);
  expect(await offered(project, 'resume --home state ')).toEqual(['first']);
  expect(await offered(project, 'eval count --home state --from-run ')).toEqual(['first']);
  expect(await offered(project, 'approve --home state ')).toEqual(['other']);
  expect(await offered(project, 'release --home state c')).toEqual(['count']);
});

test('a name with a control character is not offered', async () => {
  const project = testProject({ ...files, 'skills/bad/SKILL.md': skill(String.raw`"count\e[2J"`) });
  expect(await offered(project, 'show c')).toEqual(['count']);
});

const startFiles = { bash: '.bashrc', zsh: '.zshrc', fish: '.config/fish/completions/skillhelm.fish' };
const typist = fileURLToPath(new URL('fixtures/type-in-terminal.py', import.meta.url));

describe.each(['bash', 'zsh', 'fish'] as const)('in %s', (shell) => {
  test.runIf(available(findProgram(shell) && findProgram('python3'), `${shell} and python3`))(
    'Tab completes the line',
    async () => {
      const project = testProject(files);
      const { stdout: script } = await project.run(['completion', shell]);
      const home = tempFolder({ [startFiles[shell]]: script });
      // Tab reaches the real command. Enter only records the arguments that the shell made of the line.
      const standIn = `#!/bin/sh
[ "$1" = __complete ] && exec "${process.execPath}" "${skillhelmBin}" "$@"
(IFS='|'; printf '%s\\n' "$*") >> "${home}/entered"`;
      writeFileSync(`${home}/skillhelm`, standIn, { mode: 0o755 });
      const cases = {
        'vali\t--stri\t': 'validate|--strict',
        'exec cou\tscr\t': 'exec|count|scripts/words.js',
        'show od\t': `show|${awkward}`,
        'show docs:f\t': 'show|docs:find',
        'run x --sandbox=pro\t': 'run|x|--sandbox=process',
        'run x --file sal\t': 'run|x|--file|sales.csv',
        'run x --file=sal\t': 'run|x|--file=sales.csv',
        'list --root ven\t': expect.stringMatching(/^list\|--root\|vendor\/?$/),
        'show --root my\\ skills o\t': 'show|--root|my skills|other',
        'new sal\t': 'new|sal',
      };
      const { stdout, stderr } = spawnSync(
        'python3',
        [typist, shell, `${home}/entered`, ...Object.keys(cases).map((keys) => `skillhelm ${keys}`)],
        {
          cwd: project.folder,
          env: { ...project.env, HOME: home, TERM: 'dumb', PATH: `${home}${delimiter}${project.env.PATH}` },
          encoding: 'utf8',
        },
      );
      expect(stdout.trimEnd().split('\n'), stderr).toEqual(Object.values(cases));
      expect(readdirSync(project.folder)).not.toContain('made');
    },
  );
});
