import * as fs from 'node:fs';
import { join } from 'node:path';
import { defineTool, toBytes } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { memoryStore } from '@skillhelm/state-journal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { createRuntime, type RuntimeOptions } from '../../src/node/index.ts';
import { bash, treeOf } from './trees.ts';

/** A runtime with a disk of its own, whose one tool does `work` in the workspace. */
async function machine(
  store: RuntimeOptions['store'],
  work: (folder: string) => unknown,
  options: RuntimeOptions = {},
) {
  const home = tempFolder();
  const tool = defineTool({
    name: 'work',
    description: 'Works.',
    effect: 'workspace',
    execute: async (_, context) => (await work((await context.workspace()).path)) ?? null,
  });
  const runtime = await createRuntime({
    cwd: home,
    home,
    roots: [],
    sandbox: 'inline',
    store,
    tools: [tool],
    model: async ({ messages }) =>
      messages.at(-1)?.text.startsWith('Go') ? toolCall('work') : { text: messages.at(-1)?.text },
    ...options,
  });
  onTestFinished(() => runtime.close());
  const run: typeof runtime.run = (prompt, given) =>
    runtime.run(prompt, { ...given, settings: { carryWorkspace: true } });
  return { ...runtime, run, home };
}

const contentBlobs = async (store: ReturnType<typeof memoryStore>) =>
  (await store.inventory()).blobs.filter((key) => key.includes('/workspace/sha256:'));

test('files, folders, links and removals follow a run to another machine, and go with the run', async () => {
  const store = memoryStore();
  const outside = join(tempFolder({ secret: 'not for the journal' }), 'secret');
  const first = await machine(store, (folder) => {
    fs.mkdirSync(join(folder, 'out/empty'), { recursive: true });
    fs.writeFileSync(join(folder, 'out/ü.sh'), fs.readFileSync(join(folder, 'in.txt'), 'utf8').toUpperCase(), {
      mode: 0o755,
    });
    fs.symlinkSync(outside, join(folder, 'link'));
    fs.rmSync(join(folder, 'in.txt'));
  });
  const { runId } = await first.run('Go', { files: [{ name: 'in.txt', content: 'abc' }] });
  expect(fs.readdirSync(join(first.home, 'workspaces'))).toEqual([]);
  expect(await contentBlobs(store)).toHaveLength(2);

  const second = await machine(store, (folder) => {
    const script = join(folder, 'out/ü.sh');
    const seen = [fs.readdirSync(folder), fs.readdirSync(join(folder, 'out')), fs.readFileSync(script, 'utf8')];
    fs.writeFileSync(script, 'XYZ');
    return [...seen, fs.statSync(script).mode & 0o100, fs.readlinkSync(join(folder, 'link'))];
  });
  const { output } = await second.send(runId, 'Go');
  expect(JSON.parse(output as string)).toEqual([['link', 'out'], ['empty', 'ü.sh'], 'ABC', 0o100, outside]);
  expect(fs.readFileSync(join(await first.workspacePath(runId), 'out/ü.sh'), 'utf8')).toBe('XYZ');

  await first.journal.delete(runId);
  expect((await store.inventory()).blobs).toEqual([]);
  expect(fs.readdirSync(join(first.home, 'workspaces'))).toEqual([]);
});

test('a holder that was taken over leaves no file, since its call has no result', async () => {
  const store = memoryStore();
  const [entered, mayEnd] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const slow = await machine(store, async (folder) => {
    fs.writeFileSync(join(folder, 'late.txt'), 'late');
    entered.resolve();
    await mayEnd.promise;
  });
  const fenced = slow.run('Go', { files: [{ name: 'in.txt', content: 'abc' }] });
  await entered.promise;
  const other = await machine(store, () => {});
  expect((await other.resume(fenced.runId, { takeOver: true })).output).toContain('TOOL_INTERRUPTED');
  mayEnd.resolve();
  await expect(fenced).rejects.toMatchObject({ code: 'CLAIM_LOST' });
  expect(fs.readdirSync(await other.workspacePath(fenced.runId))).toEqual(['in.txt']);
});

test.each([{ carriedBytes: 10 }, { carriedFiles: 1 }])(
  'changes past %o are undone, and the model is told',
  async (limits) => {
    const runtime = await machine(memoryStore(), (folder) => fs.writeFileSync(join(folder, 'big'), 'x'.repeat(11)), {
      limits,
    });
    const { runId, output } = await runtime.run('Go', { files: [{ name: 'in.txt', content: 'abc' }] });
    expect(output).toMatch(new RegExp(`were undone.*${Object.keys(limits).join()}`));
    expect(fs.readdirSync(await runtime.workspacePath(runId))).toEqual(['in.txt']);
  },
);

async function storedText(store: ReturnType<typeof memoryStore>) {
  const blobs = await Promise.all((await store.inventory()).blobs.map((key) => store.getBlob(key)));
  return Buffer.concat(blobs as Uint8Array[]).toString('latin1');
}

