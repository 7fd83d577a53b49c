import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, damagedJson, seeded } from '../../../test-support/properties.ts';
import { parseEvalSuite } from '../src/evaluation/suite.ts';

const assertions = [
  { type: 'contains', path: 'totals.md', value: 'North' },
  { type: 'regex', value: '^\\d+$' },
  { type: 'file_exists', path: 'totals.md' },
  'It names a region',
];
const suite = {
  evals: [{ id: 1, prompt: 'Total it.', files: ['evals/files/sales.csv'], assertions }],
  triggers: [{ query: 'Which region sold most?', should_trigger: true }],
};

test('a damaged file is refused with a code, or gives cases that can run and can fail', async () => {
  await fc.assert(
    fc.asyncProperty(damagedJson(suite), async (text) => {
      const { value, code } = await attempt(() => parseEvalSuite(text));
      if (!value) {
        expect(code).toMatch(/^(INVALID_EVALS|PATH_OUTSIDE)$/);
        return;
      }
      expect(value.cases.length + value.triggers.length).toBeGreaterThan(0);
      for (const { prompt, checks, files } of value.cases) {
        expect([prompt.trim() !== '', checks.length > 0]).toEqual([true, true]);
        expect(files.filter((file) => /^(\/|\.\.(\/|$))/.test(file))).toEqual([]);
      }
    }),
    seeded(2000),
  );
});
