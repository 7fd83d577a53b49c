import { sha256, toBase64, toBytes } from '@skillhelm/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, seeded, withMisfits } from '../../../test-support/properties.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createCatalog } from '../src/catalog.ts';
import { bundleSource } from '../src/site/source.ts';

test('with a damaged index, a skill opens as it was published, or a diagnostic or a coded error says why not', async () => {
  const text = skillText('notes');
  const file = { size: text.length, digest: await sha256(text) };
  const contents = { [file.digest]: async () => ({ default: toBase64(toBytes(text)) }) };
  const files = ['SKILL.md', 'more/a.md'].map((path) => ({ path, ...file }));
  const flags = { disableModelInvocation: false, userInvocable: true };
  const index = { version: 1, skills: [{ name: 'notes', description: 'Notes.', ...flags, dependencies: [], files }] };
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(withMisfits(index), async (json) => {
      const damaged = JSON.parse(json || 'null');
      const { value: catalog } = await attempt(() =>
        createCatalog({ sources: [bundleSource({ index: damaged, contents })] }),
      );
      if (!catalog) return;
      if (catalog.list().length === 0 && damaged?.skills?.length !== 0) expect(catalog.diagnostics()).not.toEqual([]);
      for (const { name, dependencies } of catalog.list()) {
        expect(dependencies).toBeInstanceOf(Array);
        const { value } = await attempt(() => catalog.open(name));
        if (!value) continue;
        opened++;
        expect(value.skill.body).toBe('Do the work.');
      }
    }),
    seeded(800),
  );
  expect(opened).toBeGreaterThan(0);
});
