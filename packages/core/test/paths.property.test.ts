import { mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { posix, win32 } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { attempt, piecesOf, seeded } from '../../../test-support/properties.ts';
import { nodeFiles } from '../src/files/node.ts';
import { cleanRelativePath, isInside, joinPath, resolveInside } from '../src/files/paths.ts';

const path = piecesOf(['/', '/', '/', '..', '..', '.', 'a', 'ab', 'é', ' ', '\\', 'C:', '\n', '\0']);
const climbs = (relative: string) => /^\.\.([/\\]|$)/.test(relative);

test("joinPath names the place that Node's own join names, and tidying again changes nothing", async () => {
  await fc.assert(
    fc.property(fc.array(path, { minLength: 1, maxLength: 3 }), (parts) => {
      const joined = joinPath(...parts);
      expect(joined).toBe(posix.join(...parts).replace(/(?<=.)\/$/s, ''));
      expect(joinPath(joined)).toBe(joined);
    }),
    seeded(3000),
  );
});

test('a path is inside a folder just when the way to it does not climb', async () => {
  const resolved = piecesOf(['/', '/', 'a', 'b', '.a'], 5).map((text) => posix.resolve('/', text));
  await fc.assert(
    fc.property(resolved, resolved, (folder, other) => {
      expect(isInside(folder, other)).toBe(!climbs(posix.relative(folder, other)));
    }),
    seeded(2000),
  );
});

test('a cleaned path stays in its folder on POSIX and on Windows, and only one that might not is refused', async () => {
  await fc.assert(
    fc.asyncProperty(path, async (typed) => {
      const { value: clean, code } = await attempt(() => cleanRelativePath(typed));
      if (clean === undefined) {
        expect([code, typed]).toEqual(['PATH_OUTSIDE', expect.stringMatching(/^[/\\]|\.\.|C:|\0/)]);
        return;
      }
      expect(posix.resolve('/root/skill', clean)).toMatch(/^\/root\/skill(\/|$)/);
      expect(win32.resolve('D:\\root\\skill', clean)).toMatch(/^D:\\root\\skill(\\|$)/);
      expect(clean).not.toContain('\0');
      expect(cleanRelativePath(clean)).toBe(clean);
    }),
    seeded(3000),
  );
});

test('whatever links a folder holds, a write to a resolved path lands inside it', async () => {
  const base = tempFolder();
  // Deep enough that no chain of these links leaves `base`.
  const around = `${base}/${'_/'.repeat(12)}around`;
  const root = `${around}/skill`;
  const target = fc.constantFrom('.', '..', 'sub', 'gone', 'x', 'y', '../gone', '../skill', '../skill-2', around);
  const links = fc.record({ x: target, y: target, 'sub/x': target }, { requiredKeys: [] });
  const asked = fc.array(fc.constantFrom('x', 'x', 'y', 'sub', 'new', '..'), { minLength: 1, maxLength: 3 });
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(links, asked, async (targets, segments) => {
      rmSync(`${base}/_`, { recursive: true, force: true });
      for (const folder of ['skill/sub', 'skill-2']) mkdirSync(`${around}/${folder}`, { recursive: true });
      for (const [link, to] of Object.entries(targets)) symlinkSync(to, `${root}/${link}`);

      const { value, code } = await attempt(() =>
        resolveInside({ files: nodeFiles(), path: root }, segments.join('/')),
      );
      outcomes.add(code ?? 'resolved');
      if (value === undefined) return;
      mkdirSync(value, { recursive: true });
      writeFileSync(`${value}/written`, '');
      expect(realpathSync(`${value}/written`).startsWith(`${root}/`)).toBe(true);
      expect(readdirSync(around).sort()).toEqual(['skill', 'skill-2']);
    }),
    seeded(300),
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['resolved', 'PATH_OUTSIDE']));
});
