// `npm install git+URL`, which builds the workspace and installs its root.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, inject, test } from 'vitest';
import { repository } from '../../scripts/packages.ts';
import { createConsumer } from './consumer.ts';
import { metaPackageSuite } from './meta-suite.ts';

const consumer = createConsumer();

beforeAll(() => consumer.install(`git+${pathToFileURL(inject('sources').gitFolder).href}`));

test('it holds our packages with the files that they load by path, and nothing else of the repository', () => {
  const cwd = join(consumer.folder, 'node_modules/skillhelm');
  expect(globSync('*', { cwd, exclude: ['node_modules'] }).sort()).toEqual([
    'LICENSE',
    'README.md',
    'bundle',
    'package.json',
  ]);
  expect(consumer.installed().filter((name) => name.startsWith('@skillhelm/'))).toEqual([]);

  const loadedByPath = [
    'sandbox-node/dist/{guest,syntax}/*.js',
    'sandbox-core/dist/guest.js',
    'temporal/dist/workflow.js',
  ];
  const bundled = globSync(loadedByPath, { cwd: join(cwd, 'bundle/node_modules/@skillhelm') });
  expect(bundled.sort()).toEqual(globSync(loadedByPath, { cwd: join(repository, 'packages') }).sort());
  expect(bundled).toContain('temporal/dist/workflow.js');
});

metaPackageSuite(consumer);
