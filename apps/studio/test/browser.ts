import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumLaunchOptions } from '../../../test-support/programs.ts';

const wide = { width: 1280, height: 800 };
const narrow = { width: 390, height: 800 };
const looks = [
  { name: 'narrow-dark', size: narrow, colorScheme: 'dark', isAudited: true },
  { name: 'narrow-light', size: narrow, colorScheme: 'light', isAudited: false },
  { name: 'wide-dark', size: wide, colorScheme: 'dark', isAudited: false },
  { name: 'wide-light', size: wide, colorScheme: 'light', isAudited: true },
] as const;

/** One Chromium for the enclosing suite. `problems` gathers errors, and requests to other origins. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch(chromiumLaunchOptions)));
  afterAll(() => browser?.close());

  return async (url: string) => {
    const context = await browser.newContext({ viewport: wide, reducedMotion: 'reduce' });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(100_000);
    const problems: string[] = [];
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('console', (message) => {
      // A refusal by the server is logged too, and the tests ask for some.
      if (message.type() === 'error' && !message.text().includes('status of 4')) problems.push(message.text());
    });
    context.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(new URL(url).origin))
        problems.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(url);
    return { page, problems };
  };
}

/** Checks the page with axe and for sideways scrolling. Saves pictures if `SKILLHELM_SCREENSHOTS` names a folder. */
export async function inspect(page: Page, name: string) {
  const folder = process.env.SKILLHELM_SCREENSHOTS;
  await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'hidden' });
  for (const look of looks.filter(({ isAudited }) => isAudited || folder)) {
    await page.setViewportSize(look.size);
    await page.emulateMedia({ colorScheme: look.colorScheme });
    if (folder) await page.screenshot({ path: join(folder, `studio-${name}-${look.name}.png`) });
    if (!look.isAudited) continue;
    // The legacy mode needs no second page, and Studio has no frames.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    expect.soft(serious, `${name}, ${look.name}`).toEqual([]);
    const spill = await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect.soft(spill, `${name}, ${look.name}`).toBe(0);
  }
}

/** For a screen whose parts `inspect` checks elsewhere: it costs nothing unless pictures are wanted. */
export const picture = async (page: Page, name: string) => process.env.SKILLHELM_SCREENSHOTS && inspect(page, name);

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();
export const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();
export const choose = (page: Page, skill: string) => page.getByRole('option').getByText(skill, { exact: true }).click();

export async function send(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await press(page, 'Send');
}

/** Opens the dialog of the button with this name, and confirms it. */
export async function decide(page: Page, name: string, reason?: string) {
  await press(page, name);
  const dialog = page.getByRole('dialog');
  if (reason) await dialog.locator('textarea').fill(reason);
  await dialog.getByRole('button', { name }).click();
  await dialog.waitFor({ state: 'hidden' });
}
