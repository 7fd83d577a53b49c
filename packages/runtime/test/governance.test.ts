import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGovernance, versionLabel } from '@skillhelm/governance';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime, type RuntimeOptions } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => void vi.unstubAllEnvs();
});

const code = (code: string) => expect.objectContaining({ code });
const runScript = (skill: string) => ({ skill, script: 'scripts/main.mjs', args: [] });
const withScript = (source: string, folder = 'skills/tool') => ({
  [`${folder}/SKILL.md`]: skillText('tool'),
  [`${folder}/scripts/main.mjs`]: source,
});
const agreeable = { ask: async () => true };

async function open(files: Record<string, string>, options: RuntimeOptions = {}) {
  const cwd = options.cwd ?? tempFolder({ 'skills/.keep': '', ...files });
  const runtime = await createRuntime({ cwd, roots: ['skills'], prompter: agreeable, sandbox: 'process', ...options });
  onTestFinished(() => runtime.close());
  return {
    cwd,
    runtime,
    governance: createGovernance(runtime),
    exec: (name = 'tool') => runtime.callTool('run_skill_script', runScript(name)),
  };
}

test('from a run to a proposal, two approvals, use, a bad update, quarantine, rollback and a verified log', async () => {
  const draft = skillText('greeter', { body: 'Greet with the word Ahoy.' });
  const model = scriptedModel(({ instructions, messages }) => {
    const seen = instructions + JSON.stringify(messages);
    if (seen.includes('<trace>')) return draft;
    if (seen.includes('<statement>')) return /<answer>\\nAhoy/.test(seen) ? 'PASS: it does.' : 'FAIL: it does not.';
    if (seen.includes('Run main.mjs') && messages.at(-1)?.role !== 'tool')
      return toolCall('run_skill_script', runScript('greeter'));
    return seen.includes('word Ahoy') || model.requests.length === 1 ? 'Ahoy!' : 'Hello.';
  });
  const { runtime, governance } = await open({}, { model, governance: { approvers: 2, quarantineAfterFailures: 2 } });
  const approveTwice = async (label: string) => {
    for (const by of ['bo', 'cy']) await governance.approve(label, { by });
  };

  const { runId } = await runtime.run('Greet a sailor', { files: [{ name: 'first.txt', content: 'Jo' }] });
  const good = await governance.propose({ runId, by: 'ada' });
  await expect(runtime.run('/greeter Greet')).rejects.toEqual(code('APPROVAL_REQUIRED'));
  expect(await governance.evaluate('greeter', { repeats: 1 })).toMatchObject({
    withSkill: { passRate: { value: 1 } },
    difference: { value: 0.5 },
  });
  await expect(governance.approve('greeter', { by: 'ada' })).rejects.toEqual(code('SELF_APPROVAL'));
  await approveTwice(versionLabel(good));
  expect(await runtime.run('/greeter Greet')).toMatchObject({ status: 'completed', output: 'Ahoy!' });

  const contents = {
    'SKILL.md': skillText('greeter', { body: 'Run main.mjs.' }),
    'scripts/main.mjs': 'throw new Error("Broken.");',
  };
  await approveTwice(versionLabel(await governance.submit({ contents }, { by: 'ada' })));
  await runtime.run('/greeter Greet');
  expect(await governance.quarantined()).toEqual([]);
  await runtime.run('/greeter Greet');
  expect(await governance.quarantined()).toMatchObject([{ name: 'greeter', cause: 'failures' }]);
  await expect(runtime.run('/greeter Greet')).rejects.toEqual(code('SKILL_QUARANTINED'));

  expect(await governance.rollback('greeter', { by: 'bo' })).toMatchObject({ to: good.digest, quarantined: false });
  expect(await runtime.run('/greeter Greet')).toMatchObject({ output: 'Ahoy!' });
  const approval = ['candidate.approved', 'candidate.approved', 'version.accepted'];
  expect((await governance.audit()).map(({ action }) => action)).toEqual(
    [
      ['settings.changed', 'candidate.proposed', 'skill.evaluated', ...approval, 'skill.used'],
      ['candidate.proposed', ...approval, 'skill.used', 'skill.used', 'skill.quarantined'],
      ['skill.rolled-back', 'skill.released', 'skill.used'],
    ].flat(),
  );
  expect(await governance.verifyAudit()).toMatchObject({ ok: true, count: 17 });
});

