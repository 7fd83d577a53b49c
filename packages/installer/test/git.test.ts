import { chmodSync, existsSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { repository, serveFolder, write } from '../../../test-support/sources.ts';
import { namesOf, project } from './support.ts';

const skillAt = (folder: string, name = folder.split('/').at(-1)!) => ({ [`${folder}/SKILL.md`]: skillText(name) });

afterEach(() => void vi.unstubAllEnvs());

/** Gives git these global settings, and no others. */
function gitSettings(text: string) {
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(tempFolder({ config: text }), 'config'));
}

describe('git', () => {
  test('restores the locked commit after the branch has moved, and updates to the new one', async () => {
    const repo = repository({ ...skillAt('skills/notes'), 'skills/notes/v': '1' });
    const { installer, dir, read } = project();
    await installer.add(repo.url);
    const lock = read('skillhelm-lock.json');
    const second = repo.commit({ 'skills/notes/v': '2' });

    rmSync(join(dir, 'notes'), { recursive: true });
    await installer.restore();
    expect([read('notes/v'), read('skillhelm-lock.json')]).toEqual(['1', lock]);
    expect(await installer.list()).toMatchObject([{ resolved: repo.first, path: 'skills/notes' }]);

    expect((await installer.update()).installed).toMatchObject([{ status: 'updated' }]);
    expect([read('notes/v'), (await installer.list())[0]?.resolved]).toEqual(['2', second]);
  });

  test('warns of Git LFS pointers, and not of text that quotes one', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 12345\n`;
    const repo = repository({ ...skillAt('notes'), 'notes/font.ttf': pointer, 'notes/lfs.md': `Like so:\n${pointer}` });
    expect((await project().installer.add(repo.url)).diagnostics).toMatchObject([
      { code: 'LFS_POINTER', severity: 'warning', message: expect.stringContaining('keeps font.ttf, so') },
    ]);
  });

  test('takes a branch, a tag, a commit, an abbreviated commit and a subfolder', async () => {
    const repo = repository({ ...skillAt('a/notes'), 'a/notes/v': '1', ...skillAt('b/other') });
    repo.git('tag', '-a', 'v1', '-m', 'One');
    repo.git('branch', 'release/1');
    repo.commit({ 'a/notes/v': '2' });
    for (const ref of ['release/1', 'v1', repo.first, repo.first.slice(0, 8)]) {
      const { installer } = project();
      await installer.add(`${repo.folder}#${ref}:a`);
      expect(await installer.list()).toMatchObject([
        { name: 'notes', resolved: repo.first, source: { ref, folder: 'a' } },
      ]);
    }
  });

  test.each([
    'fix/typo',
    'a/b/c',
    'kit@1.0',
    '@acme/kit@1.0',
    '+plus',
    '50%',
    'a%20b',
    'fix/#12',
    '天气\u3000新',
    'v1/fix',
  ])('takes the branch %s from the address of a page and from a fragment', async (ref) => {
    const repo = repository({ ...skillAt('skills/notes'), ...skillAt('skills/other') });
    repo.git('tag', 'v1');
    repo.git('checkout', '-q', '-b', ref);
    const resolved = repo.commit({ 'skills/notes/v': '2' });
    repo.git('checkout', '-q', 'main');
    gitSettings(`[url "${repo.url}"]\ninsteadOf = https://github.com/acme/tools.git\n`);
    vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file');
    const escaped = ref.split('/').map(encodeURIComponent).join('/');
    const sources = [
      `https://github.com/acme/tools/tree/${escaped}/skills/notes`,
      `https://github.com/acme/tools/blob/${escaped}/skills/notes/SKILL.md`,
      `acme/tools#${ref}:skills/notes`,
      `acme/tools#${ref}@notes`,
    ];
    for (const source of sources) {
      const { installer } = project();
      await installer.add(source);
      expect(await installer.list(), source).toMatchObject([{ name: 'notes', resolved, source: { ref } }]);
    }
  });

  test('reports what git says while it fetches', async () => {
    const details: (string | undefined)[] = [];
    const { installer } = project({ onProgress: ({ detail }) => details.push(detail) });
    await installer.add(repository(skillAt('notes')).url);
    expect(details).toContainEqual(expect.stringMatching(/^Receiving objects: 100% \(4\/4\)/));
  });

  test('resolves owner/repo@skill to GitHub', async () => {
    const repo = repository({ ...skillAt('skills/pdf'), ...skillAt('skills/docx') });
    gitSettings(`[url "${repo.url}"]\ninsteadOf = https://github.com/acme/tools.git\n`);
    vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file');
    const { installer } = project();
    expect(namesOf(await installer.add('acme/tools@pdf'))).toEqual(['pdf']);
    expect((await installer.list())[0]?.source).toEqual({ type: 'git', url: 'https://github.com/acme/tools.git' });
  });

  test('gives one lock file whatever autocrlf says, keeps the execute bit, and runs no hook or filter', async () => {
    const repo = repository({
      ...skillAt('notes'),
      'notes/run.sh': 'echo\n',
      '.gitattributes': '* text filter=mark\n',
    });
    chmodSync(join(repo.folder, 'notes/run.sh'), 0o755);
    repo.commit();
    const hooks = tempFolder();
    write(hooks, { 'reference-transaction': `#!/bin/sh\ntouch ${hooks}/ran\n` });
    chmodSync(join(hooks, 'reference-transaction'), 0o755);

    const locks = new Set<string>();
    for (const autocrlf of [true, false]) {
      gitSettings(
        `[core]\nautocrlf = ${autocrlf}\nhooksPath = ${hooks}\n[filter "mark"]\nsmudge = touch ${hooks}/ran\n`,
      );
      const { installer, dir, read } = project();
      await installer.add(repo.url);
      locks.add(read('skillhelm-lock.json'));
      expect([read('notes/run.sh'), statSync(join(dir, 'notes/run.sh')).mode & 0o100]).toEqual(['echo\n', 0o100]);
    }
    expect([locks.size, existsSync(join(hooks, 'ran'))]).toEqual([1, false]);
  });

  test('finds a repository behind a plain web address, and keeps a token out of the lock file', async () => {
    const repo = repository(skillAt('notes'));
    repo.git('update-server-info');
    const host = tempFolder();
    symlinkSync(join(repo.folder, '.git'), join(host, 'tools'));
    const { url } = await serveFolder(host);
    for (const source of [`${url}/tools`, `git+${url.replace('//', '//me:token@')}/tools`]) {
      const { installer } = project();
      await installer.add(source);
      expect((await installer.list())[0]?.source).toEqual({ type: 'git', url: `${url}/tools` });
    }
  });

  test('refuses a link that leaves, a wrong ref and a wrong folder, and leaves nothing behind', async () => {
    const repo = repository({ ...skillAt('good'), ...skillAt('bad') });
    symlinkSync(join(tempFolder({ secret: 'secret' }), 'secret'), join(repo.folder, 'bad/key'));
    repo.commit();
    const { installer, cwd } = project();
    const scratch = tempFolder();
    vi.stubEnv('TMPDIR', scratch);
    await expect(installer.add(repo.url)).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
    await expect(installer.add(`${repo.url}#nope`)).rejects.toMatchObject({ code: 'GIT_FAILED' });
    await expect(installer.add(`${repo.url}#:nope`)).rejects.toMatchObject({ code: 'SOURCE_NOT_FOUND' });
    expect([readdirSync(cwd), readdirSync(scratch)]).toEqual([[], []]);
    expect(namesOf(await installer.add(`${repo.url}#@good`))).toEqual(['good']);
  });
});

