import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { testProject, type TestProject } from '../../../test-support/cli.ts';
import { calls, events, modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { follow, inspect, press, sees, send, useBrowser } from './browser.ts';
import { library } from './project.ts';

async function start(project: TestProject, flags = ['--no-open'], env: Record<string, string> = {}) {
  const { child, done } = project.start(['studio', '--json', ...flags], { env });
  let printed = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => (printed += text).endsWith('}\n') && resolve(JSON.parse(printed).url));
    void done.then(({ stderr }) => reject(new Error(stderr)));
  });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/);
  return { url, child, done };
}

test('a port that is taken is a coded error, and an interrupt ends Studio cleanly', async () => {
  const project = testProject(library);
  const { url, child, done } = await start(project);
  const second = await project.run(['studio', '--no-open', '--port', new URL(url).port]);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining('LISTEN_FAILED') });
  child.kill('SIGINT');
  const { code, json } = await done;
  expect({ code, json }).toEqual({ code: 0, json: { url } });
});

test.runIf(process.platform === 'linux')("it opens the user's browser", async () => {
  const project = testProject({ browser: '#!/bin/sh\nprintf %s "$1" > "$0.new" && mv "$0.new" "$0.url"\n' });
  const browser = join(project.folder, 'browser');
  chmodSync(browser, 0o755);
  const { url } = await start(project, [], { BROWSER: browser });
  await expect.poll(() => existsSync(`${browser}.url`), { timeout: 100_000 }).toBe(true);
  expect(readFileSync(`${browser}.url`, 'utf8')).toBe(url);
});

describe.runIf(hasChromium())('in a browser', { timeout: 400_000 }, () => {
  const open = useBrowser();

  test('with no skills and no model, it offers the demo', async () => {
    const { page, problems } = await open((await start(testProject())).url);
    await sees(page, 'This project has no skills yet');
    await inspect(page, 'skills-empty');
    await follow(page, 'Runs');
    await sees(page, 'No runs yet');
    await follow(page, 'New run');
    await sees(page, 'No model is set');
    await inspect(page, 'no-model');
    await press(page, 'Run the demo');
    await page.getByText('Completed', { exact: true }).waitFor();
    await page.getByRole('img', { name: 'chart.svg' }).waitFor();
    await press(page, 'Preview report.md');
    await page.getByRole('heading', { name: /^Monthly revenue rose/ }).waitFor();
    await page
      .getByRole('group', { name: 'report.md' })
      .getByRole('img', { name: 'Revenue by month' })
      .scrollIntoViewIfNeeded();
    await inspect(page, 'demo');
    await send(page, 'And next year?');
    await sees(page, 'its script ends here');
    expect(problems).toEqual([]);
  });

  test('a run from the command line goes on with its own model, and no key reaches the page', async () => {
    const env = { OPENAI_COMPATIBLE_API_KEY: 'key-that-stays-on-the-server' };
    const own = await modelServer(
      calls('ask_user', { question: 'Go ahead?', kind: 'confirm' }),
      says('From its own model.'),
    );
    const studios = await modelServer(says('From the model ', 'of Studio.'));
    const project = testProject(library);
    const { json } = await project.run(['run', 'Ship it', '--json', ...own.flags], { env });
    const { url } = await start(project, ['--no-open', ...studios.flags], env);

    const { page, problems } = await open(url);
    const received: Promise<string>[] = [];
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    const decode = (base64 = '') => Buffer.from(base64, 'base64').toString();
    session.on('Network.dataReceived', ({ data }) => received.push(Promise.resolve(decode(data))));
    session.on('Network.responseReceived', ({ requestId }) => {
      const streamed = session
        .send('Network.streamResourceContent', { requestId })
        .then(({ bufferedData }) => decode(bufferedData));
      // One that has ended already cannot be streamed, and one that was given up has no body.
      received.push(
        streamed.catch(() =>
          session.send('Network.getResponseBody', { requestId }).then(
            ({ body }) => body,
            () => '',
          ),
        ),
      );
    });

    await page.evaluate((runId) => (location.hash = `#/run/${runId}`), json.runId);
    await press(page, 'Yes');
    await sees(page, 'From its own model.');
    await follow(page, 'New run');
    await sees(page, 'What should your skills do?');
    await send(page, 'Hello');
    await sees(page, 'From the model of Studio.');

    expect(studios.requests.map(({ headers }) => headers.authorization)).toEqual([
      `Bearer ${env.OPENAI_COMPATIBLE_API_KEY}`,
    ]);
    const traffic = (await Promise.all(received)).join('');
    expect(traffic).toContain('run.started');
    expect(traffic).not.toContain(env.OPENAI_COMPATIBLE_API_KEY);
    expect(problems).toEqual([]);
  });

  test('a run whose process died is resumed, tried again after a failure, and cancelled', async () => {
    const model = await modelServer(
      events([], 'stall'),
      refuses(400, 'Not today.'),
      calls('ask_user', { question: 'Go ahead?' }),
    );
    const project = testProject(library);
    const { child, done } = project.start(['run', 'Ship it', '--run-id', 'shipping', ...model.flags]);
    await expect.poll(() => model.requests.length, { timeout: 100_000 }).toBe(1);
    child.kill('SIGKILL');
    await done;

    const { page } = await open(`${(await start(project)).url}#/runs/shipping`);
    await sees(page, 'This run was interrupted');
    await page.getByRole('link', { name: 'Runs 1 need you' }).waitFor();
    await inspect(page, 'interrupted');
    await press(page, 'Resume');
    await page.getByRole('alert').getByText('Not today.').waitFor();
    await inspect(page, 'failed');
    await press(page, 'Try again');
    await page.getByRole('form', { name: 'Go ahead?' }).waitFor();
    await press(page, 'Cancel run');
    await page.locator('.heading').getByText('Cancelled').waitFor();
    expect((await project.run(['runs', '--json'])).json.runs).toMatchObject([
      { runId: 'shipping', status: 'cancelled' },
    ]);
  });
});