test("a variable's value does not reach the journal, and the next worker gets the files undamaged", async () => {
  const token = 'token/0123456789';
  vi.stubEnv('SHOP_TOKEN', token);
  onTestFinished(() => void vi.unstubAllEnvs());
  const store = memoryStore();
  const trees: unknown[] = [];
  function write(folder: string) {
    fs.writeFileSync(join(folder, 'log'), `${token}${token} in ?t=${encodeURIComponent(token)}`);
    fs.writeFileSync(join(folder, encodeURIComponent(token)), Buffer.from(`\xff${token}\0`, 'latin1'));
    fs.symlinkSync(token, join(folder, 'link'));
    fs.writeFileSync(join(folder, 'plain'), 'text');
    trees.push(treeOf(folder));
  }
  const { runId } = await (await machine(store, write, { env: ['SHOP_TOKEN'] })).run('Go');
  await (await machine(store, (folder) => trees.push(treeOf(folder)), { env: ['SHOP_TOKEN'] })).send(runId, 'Go');
  expect(trees[1]).toEqual(trees[0]);
  expect(await storedText(store)).not.toContain('0123456789');

  const without = await machine(store, () => {});
  expect((await without.send(runId, 'Go')).output).toMatch(/WORKSPACE_SECRET_MISSING.*SHOP_TOKEN/);
  expect(fs.readdirSync(await without.workspacePath(runId))).toEqual(['link', 'plain']);
});

test("a file with a provider's key is not kept, and the model is told", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'sk-0123456789abcdef');
  onTestFinished(() => void vi.unstubAllEnvs());
  const store = memoryStore();
  const runtime = await machine(store, (folder) => fs.writeFileSync(join(folder, 'log'), 'sk-0123456789abcdef'));
  expect((await runtime.run('Go')).output).toMatch(/were undone.*log holds the value of OPENAI_API_KEY/);
  expect(await storedText(store)).not.toMatch(/0123456789|redacted/);
});

test('diff, undo and fork work from another machine, as far back as the journal keeps old versions', async () => {
  const store = memoryStore();
  const steps = [
    'echo 1 > a; ln a b; echo 0 > $(printf "\\377"); chmod 640 a',
    'echo 22 > a',
    'echo 333 > a',
    'echo 4444 > a',
    'echo 55555 > a',
  ];
  const trees: unknown[] = [];
  const first = await machine(store, (folder) => void (bash(folder, steps.shift()!), trees.push(treeOf(folder))), {
    limits: { carriedBytes: 14 },
  });
  const { runId, revision } = await first.run('Go');
  await first.send(runId, 'Go');

  const second = await machine(store, () => {});
  const files = async (id: string) => treeOf(await second.workspacePath(id));
  expect((await second.diff(runId, { since: 'turn' })).files[0]?.patch).toContain('-1\n+22');
  const fork = await second.fork(runId, { revision });
  await second.undo(runId);
  expect([await files(runId), await files(fork.runId)]).toEqual([trees[0], trees[0]]);
  await second.undo(runId, { redo: true });
  expect(await files(runId)).toEqual(trees[1]);

  steps.push('rm b $(printf "\\377"); echo 666666 > a');
  while (steps.length > 0) await first.send(runId, 'Go');
  const { skipped } = await second.undo(runId, { to: revision + 1 });
  expect(skipped).toContainEqual({ path: 'a', reason: 'not-covered' });
});

test.each(['format-1', 'format-2'])('the sample %s opens with its workspaces, and its runs go on', async (sample) => {
  const home = tempFolder();
  bash(home, `tar -xzf ${join(import.meta.dirname, 'fixtures', sample)}.tar.gz`);
  const work = (folder: string) => bash(folder, 'out/run.sh; readlink link; ls out; echo 2 > new');
  const runtime = await machine(undefined, work, { home });
  for (const runId of ['carried', 'fresh']) {
    const before = treeOf(await runtime.workspacePath(runId));
    expect((await runtime.send(runId, 'Go')).output).toBe('hello\nout/run.sh\nempty\nrun.sh');
    await runtime.undo(runId);
    expect(treeOf(await runtime.workspacePath(runId))).toEqual(before);
    await runtime.undo(runId, { to: 'start' });
    const left = fs.readdirSync(await runtime.workspacePath(runId));
    expect(left).toEqual(sample === 'format-1' ? ['link', 'out'] : []);
  }
});

test('a manifest of format 1 opens; a newer one, or one that leads outside, is refused', async () => {
  const store = memoryStore();
  const runtime = await machine(store, () => {});
  await runtime.run('Hello', { runId: 'r' });
  async function open(manifest: string) {
    const blobs = { manifest, 'sha256:1': 'one' };
    await store.commit({
      blobs: Object.entries(blobs).map(([name, text]) => ({ key: `run/r/workspace/${name}`, bytes: toBytes(text) })),
    });
    return runtime.workspacePath('r');
  }
  const file = '{"path":"a/b","kind":"file","digest":"sha256:1","executable":false}';
  const folder = await open(`{"format":1,"entries":[{"path":"a","kind":"folder"},${file}]}`);
  expect(fs.readFileSync(join(folder, 'a/b'), 'utf8')).toBe('one');
  await expect(open('{"format":3}')).rejects.toMatchObject({ code: 'JOURNAL_TOO_NEW' });
  const throughLink = `{"format":1,"entries":[{"path":"a","kind":"link","target":".."},${file}]}`;
  await expect(open(throughLink)).rejects.toMatchObject({ code: 'JOURNAL_CORRUPT' });
});

test('namespaces that use the same id do not share a workspace', async () => {
  const home = tempFolder();
  const paths = [];
  for (const namespace of ['acme', 'globex']) {
    await using runtime = await createRuntime({
      cwd: home,
      home,
      roots: [],
      sandbox: 'inline',
      model: null,
      namespace,
    });
    await runtime.run('Go', { runId: 'r', defer: true, files: [{ name: `${namespace}.txt`, content: '' }] });
    paths.push(fs.readdirSync(await runtime.workspacePath('r')));
  }
  expect(paths).toEqual([['acme.txt'], ['globex.txt']]);
});
