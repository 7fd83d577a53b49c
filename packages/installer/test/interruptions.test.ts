import { createCatalog, folderSource } from '@skillhelm/catalog';
import { fileFailed, listSkillFiles, memoryFiles, type Files } from '@skillhelm/core';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { createInstaller, installedOrigins } from '../src/index.ts';
import { runKills } from './kills/run.ts';

const edition = (version: string) => ({
  'a/SKILL.md': skillText('a', { body: version }),
  'a/same.txt': 'same',
  [`a/only-${version}.txt`]: version,
  'b/SKILL.md': skillText('b', { body: version }),
  ...(version === 'new' && { 'c/SKILL.md': skillText('c') }),
});

async function contentOf(files: Files, path: string) {
  const content: Record<string, string> = {};
  for (const file of await listSkillFiles({ files, path })) {
    if (!/^\.?skillhelm/.test(file.path))
      content[file.path] = new TextDecoder().decode(await files.read(`${path}/${file.path}`));
  }
  return content;
}

/** The old edition installed, and the new one at the source. */
async function beforeUpdate() {
  const files = memoryFiles();
  for (const [path, text] of Object.entries(edition('old'))) await files.write(`/source/${path}`, text);
  await createInstaller({ files, dir: '/skills' }).add('/source');
  await files.remove('/source');
  for (const [path, text] of Object.entries(edition('new'))) await files.write(`/source/${path}`, text);
  return files;
}

/**
 * Files that work as OPFS does: a file is created and then filled, and a move is a copy and a removal, file by file.
 * From the change numbered `dieAt` on, nothing more is changed.
 */
function piecemeal(real: Files, dieAt: number) {
  let changes = 0;
  function step() {
    if (changes++ >= dieAt) throw new Error('Killed');
  }
  async function filesAt(path: string): Promise<string[]> {
    const info = await real.stat(path);
    if (info?.kind !== 'folder') return info ? [path] : [];
    return (await Promise.all((await real.list(path)).map(({ name }) => filesAt(`${path}/${name}`)))).flat();
  }
  const files: Files = {
    ...real,
    async write(path, content) {
      step();
      if (!(await real.stat(path))) await real.write(path, '');
      step();
      await real.write(path, content);
    },
    async remove(path) {
      for (const file of [...(await filesAt(path)), path]) {
        step();
        await real.remove(file);
      }
    },
    async rename(from, to) {
      for (const file of await filesAt(from)) await files.write(to + file.slice(from.length), await real.read(file));
      await files.remove(from);
    },
  };
  return files;
}

const dies = (work: Promise<unknown>) =>
  work.then(
    () => false,
    (error: Error) => error.message === 'Killed' || Promise.reject(error),
  );

test('an update cut at any step, with its recovery cut too, ends all old or all new without an atomic move', async () => {
  const outcomes = new Set<string>();
  for (let dieAt = 0; ; dieAt++) {
    const files = await beforeUpdate();
    if (!(await dies(createInstaller({ files: piecemeal(files, dieAt), dir: '/skills' }).add('/source')))) break;

    const sources = [folderSource({ files, roots: ['/skills'], originOf: installedOrigins(files) })];
    for (const { path, origin } of (await createCatalog({ sources })).list()) {
      expect([path, origin.kind]).toEqual([expect.stringMatching(/^\/skills\/[abc]\/SKILL.md$/), 'installed']);
    }

    await dies(createInstaller({ files: piecemeal(files, (dieAt * 7) % 40), dir: '/skills' }).verify());
    expect((await createInstaller({ files, dir: '/skills' }).verify()).problems).toEqual([]);
    const content = await contentOf(files, '/skills');
    const outcome = 'c/SKILL.md' in content ? 'new' : 'old';
    expect(content).toEqual(edition(outcome));
    outcomes.add(outcome);
  }
  expect(outcomes).toEqual(new Set(['old', 'new']));
});

test('a removal cut at any step leaves the skill whole and listed, or gone', async () => {
  for (let dieAt = 0, died = true; died; dieAt++) {
    const files = await beforeUpdate();
    died = await dies(createInstaller({ files: piecemeal(files, dieAt), dir: '/skills' }).remove(['a']));
    const { ok, checked } = await createInstaller({ files, dir: '/skills' }).verify();
    expect([ok, (await files.stat('/skills/a')) !== undefined]).toEqual([true, checked.includes('a')]);
  }
});

test('an edit made after an interruption is kept in a backup', async () => {
  const files = await beforeUpdate();
  const rename: Files['rename'] = (from, to) =>
    from === '/skills/a' ? Promise.reject(new Error('Killed')) : files.rename(from, to);
  const remove: Files['remove'] = () => Promise.reject(new Error('Killed'));
  expect(await dies(createInstaller({ files: { ...files, rename, remove }, dir: '/skills' }).add('/source'))).toBe(
    true,
  );

  await files.write('/skills/a/same.txt', 'Mine.');
  const { backups } = await createInstaller({ files, dir: '/skills' }).restore();
  expect((await contentOf(files, backups[0]!))['same.txt']).toBe('Mine.');
  expect(await contentOf(files, '/skills')).toEqual(edition('new'));
});

test('a write or a move that fails takes the whole change back', async () => {
  for (let failAt = 0; ; failAt++) {
    const files = await beforeUpdate();
    const lock = await files.read('/skills/skillhelm-lock.json');
    let calls = 0;
    const failing = (path: string) => calls++ === failAt && Promise.reject(fileFailed(path, 'no space left'));
    const flaky: Files = {
      ...files,
      write: (path, content) => failing(path) || files.write(path, content),
      rename: (from, to) => failing(from) || files.rename(from, to),
    };
    const error = await createInstaller({ files: flaky, dir: '/skills' })
      .add('/source')
      .then(
        () => undefined,
        (thrown) => thrown,
      );
    if (!error) return expect(failAt).toBeGreaterThan(10);
    expect(error.code).toBe('FILE_FAILED');
    expect([await contentOf(files, '/skills'), await files.read('/skills/skillhelm-lock.json')]).toEqual([
      edition('old'),
      lock,
    ]);
    expect(await files.stat('/skills/.skillhelm')).toBeUndefined();
  }
});

test('verify raises no false alarm while an update is under way', async () => {
  const files = await beforeUpdate();
  const installer = createInstaller({ files: piecemeal(files, Infinity), dir: '/skills' });
  const state = { updating: true };
  const update = installer.add('/source').finally(() => (state.updating = false));
  while (state.updating) expect((await installer.verify(['a'])).problems).toEqual([]);
  await update;
});

test.each(['exchange', 'two-moves'] as const)(
  'real kills during an update by %s leave old or new skills',
  async (mode) => {
    const { old, updated } = await runKills(8, mode);
    expect([old + updated, old > 0, updated > 0]).toEqual([8, true, true]);
  },
);
