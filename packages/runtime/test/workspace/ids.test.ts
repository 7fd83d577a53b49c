import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore } from '@skillhelm/state-journal';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { createRuntime } from '../../src/node/index.ts';

async function open() {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const home = tempFolder({ 'kept/file.txt': 'Text' });
  const runtime = await createRuntime({
    cwd: home,
    home,
    roots: [],
    sandbox: 'inline',
    model: null,
    store: memoryStore(),
  });
  onTestFinished(() => runtime.close());
  return { runtime, home };
}

test("a path in place of the id of a run's workspace leads nowhere", async () => {
  const { runtime } = await open();
  const settings = { workspaceOf: '../kept' };
  const { runId, error } = await runtime.callTool('read_file', { path: 'file.txt' }, { settings });
  expect(error?.code).toBe('INVALID_RUN_ID');
  await expect(runtime.workspacePath(runId)).rejects.toMatchObject({ code: 'INVALID_RUN_ID' });
});

test('pruning removes no folder for a listed run whose id is a path', async () => {
  const { runtime, home } = await open();
  const value = { runId: '../kept', status: 'completed', startedAt: 0, updatedAt: 0 };
  await runtime.journal.store.commit({ records: [{ collection: 'runs', key: value.runId, value }] });
  await expect(runtime.journal.prune({ before: 1 })).rejects.toMatchObject({ code: 'INVALID_RUN_ID' });
  expect(existsSync(join(home, 'kept/file.txt'))).toBe(true);
});
