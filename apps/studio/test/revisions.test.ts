import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGovernance } from '@skillhelm/governance';
import { scriptedModel } from '@skillhelm/models/testing';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { choose, decide, follow, inspect, picture, press, sees, useBrowser } from './browser.ts';
import { library, skill, studioOn } from './project.ts';

const description = 'Turns merged changes into release notes. Use when a version is about to ship.';

describe.runIf(hasChromium())('changing a skill', { timeout: 400_000 }, () => {
  const open = useBrowser();

  test('cases, an edit and a revision by the model make one candidate, and each decision stays on record', async () => {
    const model = scriptedModel(() => skillText('release-notes', { description, body: 'Lead with what breaks.' }));
    const groups = 'skills/release-notes/references/groups.md';
    const { url, runtime, folder } = await studioOn({ ...library, [groups]: 'Breaking\r\nAdded\r\n' }, { model });
    const { page, problems } = await open(`${url}#/skills/release-notes`);
    const changed = () =>
      page
        .locator('article .card-head')
        .allInnerTexts()
        .then((heads) => heads.map((head) => head.replaceAll(/\s+/g, ' ')));
    async function addCase(prompt: string) {
      await page.getByLabel('What a user asks').fill(prompt);
      await page.getByLabel('Text that the answer must contain').fill('Breaking');
      await decide(page, 'Add the case');
      await page.getByRole('cell', { name: prompt }).waitFor();
    }
    const cases = () => JSON.parse(readFileSync(join(folder, 'skills/release-notes/evals/evals.json'), 'utf8')).evals;

    await follow(page, 'Propose a change');
    await addCase('Notes for version 2');
    expect(cases()).toEqual([
      { id: 1, prompt: 'Notes for version 2', assertions: [{ type: 'contains', value: 'Breaking' }] },
    ]);
    await page.getByLabel('File', { exact: true }).selectOption('references/groups.md');
    await page.getByLabel('Text of references/groups.md').fill('Breaking\nAdded\nFixed\n');
    await page.reload();
    expect(await page.getByLabel('Text of references/groups.md').inputValue()).toContain('Fixed');
    await picture(page, 'change');
    await decide(page, 'Propose the edits', 'Name the third group.');
    await sees(page, '+Fixed');
    expect(await changed()).toEqual(['Changed references/groups.md +1 −0']);

    await page.goto(`${page.url().split('#')[0]}#/skills/release-notes/change`);
    await sees(page, 'A change waits for review');
    await addCase('Notes for version 3');
    await inspect(page, 'cases');
    await page.getByPlaceholder('What should change?').fill('Breaking changes first.');
    await decide(page, 'Draft the change');
    await sees(page, '+Lead with what breaks.');
    const proposed = await changed();
    expect(proposed.map((head) => head.split(' ', 2).join(' '))).toEqual([
      'Changed SKILL.md',
      'Changed evals/evals.json',
      'Changed references/groups.md',
    ]);
    await decide(page, 'Approve');
    await sees(page, 'Approved by reviewer');
    expect(await changed()).toEqual(proposed);
    expect([cases().length, readFileSync(join(folder, groups), 'utf8')]).toEqual([1, 'Breaking\r\nAdded\r\n']);

    await follow(page, /^Review/);
    await press(page, 'Draft a skill');
    await page.getByLabel('What it should do').fill('Be brief in release notes.');
    await page.getByRole('dialog').getByRole('button', { name: 'Draft a skill' }).click();
    await sees(page, 'To have that skill revised, give release-notes as the name.');
    await picture(page, 'draft');
    await page.getByLabel(/^Skill name/).fill('release-notes');
    await page.getByRole('dialog').getByRole('button', { name: 'Draft a skill' }).click();
    await decide(page, 'Reject', 'No change.');
    await sees(page, 'Rejected by reviewer');
    await follow(page, 'Review queue');
    await press(page, 'Decided');
    await page.getByRole('row', { name: /Rejected/ }).waitFor();
    await picture(page, 'decided');
    await page
      .getByRole('row', { name: /Approved/ })
      .getByRole('link')
      .click();
    await sees(page, 'Approved by reviewer');
    expect(await changed()).toEqual(proposed);

    await follow(page, 'Skills');
    await sees(page, 'skillhelm rollback release-notes --unpin');
    expect(await page.locator('main').innerText()).not.toContain('Rename or remove');
    await picture(page, 'pinned-folder');
    await createGovernance(runtime).quarantine('release-notes', { by: 'ops', reason: 'Leaks names.' });
    await choose(page, 'release-notes');
    await sees(page, 'edits there count only once you unpin it');
    await picture(page, 'pinned');
    await follow(page, 'Details');
    await follow(page, 'Versions');
    await sees(page, 'Leaks names.');
    await press(page, 'Roll back');
    await sees(page, 'no run can use it until release-notes is released');
    expect(problems).toEqual([]);
  });

  test('Cancel stops a draft, and the page stays where it is', async () => {
    const [asked, stopped] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const model = scriptedModel(async ({ signal }) => {
      asked.resolve();
      await once(signal, 'abort');
      stopped.resolve();
      return skillText('standup');
    });
    const { url, runtime } = await studioOn(library, { model });
    const { page } = await open(`${url}#/governance`);
    await press(page, 'Draft a skill');
    await page.getByLabel('What it should do').fill('Sum up a stand-up.');
    await page.getByRole('dialog').getByRole('button', { name: 'Draft a skill' }).click();
    await asked.promise;
    await press(page, 'Cancel');
    await stopped.promise;
    await follow(page, 'Audit log');
    await press(page, 'Verify the chain');
    await sees(page, 'The chain is whole');
    expect(await createGovernance(runtime).candidates()).toEqual([]);
  });

  test('the list follows the files and keeps its query, finds a skipped skill, and links open', async () => {
    const files = {
      ...skill('guide', 'The old words.', {
        body: 'See [the steps](./docs/first%20steps.md#top), not [this](../other.md).',
      }),
      'skills/guide/docs/first steps.md': '# First\n\n![A dot](../dot.svg)\n\n[Back](../SKILL.md)',
      'skills/guide/dot.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="18"/></svg>',
      ...Object.fromEntries(Array.from({ length: 31 }, (_, place) => [`skills/guide/more/${place}.txt`, ''])),
      'skills/guidance/SKILL.md': '---\nname: guidance\n---\n',
    };
    const { url, folder } = await studioOn(files);
    const { page, problems } = await open(url);
    await page.getByRole('combobox').fill('guid');
    await choose(page, 'guidance');
    await sees(page, 'It did not load');
    await picture(page, 'skipped');
    writeFileSync(
      join(folder, 'skills/guide/SKILL.md'),
      files['skills/guide/SKILL.md']!.replace('old words', 'new words'),
    );
    await page.getByRole('option', { name: /The new words/ }).waitFor();
    expect(await page.getByRole('combobox').inputValue()).toBe('guid');

    await choose(page, 'guide');
    await follow(page, 'the steps');
    await page.getByRole('img', { name: 'A dot' }).waitFor();
    for (const name of ['Previous', 'Next'])
      expect(await page.getByRole('button', { name }).evaluate((step) => step.scrollWidth - step.clientWidth)).toBe(0);
    await inspect(page, 'linked-file');
    await follow(page, 'Back');
    await page.getByRole('link', { name: 'the steps' }).waitFor();
    expect(await page.getByRole('link', { name: 'this', exact: true }).count()).toBe(0);
    expect(problems).toEqual([]);
  });
});
