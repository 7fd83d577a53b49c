import { chmodSync, existsSync, linkSync, lstatSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, Question } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { memoryStore, type JournalStore } from '@skillhelm/state-journal';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

const tiers = available(findProgram('bwrap'), 'bubblewrap') ? (['os', 'process'] as const) : (['process'] as const);

describe.for(tiers)('the file tools under %s', (sandbox) => {
  /** Calls in one run, in a named folder that holds `files`. A call gives its output, or its error. */
  async function setUp(files: Record<string, string | Uint8Array>, env: string[] = []) {
    const folder = tempFolder(files);
    const cwd = tempFolder({ 'mine/tally/SKILL.md': skillText('tally'), 'mine/tally/scripts/count.py': 'print(1)' });
    const ask = vi.fn<(question: Question) => Promise<Json>>(async () => true);
    const runtime = await createRuntime({ cwd, roots: ['mine'], workspace: folder, sandbox, env, prompter: { ask } });
    onTestFinished(() => runtime.close());
    let within: string | undefined;
    async function call(name: string, input: Json): Promise<any> {
      const { runId, result, error } = await runtime.callTool(name, input, { within });
      within = runId;
      return result?.status === 'ok' ? result.output : (result?.error ?? error);
    }
    const at = (path: string) => join(folder, path);
    const artifacts = async () => (await runtime.journal.read(within!)).artifacts.map(({ name }) => name);
    return { call, ask, at, artifacts, text: (path: string) => readFileSync(at(path), 'utf8') };
  }

  test('write, read in ranges, list and search, in the workspace and beside it', async () => {
    const { call, artifacts } = await setUp({
      'wide.csv': Buffer.from('\uFEFFname\r\ncafé ✓\r\n', 'utf16le'),
      'latin.csv': Buffer.from('thé\ncafé', 'latin1'),
      'image.png': 'caf\0',
      'node_modules/a/index.js': 'cafe',
    });
    for (const path of ['out/a.txt', '/tmp/a.txt', '~/notes/a.txt']) {
      expect(await call('write_file', { path, content: '完成 ✓' })).toEqual({ path, size: 10 });
      expect(await call('read_file', { path, length: 7 })).toMatchObject({ content: '完成 ', nextOffset: 7 });
      expect(await call('read_file', { path, offset: 7 })).toEqual({ path, size: 10, content: '✓' });
    }
    expect(await artifacts()).toEqual(['out/a.txt']);
    expect(await call('read_file', { path: 'image.png' })).toMatchObject({ mimeType: 'image/png' });
    expect((await call('list_files', { glob: '*.{txt,png,js}' })).files).toEqual([
      { path: 'image.png', size: 4 },
      { path: 'out/a.txt', size: 10 },
    ]);

    const { matches, note } = await call('search_files', { pattern: '(?i)^CAF' });
    expect(matches).toEqual([
      { path: 'latin.csv', line: 2, offset: 4, text: String.raw`caf\xE9`, notUtf8: true },
      { path: 'wide.csv', line: 2, offset: 14, text: 'café ✓' },
    ]);
    expect(note).toBe('Not opened: node_modules.');
    expect((await call('read_file', { path: 'wide.csv', offset: 14 })).content).toBe('café ✓\r\n');
    expect((await call('search_files', { pattern: 'caf', glob: 'node_modules/**' })).matches).toHaveLength(1);
  });

  test('an edit is made in place, so links and the mode stay', async () => {
    const { call, at, text } = await setUp({ 'run.sh': 'echo 1\r\n' });
    chmodSync(at('run.sh'), 0o750);
    linkSync(at('run.sh'), at('hard'));
    symlinkSync('run.sh', at('soft'));
    expect(await call('edit_file', { path: 'soft', old: '1', new: '1\necho 2' })).toMatchObject({ replaced: 1 });
    expect(await call('edit_file', { path: 'soft', old: 'echo', new: 'x' })).toMatchObject({ code: 'EDIT_REFUSED' });
    expect(text('hard')).toBe('echo 1\r\necho 2\r\n');
    expect([lstatSync(at('soft')).isSymbolicLink(), lstatSync(at('run.sh')).mode & 0o777]).toEqual([true, 0o750]);
  });

  test('a path that is not found names the nearest, and where a skill really is', async () => {
    const { call } = await setUp({ 'data/a.csv': '', 'data/report.csv': '', 'data/.env': '' });
    expect((await call('edit_file', { path: 'data/Reprot.csv', old: 'a', new: 'b' })).message).toBe(
      'data/Reprot.csv does not exist. The nearest folder is data, which holds: report.csv, a.csv.',
    );
    expect((await call('read_file', { path: '/mnt/user-data/data/a.csv' })).remedy).toBe('Did you mean data/a.csv?');
    const real = '/skills/tally/scripts/count.py';
    expect((await call('read_file', { path: real })).remedy).toContain('Activate the skill tally');
    await call('activate_skill', { name: 'tally' });
    for (const path of ['scripts/count.py', '/home/ada/.claude/skills/tally/scripts/count.py']) {
      expect(await call('read_file', { path })).toMatchObject({ remedy: `Did you mean ${real}?` });
    }
    expect((await call('read_file', { path: real })).content).toBe('print(1)');
    expect((await call('write_file', { path: real, content: '' })).remedy).toContain('Write in the workspace');
  });

  test('hidden files stay hidden, and no link leads to them or out of the sandbox', async () => {
    const outside = tempFolder({ canary: 'secret' });
    const { call, at } = await setUp({ 'config/real.txt': 'secret', '.npmrc': 'secret', 'open.txt': 'secret' });
    symlinkSync('config/real.txt', at('.env'));
    symlinkSync('.npmrc', at('alias'));
    symlinkSync('.mcp.json', at('dangling'));
    symlinkSync(outside, at('out'));
    for (const path of ['.env', 'config/real.txt', 'alias', 'config/../.npmrc', at('.npmrc')]) {
      expect(await call('read_file', { path })).toMatchObject({ code: 'PATH_PROTECTED' });
      expect(await call('write_file', { path, content: '' })).toMatchObject({ code: 'PATH_PROTECTED' });
    }
    expect(JSON.stringify(await call('list_files', {}))).not.toMatch(/real|npmrc|canary/);
    expect((await call('search_files', { pattern: 'secret' })).matches).toMatchObject([{ path: 'open.txt' }]);
    expect(await call('read_file', { path: 'out/canary' })).toHaveProperty('code');
    for (const path of ['dangling', 'out/canary']) {
      expect(await call('write_file', { path, content: '{}' })).toHaveProperty('code');
    }
    expect([existsSync(at('.mcp.json')), readFileSync(join(outside, 'canary'), 'utf8')]).toEqual([false, 'secret']);
  });

  test('a protected file changes only as the diff that a person approved', async () => {
    const { call, ask, at, text } = await setUp({ 'AGENTS.md': 'one\ntwo\n' });
    symlinkSync('AGENTS.md', at('alias'));
    const diffs = () => ask.mock.calls.map(([question]: any) => question.permissions[0].diff);
    expect(await call('edit_file', { path: 'AGENTS.md', old: 'six', new: '6' })).toMatchObject({
      code: 'EDIT_REFUSED',
    });
    expect(diffs()).toEqual([]);

    ask.mockResolvedValueOnce(false);
    expect(await call('write_file', { path: 'alias', content: '' })).toMatchObject({ code: 'PERMISSION_REFUSED' });
    ask.mockClear().mockImplementationOnce(async () => {
      writeFileSync(at('AGENTS.md'), 'uno\ntwo\n');
      return 'once';
    });
    await call('edit_file', { path: 'AGENTS.md', old: 'two', new: '2' });
    const header = '--- a/AGENTS.md\n+++ b/AGENTS.md\n@@ -1,2 +1,2 @@\n';
    expect(diffs()).toEqual([`${header} one\n-two\n+2\n`, `${header} uno\n-two\n+2\n`]);
    expect(text('AGENTS.md')).toBe('uno\n2\n');

    await call('write_file', { path: '.vscode/tasks.json', content: '{}\n' });
    expect(diffs().at(-1)).toBe('--- /dev/null\n+++ b/.vscode/tasks.json\n@@ -0,0 +1,1 @@\n+{}\n');
    expect((await call('shell', { command: 'cat .vscode/tasks.json' })).stdout).toBe('{}\n');
    expect(text('.vscode/tasks.json')).toBe('{}\n');
  });

  test('no range, hit, quotation or diff shows part of a secret', async () => {
    const secret = 'first-Q9Z\nsecond-Q9Z';
    vi.stubEnv('API_KEY', secret);
    const { call, ask } = await setUp({ 'AGENTS.md': `key: ${secret}\nend\n` }, ['API_KEY']);
    const path = 'AGENTS.md';
    const results = [
      await call('read_file', { path, length: 14 }),
      await call('read_file', { path, offset: 16 }),
      await call('search_files', { pattern: 'second' }),
      await call('edit_file', { path, old: 'second-guess', new: '' }),
    ];
    await call('edit_file', { path, old: 'end', new: 'stop' });
    for (const shown of [...results, ask.mock.calls].map((value) => JSON.stringify(value))) {
      expect(shown).toContain('[redacted');
      expect(shown).not.toContain('Q9Z');
    }
  });
});

test('an edit whose result was never stored is not applied again', async () => {
  const [workspace, store] = [tempFolder({ 'a.txt': 'x' }), memoryStore()];
  const failing: JournalStore = {
    ...store,
    async commit(change) {
      if (readFileSync(join(workspace, 'a.txt'), 'utf8') !== 'x') throw new Error('The host died.');
      await store.commit(change);
    },
  };
  const options = { cwd: tempFolder(), roots: [], workspace };
  const edit = toolCall('edit_file', { path: 'a.txt', old: 'x', new: 'xx', all: true });
  await using first = await createRuntime({ ...options, store: failing, model: scriptedModel([edit]) });
  await expect(first.run('Edit', { runId: 'cut-off' })).rejects.toThrow('The host died.');

  await using second = await createRuntime({ ...options, store, model: scriptedModel(['Done.']) });
  expect((await second.resume('cut-off')).output).toBe('Done.');
  expect(readFileSync(join(workspace, 'a.txt'), 'utf8')).toBe('xx');
});
