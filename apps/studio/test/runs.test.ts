import { readFileSync } from 'node:fs';
import { defineTool, toolResult, type ModelReply } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { describe, expect, test } from 'vitest';
import { hasChromium } from '../../../test-support/programs.ts';
import { choose, follow, inspect, press, sees, send, useBrowser } from './browser.ts';
import { library, skill, studioOn } from './project.ts';

const inputSchema = { type: 'object' };
const costing = (inputTokens: number, reply: ModelReply) => ({ ...reply, usage: { inputTokens, outputTokens: 64 } });

const revenue = defineTool({
  name: 'revenue',
  description: 'Revenue by month.',
  inputSchema,
  effect: 'read',
  execute() {
    const series = [
      { name: 'Europe', values: [42, 47, 45, 58, 63, 71] },
      { name: 'Americas', values: [35, 33, 41, 44, 52, 55] },
    ];
    const labels = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'];
    return toolResult({
      status: 'ok',
      blocks: [{ type: 'chart', kind: 'bar', title: 'Revenue by month, in thousands', labels, series }],
    });
  },
});

describe.runIf(hasChromium())('runs', { timeout: 400_000 }, () => {
  const open = useBrowser();

  test('a chat streams, asks, seeks approval, and shows a chart and a file', async () => {
    const seen = Promise.withResolvers<void>();
    const script = '<script>localStorage.clear()</script>';
    const model = scriptedModel(
      [
        async (request) => {
          request.onText('One question');
          await seen.promise;
          return costing(
            820,
            toolCall(
              'ask_user',
              { question: 'Who is the report for?', kind: 'form', options: ['team'] },
              'One question first.',
            ),
          );
        },
        costing(1130, toolCall('write_file', { path: 'report.html', content: script })),
        costing(1390, toolCall('revenue', { period: 'first half' })),
        costing(1720, { text: 'Revenue rose **64%** from January to June, and Europe led in every month.' }),
      ],
      { id: 'scripted/example' },
    );
    const { url, runtime } = await studioOn(library, {
      model,
      tools: [revenue],
      policies: [{ decide: ({ tool }) => (tool.name === 'revenue' ? { verdict: 'ask' } : { verdict: 'allow' }) }],
    });
    const { page, problems } = await open(url);

    await choose(page, 'data-report');
    await follow(page, 'Use in a run');
    await sees(page, 'This run starts with');
    await inspect(page, 'new-run');
    await send(page, 'How did revenue develop in the first half?');
    await page.locator('[aria-busy=true]').getByText('One question').waitFor();
    seen.resolve();

    await page.getByRole('textbox', { name: 'Team' }).fill('Finance');
    await inspect(page, 'form');
    await press(page, 'Submit');
    await sees(page, 'Approval needed');
    await inspect(page, 'approval');
    await press(page, 'Allow');
    await sees(page, 'Europe led in every month');
    await page.getByText('Completed', { exact: true }).waitFor();
    await page.getByRole('img', { name: /Revenue by month/ }).waitFor();
    await inspect(page, 'chat');
    expect(JSON.stringify(model.requests.at(-1)?.messages)).toContain('Finance');
    const [run] = await runtime.journal.list();
    expect((await runtime.journal.read(run?.runId ?? '')).activeSkills.map(({ name }) => name)).toContain(
      'data-report',
    );

    await follow(page, 'Timeline');
    await sees(page, '5,060');
    await inspect(page, 'timeline');
    await follow(page, 'Tokens');
    await page.getByRole('cell', { name: '1390' }).waitFor();
    await inspect(page, 'tokens');
    await follow(page, /^Files/);
    await page.getByRole('button', { name: /^report.html/ }).click();
    await page.getByRole('group', { name: 'report.html' }).getByText(script).waitFor();
    await inspect(page, 'files');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download report.html')]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(script);
    expect(await page.evaluate(() => localStorage.length)).toBeGreaterThan(0);
    expect(problems).toEqual([]);
  });

  test('a waiting run is answered, a blocked one reconciled, and only adopted state changes are listed', async () => {
    let mails = 0;
    const mail = defineTool({
      name: 'mail',
      description: 'Sends.',
      inputSchema,
      effect: 'external',
      execute: () => Promise.reject(new Error(`No reply to mail ${++mails}.`)),
    });
    const scan = defineTool({
      name: 'scan',
      description: 'Scans.',
      inputSchema,
      effect: 'read',
      execute: () => Promise.reject(new Error('Jammed.')),
    });
    const counted = (value: number) => ({ state_patch: [{ op: 'set', path: '/counted', value }] });
    const model = scriptedModel([
      toolCall('ask_user', { question: 'Which quarter?', options: ['First', 'Second'] }),
      toolCall('mail', { to: 'finance@example.com' }),
      toolCall('update_state', counted(12)),
      toolCall('scan', counted(999)),
      toolCall('update_state', counted(40)),
      'Counted.',
      'The second it is.',
      'Sent.',
    ]);
    const { url, runtime } = await studioOn(library, { model, tools: [mail, scan] });
    const waiting = await runtime.run('Close the quarter');
    const blocked = await runtime.run('Mail the figures to finance');
    const state = {
      format: 1 as const,
      name: 'stocktake',
      instructions: 'Count.',
      schema: inputSchema,
      initial: { counted: 0 },
      completion: inputSchema,
    };
    await runtime.run('Count the warehouse', { state });
    const { page, problems } = await open(`${url}#/runs`);

    await page.getByRole('link', { name: 'Runs 2 need you' }).waitFor();
    await inspect(page, 'runs');
    await follow(page, /stocktake|Count the warehouse/);
    await follow(page, 'State');
    await page.getByRole('table', { name: 'State changes' }).waitFor();
    expect(await page.locator('td[data-label="New value"]').allInnerTexts()).toEqual(['40', '12']);
    await inspect(page, 'state');

    await follow(page, 'All runs');
    await press(page, 'Needs you');
    await page.getByRole('cell', { name: 'Completed' }).waitFor({ state: 'hidden' });
    await follow(page, 'Close the quarter');
    await page.getByLabel('Second').check();
    await press(page, 'Submit');
    await sees(page, 'The second it is.');
    await page.locator('.heading').getByText('Completed').waitFor();

    await follow(page, 'All runs');
    await follow(page, 'Mail the figures');
    await sees(page, 'Did mail take effect?');
    await inspect(page, 'blocked');
    await press(page, 'It happened');
    await page.locator('.heading').getByText('Completed').waitFor();
    for (const { runId } of [waiting, blocked]) expect((await runtime.journal.read(runId)).status).toBe('completed');
    expect(mails).toBe(1);
    expect(problems).toEqual([]);
  });

  test("an approval on a run's page names the skills that the model follows", async () => {
    const { url, runtime } = await studioOn(library, {
      model: scriptedModel([toolCall('activate_skill', { name: 'brand-voice' }), toolCall('mail', {})]),
      tools: [
        defineTool({ name: 'mail', description: 'Sends.', inputSchema, effect: 'external', execute: () => null }),
      ],
      policies: [{ decide: ({ tool }) => (tool.name === 'mail' ? { verdict: 'ask' } : undefined) }],
    });
    const { runId } = await runtime.run('Mail the customers');
    const { page } = await open(`${url}#/runs/${runId}`);
    expect(await page.getByRole('form', { name: 'Allow mail?' }).innerText()).toContain(
      'The model, following brand-voice',
    );
  });

  test('with 10,000 skills and a run of 5,000 events, each page stays under 3,000 nodes', async () => {
    const files: Record<string, string> = {};
    for (let index = 0; index < 10_000; index++) {
      Object.assign(
        files,
        skill(`skill-${index}`, `Does job ${index}.`, { frontmatter: `dependencies: [skill-${index % 50}]` }),
      );
    }
    const step = defineTool({
      name: 'step',
      description: 'Steps.',
      inputSchema,
      effect: 'read',
      execute: () => 'Done.',
    });
    let steps = 0;
    const model = () =>
      Promise.resolve(
        costing(900, ++steps < 1670 ? toolCall('step', { steps }, `Step **${steps}**.`) : { text: 'All done.' }),
      );
    const { url, runtime } = await studioOn(files, { model, tools: [step], limits: { steps: 2000 } });
    const { runId, revision } = await runtime.run('Go through them all');
    expect(revision).toBeGreaterThanOrEqual(5000);

    const { page, problems } = await open(url);
    const pages = {
      skills: '100 of 10,000 skills',
      'skills/skill-9999': 'Does job 9999.',
      [`run/${runId}`]: 'All done.',
      [`runs/${runId}`]: 'All done.',
      [`runs/${runId}/tokens`]: '1–25 of 1,670',
      'governance/versions/skill-1': 'Current',
      'governance/dependencies': 'These are 60 of 10,000',
    };
    for (const [place, text] of Object.entries(pages)) {
      await page.evaluate((hash) => (location.hash = hash), `#/${place}`);
      await sees(page, text);
      await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'hidden' });
      // Text nodes count too.
      const nodes = await page.evaluate(() => document.evaluate('count(//node())', document).numberValue);
      expect(nodes, place).toBeLessThan(3000);
    }
    expect(problems).toEqual([]);
  });
});