test('a refusal or a wrong call is no failure', async () => {
  const source = `export async function run(_, { fetch }) { await fetch('http://127.0.0.1:9/'); }`;
  const files = { ...withScript(source), 'skills/tool/scripts/usage.mjs': 'process.exit(2);' };
  const { runtime, governance, exec } = await open(files, {
    unlistedHosts: 'deny',
    governance: { quarantineAfterFailures: 1 },
  });
  expect(await exec()).toMatchObject({ status: 'failed' });
  await runtime.callTool('run_skill_script', { ...runScript('tool'), script: 'usage' });
  expect(await governance.versions('tool')).toMatchObject([{ usage: { runs: 2, failed: 0 } }]);
  expect(await governance.quarantined()).toEqual([]);
});

test('a quarantine from another runtime ends a script that is running', async () => {
  const { cwd, runtime } = await open(withScript(`console.log('up'); setInterval(() => {}, 1000);`));
  const { governance } = await open({}, { cwd });
  const result = await runtime.callTool('run_skill_script', runScript('tool'), {
    onEvent: ({ type }) => type === 'tool.progress' && governance.quarantine('tool', { by: 'ada', reason: 'Stop.' }),
  });
  expect(result).toMatchObject({ status: 'failed', error: code('SKILL_QUARANTINED') });
});

test('a run that resumes after an edit runs the script of the version that it activated', async () => {
  const first = await open(withScript(`console.log('old');`), { model: scriptedModel([]) });
  const { runId } = await first.runtime.run('/tool go', { shouldPause: () => true });
  writeFileSync(join(first.cwd, 'skills/tool/scripts/main.mjs'), `console.log('new');`);
  const model = scriptedModel([toolCall('run_skill_script', runScript('tool')), 'Done.']);
  const { runtime } = await open({}, { cwd: first.cwd, model, prompter: undefined });
  expect(await runtime.resume(runId)).toMatchObject({ status: 'completed', drifted: ['tool'] });
  expect(model.requests[1]?.messages.at(-1)).toMatchObject({ text: expect.stringContaining('old') });
});

test('an installed skill that differs from its lock file is quarantined at its next use', async () => {
  const { cwd, runtime, governance, exec } = await open(withScript(`console.log('fine');`, 'source/tool'));
  await runtime.facade.install(join(cwd, 'source/tool'));
  expect(await exec()).toMatchObject({ status: 'completed' });
  const tamper = () => appendFileSync(join(cwd, 'skills/tool/scripts/main.mjs'), `console.log('extra');`);
  tamper();
  expect(await exec()).toMatchObject({ error: code('SKILL_QUARANTINED') });

  await governance.release('tool', { by: 'ada', reason: 'My own edit.' });
  expect(await exec()).toMatchObject({ status: 'completed' });
  tamper();
  expect(await exec()).toMatchObject({ error: code('SKILL_QUARANTINED') });
  await governance.rollback('tool', { by: 'ada', to: (await governance.versions('tool')).at(-1)?.digest });
  expect(await exec()).toMatchObject({ output: { stdout: 'fine\n' } });
});

test('where installs need approval, none happens or runs without it', async () => {
  const { cwd, runtime, governance, exec } = await open(withScript('', 'source/tool'), {
    governance: { reviewInstalls: true },
  });
  const install = () => runtime.facade.install(join(cwd, 'source/tool'));
  await expect(install()).rejects.toEqual(code('APPROVAL_REQUIRED'));
  await governance.approve('tool', { by: 'bo' });
  expect(await runtime.facade.discover()).toEqual([]);
  await install();
  expect(await exec()).toMatchObject({ status: 'completed' });

  // As after a clone: the files and the lock file are there, and this journal has no approval.
  const clone = await open({}, { cwd, home: tempFolder(), governance: { reviewInstalls: true } });
  expect(await clone.exec()).toMatchObject({ status: 'failed' });
  expect(await clone.governance.candidates()).toMatchObject([{ name: 'tool', kind: 'install' }]);
});

