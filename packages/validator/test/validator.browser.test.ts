import { memoryFiles } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { fixFolder, validateFolder } from '../src/index.ts';

test('a skill is checked and fixed in a browser', async () => {
  const text = '---\nname: tax\ndescription: Sorts the receipts of a year. Use for: taxes\n---\nSort them.\n';
  const folder = { files: memoryFiles({ 'tax/SKILL.md': text }), path: 'tax' };
  expect((await validateFolder(folder, { strict: true })).valid).toBe(false);
  await fixFolder(folder);
  expect(await validateFolder(folder, { strict: true })).toMatchObject({ valid: true, diagnostics: [] });
});
