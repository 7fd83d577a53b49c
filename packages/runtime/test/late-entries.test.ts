import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGovernance } from '@skillhelm/governance';
import { createNodeInstaller } from '@skillhelm/installer/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { governInstaller } from '../src/governed-installer.ts';
import { createRuntime } from '../src/node/index.ts';

/** A skill at its second version, and rolled back to its first. */
async function rolledBack() {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const cwd = tempFolder({ 'skills/.keep': '', 'source/a/SKILL.md': skillText('a', { body: 'One.' }) });
  const runtime = await createRuntime({ cwd, roots: ['skills'], model: null });
  onTestFinished(() => runtime.close());
  const governance = createGovernance(runtime);
  const plain = createNodeInstaller({ cwd, dir: 'skills' });
  const installer = governInstaller(plain, runtime.governor, 'bo');
  const cut = () => Promise.reject(new Error('cut'));
  const cutShort = governInstaller(plain, { ...runtime.governor, recordInstall: cut, recordRemoval: cut }, 'ada');
  const publish = (body: string) => writeFileSync(join(cwd, 'source/a/SKILL.md'), skillText('a', { body }));

  const [first] = (await installer.add('./source')).installed;
  publish('Two.');
  const [second] = (await installer.update()).installed;
  const rollBack = async (to = first) => {
    await runtime.catalog.refresh();
    await governance.rollback('a', { by: 'bo', to: to?.digest });
  };
  await rollBack();
  publish('Three.');
  const late = async () => (await governance.audit()).filter(({ details }) => details?.late);
  const text = async () => (await runtime.catalog.refresh(), (await runtime.catalog.open('a')).text);
  return { cwd, runtime, governance, plain, installer, cutShort, second, rollBack, late, text };
}

test('an update that was cut off from its entry gets it once, and ends the pin', async () => {
  const { governance, installer, cutShort, late, text } = await rolledBack();
  expect(await cutShort.update()).toMatchObject({
    installed: [{ status: 'updated' }],
    diagnostics: [{ code: 'INSTALL_NOT_RECORDED' }],
  });
  expect(await text()).toContain('One.');

  const [{ digest, status }] = (await installer.update()).installed;
  await installer.update();
  expect(status).toBe('unchanged');
  expect(await late()).toMatchObject([{ action: 'skill.installed', actor: 'ada', skill: 'a', digest }]);
  expect(await text()).toContain('Three.');
  expect(await governance.verifyAudit()).toMatchObject({ ok: true });
});

test('a rollback made since then stays', async () => {
  const { installer, cutShort, second, rollBack, late, text } = await rolledBack();
  await cutShort.update();
  await rollBack(second);
  await installer.restore();
  expect(await late()).toHaveLength(1);
  expect(await text()).toContain('Two.');
});

test('a removal that was cut off from its entry gets it, and takes the pinned version along', async () => {
  const { runtime, installer, cutShort, late } = await rolledBack();
  await expect(cutShort.remove(['a'])).rejects.toThrow('cut');
  await expect(installer.remove(['a'])).rejects.toMatchObject({ code: 'NOT_INSTALLED' });
  expect(await late()).toMatchObject([{ action: 'skill.removed', actor: 'ada', skill: 'a' }]);
  await runtime.catalog.refresh();
  expect(runtime.catalog.list()).toEqual([]);
});

test('a change that was refused gets no entry', async () => {
  const { cwd, installer, late, text } = await rolledBack();
  writeFileSync(join(cwd, 'skills/a/notes.txt'), 'mine');
  await expect(installer.update()).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
  await expect(installer.remove(['a'])).rejects.toMatchObject({ code: 'LOCAL_EDITS' });
  await installer.remove([]);
  expect(await late()).toEqual([]);
  expect(await text()).toContain('One.');
});

test('a command that is only slow to record does not repeat the entry that another wrote for it', async () => {
  const { runtime, governance, plain, installer } = await rolledBack();
  const { governor } = runtime;
  const overtaken = governInstaller(plain, {
    ...governor,
    recordInstall: (...args) => installer.restore().then(() => governor.recordInstall(...args)),
    recordRemoval: (...args) => installer.restore().then(() => governor.recordRemoval(...args)),
  });
  const before = (await governance.audit()).length;
  const [version] = (await overtaken.update()).installed;
  await overtaken.remove(['a']);
  expect((await governance.audit()).slice(before)).toMatchObject([
    { action: 'skill.installed' },
    { action: 'skill.removed' },
  ]);
  expect((await governor.openVersion(version))?.text).toContain('Three.');
});

test('a version with large files is stored whole, and can be rolled back to', async () => {
  const { cwd, runtime, installer, rollBack } = await rolledBack();
  const files = { 'a.bin': randomBytes(1.5e6), 'b.bin': randomBytes(1.5e6), 'large.bin': randomBytes(3e6) };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, 'source/a', name), bytes);
  const [large] = (await installer.update()).installed;
  for (const name of Object.keys(files)) writeFileSync(join(cwd, 'source/a', name), '');
  await installer.update();
  await rollBack(large);
  await runtime.catalog.refresh();
  const { folder } = await runtime.catalog.open('a');
  for (const [name, bytes] of Object.entries(files)) {
    expect(bytes.equals(await folder.files.read(`${folder.path}/${name}`))).toBe(true);
  }
});
