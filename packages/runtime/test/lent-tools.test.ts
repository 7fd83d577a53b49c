import { defineTool, toolResult } from '@skillhelm/core';
import { memoryStore } from '@skillhelm/state-journal';
import { beforeEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { png } from '../../../test-support/media.ts';
import { borrowTools, lendTools } from '../src/browser/worker/lending.ts';
import { createRuntime } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  return () => vi.unstubAllEnvs();
});

test('a tool that is lent to a Worker can show an image too', async () => {
  const camera = defineTool({
    name: 'camera',
    description: 'Takes a photo.',
    execute(_, context) {
      const photo = context.saveArtifact({ name: 'photo.png', content: png });
      return toolResult({ status: 'ok', output: photo.id, media: [photo] });
    },
  });
  const tools = [borrowTools(lendTools(camera))];
  await using runtime = await createRuntime({ cwd: tempFolder(), roots: [], store: memoryStore(), tools });
  const { runId, result, output } = await runtime.callTool('camera', {});
  expect(result?.media).toMatchObject([{ id: output, mimeType: 'image/png' }]);
  expect(await runtime.journal.readArtifact(runId, output as string)).toEqual(png);
});
