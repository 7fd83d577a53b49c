// Python packages in a built app in Chromium. The registry and Pyodide's distribution are servers on loopback.
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sandboxAssetsPlugin } from '@skillhelm/sandbox-browser/vite';
import { chromium, type Browser, type Page } from 'playwright';
import { build, preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { chromiumLaunchOptions, hasChromium } from '../../../test-support/programs.ts';
import { startRegistry, wheel, zip, type Registry } from '../../../test-support/registry.ts';
import { skillText } from '../../../test-support/skills.ts';
import { nativePackage, sharedLibrary } from '../../../test-support/wasm-wheels.ts';

const inline = (spec: string, code: string) => `# /// script\n# dependencies = ["${spec}"]\n# ///\n${code}\n`;
const skills = {
  '/skills/demo/SKILL.md': skillText('demo'),
  '/skills/demo/old.py': inline('greeting<2', 'import greeting; greeting.main()'),
  '/skills/demo/offline.py': inline('shipped', 'import shipped, helper; print("offline")'),
};
const shell = (command: string) => ['shell', { command }];
const script = (path: string) => ['run_skill_script', { skill: 'demo', script: path, args: [] }];

describe.runIf(hasChromium())('in a tab', () => {
  let folder: string;
  let registry: Registry;
  let server: PreviewServer;
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    const greetings = ['1.0', '2.0'].map((version) => ({
      name: 'greeting',
      version,
      source: `def main(): print(${version})`,
    }));
    const others = [nativePackage('fast'), { name: 'shipped', requires: ['helper'] }, { name: 'helper' }];
    registry = await startRegistry({ python: [...greetings, ...others], json: true });
    folder = mkdtempSync(join(tmpdir(), 'skillhelm-test-'));
    mkdirSync(join(folder, 'skill'));
    for (const name of ['SKILL.md', 'offline.py'])
      writeFileSync(join(folder, 'skill', name), skills[`/skills/demo/${name}`]);

    const outDir = join(folder, 'dist');
    const config = {
      root: join(import.meta.dirname, 'tab'),
      logLevel: 'error',
      cacheDir: folder,
      build: { outDir },
    } as const;
    const packages = { skills: [join(folder, 'skill')], index: registry.pythonIndex };
    await build({ ...config, plugins: [sandboxAssetsPlugin({ packages })] });

    // The real builds cannot be made here, so the app's lock file is one for these.
    const builds = [
      [
        'frames',
        'frames-1.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl',
        wheel(nativePackage('frames', 'libsum.so')),
        ['libsum'],
      ],
      ['libsum', 'libsum-1.zip', zip({ 'libsum.so': sharedLibrary }), []],
    ] as const;
    const locked = builds.map(([name, file_name, bytes, depends]) => {
      registry.routes.set(`/pyodide/${file_name}`, bytes);
      return [name, { file_name, depends, sha256: createHash('sha256').update(bytes).digest('hex') }];
    });
    writeFileSync(
      join(outDir, 'skillhelm/pyodide-lock.json'),
      JSON.stringify({ packages: Object.fromEntries(locked) }),
    );

    const headers = { 'content-security-policy': `connect-src 'self' ${registry.url}` };
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers } });
    browser = await chromium.launch(chromiumLaunchOptions);
    page = await browser.newPage();
    await page.goto(server.resolvedUrls!.local[0]!);
  });

  beforeEach(() => void (registry.requests.length = 0));

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    registry?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  function play(calls: unknown[], more: object = {}): Promise<any> {
    const packages = { index: registry.pythonIndex, pyodide: `${registry.url}/pyodide` };
    return page.evaluate((job) => (globalThis as any).play(job), { skills, calls, packages, ...more });
  }

  test('one question gives a run its packages, which outlast a reload, and no other run has them', async () => {
    const parked = await play([script('old.py')]);
    expect(parked.status).toBe('waiting');
    expect(registry.requests).toEqual([]);

    await page.reload();
    const installing = [shell('pip install greeting fast frames'), ['ask_user', { question: 'Go on?' }]];
    const imports = shell('python -c "import fast, frames; print(fast.answer(), frames.answer())" && greeting');
    const { questions, results } = await play([...installing, imports], { resume: parked.runId, answer: 'run' });
    expect(questions).toEqual([expect.stringContaining('Download packages'), 'Go on?']);
    expect([results[0], results[1], results[3]]).toMatchObject([
      { stdout: '1.0\n' },
      { stdout: 'Successfully installed fast-1.0 frames-1.0 greeting-2.0 libsum-1\n' },
      { stdout: '42 42\n2.0\n', stderr: '' },
    ]);

    registry.requests.length = 0;
    const other = await play([shell('pip freeze; pip install fast')], { answer: 'run' });
    expect(other.results).toMatchObject([{ stdout: 'Successfully installed fast-1.0\n' }]);
    expect(registry.requests.map(({ url }) => url)).toEqual(['/simple/fast/']);
  });

  test('what the app has bundled needs no question and no registry, and a refusal downloads nothing', async () => {
    const { questions, results } = await play([script('offline.py'), shell('pip install shipped'), script('old.py')], {
      answer: null,
    });
    expect(results).toMatchObject([
      { stdout: 'offline\n' },
      { stdout: 'Successfully installed helper-1.0 shipped-1.0\n' },
      {
        output: {
          notes: expect.arrayContaining([expect.stringMatching(/old.py of demo are not installed.*not allowed/)]),
        },
      },
    ]);
    expect(questions).toHaveLength(1);
    expect(registry.requests).toEqual([]);
  });
});
