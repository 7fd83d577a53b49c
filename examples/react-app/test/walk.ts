import { readFileSync } from 'node:fs';
import type { Page } from 'playwright';
import { expect } from 'vitest';
import { briefly, walkDisrupted } from '../../../test-support/disruptions.ts';
import type { ViteApp } from '../../../test-support/vite-app.ts';

/** The same claim, made in the React app and in the Vue app. */
export async function makeClaim(app: ViteApp) {
  // At any hour, one of these two zones is in another day than UTC.
  const timeZone = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Etc/GMT-14';
  const { page, problems } = await app.open({ timezoneId: timeZone });
  page.setDefaultTimeout(60_000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByRole('option', { name: /mileage/ }).waitFor();
  await app.screenshot(page, 'empty');
  await page.getByRole('combobox', { name: 'Search skills' }).fill('submit a claim for a trip');
  await page.getByRole('option', { name: /expense-claim/ }).click();

  await page.getByRole('form', { name: 'What do you want to claim?' }).waitFor();
  expect(await page.getByLabel('Date').inputValue()).toBe(new Date().toLocaleDateString('sv', { timeZone }));
  await page.getByRole('option', { name: /expense-claim/ }).click();
  await page.getByRole('alert').getByText('A question is still open.').waitFor();
  await app.screenshot(page, 'picked-during-question');
  await press('Add to Costs');
  await page.getByRole('group', { name: 'Costs 2' }).getByLabel('Travel').check();
  await page.getByRole('group', { name: 'Costs 2' }).getByLabel('Amount').fill('89.5');
  const message = page.getByRole('textbox', { name: 'Message' });
  await message.fill('And the taxi?');
  await page.reload();
  expect(await page.getByRole('group', { name: 'Costs 2' }).getByLabel('Amount').inputValue()).toBe('89.5');
  expect(await message.inputValue()).toBe('And the taxi?');
  await press('Submit');
  await page.getByText('Fill this in.').waitFor();
  await app.screenshot(page, 'form');
  await page.getByLabel('Purpose').fill('Trade fair in Köln');
  await press('Submit');

  const approval = page.getByRole('form').filter({ hasText: 'Approval needed' });
  expect(await approval.textContent()).toContain('"total": 329.5');
  await app.screenshot(page, 'approval');

  // Another run, which is cancelled and goes on, and then the first one's address again.
  const first = page.url();
  await press('New claim');
  await message.fill('Second claim');
  await press('Send');
  await press('Cancel run');
  await page.getByText('This run was cancelled.').waitFor();
  await app.screenshot(page, 'cancelled');
  await page.getByRole('option', { name: /mileage/ }).click();
  await page.getByRole('form', { name: 'What do you want to claim?' }).waitFor();
  expect(await page.getByRole('log').innerText()).toMatch(/Second claim[^]*\/mileage/);
  const second = page.url();
  await page.goto(first);
  await approval.waitFor();
  await page.goto(second);
  await approval.waitFor({ state: 'hidden' });
  await page.goBack();
  await approval.waitFor();
  expect(await message.inputValue()).toBe('And the taxi?');
  await page.setViewportSize({ width: 390, height: 844 });
  await press('Allow');
  await page.getByRole('log').getByText('It is paid with your next salary.').waitFor();
  expect(await page.getByRole('img', { name: /^Pie chart/ }).getAttribute('aria-label')).toContain(
    'Hotel 72.8%, Travel 27.2%',
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await app.screenshot(page, 'done');

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download claim.json')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).purpose).toBe('Trade fair in Köln');
  // The browser logs the server's refusal of the skill that was picked during the question.
  expect(problems.filter((text) => !text.includes('status of 409'))).toEqual([]);
}

/** `submitted` counts what the tool has printed: a person checks that before saying what became of a call. */
export async function makeClaimDisrupted(
  page: Page,
  { seed, disruptions, submitted }: { seed: number; disruptions: (() => unknown)[]; submitted: () => number },
) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const fillAndPress = (label: string, text: string, name: string) => async () => {
    await page.getByRole('textbox', { name: label }).fill(text, briefly);
    await button(name).click(briefly);
  };
  await walkDisrupted({
    seed,
    disruptions,
    withinMs: 600,
    moves: [
      [page.getByText('Ask to claim your expenses'), fillAndPress('Message', 'Claim my trip', 'Send')],
      [button('Submit'), fillAndPress('Purpose', 'Trade fair', 'Submit')],
      [button('Allow'), () => button('Allow').click(briefly)],
      [button('It happened'), () => button(submitted() > 0 ? 'It happened' : 'Run it again').click(briefly)],
    ],
    until: page.getByRole('log').getByText('It is paid with your next salary.'),
  });
  expect(submitted()).toBe(1);
  expect(await page.getByRole('log').getByText('Claim my trip').count()).toBe(1);
}
