import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { nodeFiles } from '../src/files/node.ts';
import { digestSkillFolder, listSkillFiles, memoryFiles } from '../src/index.ts';
import { resolveInside } from '../src/files/paths.ts';
import { filesSuite } from '../src/testing/index.ts';

describe('in memory', () => filesSuite({ test, expect }, { create: () => ({ files: memoryFiles(), path: '/x' }) }));
describe('on disk', () => filesSuite({ test, expect }, { create: () => ({ files: nodeFiles(), path: tempFolder() }) }));

describe.each([
  ['in memory', memoryFiles],
  ['on disk', nodeFiles],
])('content %s', (_where, create) => {
  const bytes = Uint8Array.of(0, 255, 7);

  test.each([new Blob([bytes]), new File([bytes], 'a'), bytes.buffer])('may be %o', async (content) => {
    const [files, path] = [create(), `${tempFolder()}/a`];
    await files.write(path, content);
    expect(await files.read(path)).toEqual(bytes);
  });

  test.each([[undefined], [null], [5], [{ a: 1 }], [[1, 2]], [Promise.resolve('a')]])(
    'may not be %o',
    async (content) => {
      const [files, path] = [create(), `${tempFolder()}/a`];
      await expect(files.write(path, content as never)).rejects.toMatchObject({ code: 'INVALID_CONTENT' });
      expect(await files.stat(path)).toBeUndefined();
    },
  );
});

test('a Blob can be among the initial files in memory', async () => {
  const files = memoryFiles({ '/a': new Blob(['0123']) });
  expect(await files.stat('/a')).toMatchObject({ size: 4 });
  expect(new TextDecoder().decode(await files.read('/a', { offset: 1 }))).toBe('123');
});

function skillWithLinks() {
  const root = tempFolder({ 'skill/docs/a.md': 'a', 'skill/.git/HEAD': '', 'outside/secret': 's' });
  symlinkSync(`${root}/outside`, `${root}/skill/out`);
  symlinkSync(`${root}/outside/new`, `${root}/skill/dangling`);
  symlinkSync('docs/a.md', `${root}/skill/alias.md`);
  symlinkSync('..', `${root}/skill/docs/up`);
  return { files: nodeFiles(), path: `${root}/skill` };
}

test.each(['../outside/secret', '/etc/passwd', 'C:\\x', 'docs/../../x', '..\\x', 'out/secret', 'out/new', 'dangling'])(
  'the path %s is refused',
  async (path) => {
    await expect(resolveInside(skillWithLinks(), path)).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
  },
);

test('paths that stay inside resolve, whether or not they exist', async () => {
  const folder = skillWithLinks();
  expect(await resolveInside(folder, './alias.md')).toBe(`${folder.path}/docs/a.md`);
  expect(await resolveInside(folder, 'docs\\new\\b.md')).toBe(`${folder.path}/docs/new/b.md`);
});

test("a skill's files leave out clutter, cycles and links that leave it", async () => {
  expect((await listSkillFiles(skillWithLinks())).map(({ path }) => path)).toEqual(['alias.md', 'docs/a.md']);
});

test('a skill past a size limit is refused with the limit', async () => {
  const folder = { files: memoryFiles({ a: '12', b: '34' }), path: '/' };
  await expect(listSkillFiles(folder, { skillFiles: 1, skillBytes: 9 })).rejects.toThrow('skillFiles');
  await expect(listSkillFiles(folder, { skillFiles: 9, skillBytes: 3 })).rejects.toThrow('skillBytes');
});

test('the digest depends on names and bytes, not on where the files are', async () => {
  const content = { 'SKILL.md': 'a', 'scripts/b.py': 'b' };
  const digest = await digestSkillFolder({ files: memoryFiles(content), path: '/' });
  expect(await digestSkillFolder({ files: nodeFiles(), path: tempFolder(content) })).toBe(digest);
  expect(await digestSkillFolder({ files: memoryFiles({ ...content, 'scripts/b.py': 'c' }), path: '/' })).not.toBe(
    digest,
  );
});
