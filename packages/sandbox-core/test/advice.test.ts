import { expect, test } from 'vitest';
import { scriptAdvice } from '../src/tools/advice.ts';

const skill = (body: string, files: string[]): any => ({ name: 'tally', files, skill: { body, allowedTools: [] } });

test('the advice names the tools, the script that the instructions speak of, and the folder', () => {
  const opened = skill('Use count.py.', ['scripts/a_helper.py', 'scripts/count.py']);
  const sandbox: any = { runs: ['script', 'shell'], locate: () => '/skills/tally' };
  const advice = scriptAdvice(opened, { toolNames: { run: 'start', shell: 'bash' }, sandbox });
  expect(advice).toContain('call start: skill "tally", script "scripts/count.py"');
  expect(advice).toContain("typed into bash. The skill's relative paths are under its folder, /skills/tally");
  expect(scriptAdvice(opened, { sandbox: { ...sandbox, runs: ['script'] } })).not.toContain('shell');
});

test.for([
  [
    'It is set up by `scripts/lib/office.py` and `scripts/base.py`.\n\npython3 -u scripts/recalc.py FILE',
    ['scripts/base.py', 'scripts/lib/office.py', 'scripts/recalc.py'],
    'script "scripts/recalc.py"',
  ],
  ['bash {baseDir}/tools/deep/go.sh', ['scripts/a.py', 'tools/deep/go.sh'], 'script "tools/deep/go.sh"'],
  ['Count.', ['scripts/count.py'], 'script "scripts/count.py"'],
  ['Import core/easing.py.', ['core/easing.py'], 'its path as script'],
  ['See forms.md.', ['scripts/a_helper.py', 'scripts/fill.py'], 'its path as script'],
] as const)('the example is no helper module: %j', ([body, files, example]) => {
  expect(scriptAdvice(skill(body, [...files]))).toContain(example);
});

test('a skill with only text gets none, and a module is no example', () => {
  expect(scriptAdvice(skill('Read.', ['notes.md']))).toBeUndefined();
  expect(scriptAdvice(skill('Run scripts/draw.ts.', ['scripts/draw.ts']))).toMatch(/^Commands can/);
});
