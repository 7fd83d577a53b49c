import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { nodeFiles } from '@skillhelm/core/node';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { png } from '../../../test-support/media.ts';
import { skillText } from '../../../test-support/skills.ts';
import { catalogTools, createCatalog, folderSource } from '../src/index.ts';

test('read_skill_file keeps credentials back, also behind a link, and outside a run only describes an image', async () => {
  const hidden = ['credentials.json', 'config/.npmrc', 'keys/id_rsa', 'prod.env', '.aws/config'];
  const shown = ['credentials.example.json', 'references/secrets.md'];
  const files = Object.fromEntries([...hidden, ...shown].map((path) => [`.kube/a/${path}`, 'text']));
  const root = join(tempFolder({ ...files, '.kube/a/SKILL.md': skillText('a'), '.kube/a/logo.png': png }), '.kube');
  symlinkSync('credentials.json', join(root, 'a/notes.txt'));
  const catalog = await createCatalog({ sources: [folderSource({ files: nodeFiles(), roots: [{ path: root }] })] });
  const tool = catalogTools(catalog).find(({ name }) => name === 'read_skill_file')!;
  const read = (path: string) => tool.execute({ name: 'a', path });

  for (const path of [...hidden, 'notes.txt'])
    await expect(read(path)).rejects.toMatchObject({ code: 'PATH_PROTECTED' });
  for (const path of shown) expect(await read(path)).toMatchObject({ content: 'text' });
  expect(await read('logo.png')).toEqual({
    path: 'logo.png',
    mimeType: 'image/png',
    size: png.length,
    note: expect.any(String),
  });
});
