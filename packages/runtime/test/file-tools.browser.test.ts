import type { Json } from '@skillhelm/core';
import { expect, onTestFinished, test } from 'vitest';
import { createRuntime } from '../src/browser/index.ts';
import { optionsFor } from './browser/options.ts';

test('the file tools work in a browser, from an empty workspace on', async () => {
  const runtime = await createRuntime(optionsFor(`test-${crypto.randomUUID()}`));
  onTestFinished(() => runtime.close());
  let within: string | undefined;
  async function call(name: string, input: Json): Promise<any> {
    const { runId, result } = await runtime.callTool(name, input, { within });
    within = runId;
    return result?.status === 'ok' ? result.output : result?.error;
  }

  expect(await call('list_files', {})).toEqual({ files: [] });
  for (const folder of ['out', '/tmp', '~']) {
    const path = `${folder}/a.txt`;
    await call('write_file', { path, content: 'one\r\ntwo\r\n' });
    await call('edit_file', { path, old: 'one\n', new: 'café\n' });
    expect((await call('read_file', { path })).content).toBe('café\r\ntwo\r\n');
    expect((await call('search_files', { pattern: '^t', path: folder })).matches).toMatchObject([{ offset: 7 }]);
  }
  expect((await call('read_file', { path: 'out/b.txt' })).message).toContain('which holds: a.txt');
});