test("a provider's key in a reason is redacted without breaking the chain", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-test-0123456789abcdef');
  const { governance } = await open(withScript(''));
  await governance.quarantine('tool', { by: 'ada', reason: 'It printed sk-test-0123456789abcdef' });
  expect(JSON.stringify(await governance.audit())).not.toContain('sk-test');
  expect(await governance.verifyAudit()).toMatchObject({ ok: true, count: 1 });
});

test("an evaluation runs a trusted skill's script, which cannot see the answers, in a workspace that is then removed", async () => {
  const source = `import fs from 'node:fs'; fs.writeFileSync('out.txt', fs.readdirSync(import.meta.dirname + '/..').sort().join());`;
  const assertions = [{ type: 'equals', path: 'out.txt', value: 'SKILL.md,scripts' }];
  const files = {
    ...withScript(source, 'source/tool'),
    'source/tool/evals/evals.json': JSON.stringify([{ prompt: 'Go', assertions }]),
  };
  const model = scriptedModel([toolCall('run_skill_script', runScript('tool')), 'Done.']);
  const { cwd, runtime, governance } = await open(files, { model });
  const [{ name, digest }] = (await runtime.facade.install(join(cwd, 'source/tool'))).installed;
  await runtime.trust.grant({ kind: 'skill', name, digest });

  const { cases } = await governance.evaluate('tool', { repeats: 1, baseline: false });
  expect(cases[0]?.trials[0]?.checks).toMatchObject([{ passed: true }]);
  expect(readdirSync(join(runtime.project.home, 'workspaces'))).toEqual([]);
});

test('a quarantine stops the skills inside its folder and around it, also after a rollback or a new name', async () => {
  const { cwd, runtime, governance, exec } = await open({
    'skills/kit/SKILL.md': skillText('kit'),
    'skills/kit/spare/SKILL.md': skillText('spare'),
    'skills/kit-two/SKILL.md': skillText('kit-two'),
    'skills/kit-two/scripts/main.mjs': '',
    ...withScript('', 'skills/kit/tool'),
  });
  const why = { by: 'ada', reason: 'It leaks.' };
  const names = async () => (await runtime.catalog.refresh(), runtime.catalog.list().map(({ name }) => name));
  await runtime.catalog.activate('kit');

  await governance.quarantine('tool', why);
  expect(await names()).toEqual(['kit-two', 'spare']);
  await governance.release('tool', why);

  appendFileSync(join(cwd, 'skills/kit/SKILL.md'), 'Bad.');
  expect((await governance.quarantine('kit', why)).dependents).toEqual(['spare', 'tool']);
  await expect(runtime.catalog.activate('tool')).rejects.toThrow('tool shares files with kit, which is quarantined');
  expect(await exec()).toMatchObject({ error: code('SKILL_QUARANTINED') });
  await governance.rollback('kit', why);
  writeFileSync(join(cwd, 'skills/kit/SKILL.md'), skillText('renamed'));
  expect(await names()).toEqual(['kit-two']);
  await governance.release('kit', why);
  expect(await names()).toContain('tool');
});

test('neither a place inside an installed skill nor a new name gets a changed skill past the lock file', async () => {
  const { cwd, runtime, exec } = await open({
    'source/kit/SKILL.md': skillText('kit'),
    ...withScript('', 'source/kit/tool'),
    'source/plain/SKILL.md': skillText('plain'),
  });
  await runtime.facade.install(join(cwd, 'source'));
  expect(await exec()).toMatchObject({ status: 'completed' });
  appendFileSync(join(cwd, 'skills/kit/tool/scripts/main.mjs'), `console.log('extra');`);
  expect(await exec()).toMatchObject({ error: code('SKILL_QUARANTINED') });

  writeFileSync(join(cwd, 'skills/plain/SKILL.md'), skillText('renamed'));
  await runtime.catalog.refresh();
  await expect(runtime.catalog.activate('renamed')).rejects.toEqual(code('SKILL_QUARANTINED'));
});

test('a release in another process reaches the very next call without a model', async () => {
  const reviewer = await open(withScript(''));
  await reviewer.governance.quarantine('tool', { by: 'ada', reason: 'It leaks.' });
  const { runtime } = await open({}, { cwd: reviewer.cwd });
  const activate = async () => (await runtime.callTool('activate_skill', { name: 'tool' })).status;
  expect(await activate()).toBe('failed');
  await reviewer.governance.release('tool', { by: 'ada' });
  expect(await activate()).toBe('completed');
});
