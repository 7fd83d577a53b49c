// A run's files, changes and grants, from a Node runtime through the handler to the client.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool, type Model } from '@skillhelm/core';
import { createRuntime, type RuntimeOptions } from '@skillhelm/runtime/node';
import { createRunHandler, httpClient, type Access, type RunHandlerOptions } from '@skillhelm/ui-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';

const secret = 'sk-0123456789abcdef';
const install = {
  ...defineTool({ name: 'install', description: 'Installs.', effect: 'read', execute: () => null }),
  plan: () => ({ permissions: [{ kind: 'packages' as const, summary: 'Download packages' }] }),
};

/** The message "PATH=TEXT" writes a file, and any other installs. */
const model: Model['reply'] = async ({ messages }) => {
  const last = messages.at(-1)!;
  if (last.role === 'tool') return { text: 'Done.' };
  const [, path, content] = /^(\S+)=(\S+)$/m.exec(last.text) ?? [];
  return {
    toolCalls: [
      path ? { name: 'write_file', input: { path, content: `${content}\n` } } : { name: 'install', input: {} },
    ],
  };
};

async function setUp(options: RuntimeOptions = {}) {
  const outer = tempFolder();
  vi.stubEnv('XDG_STATE_HOME', join(outer, 'state'));
  const runtime = await createRuntime({
    cwd: outer,
    home: join(outer, 'home'),
    model,
    tools: [install],
    sandbox: 'inline',
    ...options,
  });
  onTestFinished(() => runtime.close());
  const actions: Access['action'][] = [];
  function as(owner?: string, more: Partial<RunHandlerOptions> = { projectAccess: owner === undefined }) {
    const authorize = (_: Request, { action }: Access) => (actions.push(action), owner === undefined || { owner });
    const handler = createRunHandler(runtime, { authorize, ...more });
    return httpClient('/api', { fetch: (url, init) => handler(new Request(new URL(url, 'http://localhost'), init)) })
      .inspector!;
  }
  return { runtime, as, actions };
}

