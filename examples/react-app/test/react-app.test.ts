import { join } from 'node:path';
import type { Page } from 'playwright';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { disruptionSeeds } from '../../../test-support/disruptions.ts';
import { tempFolder } from '../../../test-support/folders.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { viteApp } from '../../../test-support/vite-app.ts';
import { makeClaim, makeClaimDisrupted } from './walk.ts';

/** The next action reaches the server, and its reply does not come back. */
async function loseNextReply(page: Page) {
  await page.route(
    /\/api\/runs(\/[^/]+\/\w+)?$/,
    (route) =>
      route
        .fetch()
        .then(() => route.abort())
        .catch(() => {}),
    { times: 1 },
  );
}

const runsAt = async (url: string) => (await (await fetch(`${url}api/runs`)).json()).runs;

describe.runIf(hasChromium())('the React app', { timeout: 300_000 }, () => {
  const app = viteApp(join(import.meta.dirname, '..'));

  beforeEach(() => {
    vi.stubEnv('XDG_STATE_HOME', tempFolder());
    return () => void vi.unstubAllEnvs();
  });

  test('makes a claim on a server, across a reload', () => makeClaim(app));

  test('recovers from being offline, and a first message whose reply is lost starts one run', async () => {
    const { page, url } = await app.open();
    const send = page.getByRole('button', { name: 'Send' });
    const away = page.getByText('The server cannot be reached.');
    await page.getByRole('option', { name: /mileage/ }).waitFor();
    await page.context().setOffline(true);
    await page.getByRole('combobox', { name: 'Search skills' }).fill('per');
    await page.getByRole('textbox', { name: 'Message' }).fill('Claim my trip');
    await send.click();
    await away.waitFor();
    await app.screenshot(page, 'offline');
    await page.context().setOffline(false);
    await away.waitFor({ state: 'hidden' });
    await page.getByRole('option', { name: /per-diem/ }).waitFor();

    await loseNextReply(page);
    await send.click();
    await expect.poll(() => runsAt(url), { timeout: 60_000 }).toHaveLength(1);
    await page.getByText('The connection is back').waitFor();
    await app.screenshot(page, 'back');
    await page.reload();
    await send.click();
    await page.getByRole('form', { name: 'What do you want to claim?' }).waitFor();
    expect(await runsAt(url)).toHaveLength(1);
  });

  test.each(disruptionSeeds())('submits a claim once, however it is reloaded or cut off (seed %i)', async (seed) => {
    const info = vi.spyOn(console, 'info').mockImplementation(() => {});
    onTestFinished(() => info.mockRestore());
    const { page, url, cut } = await app.open();
    const disruptions = [() => page.reload(), cut, () => loseNextReply(page)];
    const submitted = () => info.mock.calls.filter(([text]) => String(text).startsWith('Submitted claim')).length;
    await makeClaimDisrupted(page, { seed, disruptions, submitted });
    expect(await runsAt(url)).toHaveLength(1);
  });
});
