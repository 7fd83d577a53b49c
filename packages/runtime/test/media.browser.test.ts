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
  const url = new URL('browser/page.html', import.meta.url.replace(/\?.*/, '')).href;
  const { output, error } = await runtime.callTool('fetch_url', { url });
  expect(error ?? output).toMatchObject({ content: '# Café\n\nOpen daily.' });
});
