import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { briefly, disruptionSeeds, walkDisrupted } from '../../../test-support/disruptions.ts';
import { calls, events, modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { viteApp } from '../../../test-support/vite-app.ts';

const untilStatus = (page: Page, status: string) => page.locator(`#status[data-status=${status}]`).waitFor();

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

const press = (page: Page, name: string, options = {}) =>
  page.getByRole('button', { name, exact: true }).click(options);

describe.runIf(hasChromium())('the quickstart', { timeout: 300_000 }, () => {
  const app = viteApp(join(import.meta.dirname, '..'));

  beforeEach(() => {
    vi.stubEnv('MODEL_URL', '').stubEnv('MODEL_ID', '');
    return () => void vi.unstubAllEnvs();
  });

  test("gives Node's results, across reloads in a script and in a question, and a second tab keeps up", async () => {
    const onNode = testProject().run(['demo', '--json']);
    const { page, problems } = await app.open();
    expect((await page.reload())?.headers()['content-security-policy']).toMatch(/^default-src 'self'; img-src [^;]*$/);

    await app.screenshot(page, 'ready');
    await press(page, 'Run');
    await page
      .locator('.sh-tool', { hasText: /summarize\.py.*Running/ })
      .first()
      .waitFor();
    await page.reload();
    await untilStatus(page, 'waiting');
    await page.reload();
    await untilStatus(page, 'waiting');
    await app.screenshot(page, 'question');
    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await untilStatus(otherTab, 'waiting');

    await page.getByLabel('bar').check();
    await press(page, 'Submit');
    await untilStatus(page, 'completed');
    await untilStatus(otherTab, 'completed');
    expect(await otherTab.getByRole('form').count()).toBe(0);

    const { report, chart, output } = (await onNode).json;
    expect(await download(page, 'report.md')).toBe(readFileSync(report, 'utf8'));
    expect(await download(page, 'chart.svg')).toBe(readFileSync(chart, 'utf8'));
    expect(await page.locator('.sh-assistant').last().textContent()).toContain(output);
    expect(await page.locator('#report img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(720);
    expect(await page.evaluate('navigator.webskill.discover("graph").then(([best]) => best.name)')).toBe('svg-chart');
    await app.screenshot(page, 'report');
    expect(problems).toEqual([]);
  });

  test.each(disruptionSeeds())('does each step once, however it is reloaded (seed %i)', async (seed) => {
    const { page } = await app.open();
    const submit = () =>
      page
        .getByLabel('line')
        .check(briefly)
        .then(() => press(page, 'Submit', briefly));
    await walkDisrupted({
      seed,
      disruptions: [() => page.reload()],
      withinMs: 3000,
      moves: [
        [page.locator('#status[data-status=ready]'), () => press(page, 'Run', briefly)],
        [page.getByRole('button', { name: 'Submit' }), submit],
      ],
      until: page.locator('#report h1'),
    });
    const done = (text: string) => page.locator('.sh-tool:has(.sh-tone-good)', { hasText: text }).count();
    expect(await Promise.all(['summarize.py', 'svg-chart__draw', 'write_file'].map(done))).toEqual([2, 1, 1]);
  });

  test('installs a skill and answers its question with no reload, by its button and as the manual shows', async () => {
    const { page, problems } = await app.open();
    const listed = page.locator('#skills').getByText('word-count');
    await press(page, 'Install word-count and try it');
    await page.getByText('Install word-count in this browser?').waitFor();
    await app.screenshot(page, 'install');
    await press(page, 'Yes');
    await listed.waitFor();
    await page.getByRole('form', { name: /hyphen/ }).waitFor();
    await app.screenshot(page, 'installed');
    await press(page, 'No');
    await page
      .locator('#status:is([data-status=completed], [data-status=failed]), .sh-form-authorize')
      .first()
      .waitFor();
    expect(await page.locator('#steps').innerText()).toContain('That is 9 words.');
    await page.evaluate('navigator.webskill.uninstall("word-count")');
    expect(await listed.count()).toBe(0);

    const manual = readFileSync(join(import.meta.dirname, '../../../docs/browser.md'), 'utf8');
    const [, sample] = /```js\n([^`]*navigator\.webskill[^]*?)```/.exec(manual) ?? [];
    page.on('dialog', (dialog) => dialog.accept());
    expect(await page.evaluate(`(async () => { ${sample}; return output; })()`)).toBe('That is 3 words.');
    expect(problems).toEqual([]);
  });

  test('reaches a model through the proxy, and the key stays on the server', async () => {
    const key = 'key-of-the-server';
    const provider = await modelServer(
      calls('write_file', { path: 'report.md', content: '# Up <img src=x onerror=alert(1)>' }),
      says('All ', '<b>done</b>.'),
      refuses(401, `The key ${key} is wrong.`),
      events([], 'stall'),
    );
    vi.stubEnv('MODEL_URL', provider.url).stubEnv('MODEL_ID', 'chosen').stubEnv('MODEL_KEY', key);
    const { page, url } = await app.open();

    await press(page, 'Run');
    await untilStatus(page, 'completed');
    expect(await page.locator('.sh-assistant').textContent()).toContain('All <b>done</b>.');
    expect(await page.locator('#report h1').textContent()).toBe('Up <img src=x onerror=alert(1)>');
    expect(provider.requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${key}` },
      body: { model: 'chosen' },
    });

    await press(page, 'Run');
    await untilStatus(page, 'failed');
    await page.reload();
    await page.getByRole('alert').getByText('The key [key] is wrong.').waitFor();
    await app.screenshot(page, 'failed');
    await press(page, 'Try again');
    await expect.poll(() => provider.requests, { timeout: 60_000 }).toHaveLength(4);
    await press(page, 'Cancel run');
    await untilStatus(page, 'cancelled');
    expect((await fetch(`${url}api/model/chat/completions`, { method: 'POST', body: '{}' })).status).toBe(403);
    expect(provider.requests).toHaveLength(4);
  });
});
