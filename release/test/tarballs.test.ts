// The tarballs that a clone makes, installed with no registry that has our packages.
import { join } from 'node:path';
import { inject, test } from 'vitest';
import { createConsumer } from './consumer.ts';
import { expectDemo } from './meta-suite.ts';
import { run } from './programs.ts';

const { tarballs, rootTarball, registry } = inject('sources');
const noneOfOurs = `--@skillhelm:registry=${registry}nowhere/`;

test('those of `npm run tarballs` install together', async () => {
  const consumer = createConsumer();
  await run('npm', ['install', noneOfOurs, ...tarballs], consumer.folder);
  await consumer.run('node', 'meta/node.ts');
  await consumer.run('node', 'packages/skill-parser.js');
  await expectDemo(consumer);
});

test('that of `npm pack` gives a global command', async () => {
  const consumer = createConsumer();
  const prefix = join(consumer.folder, '../global');
  await run(
    'npm',
    ['install', noneOfOurs, '--global', '--ignore-scripts', '--prefix', prefix, rootTarball],
    consumer.folder,
  );
  await expectDemo(consumer, join(prefix, 'bin/skillhelm'));
});
