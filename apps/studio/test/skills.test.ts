import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { choose, follow, inspect, press, sees, useBrowser } from './browser.ts';
import { library, studioOn } from './project.ts';

describe.runIf(hasChromium())('the Skills page', { timeout: 400_000 }, () => {
  const open = useBrowser();

  test('explains what did not load, fixes a file, and finds and shows a skill', async () => {
    const { url, folder, studio } = await studioOn(
      {
        ...library,
        'skills/meeting-notes/SKILL.md':
          '---\nname: meeting-notes\ndescription: Use when: a meeting needs minutes\n---\nWrite them.\n',
        'skills/onboarding/SKILL.md': '',
        'vendor/svg-chart/SKILL.md': skillText('svg-chart'),
      },
      { roots: ['skills', 'vendor'] },
    );
    const { page, problems } = await open(url);
    const report = (path: string) => page.getByRole('article', { name: path });

    expect(await report('skills/onboarding/SKILL.md').innerText()).toMatch(/Skipped.*empty/s);
    expect(await report('vendor/svg-chart/SKILL.md').innerText()).toMatch(
      /Shadowed.*same name at skills\/svg-chart\/SKILL.md/s,
    );
    expect(page.url()).not.toContain('token');
    await inspect(page, 'skills');
    await page.getByRole('searchbox').fill('yaml');
    await sees(page, '1 file to look at');

    await report('skills/meeting-notes/SKILL.md').getByRole('button', { name: 'Apply the fix' }).click();
    await report('skills/meeting-notes/SKILL.md').waitFor({ state: 'hidden' });
    expect(readFileSync(join(folder, 'skills/meeting-notes/SKILL.md'), 'utf8')).toMatch(/description: ["']Use when: a/);

    await page.getByRole('combobox').fill('shipping a version');
    await page.getByRole('option', { name: /svg-chart/ }).waitFor({ state: 'hidden' });
    await choose(page, 'release-notes');
    await sees(page, '<img src=x onerror=');
    await page.getByRole('combobox').press('Escape');
    await inspect(page, 'skill');
    await follow(page, /^Files/);
    await sees(page, 'Breaking, added, fixed.');
    await inspect(page, 'skill-files');
    await follow(page, 'Details');
    await page.reload();
    await sees(page, 'skills/release-notes/SKILL.md');
    await inspect(page, 'skill-details');
    await choose(page, 'invoice-check');
    await page.getByRole('heading', { name: 'invoice-check' }).waitFor();
    await follow(page, /^Diagnostics/);
    await sees(page, 'DEPENDENCY_MISSING');
    await follow(page, 'Details');
    await sees(page, 'Errors: 0, warnings: 1');

    mkdirSync(join(folder, 'skills/late'));
    writeFileSync(join(folder, 'skills/late/SKILL.md'), skillText('late'));
    await page.getByRole('option', { name: /^late/ }).waitFor();

    await press(page, 'Theme: system');
    await press(page, 'Theme: light');
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');
    await press(page, 'Theme: dark');
    expect(problems).toEqual([]);

    await page.goto(url.replace(/\?.*/, '#/skills/relese-notes'));
    await sees(page, /Did you mean/);
    await studio.close();
    await sees(page, 'server does not answer');
    await inspect(page, 'offline');
  });

  test('without the token, it says where to get one', async () => {
    const { page } = await open(new URL((await studioOn(library)).url).origin);
    await sees(page, 'The token is missing or out of date.');
    await inspect(page, 'no-token');
  });
});
