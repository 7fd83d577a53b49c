// Evaluation and quarantine, on scripts that really run.
import { createGovernance, parseEvalSuite } from '@skillhelm/governance';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime, type RuntimeOptions } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => void vi.unstubAllEnvs();
});

async function open(files: Record<string, string>, options: RuntimeOptions) {
  const inSkill = Object.entries({ 'SKILL.md': skillText('tool'), ...files });
  const cwd = tempFolder(Object.fromEntries(inSkill.map(([path, text]) => [`skills/tool/${path}`, text])));
  const runtime = await createRuntime({
    cwd,
    roots: ['skills'],
    sandbox: 'os',
    prompter: { ask: async () => true },
    ...options,
  });
  onTestFinished(() => runtime.close());
  return { runtime, governance: createGovernance(runtime) };
}

const runScript = (script: string) => ({ skill: 'tool', script, args: [] });
const hasPrograms = available(findProgram('bwrap'), 'bubblewrap') && available(findProgram('python3'), 'Python 3');

describe.runIf(hasPrograms)('an evaluation', () => {
  const files = {
    'scripts/slug.py': 'print("a-b")',
    'scripts/render.mjs': 'export const run = () => 1;',
    'evals/files/a.txt': 'given',
  };

  async function evaluate(call: ReturnType<typeof toolCall>, evalCase: object) {
    const { governance } = await open(files, { model: scriptedModel([call, 'Done.']) });
    const suite = parseEvalSuite(JSON.stringify([evalCase]));
    const { cases } = await governance.evaluate('tool', { suite, repeats: 1, baseline: false });
    return cases[0]?.trials[0]?.checks.map(({ passed }) => passed);
  }

  test.each([
    ['run_skill_script', runScript('slug.py'), 'scripts/slug.py', true],
    ['run_skill_script', runScript('slug'), 'scripts/slug.py', true],
    ['run_skill_script', runScript('./scripts/slug.py'), 'slug.py', true],
    ['run_skill_script', runScript('render'), 'tool__render', true],
    ['tool__render', {}, 'scripts/render.mjs', true],
    ['shell', { command: 'cd scripts; python3 slug.py' }, 'scripts/slug.py', true],
    ['shell', { command: 'cat scripts/slug.py' }, 'scripts/slug.py', false],
    ['run_skill_script', { ...runScript('scripts/slug.py'), skill: 'other' }, 'scripts/slug.py', false],
  ])('of %s %j finds that %s ran: %s', async (tool, input, value, hasRun) => {
    const assertions = ['tool_called', 'tool_not_called'].map((type) => ({ type, value }));
    expect(await evaluate(toolCall(tool, input), { prompt: 'Go', assertions })).toEqual([hasRun, !hasRun]);
  });

  test('puts a file at the path that the prompt gives', async () => {
    const path = 'evals/files/a.txt';
    const evalCase = {
      prompt: `Copy ${path}`,
      files: [path],
      assertions: [{ type: 'equals', path: 'b', value: 'given' }],
    };
    expect(await evaluate(toolCall('shell', { command: `cp ${path} b` }), evalCase)).toEqual([true]);
  });
});

describe.runIf(hasPrograms)('a script that fails', () => {
  const failingTest = 'import unittest\nclass T(unittest.TestCase):\n  def test(self): self.fail()\nunittest.main()';

  test.each([
    ['a.py', 'import sys; sys.exit("Line 3 is invalid.")', false],
    ['a.py', failingTest, false],
    ['a.py', 'import no_such_package', false],
    ['a.py', 'open("no-such-input")', false],
    ['a.sh', 'echo invalid >&2; exit 1', false],
    ['a.mjs', 'console.error(new Error("Invalid.")); process.exit(3);', false],
    ['a.py', 'print(1 / 0)', true],
    ['a.py', 'def (:', true],
    ['a.sh', 'kill -SEGV $$', true],
    ['a.mjs', 'null.length;', true],
    ['a.mjs', 'export const run = () => null.length;', true],
  ])('as %s with %j quarantines its skill: %s', async (script, source, isQuarantined) => {
    const { runtime, governance } = await open({ [script]: source }, { governance: { quarantineAfterFailures: 1 } });
    expect(await runtime.callTool('run_skill_script', runScript(script))).toMatchObject({ status: 'failed' });
    expect(await governance.quarantined()).toHaveLength(Number(isQuarantined));
  });
});
