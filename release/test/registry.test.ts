// The meta-package, as the registry serves it after a release.
import { beforeAll, inject } from 'vitest';
import { createConsumer } from './consumer.ts';
import { hostsSuite } from './hosts-suite.ts';
import { metaPackageSuite } from './meta-suite.ts';
import { run } from './programs.ts';

const consumer = createConsumer();

beforeAll(async () => {
  // npm chooses a registry by scope, and this name has none. So its tarball is fetched first.
  const tarball = await run('npm', ['pack', 'skillhelm', '--registry', inject('sources').registry], consumer.folder);
  await consumer.install(`./${tarball.trim()}`);
});

metaPackageSuite(consumer);
hostsSuite(consumer);
