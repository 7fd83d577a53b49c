import { join } from 'node:path';
import { chromium } from 'playwright';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, chromiumLaunchOptions, findProgram, hasChromium } from '../../../test-support/programs.ts';
import { root, signatureOf, skillFile, start } from './product.ts';

test.runIf(hasChromium() && available(findProgram('bwrap'), 'bwrap'))(
  'each company has its own skill, secret, budget and conversations, until it is erased',
  { timeout: 300_000 },
  async () => {
    const cwd = tempFolder();
    await build({ root, logLevel: 'error', build: { outDir: join(cwd, 'dist') } });
    const url = await start('main.ts', {}, cwd).url();
    const browser = await chromium.launch(chromiumLaunchOptions);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120_000);
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(url);

    const sees = (text: string) => page.getByText(text).first().waitFor();
    const signIn = (user: string) => page.getByLabel('Signed in as').selectOption(user);
    const upload = (file: unknown = skillFile) => page.getByLabel('Upload').setInputFiles(file);
    const pick = () => page.getByRole('option', { name: /sign-link/ }).click();
    const get = async (user: string, path: string) =>
      (await fetch(`${url}/api/${path}`, { headers: { authorization: `Bearer ${user}` } })).json();

    await upload({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('No skill.') });
    await sees('The upload was refused.');
    await upload();
    await pick();
    await sees(`Done: /invoices/latest?signature=${signatureOf('acme')}`);
    await page.getByRole('navigation').getByText('/sign-link').waitFor();
    if (process.env.SKILLHELM_SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SKILLHELM_SCREENSHOTS, 'tenants.png') });

    await signIn('bob');
    await upload();
    await sees('You may not do this.');
    expect([await get('bob', 'runs'), await get('bob', 'skills')]).toMatchObject([{ runs: [] }, { total: 1 }]);

    await signIn('grace');
    expect(await get('grace', 'skills')).toMatchObject({ total: 0 });
    await upload();
    await pick();
    await sees(`Done: /invoices/latest?signature=${signatureOf('globex')}`);
    await pick();
    await sees('This conversation has used up its budget.');

    await page.getByRole('button', { name: 'My company' }).click();
    await sees("Your company's data is erased.");
    expect([await get('grace', 'runs'), await get('grace', 'skills')]).toMatchObject([{ runs: [] }, { total: 0 }]);
    expect((await get('ada', 'runs')).runs).toHaveLength(1);
    await signIn('ada');
    await page.getByRole('button', { name: 'My data' }).click();
    await sees('Your conversations are erased.');
    expect([await get('ada', 'runs'), await get('ada', 'skills')]).toMatchObject([{ runs: [] }, { total: 1 }]);
  },
);
