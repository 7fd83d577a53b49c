// Plays a job in Chromium, through the browser's `createRuntime` with default settings.
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sandboxAssetsPlugin } from '@skillhelm/sandbox-browser/vite';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromiumLaunchOptions } from '../../test-support/programs.ts';
import type { Call, Played } from './scripted.ts';
import type { playHere } from './tab/page.ts';

let opening: Promise<{ page: Page; close(): Promise<void> }> | undefined;

async function open(outDir: string): NonNullable<typeof opening> {
  const config = { root: join(import.meta.dirname, 'tab'), logLevel: 'error', build: { outDir } } as const;
  await build({ ...config, plugins: [sandboxAssetsPlugin()] });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(chromiumLaunchOptions);
  const page = await browser.newPage();
  // A company's mirror may lack PyPI's CORS header, and have a certificate that only Node was told of.
  await page.route(/^https:\/\/(pypi\.org|files\.pythonhosted\.org)\//, async (route) => {
    const response = await fetch(route.request().url(), { headers: { accept: route.request().headers().accept! } });
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, body, headers: { 'access-control-allow-origin': '*' } });
  });
  await page.goto(server.resolvedUrls!.local[0]!);
  return { page, close: () => browser.close().then(() => server.close()) };
}

/** A tab has no named folder, so the run's artifacts are written to `workspace`. */
export async function playInTab(
  out: string,
  { roots = [], workspace }: { roots?: string[]; workspace?: string },
  calls: Call[],
): Promise<Played> {
  const { page } = await (opening ??= open(join(out, 'tab')));
  const skills = roots.flatMap((cwd) =>
    globSync('**', { cwd })
      .filter((path) => statSync(join(cwd, path), { throwIfNoEntry: false })?.isFile())
      .map((path) => [path, readFileSync(join(cwd, path), 'base64')]),
  );
  const { artifacts, ...played } = await page.evaluate(
    (json) =>
      (globalThis as unknown as { playHere: typeof playHere }).playHere(...(JSON.parse(json) as [never, never])),
    JSON.stringify([Object.fromEntries(skills), calls]),
  );
  for (const [name, base64] of workspace ? Object.entries(artifacts) : []) {
    mkdirSync(dirname(join(workspace!, name)), { recursive: true });
    writeFileSync(join(workspace!, name), base64, 'base64');
  }
  return played;
}

export async function closeTab(): Promise<void> {
  await (await opening)?.close();
}
