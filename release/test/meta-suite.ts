import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readManifest, repository } from '../../scripts/packages.ts';
import { available, hasChromium } from '../../test-support/programs.ts';
import { pinned, type Consumer } from './consumer.ts';
import { visitServer, visitViteApp } from './pages.ts';
import { node20 } from './programs.ts';

const command = 'node_modules/.bin/skillhelm';

export async function expectDemo(consumer: Consumer, program = command): Promise<void> {
  const printed = await consumer.run(program, 'demo', '--json');
  const { status, report, chart } = JSON.parse(printed) as { status: string; report: string; chart: string };
  expect(status).toBe('completed');
  expect(readFileSync(report, 'utf8')).toContain('chart.svg');
  expect(readFileSync(chart, 'utf8')).toContain('<svg');
}

/** What must hold wherever `skillhelm` is installed. The tests run in order: the last ones add peers. */
export function metaPackageSuite(consumer: Consumer): void {
  test('the jobs use every subpath', () => {
    const jobs = globSync(`${consumer.folder}/{meta,web-app}/*.ts`).map((path) => readFileSync(path, 'utf8'));
    const { exports } = readManifest(join(repository, 'packages/skillhelm'));
    const specifiers = Object.keys(exports).map((subpath) => join('skillhelm', subpath));
    expect(specifiers.filter((name) => !jobs.some((job) => new RegExp(`['"]${name}['"]`).test(job)))).toEqual([]);
  });

  test.for(['node', 'skills', 'mcp'])('the job "%s" runs, and its types check', async (job) => {
    await consumer.run('node', `meta/${job}.ts`);
    await consumer.typeCheck(`meta/${job}.ts`);
  });

  test('a missing optional peer names what to install', async () => {
    await consumer.run('node', 'meta/missing-peers.ts');
  });

  test('the command runs the demo', () => expectDemo(consumer));

  test('the command installs a skill', async () => {
    const printed = await consumer.run(command, 'add', './skills/greet', '--dir', 'added', '--yes', '--json');
    expect(JSON.parse(printed)).toMatchObject({ installed: [{ name: 'greet' }] });
  });

  test('the command serves MCP', async () => {
    await consumer.run('node', 'meta/serve.ts');
  });

  test('the command prints its completion script', async () => {
    expect(await consumer.run(command, 'completion', 'bash')).toMatch(/^complete .*skillhelm$/m);
  });

  test.for(['hello.py', 'hello.sh'])('the command runs %s on a portable engine', async (script) => {
    const printed = await consumer.run(command, 'exec', 'greet', script, '--sandbox', 'process', '--', 'Ada');
    expect(printed).toBe('Hello, Ada\n');
  });

  test.runIf(hasChromium())('the command serves Studio', async () => {
    await visitServer(consumer, ['skillhelm', 'studio', '--no-open', '--json'], async (page) => {
      await page.getByRole('link', { name: 'Skills', exact: true }).click();
      await page.getByText('Greets a person by name').first().waitFor();
    });
  });

  test.runIf(available(node20, 'Node 20, anywhere on PATH'))('Node 20 gets a message, not a crash', async () => {
    const failure = { code: 1, message: expect.stringMatching(/needs Node 22\.18 or later, and this is Node 20\./) };
    await expect(consumer.run(node20!, command, 'demo')).rejects.toMatchObject(failure);
    await consumer.run(node20!, 'meta/old-node.js');
  });

  test('a toolset serves each framework', async () => {
    await consumer.install(...pinned('ai', '@openai/agents', '@langchain/core', '@langchain/langgraph', 'zod'));
    await consumer.run('node', 'meta/frameworks.ts');
  });

  test.runIf(hasChromium())('a Vite app bundles the browser entries, and runs a skill', async () => {
    await consumer.install(...pinned('vite', 'vue', 'react', 'react-dom', '@types/react', '@types/react-dom'));
    await visitViteApp(consumer, 'web-app', async (page) => {
      for (const view of ['#dom', '#react', '#vue']) {
        await page
          .locator(view)
          .getByText(/The script said: .*Hello, Ada/)
          .waitFor();
      }
      expect(await page.locator('#skills').textContent()).toBe('greet, refunds: 0 findings');
      expect(await page.evaluate(() => document.styleSheets[0]?.cssRules[0]?.cssText)).toContain('skillhelm');
    });
  });
}
