// Each package alone, from the registry, does the job of its name in jobs/packages.
import { globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { publishedPackages, repository } from '../../scripts/packages.ts';
import { available, hasChromium } from '../../test-support/programs.ts';
import { findTemporal, namedOrNewTemporal } from '../../test-support/scale/temporal-server.ts';
import { createConsumer, pinned, type Consumer } from './consumer.ts';
import { visitViteApp } from './pages.ts';
import { node20 } from './programs.ts';

const peers: Record<string, string[]> = {
  models: pinned('@ai-sdk/openai-compatible'),
  'sandbox-browser': pinned('vite'),
  'sandbox-core': pinned('just-bash'),
  temporal: pinned('@temporalio/activity', '@temporalio/client', '@temporalio/worker', '@temporalio/workflow'),
  'ui-react': pinned('react', 'react-dom', '@types/react', '@types/react-dom'),
  'ui-vue': pinned('vue'),
};

const heavyLibraries = ['react', 'vue', 'vite', 'pg', 'pyodide', '@temporalio/client', '@huggingface/transformers'];

async function installAlone(name: string): Promise<Consumer> {
  const consumer = createConsumer();
  await consumer.install(`@skillhelm/${name}`, ...(peers[name] ?? []));
  const asked = [...(peers[name] ?? []), ...(name === 'cli' ? ['pyodide@'] : [])];
  const unasked = heavyLibraries.filter((library) => !asked.some((spec) => spec.startsWith(`${library}@`)));
  expect(consumer.installed().filter((library) => unasked.includes(library))).toEqual([]);
  return consumer;
}

async function doJob(consumer: Consumer, name: string, { node = 'node', args = [] as string[] } = {}): Promise<void> {
  const [job] = globSync(`packages/${name}.{js,ts}`, { cwd: join(repository, 'release/jobs') });
  if (!job) throw new Error(`Write a job for ${name} in release/jobs/packages.`);
  await consumer.run(node, job, ...args);
  await consumer.typeCheck(job);
}

describe.concurrent('alone', () => {
  const withOwnTest = ['skillhelm', 'skill-parser', 'validator', 'catalog', 'sandbox-browser', 'temporal'];
  const others = publishedPackages()
    .map(({ folder }) => basename(folder))
    .filter((name) => !withOwnTest.includes(name));

  test.for(others)('%s does its job, and brings no heavy library unasked', async (name) => {
    await doJob(await installAlone(name), name);
  });

  test.for(['skill-parser', 'validator', 'catalog'])('%s does its job, also on Node 20', async (name) => {
    const consumer = await installAlone(name);
    await doJob(consumer, name);
    if (available(node20, 'Node 20, anywhere on PATH')) await doJob(consumer, name, { node: node20 });
  });

  test('the parser brings only yaml', async () => {
    expect((await installAlone('skill-parser')).installed()).toEqual(['@skillhelm/skill-parser', 'yaml']);
  });

  test.runIf(hasChromium())('sandbox-browser runs a command in a Vite app', async () => {
    await visitViteApp(await installAlone('sandbox-browser'), 'sandbox-app', async (page) => {
      expect(await page.locator('#result:not(:empty)').textContent()).toBe('HELLO\n');
    });
  });

  test.runIf(available(findTemporal(), "Temporal's command line"))('temporal completes a run on a worker', async () => {
    const consumer = await installAlone('temporal');
    const server = await namedOrNewTemporal();
    await doJob(consumer, 'temporal', { args: [server.address] }).finally(() => server.dispose());
  });
});
