import { expect, test } from 'vitest';
import { scriptAdvice } from '../src/tools/advice.ts';

const skill = (files: string[]): any => ({
  name: 'tally',
  files,
  skill: { body: 'Run scripts/count.py.', allowedTools: [] },
});

test('the advice names the tool and the script that the instructions speak of', () => {
  const advice = scriptAdvice(skill(['scripts/a_helper.py', 'scripts/count.py']), { toolNames: { run: 'start' } });
  expect(advice).toContain('call start: skill "tally", script "scripts/count.py"');
});

test('a skill with only text or modules gets none', () => {
  expect(scriptAdvice(skill(['notes.md', 'scripts/draw.ts']))).toBeUndefined();
});
