import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { digestSkillFolder, fileFailed, memoryFiles } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createCatalog, folderSource } from '../src/index.ts';
import { openCatalog } from '../src/node.ts';
import { catalogOver, codesOf, namesOf, skillsAt } from './helpers.ts';

test("a root may be one skill's folder, a parent, or a tree of groups", async () => {
  const cwd = tempFolder(skillsAt('one', 'many/a', 'many/b', 'many/group/deep/c'));
  expect((await openCatalog({ cwd, roots: ['one/'] })).list()).toMatchObject([
    { name: 'one', path: `${cwd}/one/SKILL.md` },
  ]);
  expect(namesOf((await openCatalog({ cwd, roots: ['./many'] })).list())).toEqual(['a', 'b', 'c']);
  const flat = await openCatalog({ cwd, roots: ['many'], recursive: false });
  expect(namesOf(flat.list())).toEqual(['a', 'b']);
  expect(flat.diagnostics()).toEqual([]);
});

test('skills inside skills load, and without `nested` only those inside a root', async () => {
  const contents = { 'SKILL.md': skillText('top'), ...skillsAt('kit', 'kit/ship', 'kit/ship/models/tune') };
  for (const catalog of [(await catalogOver(contents)).catalog, await openCatalog({ roots: [tempFolder(contents)] })]) {
    expect(namesOf(catalog.list())).toEqual(['kit', 'ship', 'top', 'tune']);
  }
  expect(namesOf((await catalogOver(contents, { nested: false })).catalog.list())).toEqual(['kit', 'top']);
});

test('a refresh finds a skill that was put inside one that did not change', async () => {
  const root = tempFolder(skillsAt('kit'));
  const catalog = await openCatalog({ roots: [root] });
  await nodeFiles().write(`${root}/kit/ship/SKILL.md`, skillText('ship'));
  expect((await catalog.refresh()).added).toEqual(['ship']);
});

test('a file system that calls every folder a leaf is not believed', async () => {
  const real = memoryFiles(skillsAt('kit', 'kit/ship'));
  const files: typeof real = {
    ...real,
    stat: (path) => real.stat(path).then((info) => info && { ...info, isLeaf: true }),
  };
  expect(namesOf((await folderSource({ files, roots: ['/'] }).scan()).skills)).toEqual(['kit', 'ship']);
});

test("a skill's samples are reported, stay readable, and load when a root names them", async () => {
  const contents = { ...skillsAt('kit', 'kit/assets/demo', 'examples/real'), 'kit/references/skills.md': '' };
  const { catalog } = await catalogOver(contents);
  expect(namesOf(catalog.list())).toEqual(['kit', 'real']);
  expect(catalog.diagnostics()).toMatchObject([{ code: 'SKILL_IS_SAMPLE', path: '/kit/assets/demo/SKILL.md' }]);
  expect((await catalog.readFile('kit', 'assets/demo/SKILL.md')).content).toBe(skillText('demo'));
  for (const roots of [
    ['/', '/kit/assets/demo'],
    ['/kit/assets', '/'],
  ]) {
    const named = (await catalogOver(contents, { roots })).catalog;
    expect([namesOf(named.list()), named.diagnostics()]).toEqual([['demo', 'kit', 'real'], []]);
  }
});

test('dot folders are searched, but not .git or node_modules', async () => {
  const folders = [
    '.curated/a',
    '.github/skills/b',
    '.git/x',
    'node_modules/y',
    'team/notes',
    'team/notes/node_modules/z',
    'team/notes/.venv/lib/python3.12/site-packages/w',
  ];
  const { catalog } = await catalogOver(skillsAt(...folders));
  expect(namesOf(catalog.list())).toEqual(['a', 'b', 'notes']);
});

