import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractSkills } from '@skillhelm/page-skills/html';
import type { Page } from 'playwright';
import { describe, expect, test } from 'vitest';
import { briefly, disruptionSeeds, walkDisrupted } from '../../../test-support/disruptions.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { viteApp } from '../../../test-support/vite-app.ts';

const root = join(import.meta.dirname, '..');
const ourSkill = readFileSync(
  join(root, 'node_modules/@skillhelm/page-skills/skills/use-page-skills/SKILL.md'),
  'utf8',
);
const [look, read, listTools, callTool] = Array.from(ourSkill.matchAll(/```js\n(.*?);\n```/gs), ([, code]) => code!);

const evaluate = (page: Page, code: string): Promise<any> => page.evaluate(`(${code})()`);
const idsIn = async (page: Page, column: string) =>
  (await page.locator(`#${column} footer span`).allTextContents()).map((text) => Number.parseInt(text.slice(1)));

describe.runIf(hasChromium())('the release board', () => {
  const app = viteApp(root);

  test('an agent outside operates it with the very functions of use-page-skills', async () => {
    const { page, url, problems } = await app.open();
    await page.locator('#tools dt').first().waitFor();
    const { skills, readNow } = await evaluate(page, look!);
    expect(readNow).toMatchObject([{ name: 'About this board', body: expect.stringMatching(/^Each card/) }]);
    expect(await evaluate(page, read!.replace('SKILL NAME', skills[1].name))).toContain('\n2. Move a card');
    expect(await evaluate(page, listTools!)).toMatchObject([{ name: 'list_cards' }, { name: 'move_card' }]);

    const move = callTool!.replace('TOOL NAME', 'move_card').replace("ARGUMENT: 'VALUE'", "id: 38, column: 'done'");
    await page.getByLabel('Release freeze').check();
    expect((await evaluate(page, look!)).readNow).toMatchObject([{}, { name: 'During a release freeze' }]);
    expect(JSON.parse(await evaluate(page, move))).toMatchObject({ isError: true });
    await page.getByLabel('Release freeze').uncheck();
    await evaluate(page, move);
    expect(await idsIn(page, 'done')).toEqual([38, 35]);

    const onServer = extractSkills(await (await fetch(url)).text());
    expect(onServer).toEqual({ skills: await page.evaluate('Object.values(agentSkills.reload())'), diagnostics: [] });
    await page.evaluate('delete window.agentSkills');
    expect((await evaluate(page, look!)).unparsed).toHaveLength(2);
    expect(problems).toEqual([]);
  });

  test("the page's own agent changes only what the person allows", async () => {
    const { page, problems } = await app.open();
    await page.locator('#tools dt').first().waitFor();
    await page.getByRole('button', { name: 'Run the agent' }).click();
    await page.getByRole('button', { name: 'Allow' }).click();
    await page.getByText('Move #39, “Move search to the new index”, from review to doing?').waitFor();
    expect(await page.locator('.calls:has(+ .asks:focus)').textContent()).toContain('"id":39');
    await app.screenshot(page, 'asking');
    await page.getByRole('button', { name: 'Refuse' }).click();
    expect(await page.locator('.says').textContent()).toBe('Moved #38 to done. Still in review: #39, #40.');
    expect(await page.locator('#log mark').allTextContents()).toEqual(['Done', 'Done', 'Done', 'Refused']);
    await app.screenshot(page, 'refused');
    expect([await idsIn(page, 'review'), await idsIn(page, 'done')]).toEqual([
      [39, 40],
      [38, 35],
    ]);
    expect(problems).toEqual([]);
  });

  // The board and its runs are both in memory, so a reload starts both afresh.
  test.each(disruptionSeeds())('moves each card once, however it is reloaded (seed %i)', async (seed) => {
    const { page } = await app.open();
    const start = page.locator('body:has(#tools dt):not(:has(.says)) #run:enabled');
    const allow = page.getByRole('button', { name: 'Allow' });
    await walkDisrupted({
      seed,
      disruptions: [() => page.reload()],
      withinMs: 300,
      moves: [start, allow].map((button) => [button, () => button.click(briefly)]),
      until: page.locator('.says'),
    });
    expect(await page.locator('.calls:has(.done)', { hasText: 'move_card' }).count()).toBe(2);
    expect([await idsIn(page, 'doing'), await idsIn(page, 'done')]).toEqual([
      [41, 39],
      [38, 35],
    ]);
  });
});
