// The built package in a real page, on OPFS, with packs and sites that Node made and a loopback server serves.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openCatalog } from '@skillhelm/catalog/node';
import { nodeFiles } from '@skillhelm/core/node';
import { chromium, type Browser } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { chromiumLaunchOptions, hasChromium } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { serveFolder, write } from '../../../test-support/sources.ts';
import { generateSigningKeys, packSkills, writeSite } from '../src/index.ts';
import { tarOf, zipOf } from './support.ts';

// What page/main.js puts on the window.
declare const files: any, installer: any, list: any, toErrorInfo: any;

describe.runIf(hasChromium())('in Chromium', () => {
  let browser: Browser;
  let outDir: string;

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'skillhelm-page-'));
    await build({ root: join(import.meta.dirname, 'page'), configFile: false, logLevel: 'error', build: { outDir } });
    browser = await chromium.launch(chromiumLaunchOptions);
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(outDir, { recursive: true, force: true });
  });

  /** The page, and a second origin for skills to come from. */
  async function openApp() {
    const app = await serveFolder(outDir);
    const published = tempFolder();
    const { url } = await serveFolder(published);
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    async function newTab() {
      const tab = await context.newPage();
      await tab.goto(`${app.url}/index.html`);
      return tab;
    }
    return { page: await newTab(), newTab, published, url, requests: app.requests };
  }

  const catalogOf = (version = '1') =>
    openCatalog({
      roots: [
        tempFolder({
          'report/SKILL.md': skillText('report', { frontmatter: 'dependencies: [天气]' }),
          'report/v': version,
          '天气/SKILL.md': skillText('天气'),
        }),
      ],
    });

  test('a signed pack made in Node installs and verifies, and jszip loads only then', async () => {
    const { page, newTab, published, url, requests } = await openApp();
    const { privateKey, publicKey } = await generateSigningKeys();
    const pack = await packSkills(await catalogOf(), ['report'], { privateKey });
    write(published, { 'kit.zip': pack.bytes });
    expect(await page.evaluate(() => installer().list())).toEqual([]);

    const loadedJszip = () => requests.some((path) => path.includes('jszip'));
    expect(loadedJszip()).toBe(false);

    const signatures = { trustedKeys: [publicKey], unsigned: 'deny' };
    const result = await page.evaluate((given) => installer(given).add(`${given.url}/kit.zip`), { signatures, url });
    expect(result.installed).toMatchObject(pack.skills.map(({ name, digest }) => ({ name, digest })));
    expect(loadedJszip()).toBe(true);

    const later = await newTab();
    expect(await later.evaluate(() => list())).toEqual(['report installed', '天气 installed']);
    expect(await later.evaluate(() => installer().verify())).toMatchObject({ ok: true, checked: ['report', '天气'] });
    await later.evaluate(() => files.write('/skills/report/v', 'Edited.'));
    expect(await later.evaluate(() => installer().verify())).toMatchObject({ problems: [{ file: 'v' }] });
    await later.evaluate(() => installer().remove(['report'], { force: true }));
    expect(await later.evaluate(() => list())).toEqual(['天气 installed']);
  });

  test('installs bytes, a File and a .tar.gz from two tabs at once, and refuses what it cannot take', async () => {
    const { page, newTab, published, url } = await openApp();
    const other = await newTab();
    const zipNamed = async (name: string) => [...(await zipOf({ 'SKILL.md': skillText(name) }))];
    const tar = await tarOf({ 'c/SKILL.md': skillText('c') });
    write(published, { 'c.tar.gz': tar, 'cut.tar.gz': tar.subarray(0, -6), 'out.zip': await zipOf({ '../x': '' }) });
    const [a, b] = [await zipNamed('a'), await zipNamed('b')];
    await Promise.all([
      page.evaluate((bytes) => installer().add(new Uint8Array(bytes)), a),
      other.evaluate((bytes) => installer().add(new File([new Uint8Array(bytes)], 'b.skill')), b),
      other.evaluate((address) => installer().add(new URL(address)), `${url}/c.tar.gz`),
    ]);
    expect(await page.evaluate(() => installer().verify())).toMatchObject({ ok: true, checked: ['a', 'b', 'c'] });

    const refusal = async (source: string) =>
      (await page.evaluate((text) => installer().add(text).catch(toErrorInfo), source)).code;
    expect(await refusal(`${url}/cut.tar.gz`)).toBe('ARCHIVE_INVALID');
    expect(await refusal(`${url}/out.zip`)).toBe('PATH_OUTSIDE');
    expect(await refusal(`git+${url}/tools`)).toBe('SOURCE_UNSUPPORTED');
  });

  test('installs from a site, and completes an update whose tab was closed between two moves', async () => {
    const { page, newTab, published, url } = await openApp();
    const publish = async (version: string) =>
      writeSite(await catalogOf(version), ['report'], { out: { files: nodeFiles(), path: published } });
    await publish('1');
    await page.evaluate((site) => installer().add(site, { skills: ['report'] }), url);

    await publish('2');
    await page.evaluate(
      () =>
        new Promise((stalled) => {
          const rename = (from: string, to: string) =>
            to === '/skills/report' ? new Promise(() => stalled(true)) : files.rename(from, to);
          void installer({ files: { ...files, rename } }).update();
        }),
    );
    await page.close();

    const later = await newTab();
    expect(await later.evaluate(() => list())).toEqual(['天气 installed']);
    expect(await later.evaluate(() => installer().verify())).toMatchObject({ ok: true, checked: ['report', '天气'] });
    expect(await later.evaluate(async () => new TextDecoder().decode(await files.read('/skills/report/v')))).toBe('2');
  });
});