test('SKILL.md is found in any letter case, and a near miss is reported', async () => {
  const cwd = tempFolder({
    'a/skill.md': skillText('a'),
    'b/Skill.MD': skillText('b'),
    'c/SKILL.md.txt': skillText('c'),
  });
  const catalog = await openCatalog({ roots: [cwd] });
  expect(namesOf(catalog.list())).toEqual(['a', 'b']);
  expect(catalog.diagnostics()).toContainEqual(
    expect.objectContaining({ code: 'SKILL_FILE_MISNAMED', path: `${cwd}/c/SKILL.md.txt` }),
  );
  expect(await catalog.open('a')).toMatchObject({
    files: [],
    digest: await digestSkillFolder({ files: nodeFiles(), path: `${cwd}/a` }),
  });
});

test('a linked folder, a linked SKILL.md and a dangling link give two skills and one diagnostic', async () => {
  const cwd = tempFolder({ ...skillsAt('store/a'), 'store/b.md': skillText('b') });
  mkdirSync(`${cwd}/root/b`, { recursive: true });
  symlinkSync('../store/a', `${cwd}/root/a`);
  symlinkSync('../../store/b.md', `${cwd}/root/b/SKILL.md`);
  symlinkSync('../store/none', `${cwd}/root/c`);
  const catalog = await openCatalog({ cwd, roots: ['root'] });
  expect(namesOf(catalog.list())).toEqual(['a', 'b']);
  expect(catalog.diagnostics()).toMatchObject([{ code: 'LINK_DANGLING', path: `${cwd}/root/c` }]);

  const before = await catalog.open('b');
  await nodeFiles().write(`${cwd}/store/b.md`, skillText('b', { body: 'Edited.' }));
  expect((await catalog.open('b')).digest).not.toBe(before.digest);
});

test('a dangling SKILL.md is reported, and cycles of links end', async () => {
  const cwd = tempFolder(skillsAt('root/group/a', 'beside'));
  mkdirSync(`${cwd}/root/b`);
  symlinkSync('none.md', `${cwd}/root/b/SKILL.md`);
  symlinkSync('..', `${cwd}/root/group/up`);
  symlinkSync('..', `${cwd}/root/out`);
  symlinkSync('self', `${cwd}/root/self`);
  const catalog = await openCatalog({ cwd, roots: ['root'] });
  expect(namesOf(catalog.list())).toEqual(['a']);
  expect(catalog.diagnostics().map(({ path }) => path)).toEqual([`${cwd}/root/self`, `${cwd}/root/b/SKILL.md`]);
});

test('one real path is one skill, quietly', async () => {
  const cwd = tempFolder(skillsAt('first/notes'));
  symlinkSync('first', `${cwd}/second`);
  mkdirSync(`${cwd}/third/notes`, { recursive: true });
  symlinkSync('../../first/notes/SKILL.md', `${cwd}/third/notes/SKILL.md`);
  const catalog = await openCatalog({ cwd, roots: ['first', 'second', 'third', 'first/notes'] });
  expect(catalog.list()).toMatchObject([{ path: `${cwd}/first/notes/SKILL.md` }]);
  expect(catalog.diagnostics()).toEqual([]);
});

test('of two namesakes the earlier root wins, and the warning has both paths', async () => {
  const { catalog } = await catalogOver(skillsAt('a/notes', 'b/notes'), { roots: ['/b', '/a'] });
  expect(catalog.list()).toMatchObject([{ path: '/b/notes/SKILL.md' }]);
  expect(catalog.diagnostics()).toMatchObject([
    { code: 'SKILL_SHADOWED', message: expect.stringMatching(/\/a\/notes\/SKILL.md.*\/b\/notes\/SKILL.md/) },
  ]);
});

