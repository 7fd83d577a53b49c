import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { defineTool } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createMemories, memoryStore } from '@skillhelm/state-journal';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { available, findProgram } from '../../../../test-support/programs.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { createRuntime } from '../../src/node/index.ts';
import { sh } from '../job.ts';
import { textBelow, textIn } from './canaries.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

/** Makes these calls in each turn, then answers with their results. */
const calling =
  (...calls) =>
  async ({ messages }) => {
    const results = messages
      .slice(messages.findLastIndex(({ role }) => role === 'user'))
      .filter(({ role }) => role === 'tool');
    return calls[results.length] ?? { text: results.map(({ text }) => text).join('\n') || 'Done.' };
  };

/** A server with a disk of its own. */
async function server(options = {}) {
  const runtime = await createRuntime({
    cwd: tempFolder(),
    roots: [],
    sandbox: 'inline',
    model: calling(),
    ...options,
  });
  onTestFinished(() => runtime.close());
  return runtime;
}

const upload = (body) => new TextEncoder().encode(skillText('notes', { body }));
const write = toolCall('write_file', { path: 'a.txt', content: 'private' });
const hasBubblewrap = available(findProgram('bwrap'), 'bwrap');

describe('forTenant', () => {
  test('gives the same runtime until it is closed or replaced', async () => {
    const tenants = vi.fn((id) => (id === 'acme' ? { model: async () => ({ text: 'own' }) } : undefined));
    const runtime = await server({ tenants });
    const [acme, same] = await Promise.all([runtime.forTenant('acme'), runtime.forTenant('acme')]);
    expect(same).toBe(acme);
    expect(tenants).toHaveBeenCalledOnce();
    expect((await acme.run('Hi')).output).toBe('own');

    const replaced = await runtime.forTenant('acme', {});
    await acme.close();
    expect(await runtime.forTenant('acme')).toBe(replaced);
    expect((await replaced.run('Hi')).output).toBe('Done.');
    await replaced.close();
    expect(await (await runtime.forTenant('acme')).journal.list()).toHaveLength(2);
    await expect(runtime.forTenant('nobody')).rejects.toMatchObject({ code: 'TENANT_NOT_FOUND' });
  });

  test('refuses bad ids, options of the process, and tenants of tenants', async () => {
    const runtime = await server();
    for (const id of ['', 'a/b', 'a\0', '\uD800', 'x'.repeat(129), undefined, 42])
      await expect(runtime.forTenant(id)).rejects.toMatchObject({ code: 'INVALID_TENANT' });
    for (const options of [
      { home: '/tmp' },
      { namespace: 'x' },
      { secrets: { 'a=b': 'c' } },
      { secrets: { A: 1 } },
      { image: 'debian' },
      'x',
    ])
      await expect(runtime.forTenant('acme', options)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
    await expect((await runtime.forTenant('..')).forTenant('b')).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  });

  test("keeps the host's policies and tools, and has its own limits, grants and governance", async () => {
    const who = defineTool({
      name: 'who',
      description: 'Who.',
      effect: 'read',
      execute: (_, { tenant, owner }) => `${tenant} ${owner}`,
    });
    const policies = [
      { decide: ({ tool }) => (tool.name === 'write_file' ? { verdict: 'deny', reason: 'No.' } : undefined) },
    ];
    const config = tempFolder({ 'skillhelm.config.json': '{"limits": {"steps": 7, "childRuns": 3}}' });
    const runtime = await server({
      cwd: config,
      tools: [who],
      policies,
      allowNet: ['a.test'],
      workspace: tempFolder(),
    });
    const acme = await runtime.forTenant('acme', {
      policies: [],
      limits: { steps: 2 },
      allowNet: [],
      governance: { reviewInstalls: true },
    });
    const globex = await runtime.forTenant('globex');

    expect((await acme.callTool('who', {}, { owner: 'ada' })).output).toBe('acme ada');
    expect((await acme.callTool('write_file', { path: 'a', content: '' })).status).toBe('failed');
    expect(acme.settings).toMatchObject({ limits: { steps: 2, childRuns: 3 }, allowNet: [] });
    expect(acme.settings.workspace).toBeUndefined();
    expect(globex.settings).toMatchObject({ limits: { steps: 7 }, allowNet: ['a.test'] });
    await expect(acme.facade.install(upload('v1'))).rejects.toMatchObject({ code: 'APPROVAL_REQUIRED' });
    await globex.facade.install(upload('v1'));
    expect(await acme.facade.discover()).toEqual([]);
  });

  test('what a tenant installs, replaces and removes on one server holds on another', async () => {
    const store = memoryStore();
    const [here, there] = await Promise.all([1, 2].map(async () => (await server({ store })).forTenant('acme')));
    expect((await here.facade.install(upload('v1'))).installed).toMatchObject([{ name: 'notes', status: 'added' }]);
    expect(await there.facade.read('notes')).toMatchObject({ body: 'v1', origin: { kind: 'installed' } });
    expect((await there.facade.install(upload('v2'))).installed).toMatchObject([{ status: 'updated' }]);
    expect((await here.facade.read('notes')).body).toBe('v2');
    await here.facade.uninstall('notes');
    expect(await there.facade.discover()).toEqual([]);
    await expect(there.facade.uninstall('notes')).rejects.toMatchObject({ code: 'NOT_INSTALLED' });
  });

  test('a skill inside an uploaded one is not dropped in silence', async () => {
    const acme = await (await server()).forTenant('acme');
    const source = tempFolder({ 'outer/SKILL.md': skillText('outer'), 'outer/inner/SKILL.md': skillText('inner') });
    const { diagnostics } = await acme.facade.install(`${source}/outer`, { skills: ['outer'] });
    expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'SKILL_INSIDE_ANOTHER' }));
  });

  test("an upload cannot replace a skill of the tenant's roots", async () => {
    const roots = [tempFolder({ 'notes/SKILL.md': skillText('notes', { body: 'ours' }) })];
    const acme = await (await server()).forTenant('acme', { roots });
    expect((await acme.facade.install(upload('theirs'))).diagnostics).toContainEqual(
      expect.objectContaining({ code: 'SKILL_SHADOWED' }),
    );
    expect((await acme.facade.read('notes')).body).toBe('ours');
  });

  test("a fork does not give a conversation the tenant's budget again", async () => {
    const model = async () => ({ text: 'Hi.', usage: { inputTokens: 10, outputTokens: 990 } });
    const acme = await (await server({ model })).forTenant('acme', { budget: { tokens: 2000 } });
    const first = await acme.fork((await acme.run('Hi')).runId);
    expect(await acme.send(first.runId, 'More')).toMatchObject({ status: 'completed', usage: { outputTokens: 990 } });
    const second = await acme.fork(first.runId);
    expect((await acme.send(second.runId, 'More')).error).toMatchObject({ code: 'BUDGET_EXCEEDED' });
  });

  test('a busy tenant leaves a sandbox for another', async () => {
    const gate = Promise.withResolvers();
    const hold = vi.fn(() => gate.promise);
    const tools = [defineTool({ name: 'hold', description: 'Waits.', effect: 'read', execute: hold })];
    const runtime = await server({ limits: { sandboxes: 4 }, tools });
    const busy = await runtime.forTenant('busy', {
      model: calling(write, toolCall('hold', {})),
      limits: { sandboxes: 100 },
    });
    const runs = Array.from({ length: 6 }, () => busy.run('Go'));
    await vi.waitFor(() => expect(hold.mock.calls.length).toBeGreaterThanOrEqual(3), 60_000);
    expect((await (await runtime.forTenant('quiet', { model: calling(write) })).run('Go')).status).toBe('completed');
    expect(hold).toHaveBeenCalledTimes(3);
    gate.resolve('');
    expect(new Set((await Promise.all(runs)).map(({ status }) => status))).toEqual(new Set(['completed']));
  });
});

