import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelReply, ModelRequest } from '@skillhelm/core';
import { defineTool } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram, hasChromium } from '../../../test-support/programs.ts';
import { follow, inspect, picture, press, sees, send, useBrowser } from './browser.ts';
import { library, studioOn } from './project.ts';

const usage = { inputTokens: 2000, cachedInputTokens: 1500, outputTokens: 100, cost: 0.005 };
const chart =
  '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="90"><path d="M9 80 90 50l60 9 80-50" fill="none" stroke="#35e" stroke-width="4"/></svg>';
const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const thinking = (thought: string, reply: ModelReply) => (request: ModelRequest) => {
  request.onReasoning?.(thought);
  return { ...reply, usage };
};

describe.runIf(hasChromium() && available(findProgram('bwrap'), 'bubblewrap'))(
  "a run's work",
  { timeout: 400_000 },
  () => {
    const open = useBrowser();

    test('output, reasoning, images, a child, the files and each diff are shown, undone and tried again', async () => {
      const workspace = tempFolder({ 'notes.txt': 'one\ntwo\n', '.env': 'TOKEN=hunter2\n', 'data/sales.csv': 'a,b\n' });
      const notes = () => readFileSync(join(workspace, 'notes.txt'), 'utf8');
      const command = `printf '10%%\\r\\033[32mhalf way\\033[0m\\n'; until [ -e go ]; do sleep 0.05; done; echo ${pixel} | base64 -d > shot.png`;
      const model = scriptedModel([
        thinking('A picture must come first.', toolCall('shell', { command })),
        toolCall('read_file', { path: 'shot.png' }),
        toolCall('write_file', { path: 'report.md', content: 'Stale.' }),
        toolCall('delegate', { task: 'Draw the chart.' }),
        toolCall('write_file', { path: 'chart.svg', content: chart }),
        'The chart is drawn.',
        toolCall('write_file', { path: 'report.md', content: '# Sales\n\n![Sales by month](chart.svg)\n' }),
        { text: 'Here is [the report](report.md).', usage },
        toolCall('edit_file', { path: 'notes.txt', old: 'two', new: 'three' }),
        'Edited.',
        toolCall('shell', { command: 'cat notes.txt; echo broken >&2; exit 3' }),
        'Tried again.',
      ]);
      const { url, runtime } = await studioOn(library, { model, workspace });
      const { page, problems } = await open(`${url}#/run`);
      const changes = page.getByRole('group', { name: /^Changed/ });

      await send(page, 'Report on sales');
      await page.getByRole('group', { name: 'Latest output' }).waitFor();
      // Someone who comes in the middle gets the output so far, and the reasoning is stored.
      await page.reload();
      expect(await page.getByRole('group', { name: 'Latest output' }).innerText()).toBe('half way');
      await sees(page, 'A picture must come first.');
      await picture(page, 'live');
      writeFileSync(join(workspace, 'go'), '');

      await changes.waitFor();
      await page.locator('.sh-tool', { hasText: 'The model saw' }).getByRole('img', { name: 'shot.png' }).waitFor();
      await sees(page, '4,000 tokens in (75% cached) · 200 out · $0.0100');
      expect(await page.getByRole('button', { name: 'Download report.md', exact: true }).count()).toBe(1);
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'the report')]);
      expect(readFileSync(await download.path(), 'utf8')).toContain('# Sales');
      await page.getByRole('button', { name: /^Subagent/ }).click();
      await page.getByRole('group', { name: 'Subagent' }).getByText('The chart is drawn.').waitFor();
      await page.getByRole('group', { name: 'Subagent' }).scrollIntoViewIfNeeded();
      await picture(page, 'child');

      await press(page, 'Files');
      const files = page.getByRole('group', { name: 'Files', exact: true });
      await files.getByRole('button', { name: 'data/' }).click();
      await files.getByText('sales.csv').waitFor();
      expect(await files.innerText()).not.toContain('.env');
      await files.getByRole('button', { name: /^report.md/ }).click();
      await files.getByRole('img', { name: 'Sales by month' }).scrollIntoViewIfNeeded();
      await inspect(page, 'workspace');
      await press(page, 'Files');

      await send(page, 'Fix the notes');
      await sees(page, 'Changed 1 file');
      await changes
        .last()
        .getByRole('button', { name: /^notes.txt/ })
        .click();
      expect(await changes.last().locator('.sh-diff').innerText()).toMatch(/ one\n+-two\n+\+three/);
      expect(await changes.first().innerText()).not.toContain('notes.txt');
      await inspect(page, 'diff');
      await press(page, 'Undo');
      await changes.last().getByText('Undone').waitFor();
      expect(notes()).toBe('one\ntwo\n');
      await page.reload();
      await press(page, 'Redo');
      await page.getByRole('button', { name: 'Undo', exact: true }).waitFor();
      expect(notes()).toBe('one\nthree\n');

      const first = page.url();
      await page.getByRole('button', { name: 'Try again from here' }).last().click();
      await page.getByRole('textbox', { name: 'Message to try' }).fill('Only read the notes');
      await page.reload();
      expect(await page.getByRole('textbox', { name: 'Message to try' }).inputValue()).toBe('Only read the notes');
      await inspect(page, 'retry');
      await press(page, 'Start the new run');
      await sees(page, 'Tried again.');
      expect(await page.getByRole('group', { name: 'Latest output' }).innerText()).toBe('broken');
      const conversation = JSON.stringify(model.requests.at(-1)?.messages);
      expect(conversation).toContain('Report on sales');
      expect(conversation).toContain('one\\\\ntwo');
      expect(conversation).not.toContain('Fix the notes');
      expect(await runtime.journal.list()).toHaveLength(2);

      writeFileSync(join(workspace, 'notes.txt'), 'mine\n');
      await page.goto(first);
      await sees(page, 'Edited.');
      await follow(page, 'Timeline');
      await follow(page, 'Changes');
      await changes.waitFor();
      await picture(page, 'changes');
      await press(page, 'Undo all');
      await sees(page, 'notes.txt was left as it is: someone changed it after the run did.');
      expect([notes(), existsSync(join(workspace, 'report.md'))]).toEqual(['mine\n', false]);
      expect(problems).toEqual([]);
    });

    test('a grant is listed and taken back, a denial is no failure, and a long form starts at its title', async () => {
      const properties = {
        ...Object.fromEntries(
          ['team', 'city', 'desk', 'floor', 'role', 'lead', 'note', 'tag', 'unit'].map((name) => [
            name,
            { type: 'string' },
          ]),
        ),
        word: { type: 'string', writeOnly: true },
      };
      const tools = [
        defineTool({ name: 'install', description: 'Installs.', effect: 'read', execute: () => 'Installed.' }),
        defineTool({
          name: 'enrol',
          description: 'Enrols.',
          effect: 'read',
          execute: (_input, context) =>
            context
              .ask({ kind: 'form', message: 'Who joins?', schema: { type: 'object', properties } })
              .then(() => null),
        }),
      ].map((tool) =>
        tool.name === 'install'
          ? { ...tool, plan: () => ({ permissions: [{ kind: 'packages' as const, summary: 'Download packages' }] }) }
          : tool,
      );
      const model = scriptedModel([
        toolCall('install', {}),
        'Done once.',
        toolCall('install', {}),
        toolCall('enrol', {}),
        'Done twice.',
      ]);
      const { url, runtime } = await studioOn(library, { model, tools });
      const { page, problems } = await open(`${url}#/run`);

      await send(page, 'Install it');
      await press(page, 'Always allow in this project');
      await sees(page, 'Done once.');
      const chat = page.url();
      await follow(page, 'Governance');
      await follow(page, 'Permissions');
      await sees(page, 'Always in this project');
      await picture(page, 'project-grants');
      await page.goto(chat);
      await press(page, 'Permissions');
      await sees(page, 'Always in this project');
      await picture(page, 'grants');
      await press(page, 'Take back: Download packages');
      await sees(page, 'No answer has granted anything');
      expect(await runtime.trust.list()).toEqual([]);
      await press(page, 'Permissions');

      await page.setViewportSize({ width: 390, height: 700 });
      await send(page, 'Again');
      await sees(page, 'This permission was taken back.');
      await press(page, 'Deny');
      await page.getByRole('button', { name: /^install\s*Denied$/ }).waitFor();
      const title = page.locator('.sh-title', { hasText: 'Who joins?' });
      await title.waitFor();
      const top = async (shown: typeof title) => (await shown.boundingBox())?.y ?? NaN;
      expect(await top(title)).toBeGreaterThan(await top(page.getByRole('group', { name: 'Run', exact: true })));
      expect(await top(title)).toBeLessThan(350);
      await page.getByLabel('Team').fill('Finance');
      await page.getByLabel('Word').fill('hunter2');
      await press(page, 'Submit');
      await sees(page, 'Done twice.');
      expect(await page.locator('.sh-answer dl').innerText()).toMatch(/^Team\s+Finance\s+Word\s+•+$/);
      await inspect(page, 'answers');
      expect(problems).toEqual([]);
    });
  },
);
