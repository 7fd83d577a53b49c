import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { build, preview } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { chromiumLaunchOptions } from './programs.ts';

export interface ViteApp {
  /**
   * Serves the build and opens it with empty storage. `problems` gathers errors, and requests to other origins.
   * `cut` breaks every connection to the server.
   */
  open(options?: BrowserContextOptions): Promise<{ page: Page; url: string; problems: string[]; cut: () => void }>;
  /** Saves pictures, wide and narrow, light and dark, into the folder that `SKILLHELM_SCREENSHOTS` names, if it is set. */
  screenshot(page: Page, name: string): Promise<void>;
}

/** Builds the app at `root` with its own configuration, once for the enclosing suite. */
export function viteApp(root: string): ViteApp {
  let outDir: string;
  let browser: Browser;

  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), 'skillhelm-test-'));
    await build({ root, logLevel: 'error', build: { outDir } });
    browser = await chromium.launch(chromiumLaunchOptions);
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(outDir, { recursive: true, force: true });
  });

  return {
    async open(options) {
      const server = await preview({
        root,
        logLevel: 'error',
        build: { outDir },
        preview: { host: '127.0.0.1', port: 0 },
      });
      const url = server.resolvedUrls?.local[0] ?? '';
      const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, ...options });
      onTestFinished(() => context.close().then(() => server.close()));
      context.setDefaultTimeout(200_000);

      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(error.error().message));
      context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      context.on('request', (request) => {
        if (request.url().startsWith('http') && !request.url().startsWith(url)) problems.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(url);
      return { page, url, problems, cut: () => (server.httpServer as Server).closeAllConnections() };
    },
    async screenshot(page, name) {
      const folder = process.env.SKILLHELM_SCREENSHOTS;
      const size = page.viewportSize();
      if (!folder || !size) return;
      for (const width of [390, 1280]) {
        for (const colorScheme of ['dark', 'light'] as const) {
          await page.setViewportSize({ width, height: 860 });
          await page.emulateMedia({ colorScheme });
          const path = join(folder, `${basename(root)}-${name}-${width}-${colorScheme}.png`);
          await page.screenshot({ path, fullPage: true });
        }
      }
      await page.setViewportSize(size);
    },
  };
}
