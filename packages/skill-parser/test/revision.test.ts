import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { parserRevision } from '../src/revision.ts';

test('parserRevision follows the code, so that no cache outlives a change of the parser', () => {
  const folder = join(import.meta.dirname, '../src');
  const sources = readdirSync(folder)
    .filter((name) => name.endsWith('.ts') && name !== 'revision.ts')
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n'));
  const digest = createHash('sha256')
    .update(JSON.stringify([manifest.dependencies, sources]))
    .digest('hex')
    .slice(0, 12);
  expect(parserRevision, `Set parserRevision in src/revision.ts to '${digest}'`).toBe(digest);
});
