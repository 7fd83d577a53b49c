import { memoryStore } from '@skillhelm/state-journal';
import { beforeEach, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { createRuntime } from '../src/node/index.ts';
import { mediaJob } from './media-sources.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

test('the file tools, typed scripts and host tools show the model images and PDFs, by their bytes', async () => {
  const job = mediaJob();
  await using runtime = await createRuntime({ cwd: tempFolder(), roots: [], store: memoryStore(), ...job.options });
  await job.check(runtime);
});
