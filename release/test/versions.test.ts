import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { publishedPackages, readManifest } from '../../scripts/packages.ts';
import { run } from './programs.ts';

test('a changeset for one package moves all of them to one new version', async () => {
  const { scratch, gitFolder } = inject('sources');
  const clone = mkdtempSync(join(scratch, 'clone-'));
  await run('git', ['clone', gitFolder, '.'], clone);
  const major = Number.parseInt(readManifest(join(clone, 'packages/skillhelm')).version, 10);
  writeFileSync(join(clone, '.changeset/test.md'), "---\n'@skillhelm/skill-parser': major\n---\n\nReads more files.\n");

  await run('node', ['scripts/release.ts', 'version'], clone, process.env);

  const next = `${major + 1}.0.0`;
  expect(new Set(publishedPackages(clone).map(({ manifest }) => manifest.version))).toEqual(new Set([next]));
  expect(readManifest(clone).version).toBe(`${next}-git`);
  expect(readFileSync(join(clone, 'packages/skill-parser/CHANGELOG.md'), 'utf8')).toContain('Reads more files.');
});
