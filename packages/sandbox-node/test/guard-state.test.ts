import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveInWorkspace } from '@skillhelm/sandbox-core';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { freshWorkspace, namedWorkspace } from '../src/workspace/folders.ts';
import { mostRules } from '../src/workspace/guard/mounts.ts';
import { onHost, put, repository, textAt, useGitUser } from './named-folder.ts';

useGitUser();

function guardOf(folder: string, options = {}) {
  const guard = namedWorkspace(folder, options).guard!;
  onTestFinished(() => guard.release());
  return guard;
}

const stateFiles = (stateFolder: string, name: string): string[] =>
  onHost(stateFolder, `find "$PWD" -name '${name}'`).split('\n').filter(Boolean);

/** A process takes the rules and is killed. Gives its temporary folder. */
function crash(folder: string, stateFolder: string, command = 'true', watchdog = 'dies'): string {
  // A power cut ends the watchdog too.
  const script = `
    const [module, folder, stateFolder, command, watchdog] = process.argv.slice(1);
    const children = [];
    (await import('node:diagnostics_channel')).subscribe('child_process', (made) => children.push(made.process));
    const { env } = await (await import(module)).namedWorkspace(folder, { stateFolder }).guard.rules({ git: true });
    if (watchdog === 'dies') for (const child of children) child.kill('SIGKILL');
    (await import('node:child_process')).execSync(command, { cwd: folder });
    process.stdout.write(env.GIT_CONFIG_SYSTEM, () => process.kill(process.pid, 'SIGKILL'));`;
  const module = new URL('../src/workspace/folders.ts', import.meta.url).href;
  return spawnSync(process.execPath, [
    '--input-type=module',
    '-e',
    script,
    module,
    folder,
    stateFolder,
    command,
    watchdog,
  ]).stdout.toString();
}

test.skipIf(process.platform === 'win32')('a killed process leaves nothing that a host would act on', async () => {
  const [folder, stateFolder] = [repository({ README: '' }), tempFolder()];
  const temporary = crash(folder, stateFolder, 'touch CLAUDE.md', 'lives');
  await expect.poll(() => stateFiles(stateFolder, 'session-*'), { timeout: 20_000 }).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(['.git', 'CLAUDE.md.disabled', 'README']);
  expect([temporary, join(folder, '.git/commondir')].filter(existsSync)).toEqual([]);
});

test('the next guard finishes what a power cut left', async () => {
  const [folder, stateFolder] = [repository({ 'AGENTS.md': 'kept' }), tempFolder()];
  const temporary = crash(folder, stateFolder);
  const leftovers = [temporary, join(folder, '.vscode'), join(folder, '.git/commondir')];
  expect(leftovers.filter(existsSync)).toEqual(leftovers);
  onHost(folder, 'touch CLAUDE.md; git init -q sub; git -C sub config core.pager planted');

  const renamed = await guardOf(folder, { stateFolder }).sweep();
  expect(renamed.map(({ to }) => to)).toEqual(['CLAUDE.md.disabled', 'sub/.git/config.disabled']);
  expect([...leftovers.filter(existsSync), ...stateFiles(stateFolder, 'session-*')]).toEqual([]);
});

test('what the user made long after a crash is left alone', async () => {
  const [folder, stateFolder] = [tempFolder({ README: '' }), tempFolder()];
  crash(folder, stateFolder);
  const [session = ''] = stateFiles(stateFolder, 'session-*');
  utimesSync(session, new Date(Date.now() - 3_600_000), new Date(Date.now() - 3_600_000));
  put(folder, { 'CLAUDE.md': 'mine', '.vscode/settings.json': '{}' });
  expect(await guardOf(folder, { stateFolder }).sweep()).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(['.vscode', 'CLAUDE.md', 'README']);
});

test('placeholders stay until the last run in the folder has let go', async () => {
  const [folder, stateFolder] = [repository({ README: '' }), tempFolder()];
  const [first, second] = [guardOf(folder, { stateFolder }), guardOf(folder, { stateFolder })];
  await second.rules({ git: true });
  await first.rules({ git: false });
  await second.release();
  expect([existsSync(join(folder, '.vscode')), await first.sweep()]).toEqual([true, []]);
  await first.release();
  expect(['.vscode', '.git/commondir'].filter((path) => existsSync(join(folder, path)))).toEqual([]);
});

test('a record of this version is read, and a newer one is refused untouched', async () => {
  const [folder, stateFolder] = [tempFolder({ '.env': '', values: '' }), tempFolder()];
  await guardOf(folder, { stateFolder }).rules({ git: false });
  const [file = ''] = stateFiles(stateFolder, 'memory.json');
  const sample = `{"version":1,"hidden":[["${folder}/values","32768:1"]],"repositories":[],"distrusted":[],"guestSpecials":[]}`;
  writeFileSync(file, sample);
  expect(await guardOf(folder, { stateFolder }).access('values')).toBe('hidden');
  writeFileSync(file, '{"version":2}');
  await expect(guardOf(folder, { stateFolder }).rules({ git: false })).rejects.toMatchObject({
    code: 'FORMAT_TOO_NEW',
  });
  expect(textAt('/', file)).toBe('{"version":2}');
});

test('an approved path is not swept, and no approval opens Git, the state or a credential', async () => {
  const folder = repository({ README: '' }, { '.env': '' });
  const workspace = namedWorkspace(folder, { stateFolder: join(folder, 'state') });
  const guard = workspace.guard!;
  await guard.rules({ git: true });
  await expect(resolveInWorkspace(workspace, '.husky/a', 'write')).rejects.toMatchObject({ code: 'PATH_PROTECTED' });
  await workspace.files.write(await resolveInWorkspace(workspace, '.husky/a', 'approved-write'), '');
  await guard.accept('.husky/a');
  expect(await guard.sweep()).toEqual([]);
  for (const path of ['.git/hooks/a', '.GIT/config', '.skillhelm/a', 'state/a', '.env', 'new.env']) {
    await expect(resolveInWorkspace(workspace, path, 'approved-write')).rejects.toMatchObject({
      code: 'PATH_PROTECTED',
    });
  }
  await guard.release();
});

test('past the most rules, a crowded folder takes the rule of what it holds', async () => {
  const crowd = Array.from({ length: mostRules + 1 }, (_, index) => [`certs/old/${index}.key`, 'key']);
  const guard = guardOf(tempFolder({ ...Object.fromEntries(crowd), 'certs/README': '' }));
  expect((await guard.rules({ git: false })).paths.length).toBeLessThan(10);
  expect([await guard.access('certs/old/notes'), await guard.access('certs/README')]).toEqual(['hidden', 'open']);
});

test.each([freshWorkspace, namedWorkspace])("the host's own file operations follow no link in a %o", async (open) => {
  const outside = tempFolder({ 'inner/a': 'kept' });
  const { files, path } = open(tempFolder({ own: '' }));
  symlinkSync(outside, join(path, 'folder'));
  symlinkSync(join(outside, 'inner/a'), join(path, 'file'));
  const attempts = [
    () => files.read(`${path}/file`),
    () => files.write(`${path}/file`, 'changed'),
    () => files.write(`${path}/folder/inner/new`, 'changed'),
    () => files.list(`${path}/folder`),
    () => files.remove(`${path}/folder/inner`),
    () => files.rename(`${path}/own`, `${path}/folder/inner/a`),
    () => files.rename(`${path}/folder/inner/a`, `${path}/taken`),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'FILE_FAILED' });
  await files.remove(`${path}/folder`);
  expect([readdirSync(join(outside, 'inner')), textAt(outside, 'inner/a')]).toEqual([['a'], 'kept']);
});
