import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileFailed, type Files } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { expect, test } from 'vitest';
import { skillText } from '../../../test-support/skills.ts';
import { assembleInstaller } from '../src/installer.ts';
import { exchange } from '../src/node/exchange.ts';
import { project } from './support.ts';

const files = nodeFiles();

async function installed() {
  const made = project();
  const source = join(made.cwd, 'source/a');
  await files.write(join(source, 'SKILL.md'), skillText('a'));
  await files.write(join(source, 'scripts/run.sh'), 'old');
  await made.installer.add('./source');
  await files.write(join(made.dir, 'a/scripts/node_modules/pad/index.js'), 'mine');
  return { ...made, script: join(source, 'scripts/run.sh') };
}

/** An installer whose changes to the disk fail where `fails` says so, by their number. */
function failing(cwd: string, fails: (change: number) => boolean) {
  let changes = 0;
  const watched =
    <Args extends [string, ...unknown[]], Result>(change: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      fails(changes++) ? Promise.reject(fileFailed(args[0], 'cut')) : change(...args);
  const cut: Files = {
    ...files,
    write: watched(files.write.bind(files)),
    rename: watched(files.rename.bind(files)),
    remove: watched(files.remove.bind(files)),
  };
  const host = { exchange: watched(exchange), hasExecuteBits: true };
  return assembleInstaller({ files: cut, cwd }, { ...host, exclusive: (_dir, work) => work() });
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    (error) => (error.message.endsWith('cut.') ? false : Promise.reject(error)),
  );

test('an update of nothing but an execute bit, cut at any step, is not exchanged back', async () => {
  for (let cutAt = 0, done = false; !done; cutAt++) {
    const { cwd, dir, installer, script, read } = await installed();
    chmodSync(script, 0o755);
    done = await succeeds(failing(cwd, (change) => change >= cutAt).update());
    expect((await installer.verify()).problems).toEqual([]);
    const isExecutable = (statSync(join(dir, 'a/scripts/run.sh')).mode & 0o100) !== 0;
    expect(isExecutable).toBe((await installer.list())[0]?.executables.length === 1);
    expect(read('a/scripts/node_modules/pad/index.js')).toBe('mine');
  }
});

test('edits that an overwrite replaces are in place or in a backup, wherever it is cut', async () => {
  for (let cutAt = 0, done = false; !done; cutAt++) {
    const { cwd, dir, installer, script, read } = await installed();
    await files.write(script, 'new');
    await files.write(join(dir, 'a/scripts/run.sh'), 'edited');
    done = await succeeds(failing(cwd, (change) => change >= cutAt).update([], { overwrite: true }));
    expect(['edited', 'new']).toContain(read('a/scripts/run.sh'));

    await installer.list();
    const backups = join(dir, '.skillhelm/node_modules/backups');
    const kept = (existsSync(backups) ? readdirSync(backups) : []).map((name) =>
      readFileSync(join(backups, name, 'a/scripts/run.sh'), 'utf8'),
    );
    expect([['edited'], ['new', 'edited']]).toContainEqual([read('a/scripts/run.sh'), ...kept]);
  }
});

test('a failure after the exchange puts the old version back, with its node_modules', async () => {
  for (let failAt = 0; ; failAt++) {
    const { cwd, installer, script, read } = await installed();
    await files.write(script, 'new');
    await succeeds(failing(cwd, (change) => change === failAt).update());
    // What is left to fail is the tidying up.
    if (read('a/scripts/run.sh') === 'new') return expect(failAt).toBeGreaterThan(9);
    expect((await installer.verify()).problems).toEqual([]);
    expect([read('a/scripts/run.sh'), read('a/scripts/node_modules/pad/index.js')]).toEqual(['old', 'mine']);
  }
});

test('links in and to a node_modules are kept, wherever an update is cut', async () => {
  for (let cutAt = 0, done = false; !done; cutAt++) {
    const { cwd, dir, installer, script, read } = await installed();
    symlinkSync('pad', join(dir, 'a/scripts/node_modules/linked'), 'junction');
    await files.write(join(cwd, 'store/index.js'), 'shared');
    symlinkSync(join(cwd, 'store'), join(dir, 'a/node_modules'), 'junction');
    await files.write(script, 'new');
    done = await succeeds(failing(cwd, (change) => change >= cutAt).update());
    expect((await installer.verify()).problems).toEqual([]);
    expect(read('a/scripts/node_modules/linked/index.js')).toBe('mine');
    expect(read('a/node_modules/index.js')).toBe('shared');
  }
});
