import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryFiles, type Files, type SkillSource } from '@skillhelm/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { catalogTools, createCatalog, folderSource, memorySource, type Catalog } from '../src/index.ts';
import { renderChanges } from '../src/prompt/render.ts';
import { openCatalog } from '../src/node.ts';
import { catalogOf, catalogOver, codesOf, namesOf, skillsAt } from './helpers.ts';

const nothing = { added: [], removed: [], changed: [] };
const until = (check: () => void) => vi.waitFor(check, { timeout: 60_000 });
// What was written a moment ago is never cached.
const settle = () => sleep(50);

/** Files that were written long ago, and a list of what is read from them. */
function observed(contents: Record<string, string>) {
  const real = memoryFiles(contents);
  const reads: string[] = [];
  const files: Files = {
    ...real,
    read: (path, range) => (reads.push(path), real.read(path, range)),
    stat: (path) => real.stat(path).then((info) => info && { ...info, modifiedAt: info.modifiedAt - 60_000 }),
  };
  return { files, reads };
}

describe('refresh', () => {
  test('the next turn sees what was added, deleted and edited, and is told', async () => {
    const { files, catalog } = await catalogOver(skillsAt('a', 'b', 'c'));
    const before = catalog.list();
    expect(await catalog.refresh()).toEqual(nothing);
    expect(catalog.list()).toBe(before);
    expect(await catalog.search('weather')).toEqual([]);

    await files.remove('a');
    await files.write('b/SKILL.md', skillText('b', { body: 'Do the walk.' }));
    await files.write('weather/SKILL.md', skillText('weather'));
    await expect(catalog.activate('a')).rejects.toMatchObject({ code: 'SKILL_NOT_FOUND' });
    expect(renderChanges(await catalog.refresh())).toBe(
      'The skills have changed. Added: weather. Removed: a. Edited: b.',
    );
    expect(catalog.render().text).toContain('<name>weather</name>');
    expect(namesOf(await catalog.search('weather'))).toEqual(['weather']);
    expect(renderChanges(await catalog.refresh())).toBe('');
  });

  test('a failed strict refresh keeps the earlier skills', async () => {
    const { files, catalog } = await catalogOver(skillsAt('a'), { strict: true });
    await files.write('a/SKILL.md', 'broken');
    await expect(catalog.refresh()).rejects.toMatchObject({ code: 'SKILL_INVALID' });
    expect(namesOf(catalog.list())).toEqual(['a']);
  });

  test('an added source ranks last, keeps its skills through an outage, and can be taken away', async () => {
    const catalog = await catalogOf(skillText('a', { description: 'First.' }));
    const inner = memorySource([skillText('a'), skillText('b')]);
    let isDown = false;
    const source: SkillSource = {
      ...inner,
      scan: () => (isDown ? Promise.reject(new Error('offline')) : inner.scan()),
    };
    const remove = await catalog.addSource(source);
    expect(catalog.list()).toMatchObject([{ description: 'First.' }, { name: 'b' }]);
    isDown = true;
    expect(await catalog.refresh()).toEqual({ ...nothing, added: ['b'] });
    expect(codesOf(catalog).sort()).toEqual(['SKILL_SHADOWED', 'SOURCE_FAILED']);
    await remove();
    expect([namesOf(catalog.list()), codesOf(catalog)]).toEqual([['a'], []]);
    await expect(catalog.addSource(source)).rejects.toThrow('offline');
  });
});

describe('filter', () => {
  test('a change of mind takes effect at once, also for dependencies', async () => {
    const catalog = await catalogOf(skillText('top', { frontmatter: 'dependencies: [base]' }), {
      text: skillText('base'),
      files: { x: '' },
    });
    const quarantined = new Set<string>();
    const view = catalog.filter(({ name }) => !quarantined.has(name));
    const [activate] = catalogTools(view);
    expect(view.list()).toBe(view.list());
    expect(view.render().text).toContain('base');
    expect(namesOf(await view.activate('top'))).toEqual(['base', 'top']);

    quarantined.add('base');
    expect(namesOf(view.list())).toEqual(['top']);
    expect(view.render().text).not.toContain('base');
    expect(await view.search('base')).toEqual([]);
    for (const attempt of [
      () => view.open('base'),
      () => view.readFile('base', 'x'),
      () => activate!.execute({ name: 'base' }),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'SKILL_NOT_FOUND', details: { suggestions: [] } });
    }
    await expect(view.activate('top')).rejects.toMatchObject({ code: 'DEPENDENCY_UNAVAILABLE' });
    expect(await view.refresh()).toEqual({ ...nothing, removed: ['base'] });
    expect(catalog.list()).toHaveLength(2);
  });

  test('filters narrow each other, and each view hears of its own changes', async () => {
    const { files, catalog } = await catalogOver({});
    const view = catalog.filter(({ name }) => name !== 'a').filter(({ name }) => name !== 'b');
    for (const [path, text] of Object.entries(skillsAt('a', 'b', 'c'))) await files.write(path, text);
    expect((await catalog.refresh()).added).toEqual(['a', 'b', 'c']);
    expect((await view.refresh()).added).toEqual(['c']);
  });
});

