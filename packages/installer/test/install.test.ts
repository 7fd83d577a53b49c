import { chmodSync, cpSync, existsSync, readdirSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { digestSkillFolder } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { snapshot, write } from '../../../test-support/sources.ts';
import type { InstallCheck } from '../src/index.ts';
import { createNodeInstaller } from '../src/node/index.ts';
import { namesOf, project } from './support.ts';

const notes = (body = 'Take notes.') => ({ 'notes/SKILL.md': skillText('notes', { body }), 'notes/a.txt': body });

describe('add', () => {
  test("keeps execute bits and non-ASCII names, leaves clutter out, and gives core's digest", async () => {
    const source = tempFolder({
      '天气/SKILL.md': skillText('天气'),
      '天气/scripts/预报.sh': 'echo',
      '天气/cafe\u0301.txt': 'decomposed, as macOS writes it',
      '天气/.DS_Store': '',
      '翻译/SKILL.md': skillText('翻译'),
    });
    chmodSync(join(source, '天气/scripts/预报.sh'), 0o755);
    const { installer, dir } = project();
    const { installed } = await installer.add(source);

    expect(Object.keys(snapshot(dir)).sort()).toEqual([
      'skillhelm-lock.json',
      '天气/SKILL.md',
      '天气/caf\u00e9.txt',
      '天气/scripts/预报.sh',
      '翻译/SKILL.md',
    ]);
    expect(statSync(join(dir, '天气/scripts/预报.sh')).mode & 0o100).toBe(0o100);
    expect(installed[0]?.digest).toBe(await digestSkillFolder({ files: nodeFiles(), path: join(source, '天气') }));
    expect(await installer.verify()).toEqual({ ok: true, checked: ['天气', '翻译'], problems: [] });
  });

  test('offers a choice, brings dependencies along, and warns of one that is nowhere', async () => {
    const source = tempFolder({
      'report/SKILL.md': skillText('report', { frontmatter: 'dependencies: [notes, charts]' }),
      'other/SKILL.md': skillText('other'),
      'broken/SKILL.md': 'No frontmatter.',
      ...notes(),
    });
    const result = await project().installer.add(source, {
      choose(offered) {
        expect(offered.map(({ name }) => name)).toEqual(['notes', 'other', 'report']);
        return ['report'];
      },
    });
    expect(namesOf(result)).toEqual(['notes', 'report']);
    expect(result.diagnostics).toMatchObject([
      { code: 'FRONTMATTER_MISSING', path: 'broken/SKILL.md' },
      { code: 'DEPENDENCY_MISSING', message: expect.stringContaining('charts') },
    ]);
  });

  test.each(['../../escape', 'node_modules', 'skillhelm-lock.json', '.git', 'My Skill', '__proto__'])(
    'gives a skill named %s a folder of its own',
    async (name) => {
      const { installer, dir } = project();
      await installer.add(tempFolder({ 'x/SKILL.md': skillText(JSON.stringify(name)) }));
      expect((await openCatalog({ roots: [dir] })).list().map((skill) => skill.name)).toEqual([name]);
      expect((await installer.verify([name])).ok).toBe(true);
      await installer.remove([name]);
      expect(readdirSync(dir)).toEqual(['skillhelm-lock.json']);
    },
  );

  test('shows checks the staged skill; an error in one skill, or a no, leaves nothing behind', async () => {
    const source = tempFolder({ ...notes(), 'safe/SKILL.md': skillText('safe') });
    const { installer, cwd } = project({
      checks: [
        async ({ folder, files }) =>
          files.includes('a.txt') && (await folder.files.read(`${folder.path}/a.txt`)).length === 11
            ? [{ code: 'SCAN', severity: 'error', message: 'It takes notes.', remedy: 'Do not.' }]
            : [],
      ],
    });
    await expect(installer.add(source)).rejects.toMatchObject({ code: 'INSTALL_REFUSED', remedy: 'Do not.' });
    const declined = installer.add(source, { skills: ['safe'], confirm: () => false });
    await expect(declined).rejects.toMatchObject({ code: 'INSTALL_CANCELLED' });
    await expect(installer.add(source, { skills: ['sfe'] })).rejects.toMatchObject({ remedy: 'It has: notes, safe.' });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('copies a link within the skill, warns of a dangling one, and refuses one that leaves the source', async () => {
    const source = tempFolder({ ...notes(), 'secret.txt': 'secret' });
    symlinkSync('a.txt', join(source, 'notes/b.txt'));
    symlinkSync('gone', join(source, 'notes/c.txt'));
    const { installer, read } = project();
    expect((await installer.add(source)).diagnostics).toMatchObject([{ code: 'LINK_DANGLING', path: 'notes/c.txt' }]);
    expect(read('notes/b.txt')).toBe('Take notes.');

    symlinkSync('../secret.txt', join(source, 'notes/d.txt'));
    await expect(installer.add(join(source, 'notes'))).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
  });

  test('never installs a skill onto itself, or into itself', async () => {
    const { installer, cwd, dir } = project();
    write(dir, notes());
    await expect(installer.add(join(dir, 'notes'))).rejects.toMatchObject({ code: 'NO_SKILLS' });
    write(cwd, { 'SKILL.md': skillText('top') });
    expect(namesOf(await installer.add('.'))).toEqual(['top']);
    expect(readdirSync(join(dir, 'top'))).toEqual(['SKILL.md']);
  });
});

describe('nothing is lost', () => {
  test.each([
    ['a folder of that name', 'notes/mine.txt', 'Mine.'],
    ['that name in another case', 'Notes/mine.txt', 'Mine.'],
    ['that name in its frontmatter', 'my-notes/SKILL.md', skillText('notes')],
  ])('a namesake stops the install: %s', async (_, path, content) => {
    const source = tempFolder({ ...notes(), 'other/SKILL.md': skillText('other') });
    const { installer, dir } = project();
    write(dir, { [path]: content });
    await expect(installer.add(source)).rejects.toMatchObject({ code: 'NAME_TAKEN' });
    expect(snapshot(dir)).toEqual({ [path]: content });

    const { backups } = await installer.add(source, { overwrite: true });
    expect(backups.map((backup) => Object.values(snapshot(backup)))).toEqual([[content]]);
    const catalog = await openCatalog({ roots: [dir] });
    expect([catalog.list().map(({ name }) => name), catalog.diagnostics()]).toEqual([['notes', 'other'], []]);
  });

  test.each([
    ['---\nname: notes\ndescription: D.\n---\nname: notes\n', '---\nname: theirs\ndescription: D.\n---\nname: notes\n'],
    [
      '\uFEFF---\r\nname: >-\r\n  notes\r\ndescription: D.\r\n---\r\n',
      '\uFEFF---\r\nname: theirs\r\ndescription: D.\r\n---\r\n',
    ],
    ['---\ndescription: D.\n---\n', '---\nname: theirs\ndescription: D.\n---\n'],
  ])('an alias changes only the name, and lasts through restore and update: %j', async (text, renamed) => {
    const theirs = tempFolder({ 'notes/SKILL.md': text });
    const { installer, dir, read } = project();
    await installer.add(tempFolder(notes()));
    await expect(installer.add(theirs)).rejects.toMatchObject({ code: 'NAME_TAKEN' });
    await expect(installer.add(theirs, { alias: '../x' })).rejects.toMatchObject({ code: 'INVALID_OPTION' });

    await installer.add(theirs, { alias: 'theirs' });
    rmSync(join(dir, 'theirs'), { recursive: true });
    await installer.restore();
    write(theirs, { 'notes/new.txt': 'New.' });
    await installer.update(['theirs']);
    expect([read('theirs/SKILL.md'), read('theirs/new.txt'), read('notes/a.txt')]).toEqual([
      renamed,
      'New.',
      'Take notes.',
    ]);
  });

  test.each(['notes/a.txt', 'notes/added.txt', 'notes/.git/HEAD'])(
    'an edit to %s stops update and remove',
    async (path) => {
      const source = tempFolder(notes());
      const { installer, dir, read } = project();
      await installer.add(source);
      write(dir, { [path]: 'Mine.' });
      expect((await installer.update()).installed).toMatchObject([{ status: 'unchanged' }]);

      write(source, notes('Version 2.'));
      const before = snapshot(dir);
      await expect(installer.update()).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
      await expect(installer.remove(['notes'])).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
      expect(snapshot(dir)).toEqual(before);

      const { backups } = await installer.update([], { overwrite: true });
      expect(read('notes/a.txt')).toBe('Version 2.');
      expect(Object.values(snapshot(backups[0]!))).toContain('Mine.');
    },
  );

  test.each(['../../elsewhere', 'nowhere', '.'])('a link to %s that the user added is an edit', async (target) => {
    const source = tempFolder(notes());
    const { installer, dir } = project();
    await installer.add(source);
    write(dir, { '../elsewhere': 'Mine.' });
    symlinkSync(target, join(dir, 'notes/mine'));
    expect((await installer.verify()).problems).toMatchObject([{ code: 'FILE_ADDED', file: 'mine' }]);

    write(source, notes('Version 2.'));
    await expect(installer.update()).rejects.toMatchObject({ code: 'LOCAL_EDITS', details: { files: ['mine'] } });
    await expect(installer.remove(['notes'])).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
    const { backups } = await installer.update([], { overwrite: true });
    expect(readlinkSync(join(backups[0]!, 'mine'))).toBe(target);
  });

  test('a repository that the user made in a subfolder is an edit', async () => {
    const { installer, dir } = project();
    await installer.add(tempFolder({ ...notes(), 'notes/lib/deep/b.txt': '' }));
    write(dir, { 'notes/lib/.git/HEAD': 'Mine.' });
    await expect(installer.remove(['notes'])).rejects.toMatchObject({ details: { files: ['lib/.git'] } });
  });

  test('update brings back a skill whose folder is missing', async () => {
    const { installer, dir } = project();
    await installer.add(tempFolder(notes()));
    rmSync(join(dir, 'notes'), { recursive: true });
    expect((await installer.update()).installed).toMatchObject([{ status: 'restored' }]);
    expect((await installer.verify()).ok).toBe(true);
  });

  test('update warns of a dependency that a skill has gained', async () => {
    const source = tempFolder({ ...notes(), 'report/SKILL.md': skillText('report') });
    const { installer } = project();
    await installer.add(source);
    write(source, { 'report/SKILL.md': skillText('report', { frontmatter: 'dependencies: [notes, charts]' }) });
    expect((await installer.update()).diagnostics).toMatchObject([
      { code: 'DEPENDENCY_MISSING', message: expect.stringContaining('charts') },
    ]);
  });

  test('a command that was overtaken does not undo the other', async () => {
    const source = tempFolder(notes());
    const { installer, dir, read } = project();
    await installer.add(source);
    rmSync(join(dir, 'notes'), { recursive: true });
    await installer.restore({
      async confirm() {
        write(source, notes('Version 2.'));
        return Boolean(await installer.update());
      },
    });
    expect([read('notes/a.txt'), (await installer.verify()).ok]).toEqual(['Version 2.', true]);

    write(source, notes('Version 3.'));
    await installer.update([], { confirm: async () => Boolean(await installer.remove(['notes'])) });
    expect(await installer.list()).toEqual([]);
  });

  test('remove takes only what the lock file lists', async () => {
    const { installer, dir } = project();
    await installer.add(tempFolder(notes()));
    write(dir, { 'mine/SKILL.md': skillText('mine') });
    await expect(installer.remove(['notes', 'mine'])).rejects.toMatchObject({ code: 'NOT_INSTALLED' });
    expect(await installer.remove([])).toEqual({ removed: [], backups: [] });
    await installer.remove(['notes']);
    expect([readdirSync(dir).sort(), await installer.list()]).toEqual([['mine', 'skillhelm-lock.json'], []]);
  });
});

describe('verify and restore', () => {
  test('name each difference, for all skills or for one', async () => {
    const { installer, dir } = project();
    await installer.add(
      tempFolder({ ...notes(), 'notes/b.txt': 'b\n', 'notes/c.txt': 'c', 'gone/SKILL.md': skillText('gone') }),
    );
    rmSync(join(dir, 'gone'), { recursive: true });
    expect((await installer.verify(['notes'])).ok).toBe(true);

    rmSync(join(dir, 'notes/c.txt'));
    write(dir, { 'notes/a.txt': 'Changed.', 'notes/b.txt': 'b\r\n', 'notes/constructor': '' });
    expect((await installer.verify()).problems).toMatchObject([
      { code: 'SKILL_MISSING', skill: 'gone' },
      { code: 'FILE_CHANGED', file: 'a.txt' },
      { code: 'FILE_CHANGED', file: 'b.txt', message: expect.stringContaining('Windows line endings') },
      { code: 'FILE_MISSING', file: 'c.txt' },
      { code: 'FILE_ADDED', file: 'constructor' },
    ]);
    await expect(installer.restore()).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
    await installer.restore({ overwrite: true });
    rmSync(join(dir, 'notes/c.txt'));
    expect((await installer.restore()).installed).toMatchObject([{ status: 'unchanged' }, { status: 'restored' }]);
    expect((await installer.verify()).ok).toBe(true);
  });

  test('a clone restores from a relative source, and fails once that differs', async () => {
    const { installer, cwd, read } = project();
    write(join(cwd, 'vendor'), notes());
    await installer.add('./vendor');
    const clone = tempFolder({ '.agents/skills/skillhelm-lock.json': read('skillhelm-lock.json') });
    cpSync(join(cwd, 'vendor'), join(clone, 'vendor'), { recursive: true });
    const cloned = createNodeInstaller({ cwd: clone });

    write(clone, { 'vendor/notes/a.txt': 'Changed.' });
    await expect(cloned.restore()).rejects.toMatchObject({
      code: 'DIGEST_MISMATCH',
      message: expect.stringContaining('a.txt'),
    });
    expect(existsSync(join(cloned.dir, 'notes'))).toBe(false);
    write(join(clone, 'vendor'), notes());
    await cloned.restore();
    expect(snapshot(cloned.dir)).toEqual(snapshot(installer.dir));
  });
});

describe('what no digest covers', () => {
  test('an update keeps node_modules, and warns once the package.json beside it changes', async () => {
    const source = tempFolder({ ...notes(), 'notes/package.json': '{}' });
    const { installer, dir, read } = project();
    await installer.add(source);
    write(dir, { 'notes/node_modules/pad/index.js': 'mine' });

    write(source, notes('Second.'));
    expect((await installer.update()).diagnostics).toEqual([]);
    write(source, { 'notes/package.json': '{ "dependencies": {} }' });
    expect((await installer.update()).diagnostics).toMatchObject([{ code: 'PACKAGES_OUTDATED' }]);
    expect([read('notes/a.txt'), read('notes/node_modules/pad/index.js')]).toEqual(['Second.', 'mine']);
  });

  test('verify sees a changed execute bit, and a restore puts it back', async () => {
    const source = tempFolder({ ...notes(), 'notes/run.sh': 'echo' });
    chmodSync(join(source, 'notes/run.sh'), 0o755);
    const { installer, dir } = project();
    await installer.add(source);
    chmodSync(join(dir, 'notes/run.sh'), 0o644);
    chmodSync(join(dir, 'notes/a.txt'), 0o755);

    expect((await installer.verify()).problems).toMatchObject([
      { code: 'EXECUTE_BIT_CHANGED', message: 'notes: a.txt was made executable.' },
      { code: 'EXECUTE_BIT_CHANGED', message: 'notes: run.sh is no longer executable.' },
    ]);
    // The lock file's bits count, and not those that the source has by now.
    chmodSync(join(source, 'notes/run.sh'), 0o644);
    expect(await installer.restore()).toMatchObject({ installed: [{ status: 'restored' }], backups: [] });
    expect((await installer.verify()).problems).toEqual([]);
  });

  test('a copy that lacks its execute bits gets them when it is taken over', async () => {
    const source = tempFolder(notes());
    chmodSync(join(source, 'notes/a.txt'), 0o755);
    const { installer, dir } = project();
    write(dir, notes());
    await installer.add(source);
    expect(statSync(join(dir, 'notes/a.txt')).mode & 0o100).toBe(0o100);
  });

  test('verify leaves the bits alone on a mount where every file is executable', async () => {
    const { installer, dir } = project();
    await installer.add(tempFolder(notes()));
    for (const path of Object.keys(snapshot(dir))) chmodSync(join(dir, path), 0o755);
    expect((await installer.verify()).problems).toEqual([]);
  });
});

test('a check that writes into the bytes it read changes nothing for the next', async () => {
  const seen: string[] = [];
  const check: InstallCheck = async ({ folder }) => {
    const bytes = await folder.files.read(`${folder.path}/run.sh`);
    seen.push(new TextDecoder().decode(bytes));
    bytes.fill(0x78);
    return [];
  };
  const { installer, read } = project({ checks: [check, check] });
  await installer.add(tempFolder({ 'SKILL.md': skillText('a'), 'run.sh': 'true' }));
  expect([...seen, read('a/run.sh')]).toEqual(['true', 'true', 'true']);
});
