import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { createRuntime } from '@skillhelm/runtime/node';
import { describe, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { hasChromium } from '../../../test-support/programs.ts';
import { follow, inspect, picture, press, sees, send, useBrowser } from './browser.ts';
import { library, studioOn } from './project.ts';

describe.runIf(hasChromium())('nothing is stranded or lost', { timeout: 400_000 }, () => {
  const open = useBrowser();

  test('a run that ended in an outside effect needs you, and one that ended in a reply is resumed', async () => {
    const hang = vi.fn(() => new Promise<never>(() => {}));
    const tools = [defineTool({ name: 'mail', description: 'Sends.', effect: 'external', execute: hang })];
    const { url, folder } = await studioOn(library, { model: scriptedModel(['Sent.', 'Summed up.']), tools });
    const model = scriptedModel([toolCall('mail', {}), hang]);
    const other = await createRuntime({ cwd: folder, roots: ['skills'], home: join(folder, '../home'), model, tools });
    const runIds: string[] = [];
    for (const prompt of ['Mail the figures', 'Sum up the quarter']) {
      runIds.push(other.run(prompt).runId);
      await expect.poll(() => hang.mock.calls, { timeout: 100_000 }).toHaveLength(runIds.length);
    }
    const { page, problems } = await open(`${url}#/runs`);
    await page.getByRole('cell', { name: 'Running' }).nth(1).waitFor();
    await other.close();

    await press(page, 'Needs you');
    await page.getByRole('row', { name: /Mail the figures.*Blocked/ }).waitFor();
    await page.getByRole('row', { name: /Sum up the quarter.*Interrupted/ }).waitFor();
    await inspect(page, 'needs-you');
    await follow(page, 'Mail the figures');
    await follow(page, 'Open as chat');
    await page.locator('.sh-chat').getByLabel('Its result, if it happened').fill('Receipt 7');
    await page.reload();
    await expect.poll(() => page.getByLabel('Its result').inputValue(), { timeout: 100_000 }).toBe('Receipt 7');
    await inspect(page, 'cut-off');
    await press(page, 'It happened');
    await sees(page, 'Sent.');

    await page.evaluate((runId) => (location.hash = `#/run/${runId}`), runIds[1]);
    await sees(page, 'This run was interrupted');
    await inspect(page, 'interrupted-chat');
    await press(page, 'Resume');
    await sees(page, 'Summed up.');
    expect(hang).toHaveBeenCalledTimes(2);
    expect(problems).toEqual([]);
  });

  test('a file of 26 MB is attached, and a reload keeps what is typed but no secret', async () => {
    const text = { type: 'string' };
    const properties = { city: text, note: text, apiKey: text, code: { ...text, writeOnly: true } };
    const login = defineTool({
      name: 'login',
      description: 'Asks.',
      effect: 'read',
      execute: (_input, context) =>
        context.ask({ kind: 'form', message: 'Your details', schema: { type: 'object', properties } }),
    });
    const model = scriptedModel([toolCall('login', {}), 'Thanks.']);
    const { url, runtime } = await studioOn(library, { model, tools: [login] });
    const { page } = await open(`${url}#/run`);
    const folder = tempFolder({ 'large.bin': '', 'small.csv': 'a,b\n', '.env': 'A=b' });
    const file = join(folder, 'large.bin');
    truncateSync(file, 26_000_000);
    await page.getByLabel('Attach').setInputFiles([file, join(folder, 'small.csv'), join(folder, '.env')]);
    await page.waitForFunction(() => JSON.stringify(sessionStorage).includes('base64'));
    await page.reload();
    await sees(page, 'Attach again: large.bin, .env');
    await picture(page, 'attach-again');
    await page.getByLabel('Attach').setInputFiles(file);
    await send(page, 'Look at this');

    const secrets = { Note: `ghp_${'a1'.repeat(18)}`, 'Api key': 'hunter2', Code: 'hunter3' };
    for (const [label, value] of Object.entries({ City: 'Köln', ...secrets })) await page.getByLabel(label).fill(value);
    await page.getByRole('textbox', { name: 'Message' }).fill('My password is hunter4');
    const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
    expect(await stored()).not.toMatch(/hunter|ghp_/);
    await page.reload();
    await expect.poll(() => page.getByLabel('City').inputValue(), { timeout: 100_000 }).toBe('Köln');
    await press(page, 'Submit');
    await sees(page, 'Thanks.');
    await expect.poll(stored, { timeout: 100_000 }).not.toContain('Köln');
    const [run] = await runtime.journal.list();
    expect((await runtime.journal.read(run!.runId)).attachments).toMatchObject([
      { name: 'small.csv', size: 4 },
      { size: 26_000_000 },
    ]);
  });
});