test("the default roots put the project's before the user's, and may be missing", async () => {
  const home = tempFolder(skillsAt('.agents/skills/notes', '.claude/skills/mine', 'skills/elsewhere'));
  const cwd = tempFolder(skillsAt('skills/notes', '.claude/skills/ours'));
  vi.stubEnv('HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const catalog = await openCatalog({ cwd });
  expect(catalog.list()).toMatchObject([{ name: 'mine' }, { path: `${cwd}/skills/notes/SKILL.md` }, { name: 'ours' }]);
  expect(codesOf(catalog)).toEqual(['SKILL_SHADOWED']);
  expect(namesOf((await openCatalog({ cwd, roots: ['~/skills'] })).list())).toEqual(['elsewhere']);
});

test('a named root that is missing is an error at first, and a diagnostic later', async () => {
  const cwd = tempFolder(skillsAt('a/one', 'b/two'));
  await expect(openCatalog({ cwd, roots: ['none'] })).rejects.toMatchObject({ code: 'ROOT_NOT_FOUND' });
  await expect(openCatalog({ cwd, roots: ['a/one/SKILL.md'] })).rejects.toThrow('is a file');
  const catalog = await openCatalog({ cwd, roots: ['a', 'b'] });
  rmSync(`${cwd}/a`, { recursive: true });
  expect(await catalog.refresh()).toEqual({ added: [], removed: ['one'], changed: [] });
  expect(codesOf(catalog)).toEqual(['ROOT_NOT_FOUND']);
});

test('a skill that does not load has a diagnostic, reaches onError once, and fails a strict catalog', async () => {
  const contents = { ...skillsAt('good'), 'bad/SKILL.md': '# No frontmatter' };
  const onError = vi.fn();
  const { catalog } = await catalogOver(contents, { onError });
  await catalog.refresh();
  expect(namesOf(catalog.list())).toEqual(['good']);
  expect(catalog.diagnostics()).toMatchObject([
    { severity: 'error', path: '/bad/SKILL.md', remedy: expect.any(String) },
  ]);
  expect(onError.mock.calls).toEqual([[catalog.diagnostics()[0]]]);
  await expect(catalogOver(contents, { strict: true })).rejects.toMatchObject({
    code: 'SKILL_INVALID',
    message: expect.stringContaining('/bad/SKILL.md'),
  });
});

test('a folder or file that cannot be read costs only itself', async () => {
  const real = memoryFiles(skillsAt('a', 'locked/b', 'c'));
  const refuse = (path: string) => Promise.reject(fileFailed(path, 'permission denied'));
  const files: typeof real = {
    ...real,
    list: (path) => (path === '/locked' ? refuse(path) : real.list(path)),
    read: (path, range) => (path === '/c/SKILL.md' ? refuse(path) : real.read(path, range)),
  };
  const catalog = await createCatalog({ sources: [folderSource({ files, roots: ['/'] })] });
  expect(namesOf(catalog.list())).toEqual(['a']);
  expect(catalog.diagnostics().map(({ path }) => path)).toEqual(['/c/SKILL.md', '/locked']);
});

test('limits of depth and size are reported', async () => {
  const contents = { ...skillsAt('1/a', '1/2/b'), 'big/SKILL.md': skillText('big', { body: 'x'.repeat(500) }) };
  const { catalog } = await catalogOver(contents, { limits: { discoveryDepth: 2, skillFileBytes: 400 } });
  expect(namesOf(catalog.list())).toEqual(['a']);
  expect(catalog.diagnostics().map(({ message }) => /limit (\w+)/.exec(message)?.[1])).toEqual([
    'skillFileBytes',
    'discoveryDepth',
  ]);
});

test('frontmatter longer than the first read loads whole', async () => {
  const frontmatter = `metadata:\n  note: ${'长'.repeat(3000)}\ndisable-model-invocation: true`;
  const { catalog } = await catalogOver({ 'a/SKILL.md': skillText('a', { frontmatter }) });
  expect(catalog.list()).toMatchObject([{ name: 'a', disableModelInvocation: true }]);
});

test('originOf is asked for the real folder too, and again after it changes its answer', async () => {
  const cwd = tempFolder(skillsAt('store/a', 'root/b'));
  symlinkSync('../store/a', `${cwd}/root/a`);
  const locked = new Set([`${cwd}/store/a`]);
  const catalog = await openCatalog({
    cwd,
    roots: ['root'],
    originOf: (folder) => (locked.has(folder) ? { kind: 'installed' } : undefined),
  });
  expect(catalog.list().map(({ origin }) => origin.kind)).toEqual(['installed', 'local']);
  locked.add(`${cwd}/root/b`);
  expect((await catalog.open('b')).origin.kind).toBe('installed');
  expect((await catalog.refresh()).changed).toEqual(['b']);
});
