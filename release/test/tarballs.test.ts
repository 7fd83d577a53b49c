// The tarballs that a clone makes, installed with no registry that has our packages.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { repository } from '../../scripts/packages.ts';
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

test('`npm run add` installs one package with only the siblings that it needs', async () => {
  const consumer = createConsumer();
  await run('npm', ['--prefix', repository, 'run', 'add', noneOfOurs, '--', 'validator'], consumer.folder);
  const ours = consumer.installed().filter((name) => name.includes('skillhelm'));
  expect(ours).toEqual(['@skillhelm/core', '@skillhelm/skill-parser', '@skillhelm/validator']);
  expect(readdirSync(join(consumer.folder, 'vendor/skillhelm'))).toHaveLength(ours.length);
  await run('npm', ['ci', noneOfOurs], consumer.folder);
  await consumer.run('node', 'packages/validator.js');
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
