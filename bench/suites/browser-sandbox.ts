// Times calls in the `iframe` tier in Chromium, in a built page on loopback, by the page's own clock. The baseline is a
// bare sandboxed iframe that starts a worker and hears from it. Each call is timed after a pause as a model's turn
// would give, which is when a guest starts ahead, and again straight after, when that guest is not ready.
// The first Python call is made in a new browser profile, so it includes fetching Pyodide and making the snapshot.
// With a package it also includes `pip install`, of a wheel that the build has taken from the registry and serves on
// loopback. A later call is the same command without that, in the same session, whose files are in OPFS.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sandboxAssetsPlugin } from '@skillhelm/sandbox-browser/vite';
import { chromium, type Page } from 'playwright';
import { build, preview } from 'vite';
import { chromiumLaunchOptions } from '../../test-support/programs.ts';
import type { Contender, time } from '../browser-sandbox/page.ts';
import { median, milliseconds, report, reportSpeedup } from '../figure.ts';

const typed = { rounds: 11, pauseMilliseconds: 200 };
const python = { rounds: 3, pauseMilliseconds: 1500 };
const packages = ['openpyxl', 'numpy'] as const;

const outDir = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const config = { root: join(import.meta.dirname, '../browser-sandbox'), logLevel: 'error', build: { outDir } } as const;
await build({ ...config, plugins: [sandboxAssetsPlugin({ packages: { with: packages } })] });
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumLaunchOptions);
const times = new Map<string, number[]>();

async function openPage(): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]!);
  return page;
}

/** Makes the call once for each label, and records its time under that. */
async function record(page: Page, contender: Contender, ...labels: string[]): Promise<void> {
  const results = await page.evaluate(
    (names) => (globalThis as unknown as { time: typeof time }).time(...names),
    labels.map(() => contender),
  );
  for (const [index, label] of labels.entries()) times.set(label, [...(times.get(label) ?? []), results[index]!]);
}

const page = await openPage();
for (let round = 0; round < typed.rounds; round++) {
  for (const contender of ['bare', 'first', 'javascript', 'typescript'] as const) {
    await sleep(typed.pauseMilliseconds);
    await record(page, contender, contender, `${contender} again`);
  }
}
await page.close();

for (let round = 0; round < python.rounds; round++) {
  const fresh = await openPage();
  await record(fresh, 'python', 'first python');
  await sleep(python.pauseMilliseconds);
  await record(fresh, 'python', 'python', 'python again');
  await fresh.close();
}
for (const name of packages.flatMap((each) => Array.from({ length: python.rounds }, () => each))) {
  const fresh = await openPage();
  await record(fresh, name, `first ${name}`);
  await sleep(python.pauseMilliseconds);
  await record(fresh, name, name);
  await fresh.close();
}
await browser.close();
await server.close();
rmSync(outDir, { recursive: true });

const timeOf = (label: string): number => median(times.get(label)!);
const typedCalls = {
  javascript: 'A typed call in the browser, guest started ahead',
  'javascript again': 'The same with no guest ready',
  'typescript again': 'The same in TypeScript',
  first: "A sandbox's first call, which also makes the iframe",
};
for (const [label, work] of Object.entries(typedCalls)) {
  const ratio = timeOf(label) / timeOf('bare');
  report({
    work,
    ours: milliseconds(timeOf(label)),
    peer: `bare iframe and worker ${milliseconds(timeOf('bare'))}`,
    result: `${ratio.toFixed(2)}× the time`,
    target: { text: 'at most 2×', met: ratio <= 2 },
  });
}
const firstCall = { name: 'the first call', time: timeOf('first python') };
reportSpeedup('A later Python call in the browser, guest started ahead', timeOf('python'), firstCall, 5);
reportSpeedup('The same with no guest ready', timeOf('python again'), firstCall, 5);
for (const name of packages) {
  const first = { name: 'the first call', time: timeOf(`first ${name}`) };
  reportSpeedup(`A later Python call in the browser with ${name}, guest started ahead`, timeOf(name), first, 10);
}