test('each route has an action of its own, and an owner reaches their own runs alone', async () => {
  const { runtime, as, actions } = await setUp();
  const { runId } = await runtime.run('a.txt=a', { owner: 'ada' });
  const bob = as('bob');
  const attempts = [
    () => bob.hasWorkspace(runId),
    () => bob.listFiles(runId, '.'),
    () => bob.readFile(runId, 'a.txt'),
    () => bob.diff(runId, {}),
    () => bob.undo(runId, {}),
    () => bob.fork(runId, 1),
    () => bob.listGrants(runId),
    () => bob.revokeGrant(runId, { kind: 'permission', name: 'packages' }),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  expect(actions).toEqual(['files', 'files', 'files', 'files', 'undo', 'fork', 'grants', 'revoke']);
  await expect(as().fork(runId, 1)).rejects.toMatchObject({ code: 'RUN_OWNED' });
  expect((await runtime.journal.read(await as('ada').fork(runId, 1))).owner).toBe('ada');
});

test('no credential, secret or target of a link is given out', async () => {
  const outside = tempFolder({ 'private.txt': 'private' });
  const workspace = tempFolder({ '.env': 'A=b', '.git/config': 'token', 'out.txt': `${secret}\n`, 'sub/ok.txt': 'ok' });
  symlinkSync(outside, join(workspace, 'away'));
  symlinkSync('.env', join(workspace, 'alias'));
  const { runtime, as } = await setUp({ workspace, secrets: { API_TOKEN: secret } });
  const { runId } = await runtime.callTool('edit_file', { path: 'sub/ok.txt', old: 'ok', new: secret });
  const inspector = as();

  expect(await inspector.listFiles(runId, '.')).toEqual([
    { name: 'sub', kind: 'folder' },
    { name: 'alias', kind: 'link' },
    { name: 'away', kind: 'link' },
    { name: 'out.txt', kind: 'file', size: 20 },
  ]);
  const refusals = {
    '.env': 'FILE_NOT_FOUND',
    'sub/../.env': 'FILE_NOT_FOUND',
    '.git/config': 'FILE_NOT_FOUND',
    alias: 'FILE_NOT_FOUND',
    'away/private.txt': 'FILE_NOT_FOUND',
    '../x': 'PATH_OUTSIDE',
    'out.txt': 'FILE_HOLDS_SECRET',
  };
  for (const [path, code] of Object.entries(refusals))
    await expect(inspector.readFile(runId, path), path).rejects.toMatchObject({ code });
  for (const folder of ['away', '.git'])
    await expect(inspector.listFiles(runId, folder)).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
  expect((await inspector.diff(runId, {})).files[0]?.patch).toContain('+[redacted API_TOKEN]');
});

test.each([false, true])("each turn's diff says whether it is undone (persisted: %s)", async (carryWorkspace) => {
  const { runtime, as } = await setUp();
  const { runId } = await runtime.run('a/b.txt=1', { settings: { carryWorkspace } });
  for (const message of ['a/b.txt=2', 'c.txt=3']) await runtime.send(runId, message);
  const inspector = as();
  const revisions = async (type: string) =>
    (await runtime.journal.events(runId)).filter((event) => event.type === type).map(({ revision }) => revision);
  const diffs = async () => {
    const [starts, ends] = [await revisions('user.message'), await revisions('run.completed')];
    return Promise.all(starts.map((since, turn) => inspector.diff(runId, { since, until: ends[turn] })));
  };
  const states = async () => (await diffs()).map(({ undone }) => undone?.canRedo);
  const starts = await revisions('user.message');

  await inspector.undo(runId, { to: starts[2] });
  await inspector.undo(runId, { to: starts[1] });
  expect(await states()).toEqual([undefined, true, false]);
  expect((await diffs()).map(({ files }) => files.map(({ path, change }) => `${change} ${path}`))).toEqual([
    ['added a/b.txt'],
    ['modified a/b.txt'],
    ['added c.txt'],
  ]);
  expect(await inspector.listFiles(runId, 'a')).toEqual([{ name: 'b.txt', kind: 'file', size: 2 }]);
  expect(new TextDecoder().decode(await inspector.readFile(runId, 'a/b.txt'))).toBe('1\n');
  await inspector.undo(runId, { redo: true });
  expect(await states()).toEqual([undefined, undefined, true]);
  await runtime.send(runId, 'd.txt=4');
  expect(await states()).toEqual([undefined, undefined, false, undefined]);
});

test("an owner takes back a run's grant, and neither sees nor ends the project's", async () => {
  const { runtime, as } = await setUp();
  const owner = 'ada';
  const { runId } = await runtime.run('Install', { owner });
  await runtime.resume(runId, { owner, answer: 'run' });
  const git = { kind: 'permission', name: 'git' } as const;
  await runtime.trust.grant({ ...git, digest: '' });

  const grants = await as(owner).listGrants(runId);
  expect(grants).toEqual([{ kind: 'permission', name: 'packages', scope: 'run', summary: 'Download packages' }]);
  for (const grant of [...grants, git]) await as(owner).revokeGrant(runId, grant);
  expect(await as().listGrants(runId)).toMatchObject([{ ...git, scope: 'always' }]);
  expect(await runtime.send(runId, 'Again', { owner })).toMatchObject({ status: 'waiting' });
});

const denied = { code: 'ACCESS_DENIED' };

test.each([
  ['read', ['listFiles', 'readFile', 'diff', 'listGrants', 'undo', 'fork', 'revokeGrant']],
  ['send', ['undo', 'revokeGrant']],
  ['start', ['fork']],
] as const)('an authorize that knows only to refuse %s is not bypassed', async (refused, methods) => {
  const { runtime, as } = await setUp();
  const { runId } = await runtime.run('a.txt=a');
  const inspector = as(undefined, { authorize: (_, { action }) => action !== refused });
  const given = {
    listFiles: '.',
    readFile: 'a.txt',
    diff: {},
    listGrants: 0,
    undo: {},
    fork: 1,
    revokeGrant: { kind: 'skill', name: 'a' },
  };
  for (const method of methods)
    await expect(inspector[method](runId, given[method] as never), method).rejects.toMatchObject(denied);
});

test("by default a handler gives out neither the project's grants nor a folder that runs share", async () => {
  const { runtime, as } = await setUp({ workspace: tempFolder({ 'of-bob.txt': 'private' }) });
  const git = { kind: 'permission', name: 'git' } as const;
  await runtime.trust.grant({ ...git, digest: '' });
  const { runId } = await runtime.run('a.txt=a', { owner: 'ada' });
  const copy = await runtime.fork(runId, { owner: 'ada' });
  for (const id of [runId, copy.runId, (await runtime.fork(copy.runId, { owner: 'ada' })).runId]) {
    expect(await as('ada').hasWorkspace(id)).toBe(false);
    await expect(as('ada').readFile(id, 'of-bob.txt')).rejects.toMatchObject(denied);
    await expect(as('ada').listFiles(id, '.')).rejects.toMatchObject(denied);
  }
  expect(await as(undefined, {}).listGrants(runId)).toEqual([]);
  await as(undefined, {}).revokeGrant(runId, git);
  expect(await runtime.trust.list()).toHaveLength(1);
});

test('a grant that the project takes back ends for the run that was given it', async () => {
  const { runtime, as } = await setUp();
  const { runId } = await runtime.run('Install');
  await runtime.resume(runId, { answer: 'always' });
  expect(await runtime.send(runId, 'Again')).toMatchObject({ status: 'completed' });
  await runtime.trust.revoke({ kind: 'permission', name: 'packages' });
  expect(await as().listGrants(runId)).toEqual([]);
  expect((await runtime.send(runId, 'Once more')).question?.message).toContain('taken back');
  expect(await runtime.resume(runId, { answer: 'run' })).toMatchObject({ status: 'completed' });
  expect(await runtime.send(runId, 'And again')).toMatchObject({ status: 'completed' });
});

test('a paused run is still paused after an undo', async () => {
  const { runtime } = await setUp();
  let hasWritten = false;
  const { runId } = await runtime.run('a.txt=a', {
    onEvent: ({ type }) => void (hasWritten ||= type === 'tool.finished'),
    shouldPause: () => hasWritten,
  });
  expect((await runtime.undo(runId)).removed).toEqual(['a.txt']);
  expect((await runtime.journal.read(runId)).status).toBe('running');
  expect(await runtime.journal.interruption(runId)).toBeUndefined();
});
