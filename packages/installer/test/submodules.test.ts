import { rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { repository, serveFolder, write } from '../../../test-support/sources.ts';
import { namesOf, project } from './support.ts';

type Repository = ReturnType<typeof repository>;

function addSubmodule(parent: Repository, path: string, commit: string, url: string) {
  parent.git('config', '--file', '.gitmodules', `submodule.${path}.path`, path);
  parent.git('config', '--file', '.gitmodules', `submodule.${path}.url`, url);
  parent.git('add', '.gitmodules');
  parent.git('update-index', '--add', '--cacheinfo', `160000,${commit},${path}`);
  parent.git('commit', '-q', '-m', 'Add a submodule');
  return parent.git('rev-parse', 'HEAD');
}

test('installs the skills in submodules at their pinned commits, nested ones too, and restores and updates them', async () => {
  const library = repository({ 'tool.sh': 'echo' });
  const notes = repository({ 'SKILL.md': skillText('notes'), v: '1' });
  const pinned = addSubmodule(notes, 'lib', library.first, library.folder);
  write(notes.folder, { v: '2' });
  notes.git('commit', '-q', '-m', 'Change', 'v');
  const top = repository({ 'README.md': '' });
  addSubmodule(top, 'skills/notes', pinned, `../${basename(notes.folder)}`);

  const { installer, dir, read } = project();
  expect(await installer.add(top.url)).toMatchObject({ installed: [{ name: 'notes' }], diagnostics: [] });
  addSubmodule(top, 'skills/notes', notes.git('rev-parse', 'HEAD'), notes.url);
  rmSync(join(dir, 'notes'), { recursive: true });
  await installer.restore();
  expect([read('notes/v'), read('notes/lib/tool.sh')]).toEqual(['1', 'echo']);
  await installer.update();
  expect(read('notes/v')).toBe('2');

  rmSync(library.folder, { recursive: true });
  await expect(installer.update()).rejects.toThrow('would lose files');
  expect(read('notes/lib/tool.sh')).toBe('echo');
});

test('reaches a submodule by a folder and by a link, and fetches none that it does not look into', async () => {
  const kit = repository({ 'skills/pdf/SKILL.md': skillText('pdf') });
  const top = repository({ 'skills/README.md': '' });
  symlinkSync('../vendor/kit/skills/pdf', join(top.folder, 'skills/pdf'));
  top.commit();
  addSubmodule(top, 'vendor/kit', kit.first, kit.url);
  const other = await serveFolder(tempFolder());
  addSubmodule(top, 'vendor/large', kit.first, `${other.url}/large.git`);
  for (const folder of ['skills', 'vendor/kit/skills/pdf']) {
    expect(namesOf(await project().installer.add(`${top.url}#:${folder}`))).toEqual(['pdf']);
  }
  expect(other.requests).toEqual([]);
});

test('names a submodule that cannot be fetched, and takes no local one for a repository from the network', async () => {
  const local = repository({ 'SKILL.md': skillText('private') });
  const top = repository({ 'notes/SKILL.md': skillText('notes') });
  addSubmodule(top, 'notes/gone', local.first, '../gone.git');
  addSubmodule(top, 'mine', local.first, local.url);
  top.git('update-server-info');
  const { url } = await serveFolder(top.folder);
  const result = await project().installer.add(`git+${url}/.git`);
  expect(result).toMatchObject({
    installed: [{ name: 'notes' }],
    diagnostics: [
      { code: 'SUBMODULE_SKIPPED', message: expect.stringMatching(/mine is left out.*is local/) },
      { code: 'SUBMODULE_SKIPPED', message: expect.stringMatching(/notes\/gone is left out.*could not be fetched/) },
    ],
  });
  await expect(project().installer.add(`git+${url}/.git#:mine`)).rejects.toThrow('The submodule mine is left out');
});

test('a skill that was locked without its submodule is restored as it was locked', async () => {
  const library = repository({ 'tool.sh': 'echo' });
  const top = repository({ 'notes/SKILL.md': skillText('notes') });
  const { installer, dir, read } = project();
  await installer.add(top.url);
  const resolved = addSubmodule(top, 'notes/lib', library.first, library.url);
  write(dir, { 'skillhelm-lock.json': read('skillhelm-lock.json').replace(top.first, resolved) });
  rmSync(join(dir, 'notes'), { recursive: true });
  expect((await installer.restore()).installed).toMatchObject([{ status: 'restored' }]);
  expect((await installer.verify()).ok).toBe(true);
});
