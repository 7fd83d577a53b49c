import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { succeeded, textAt, useNamedSessions } from './named-folder.ts';
import { hasOsTier } from './subject.ts';

describe.runIf(hasOsTier)('package folders in a named folder', () => {
  const open = useNamedSessions();

  test('hide nothing that a link shows elsewhere, nor does a folder named __pycache__', async () => {
    const { shell } = await open(tempFolder({ 'src/main.js': '' }));
    const plant = (folder: string) => `git init -q ${folder}; git -C ${folder} config core.pager planted`;
    const { renamed } = await shell(
      `mkdir node_modules; mv src node_modules/; ln -s node_modules/src src; touch src/AGENTS.md; ${plant('src')}; ${plant('__pycache__')}`,
    );
    expect(renamed).toEqual(['__pycache__/.git/config', 'node_modules/src/.git/config', 'node_modules/src/AGENTS.md']);
  });

  test('are read-only where Skillhelm itself runs from them, but for the caches of tools', async () => {
    const folder = tempFolder({ 'app/node_modules/dependency/index.js': 'kept' });
    const [own, installed] = [join(import.meta.dirname, '..'), join(folder, 'app/node_modules/skillhelm')];
    for (const name of ['dist', 'package.json']) cpSync(join(own, name), join(installed, name), { recursive: true });
    symlinkSync(join(own, 'node_modules'), join(installed, 'node_modules'));
    const { namedWorkspace } = await import(pathToFileURL(join(installed, 'dist/workspace/folders.js')).href);
    const { shell, close, workspace } = await open(folder, {}, namedWorkspace);

    const attempts = ['echo x > app/node_modules/dependency/index.js', 'mkdir app/node_modules/peer', 'mv app old'];
    for (const command of attempts) expect([command, (await shell(command)).exitCode]).toEqual([command, 1]);
    expect(await shell('touch app/main.js app/node_modules/.vite-temp/config.js')).toMatchObject(succeeded);
    const access = ['app/main.js', 'app/node_modules/peer/index.js'].map((path) => workspace.guard!.access(path));
    expect(await Promise.all(access)).toEqual(['open', 'protected']);
    await close();
    expect(textAt(folder, 'app/node_modules/dependency/index.js')).toBe('kept');
    expect(readdirSync(join(folder, 'app/node_modules')).sort()).toEqual(['.vite-temp', 'dependency', 'skillhelm']);
  });
});
