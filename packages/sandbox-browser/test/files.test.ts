import { defaultLimits, memoryFiles, type Files } from '@skillhelm/core';
import { addEntry, treeChanges, treeFile, type FileTree } from '@skillhelm/sandbox-core/engines';
import { expect, test } from 'vitest';
import { copyFiles } from '../src/session/copies.ts';
import { openSessionFiles } from '../src/session/files.ts';
import { saveChanges } from '../src/session/save.ts';
import { readModule, skillMount } from '../src/session/skills.ts';
import { skillOf } from './calls.ts';

type Texts = Record<string, string>;

const open = (files: Files, limits = {}) =>
  openSessionFiles({ workspace: { files, path: '/' }, limits: { ...defaultLimits, ...limits } });

async function textsIn(files: Files): Promise<Texts> {
  const copies = (await copyFiles(await open(files))).filter(({ bytes }) => bytes);
  return Object.fromEntries(
    copies.map(({ path, bytes }) => [path.slice('/workspace/'.length), new TextDecoder().decode(bytes)]),
  );
}

function changesBetween(...states: [Texts, Texts]) {
  const [before, after]: FileTree[] = states.map((texts) => {
    const tree = new Map();
    for (const [path, text] of Object.entries(texts))
      addEntry(tree, `/workspace/${path}`, treeFile(new TextEncoder().encode(text)));
    return tree;
  });
  return treeChanges(before!, after!, '');
}

test('a guest gets no .env of its skill, as a copy or as a module', async () => {
  const files = await open(memoryFiles());
  files.mounts.set('/skills/demo', skillMount(skillOf({ 'a.py': '', '.env': 'KEY=secret', '.env.example': 'KEY=' })));
  const copies = (await copyFiles(files)).filter(({ bytes }) => bytes);
  expect(copies.map(({ path }) => path)).toEqual(['/skills/demo/a.py', '/skills/demo/.env.example']);
  await expect(readModule(files, '/skills/demo', '/skills/demo/.env')).rejects.toThrow('no such file');
});

test('the top lists what is mounted, and a move between two stores is whole', async () => {
  const files = await open(memoryFiles({ 'a/b/c': 'moved' }));
  expect((await files.list('/')).map(({ name }) => name)).toEqual(['workspace', 'home', 'tmp']);
  await files.rename('/workspace/a', '/tmp/d');
  expect(new TextDecoder().decode(await files.read('/tmp/d/b/c'))).toBe('moved');
  expect(await files.list('/workspace')).toEqual([]);
  await expect(files.write('/etc/x', '')).rejects.toMatchObject({ code: 'PATH_PROTECTED' });
  await expect(files.remove('/workspace')).rejects.toMatchObject({ code: 'PATH_PROTECTED' });
});

test('diskBytes counts growth, so removing a file makes room', async () => {
  const files = await open(memoryFiles({ given: 'x'.repeat(100) }), { diskBytes: 10 });
  await files.write('/tmp/a', '12345678');
  await files.write('/tmp/a', '87654321');
  await expect(files.write('/workspace/b', '123')).rejects.toMatchObject({ details: { limit: 'diskBytes' } });
  await files.remove('/tmp/a');
  await files.write('/workspace/b', '123');
});

test.for<[string, Texts, Texts]>([
  ['a folder is renamed', { 'a/1': 'one', 'a/2': 'two' }, { 'b/1': 'one', 'b/2': 'two' }],
  ['two files are swapped', { a: 'one', b: 'two' }, { a: 'two', b: 'one' }],
  ['a file moves into a folder of its name', { a: 'one' }, { 'a/a': 'one' }],
  ['a file takes the place of its folder', { 'a/b/c': 'one', d: 'two' }, { a: 'one', e: 'two' }],
])('no content is lost at whichever step the storage fails, when %s', async ([, before, after]) => {
  for (let steps = 0; ; steps++) {
    const stored = memoryFiles(before);
    let left = steps;
    const failing =
      (method) =>
      async (...args) => {
        if (left-- <= 0) throw new Error('The disk is full.');
        return stored[method](...args);
      };
    const files = await open({
      ...stored,
      write: failing('write'),
      rename: failing('rename'),
      remove: failing('remove'),
    });
    const report = await saveChanges(files, changesBetween(before, after), defaultLimits);
    const found = await textsIn(stored);
    expect(Object.values(found)).toEqual(expect.arrayContaining(Object.values(before)));
    if (left >= 0) return expect([report, found]).toEqual([{}, after]);
    expect(report.notes).toBeDefined();
  }
});

test('a link that a script made is among its changes, and is named as not saved', async () => {
  const changes = treeChanges(new Map(), new Map([['/workspace/l', { kind: 'link', target: 'a' }]]), '');
  expect(changes).toEqual([{ path: 'workspace/l', kind: 'link', target: 'a' }]);
  const { notes } = await saveChanges(await open(memoryFiles()), changes, defaultLimits);
  expect(notes).toEqual([expect.stringContaining('/workspace/l')]);
});

test('a file over artifactBytes is not saved, and its source stays', async () => {
  const stored = memoryFiles({ a: 'long' });
  const limits = { ...defaultLimits, artifactBytes: 3 };
  const { error } = await saveChanges(await open(stored), changesBetween({ a: 'long' }, { b: 'long' }), limits);
  expect([error?.details?.limit, await textsIn(stored)]).toEqual(['artifactBytes', { a: 'long' }]);
});

test("Python's cache is dropped where it does not fit, and the script's changes are saved", async () => {
  const store = memoryFiles({ a: 'old' });
  const cache = { kind: 'file', path: 'home/guest/.cache/python-bytecode/1', bytes: new Uint8Array(11) };
  const changes = [cache, ...changesBetween({ a: 'old' }, { a: 'new' })];
  expect(await saveChanges(await open(store), changes, { ...defaultLimits, artifactBytes: 10 })).toEqual({});
  expect(await textsIn(store)).toEqual({ a: 'new' });
});
