import { expect, onTestFinished, test } from 'vitest';
import { createRuntime } from '../src/browser/index.ts';
import { mediaJob } from './media-sources.ts';

test('every source of media works in a browser', async () => {
  const job = mediaJob();
  const runtime = await createRuntime({ name: `test-${crypto.randomUUID()}`, ...job.options });
  onTestFinished(() => runtime.close());
  await job.check(runtime);
});

test('fetch_url reads a page in a browser', async () => {
  const runtime = await createRuntime({ name: `test-${crypto.randomUUID()}`, allowNet: [location.host] });
  onTestFinished(() => runtime.close());
  const { output, error } = await runtime.callTool('fetch_url', { url: location.href });
  // The page that the test runs in has a title, scripts and styles.
  expect(error ?? output).toMatchObject({ mimeType: 'text/html', content: document.title });
});