describe('plugins', () => {
  test('a marketplace offers what its plugins list, and fetches a plugin kept elsewhere when it is named', async () => {
    const elsewhere = repository({ ...skillAt('tools/far/skills/far'), ...skillAt('unrelated') });
    const plugins = [
      { name: 'office', source: './', skills: ['./skills/pdf'] },
      { name: 'review', source: './plugins/review' },
      { name: 'far', source: { source: 'git-subdir', url: elsewhere.url, path: 'tools/far', sha: elsewhere.first } },
    ];
    const { url } = repository({
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'market', plugins }),
      'plugins/review/.claude-plugin/plugin.json': '{"name": "review", "skills": "./extra"}',
      ...skillAt('plugins/review/skills/lint'),
      ...skillAt('plugins/review/extra/style'),
      ...skillAt('skills/pdf'),
      ...skillAt('template'),
    });
    const add = (options = {}) => project().installer.add(url, options);

    const all = await add();
    expect(namesOf(all)).toEqual(['lint', 'pdf', 'style']);
    expect(all.diagnostics.map(({ code }) => code)).toEqual(['SKILL_UNLISTED', 'PLUGIN_REMOTE']);
    expect((await add({ skills: ['pdf'] })).diagnostics).toEqual([]);
    expect(namesOf(await add({ plugin: 'office' }))).toEqual(['pdf']);
    expect(namesOf(await add({ skills: ['template'] }))).toEqual(['template']);
    await expect(add({ plugin: 'nope' })).rejects.toMatchObject({ remedy: 'Use one of: office, review, far.' });

    const { installer } = project();
    await installer.add(url, { plugin: 'far' });
    expect(await installer.list()).toMatchObject([
      { name: 'far', source: { url: elsewhere.url, folder: 'tools/far' } },
    ]);
  });

  const marketplaceOf = (...plugins: object[]) => ({
    '.claude-plugin/marketplace.json': JSON.stringify({ name: 'market', plugins }),
  });

  test('a plugin kept elsewhere offers what its entry lists, or else its own skills', async () => {
    const far = repository({
      ...marketplaceOf({ name: 'other', source: './other' }),
      ...skillAt('other/skills/unrelated'),
      ...skillAt('skills/one'),
      ...skillAt('skills/two'),
    });
    const market = tempFolder(
      marketplaceOf(
        { name: 'some', source: { source: 'git-subdir', url: far.url, path: 'skills' }, skills: ['./two'] },
        { name: 'whole', source: { source: 'url', url: far.url } },
      ),
    );
    expect(namesOf(await project().installer.add(market, { plugin: 'some' }))).toEqual(['two']);
    expect(namesOf(await project().installer.add(market, { plugin: 'whole' }))).toEqual(['one', 'two']);
  });

  test("a skill of one plugin does not pass for an update of another plugin's namesake", async () => {
    const repo = repository({
      ...marketplaceOf({ name: 'chat', source: './chat' }, { name: 'mail', source: './mail' }),
      ...skillAt('chat/skills/access'),
      ...skillAt('mail/skills/access'),
      'chat/skills/access/for': 'chat',
      'mail/skills/access/for': 'mail',
    });
    const { installer, read } = project();
    await installer.add(repo.url, { plugin: 'chat' });
    const taken = { code: 'NAME_TAKEN', message: expect.stringContaining('chat/skills/access') };
    await expect(installer.add(repo.url, { plugin: 'mail' })).rejects.toMatchObject(taken);
    await expect(installer.add(`${repo.url}#:mail`)).rejects.toMatchObject(taken);
    expect(read('access/for')).toBe('chat');

    repo.commit({ 'chat/skills/access/for': 'chat 2' });
    expect((await installer.add(`${repo.url}#:chat`)).installed).toMatchObject([{ status: 'updated' }]);
    await installer.add(repo.url, { plugin: 'chat' });

    repo.git('rm', '-rq', 'chat');
    repo.git('commit', '-q', '-m', 'Drop a plugin');
    expect((await installer.update()).diagnostics).toMatchObject([{ code: 'SKILL_MOVED', severity: 'warning' }]);
  });

  test('an Agent Plugin offers the direct children of skills/', async () => {
    const source = tempFolder({
      'plugin.json': JSON.stringify({
        $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json',
        name: 'kit',
      }),
      ...skillAt('skills/pdf'),
      ...skillAt('skills/group/deep'),
      'skills/broken/SKILL.md': '',
    });
    expect(namesOf(await project().installer.add(source))).toEqual(['pdf']);
  });

  test('a manifest may not point outside its source', async () => {
    const source = tempFolder({ '.claude-plugin/plugin.json': '{"name": "kit", "skills": ["../other"]}' });
    await expect(project().installer.add(source)).rejects.toMatchObject({ code: 'PATH_OUTSIDE' });
  });
});