describe('watch', () => {
  function record(catalog: Catalog) {
    const heard: string[] = [];
    const stop = catalog.watch((changes) =>
      heard.push(...Object.entries(changes).flatMap(([kind, names]) => names.map((name: string) => `${kind} ${name}`))),
    );
    onTestFinished(stop);
    return { heard, stop };
  }

  test('follows file events, and leaves the changes for refresh to report too', async () => {
    const root = tempFolder(skillsAt('a'));
    const catalog = await openCatalog({ roots: [root], pollSeconds: 1000 });
    const { heard } = record(catalog);
    rmSync(`${root}/a`, { recursive: true });
    await until(() => expect(heard).toEqual(['removed a']));
    mkdirSync(`${root}/b`);
    writeFileSync(`${root}/b/SKILL.md`, skillText('b'));
    await until(() => expect(heard).toContain('added b'));
    expect(await catalog.refresh()).toEqual({ added: ['b'], removed: ['a'], changed: [] });
  });

  test('sees a root that is made later, and an edit behind a link', async () => {
    const cwd = tempFolder(skillsAt('store/a'));
    const { heard } = record(await openCatalog({ cwd, roots: [{ path: 'later', optional: true }], pollSeconds: 0.05 }));
    mkdirSync(`${cwd}/later`);
    symlinkSync('../store/a', `${cwd}/later/a`);
    await until(() => expect(heard).toEqual(['added a']));
    writeFileSync(`${cwd}/store/a/SKILL.md`, skillText('a', { body: 'Edited.' }));
    await until(() => expect(heard).toContain('changed a'));
  });

  test('lets go of the sources with its last listener', async () => {
    const unwatch = vi.fn();
    const catalog = await createCatalog({ sources: [{ ...memorySource(), watch: () => unwatch }] });
    const [first, second] = [record(catalog), record(catalog)];
    first.stop();
    expect(unwatch).not.toHaveBeenCalled();
    second.stop();
    expect(unwatch).toHaveBeenCalledOnce();
  });
});

describe('caches', () => {
  test('a refresh and a second open read only what changed', async () => {
    const { files, reads } = observed({ ...skillsAt('a', 'b'), 'a/run.py': 'print(1)' });
    const catalog = await createCatalog({ sources: [folderSource({ files, roots: ['/'] })] });
    const { digest } = await catalog.open('a');
    reads.length = 0;
    await catalog.refresh();
    expect((await catalog.open('a')).digest).toBe(digest);
    expect(reads).toEqual([]);
    await files.write('a/run.py', 'print(2)');
    expect((await catalog.open('a')).digest).not.toBe(digest);
  });

  test('an edit that keeps the size and restores the time is still seen', async () => {
    const root = tempFolder({ ...skillsAt('a'), 'a/run.py': 'print(1)' });
    const backdate = () => ['SKILL.md', 'run.py'].forEach((name) => utimesSync(`${root}/a/${name}`, 1000, 1000));
    backdate();
    await settle();
    const catalog = await openCatalog({ roots: [root] });
    const { digest } = await catalog.open('a');
    writeFileSync(`${root}/a/run.py`, 'print(2)');
    backdate();
    expect((await catalog.open('a')).digest).not.toBe(digest);
    expect(statSync(`${root}/a/run.py`).mtimeMs).toBe(1_000_000);
  });

  test('two writes within one tick of the clock are both seen', async () => {
    const real = memoryFiles({ 'a/SKILL.md': skillText('a', { description: 'One.' }) });
    const tick = Date.now() + 600_000;
    const files: Files = {
      ...real,
      stat: (path) => real.stat(path).then((info) => info && { ...info, modifiedAt: tick }),
    };
    const catalog = await createCatalog({ sources: [folderSource({ files, roots: ['/'] })] });
    await catalog.open('a');
    await files.write('a/SKILL.md', skillText('a', { description: 'Two.' }));
    expect((await catalog.open('a')).skill.description).toBe('Two.');
    expect((await catalog.refresh()).changed).toEqual(['a']);
  });

  const many = {
    ...skillsAt(...Array.from({ length: 120 }, (_, index) => `s${index}`)),
    'odd/SKILL.md': skillText('other', { frontmatter: 'disable-model-invocation: true\ndependencies: [s1]' }),
  };

  test('another process gets the same listing, and reads only what changed', async () => {
    const { files, reads } = observed(many);
    const cache = { files: memoryFiles(), path: '/cache' };
    const scan = () => folderSource({ files, roots: ['/'], cache }).scan();
    const first = await scan();
    reads.length = 0;
    expect(await scan()).toEqual(first);
    expect(reads).toEqual([]);
    await files.write('s5/SKILL.md', skillText('s5', { description: 'Edited.' }));
    await files.remove('s6');
    const { skills } = await scan();
    expect(reads).toEqual(['/s5/SKILL.md']);
    expect(skills.filter(({ name }) => name === 's5' || name === 's6')).toMatchObject([{ description: 'Edited.' }]);
  });

  test('what another revision of the parser cached is not used', async () => {
    const { files, reads } = observed(many);
    const cache = { files: memoryFiles(), path: '/cache' };
    await folderSource({ files, roots: ['/'], cache }).scan();
    vi.resetModules();
    vi.doMock('@skillhelm/skill-parser', async (original) => ({
      ...(await original()),
      parserRevision: 'next',
    }));
    onTestFinished(() => vi.doUnmock('@skillhelm/skill-parser'));
    const upgraded = await import('../src/folders/source.ts');
    reads.length = 0;
    await upgraded.folderSource({ files, roots: ['/'], cache }).scan();
    expect(reads).toHaveLength(Object.keys(many).length);
  });

  test('a cache that is damaged or cannot be written changes nothing', async () => {
    const cwd = tempFolder({ ...many, file: '' });
    await settle();
    const cacheFolder = tempFolder();
    const expected = (await openCatalog({ roots: [cwd], cacheFolder })).list();
    writeFileSync(`${cacheFolder}/${readdirSync(cacheFolder)[0]}`, '{"version":1,"ro');
    expect((await openCatalog({ roots: [cwd], cacheFolder })).list()).toEqual(expected);
    expect((await openCatalog({ roots: [cwd], cacheFolder: `${cwd}/file/below` })).list()).toEqual(expected);
  });
});
