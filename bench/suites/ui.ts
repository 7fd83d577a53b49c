// A production build in Chromium shows a chat and a timeline of a 5,000-event run, and a picker over 10,000 skills.
// Nodes are all nodes, text included. A reply then streams through the run store one token at a time, and each token
// is rendered and laid out before the next. A warm-up comes first, so that compiling does not flatter the ratio.
// A thousand tokens cost ten times the median of their ten hundreds, which keeps other load on the machine out.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { measureLibrary } from '../../test-support/browser-size.ts';
import { chromiumLaunchOptions } from '../../test-support/programs.ts';
import { bundleBudgets } from '../../test-support/size-budgets.ts';
import { median, milliseconds, report } from '../figure.ts';
import type { stream } from '../ui/page.ts';

const core = await measureLibrary('ui-core');
report({ work: 'All of `ui-core` with its dependencies, gzipped', ours: `${(core / 1000).toFixed(1)} kB`, result: '' });
for (const framework of ['react', 'vue']) {
  const size = await measureLibrary(`ui-${framework}`, [framework, /^@skillhelm\/ui-core/]);
  const ours = `${(size / 1000).toFixed(1)} kB`;
  report({
    work: `\`ui-${framework}\` beyond \`ui-core\`, gzipped`,
    ours,
    result: ours,
    target: { text: `at most ${bundleBudgets.uiBinding / 1000} kB`, met: size <= bundleBudgets.uiBinding },
  });
}

const outDir = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const config = { root: join(import.meta.dirname, '../ui'), logLevel: 'error', build: { outDir } } as const;
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumLaunchOptions);
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]!);
  const run: typeof stream = (...args) =>
    page.evaluate((given) => (globalThis as unknown as { stream: typeof stream }).stream(...given), args);

  for (const renderer of ['React', 'Vue', 'DOM'] as const) {
    const { nodes } = await run(renderer, 'Markdown', 2000);
    report({
      work: `${renderer}: nodes with 10,000 skills and a 5,000-event run`,
      ours: nodes.toLocaleString('en'),
      result: nodes.toLocaleString('en'),
      target: { text: 'under 3,000', met: nodes < 3000 },
    });
    for (const prose of ['Markdown', 'one paragraph'] as const) {
      const { hundreds } = await run(renderer, prose, 10_000);
      const [first, last] = [median(hundreds.slice(0, 10)) * 10, median(hundreds.slice(-10)) * 10];
      report({
        work: `${renderer}: the last 1,000 of 10,000 streamed tokens (${prose})`,
        ours: milliseconds(last),
        peer: `the first 1,000 ${milliseconds(first)}`,
        result: `${(last / first).toFixed(2)}×`,
        target: { text: 'at most 2×', met: last / first <= 2 },
      });
    }
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}