describe('erasing', () => {
  test('a tenant stops its runs, and other servers drop their folders and grants too', async () => {
    const store = memoryStore();
    const [first, second] = await Promise.all([server({ store }), server({ store })]);
    const started = Promise.withResolvers();
    const model = (request) => (request.messages.length === 1 ? write : (started.resolve(), new Promise(() => {})));
    const there = await second.forTenant('acme', { model });
    await there.trust.grant({ kind: 'permission', name: 'packages', digest: '' });
    const running = Promise.resolve(there.run('Go', { runId: 'r' }));
    await started.promise;
    const folder = await there.workspacePath('r');
    expect(existsSync(`${folder}/a.txt`)).toBe(true);

    const here = await first.forTenant('acme');
    await here.erase();
    expect((await running).status).toBe('cancelled');
    await expect(here.run('Go')).rejects.toMatchObject({ code: 'JOURNAL_UNAVAILABLE' });
    expect(await store.forNamespace('default/acme').inventory()).toEqual({ logs: [], collections: [], blobs: [] });

    const again = await second.forTenant('acme', { model: calling(write) });
    expect([existsSync(folder), await again.trust.list()]).toEqual([false, []]);
    await again.run('Go', { runId: 'r' });
    // A restart must not take the earlier erasure for a new one.
    await (await server({ store, cwd: second.project.folder })).forTenant('acme');
    expect(existsSync(`${folder}/a.txt`)).toBe(true);
  });

  test("an owner's files go when it is repeated after a failure", async () => {
    const runtime = await server({ model: calling(write) });
    await runtime.run('Go', { owner: 'ada', runId: 'a' });
    const area = `${runtime.project.home}/workspaces`;
    renameSync(area, `${area}.away`);
    writeFileSync(area, '');
    await expect(runtime.eraseOwner('ada')).rejects.toThrow(/ENOTDIR/);
    rmSync(area);
    renameSync(`${area}.away`, area);
    expect(existsSync(`${area}/a/a.txt`)).toBe(true);
    expect([await runtime.eraseOwner('ada'), existsSync(`${area}/a`)]).toEqual([['a'], false]);
  });

  test("an owner takes their runs, files and notes, and leaves another's", async () => {
    const note = (scope) => toolCall('remember', { scope, key: 'k', text: 'private' });
    const started = Promise.withResolvers();
    const model = (request) => {
      if (request.messages[0].text !== 'Hang') return calling(write, note('user'), note('team'))(request);
      started.resolve();
      return new Promise(() => {});
    };
    const memoryScopes = ({ owner }) => ({ user: `user:${owner}`, team: `team of ${owner}` });
    const acme = await (await server({ model, memoryScopes })).forTenant('acme');
    const memories = createMemories(acme.journal.store);
    await acme.run('Go', { owner: 'ada', runId: 'a' });
    await acme.run('Go', { owner: 'bob', runId: 'b' });
    await acme.fork('a', { runId: 'f' });
    await memories.set('user:ada', 'by the host', 1);
    await memories.set('team of ada', 'by the host', 1);
    const hanging = Promise.resolve(acme.run('Hang', { owner: 'ada', runId: 'h' }));
    await started.promise;
    const folders = await Promise.all(['a', 'b'].map((runId) => acme.workspacePath(runId)));

    await expect(acme.eraseOwner(undefined)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
    expect((await acme.eraseOwner('ada')).toSorted()).toEqual(['a', 'f', 'h']);
    expect((await hanging).status).toBe('cancelled');
    expect(folders.map((folder) => existsSync(folder))).toEqual([false, true]);
    expect(await acme.journal.list()).toMatchObject([{ runId: 'b' }]);
    const counts = ['user:ada', 'team of ada', 'user:bob', 'team of bob'].map(
      async (scope) => (await memories.list(scope)).length,
    );
    expect(await Promise.all(counts)).toEqual([0, 1, 1, 1]);
    expect(await textIn(acme.journal.store)).not.toMatch(/\bada\b/);
  });
});

describe.runIf(hasBubblewrap)('secrets', () => {
  test('are resolved at each claim, follow a carried file and its fork, and are written nowhere', async () => {
    let turn = 0;
    const secrets = vi.fn(({ owner }) => ({ TOKEN: `value-${++turn}-of-${owner}` }));
    const command = 'test -f kept || echo "$TOKEN" > kept; echo "$TOKEN"; tr a-z A-Z < kept';
    const runtime = await server({ sandbox: 'os', secrets, model: calling(sh(command)) });
    const first = await runtime.run('Go', { runId: 'r', owner: 'ada', context: 1, settings: { carryWorkspace: true } });
    expect(first.output).toContain('[redacted TOKEN]\\nVALUE-1-OF-ADA');
    expect(secrets.mock.calls).toEqual([[{ runId: 'r', owner: 'ada', context: 1 }]]);
    expect((await runtime.send('r', 'Again', { owner: 'ada' })).output).toContain('[redacted TOKEN]\\nVALUE-2-OF-ADA');
    await runtime.fork('r', { owner: 'bob' });
    expect(await textIn(runtime.journal.store)).not.toMatch(/value-\d/);
    expect(textBelow(process.env.XDG_STATE_HOME)).not.toMatch(/value-\d/);
    expect(existsSync(`${runtime.project.home}/visitors/r/secrets-v1`)).toBe(false);
  });

  test('a function that fails stores nothing, and its words reach no message', async () => {
    const runtime = await server({ secrets: () => Promise.reject(new Error('vault token hunter2')) });
    const error = await runtime.run('Go').then(undefined, (thrown) => thrown);
    expect([error.code, error.message.includes('hunter2'), error.cause.message]).toEqual([
      'SECRETS_UNAVAILABLE',
      false,
      'vault token hunter2',
    ]);
    expect(await runtime.journal.list()).toEqual([]);
  });
});

describe.runIf(hasBubblewrap)("a worker that lacks a run's skill", () => {
  const skill = {
    'demo/SKILL.md': skillText('demo', { body: 'Needs TOKEN.' }),
    'demo/main.sh': 'echo "ran with ${#TOKEN}"',
    'demo/guide.md': 'The guide.',
  };
  const model = calling(
    toolCall('run_skill_script', { skill: 'demo', script: 'main.sh', args: [] }),
    toolCall('read_skill_file', { name: 'demo', path: 'guide.md' }),
  );

  async function submitted(options = {}, carryWorkspace = true) {
    const store = memoryStore();
    const client = await server({ store, roots: [tempFolder(skill)] });
    await client.run('/demo', { runId: 'r', defer: true, settings: { carryWorkspace } });
    const roots = [tempFolder({ 'other/SKILL.md': skillText('other') })];
    return server({ store, roots, model, sandbox: 'os', ...options });
  }

  test('takes it from the journal, and asks before it gives it a secret', async () => {
    const worker = await submitted({ secrets: { TOKEN: 'twelve chars' } });
    expect((await worker.resume('r')).question.permissions[0]).toMatchObject({ kind: 'foreign-skill', name: 'demo' });
    expect(await worker.resume('r', { answer: true })).toMatchObject({
      output: expect.stringMatching(/ran with 12.*The guide/s),
      drifted: [],
    });
  });

  test('does not where installs need its approval, nor for a run that stays on one machine', async () => {
    for (const worker of [await submitted({ governance: { reviewInstalls: true } }), await submitted({}, false)])
      expect(await worker.resume('r')).toMatchObject({
        output: expect.stringContaining('SKILL_NOT_FOUND'),
        drifted: ['demo'],
      });
  });
});
