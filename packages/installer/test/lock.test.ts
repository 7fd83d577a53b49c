import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { nodeFiles } from '@skillhelm/core/node';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { repository, snapshot, write } from '../../../test-support/sources.ts';
import { installedOrigins } from '../src/index.ts';
import { installationFinder } from '../src/origin.ts';
import { namesOf, project } from './support.ts';

const fixture = (name: string) => join(import.meta.dirname, 'fixtures', name);
const sample = readFileSync(fixture('lock-format-1.json'), 'utf8');

function withLock(text: string) {
  const made = project();
  copyFileSync(fixture('pack-format-1.zip'), join(made.cwd, 'pack-format-1.zip'));
  write(made.dir, { 'skillhelm-lock.json': text });
  return made;
}

describe('the lock file', () => {
  test.each([
    ['as committed', sample],
    ['as Windows saves it', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
  ])('restores from the sample of format 1, %s', async (_, text) => {
    const { installer, read } = withLock(text);
    expect(namesOf(await installer.restore())).toEqual(['greeting', 'names']);
    expect([(await installer.verify()).ok, read('skillhelm-lock.json')]).toEqual([true, text]);
  });

  test('is written as the sample is', async () => {
    const { installer, read } = withLock('{"version": 1, "skills": {}}');
    await installer.add('pack-format-1.zip');
    expect(read('skillhelm-lock.json')).toBe(`${JSON.stringify(JSON.parse(sample), undefined, 2)}\n`);
  });

  test.each([
    ['a newer version', sample.replace('"version": 1', '"version": 2'), 'FORMAT_TOO_NEW', 'version 2'],
    ['a merge conflict', `<<<<<<< HEAD\n${sample}`, 'LOCK_INVALID', 'merge conflict'],
    ['a key that climbs out', sample.replace('"names": {', '"../names": {'), 'LOCK_INVALID', '../names'],
    ['a digest that is none', sample.replace(/"SKILL.md": "[^"]+"/, '"SKILL.md": ""'), 'LOCK_INVALID', 'each file'],
    [
      'a git option',
      sample.replace('"type": "path"', '"type": "git", "url": "--upload-pack=false"'),
      'LOCK_INVALID',
      'option',
    ],
  ])('with %s is refused untouched', async (_, text, code, words) => {
    const { installer, dir } = withLock(text);
    const error = { code, message: expect.stringContaining(words) };
    await expect(installer.restore()).rejects.toMatchObject(error);
    await expect(installer.add('pack-format-1.zip')).rejects.toMatchObject(error);
    await expect(installer.remove(['greeting'])).rejects.toMatchObject(error);
    expect(snapshot(dir)).toEqual({ 'skillhelm-lock.json': text });
  });

  test('imports a skills-lock.json, and warns of a skill that has moved on', async () => {
    const repo = repository({
      'a/notes/SKILL.md': skillText('notes'),
      'b/notes/SKILL.md': skillText('notes', { body: 'B.' }),
    });
    const notes = {
      source: 'x',
      sourceUrl: repo.url,
      sourceType: 'git',
      ref: 'main',
      skillPath: 'b/notes/SKILL.md',
      computedHash: '00',
    };
    const { installer, cwd } = project();
    write(cwd, { 'skills-lock.json': JSON.stringify({ version: 1, skills: { notes } }) });
    expect((await installer.importLock('skills-lock.json')).diagnostics).toMatchObject([{ code: 'IMPORT_DRIFTED' }]);
    expect(await installer.list()).toMatchObject([{ resolved: repo.first, path: 'b/notes', source: { ref: 'main' } }]);
  });
});

test('a work area with a link in it, as a clone could bring, is never written through', async () => {
  const { installer, dir } = withLock(sample);
  const elsewhere = tempFolder({ profile: 'Mine.' });
  write(dir, { '.skillhelm/node_modules/backups/x': '' });
  symlinkSync(join(elsewhere, 'profile'), join(dir, '.skillhelm/.gitignore'));
  await expect(installer.restore()).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
  expect(snapshot(elsewhere)).toEqual({ profile: 'Mine.' });
});

describe('origins', () => {
  async function installed() {
    const made = project();
    const source = tempFolder({ 'notes/SKILL.md': skillText('notes'), 'notes/inner/SKILL.md': skillText('inner') });
    write(made.dir, { 'mine/SKILL.md': skillText('mine') });
    await made.installer.add(source);
    return { ...made, source };
  }

  const originOf = installedOrigins(nodeFiles());
  async function kinds(root: string) {
    const catalog = await openCatalog({ roots: [root], originOf });
    return Object.fromEntries(catalog.list().map(({ name, origin }) => [name, origin.kind]));
  }

  test('a listed skill is installed, also through a link and below its top', async () => {
    const { cwd, dir, source } = await installed();
    mkdirSync(join(cwd, 'links'));
    symlinkSync(join(dir, 'notes'), join(cwd, 'links/other-name'));
    expect(await kinds(dir)).toEqual({ inner: 'installed', mine: 'local', notes: 'installed' });
    expect(await kinds(join(cwd, 'links'))).toEqual({ inner: 'installed', notes: 'installed' });
    expect(await kinds(join(dir, 'notes'))).toEqual({ inner: 'installed', notes: 'installed' });
    expect(await installationFinder(nodeFiles())(join(dir, 'notes/inner'))).toMatchObject({
      dir,
      locked: { name: 'notes' },
      origin: { label: source },
    });
  });

  test('follows the lock file as it changes, and one that cannot be read makes nothing local', async () => {
    const { installer, dir } = await installed();
    expect((await kinds(dir)).later).toBeUndefined();
    await installer.add(tempFolder({ 'later/SKILL.md': skillText('later') }));
    expect((await kinds(dir)).later).toBe('installed');
    for (const text of ['{', '{"version": 2}', '']) {
      write(dir, { 'skillhelm-lock.json': text });
      expect(await kinds(dir)).toEqual({
        inner: 'installed',
        later: 'installed',
        mine: 'installed',
        notes: 'installed',
      });
    }
  });
});
