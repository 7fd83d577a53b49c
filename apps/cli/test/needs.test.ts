import { globSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { buildTarball, buildWheel } from '../../../test-support/packages.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';

const hasPrograms = ['bwrap', 'python3', 'npm'].every((name) => available(findProgram(name), name));

// Nothing may come from a registry.
const offline = { env: { PIP_NO_INDEX: '1', npm_config_offline: 'true' } };

describe.runIf(hasPrograms)('needs', () => {
  test.each(['os', 'process'])(
    'under %s, all that is declared and missing is named before the script starts',
    async (tier) => {
      const requires = {
        bins: ['sh', 'python3', 'no-such-program'],
        anyBins: ['no-such-shell', 'bash'],
        env: ['API_TOKEN'],
      };
      const project = testProject({
        'skills/tool/SKILL.md': skillText('tool', {
          frontmatter: `metadata: ${JSON.stringify({ host: { requires } })}`,
        }),
        'skills/tool/scripts/main.py': 'print("started")\n',
      });
      const env = { API_TOKEN: 'set, but not named', SKILLHELM_SANDBOX: tier };
      const { code, json } = await project.run(['exec', 'tool', 'main', '--json'], { env });
      expect({ code, stdout: json.stdout }).toEqual({ code: 1, stdout: '' });
      expect(json.error.details.missing).toEqual([
        { kind: 'program', name: 'no-such-program' },
        { kind: 'variable', name: 'API_TOKEN' },
      ]);
      expect(json.error.remedy).toMatch(/--env API_TOKEN.*(no-such-program is missing|cannot start no-such-program)/);
      expect((await project.run(['exec', 'tool', 'main', '--skip-needs'])).stdout).toBe('started\n');
    },
  );

  test('prepare shows and installs packages, which scripts can use and cannot change', async () => {
    const project = testProject({
      'skills/tool/SKILL.md': skillText('tool'),
      'skills/tool/package.json': '{"dependencies": {"shout": "file:shout.tgz"}}',
      'skills/tool/shout.tgz': readFileSync(buildTarball('shout', 'module.exports = "HELLO";')),
      'skills/tool/scripts/greet.py': 'import greeting\nprint(greeting.text)\nopen(greeting.__file__, "a")\n',
      'skills/tool/scripts/esm.mjs': 'import shout from "shout"; console.log(shout);',
      'skills/tool/scripts/common.cjs': 'console.log(require("shout"));',
      'skills/tool/scripts/typed.mjs': 'import shout from "shout"; export const run = () => console.log(shout);',
    });
    const prepare = ['prepare', 'tool', '--json', '--with', buildWheel('greeting', 'text = "hello"')];
    const shown = await project.run([...prepare, '--dry-run'], offline);
    expect(shown.stderr).toMatch(/^npm +shout@shout.tgz +package.json\npython .*greeting.* --with\n$/);
    expect(shown.json).toEqual({ skill: 'tool', packages: expect.any(Array), installed: false, folders: [] });
    expect((await project.run(prepare, offline)).json.installed).toBe(true);
    expect((await project.run(['prepare', 'tool'], offline)).stdout).toContain('prepared already');

    const exec = async (script: string, tier: string) =>
      (await project.run(['exec', 'tool', script, '--json', '--sandbox', tier])).json;
    for (const tier of ['os', 'process']) {
      for (const script of ['esm', 'common', 'typed']) expect((await exec(script, tier)).stdout).toBe('HELLO\n');
      expect(await exec('greet', tier)).toMatchObject({
        stdout: 'hello\n',
        stderr: expect.stringMatching(/Read-only/),
      });
    }
    await project.run(['prepare', 'tool', '--remove']);
    expect((await exec('greet', 'os')).stderr).toContain("No module named 'greeting'");
  });

  test('eval says that it declined a download, unless that is allowed', async () => {
    const project = testProject({
      'skills/tool/SKILL.md': skillText('tool'),
      'skills/tool/scripts/main.py': '# /// script\n# dependencies = ["absent"]\n# ///\nimport absent\n',
      'skills/tool/evals/evals.json': '{"evals": [{"id": 1, "prompt": "Go", "assertions": [{"type": "completed"}]}]}',
    });
    async function evaluate(...more: string[]) {
      const { flags } = await modelServer(calls('run_skill_script', { skill: 'tool', script: 'main' }), says('Done.'));
      return (await project.run(['eval', 'tool', '--repeats', '1', '--no-baseline', ...flags, ...more], offline))
        .stdout;
    }
    expect(await evaluate()).toMatch(/declined.*Download packages.*--allow-packages/);
    expect(await evaluate('--allow-packages')).not.toContain('declined');
  });

  test.each(['true', 'false'])('resume with %s names the call that waited', async (answer) => {
    const project = testProject();
    const { flags } = await modelServer(calls('shell', { command: 'pip install absent' }), says('Done.'));
    expect((await project.run(['run', 'Go', '--run-id', 'r', ...flags], offline)).code).toBe(3);
    const { stderr } = await project.run(['resume', 'r', '--answer', answer], offline);
    expect(stderr).toContain('→ shell command="pip install absent"');
  });

  test('only a named variable reaches a script, and its value reaches neither output nor journal', async () => {
    const project = testProject({
      'skills/tool/SKILL.md': skillText('tool'),
      'skills/tool/scripts/main.sh': 'echo "${#TOKEN} $TOKEN [$OTHER]" | tee /dev/stderr out.txt\n',
    });
    const env = { TOKEN: 'hunter2-hunter2', OTHER: 'other' };
    const exec = ['exec', 'tool', 'main', '--env', 'TOKEN', '--workspace', 'work'];
    const line = '15 [redacted TOKEN] []\n';
    expect(await project.run(exec, { env })).toMatchObject({ stdout: line, stderr: expect.stringContaining(line) });
    expect((await project.run([...exec, '--json'], { env })).json).toMatchObject({ stdout: line, stderr: line });

    // A checkpoint holds the workspace's own files as they are, so that undo can restore them.
    const stored = globSync(`${project.userHome}/state/**/journal.db*`).filter((path) => statSync(path).isFile());
    const journal = stored.map((path) => readFileSync(path, 'latin1')).join();
    expect(journal).toContain('[redacted TOKEN]');
    expect(journal).not.toContain(env.TOKEN);
  });
});
