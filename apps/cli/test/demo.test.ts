import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { modelServer, says } from '../../../test-support/model-server.ts';

test.each([
  ['the programs of this machine', {}],
  ['neither bubblewrap nor Python', { PATH: '' }],
])('the demo turns the sample into a report with a chart, with %s', async (_, env) => {
  const { code, json, stderr } = await testProject().run(['demo', '--json'], { env });
  expect(stderr).toContain('a scripted one drives');
  expect([code, json.error]).toEqual([0, undefined]);
  const report = readFileSync(json.report, 'utf8');
  expect(report).toContain('# Monthly revenue rose 46% from 2025-01 to 2025-06');
  expect(report).toContain('| **Total** | **48,084.55** |');
  expect(readFileSync(json.chart, 'utf8')).toContain('<title>2025-06: 9,613.2</title>');
});

test('a model that is set drives the demo, which says what that model left undone', async () => {
  const server = await modelServer(says('I would rather not.'));
  const env = { SKILLHELM_MODEL: 'openai-compatible/test', SKILLHELM_BASE_URL: server.url };
  const { stdout } = await testProject().run(['demo'], { env });
  expect(stdout).toMatch(/^I would rather not\.\n\nReport +not written\n[^]*skillhelm trace \S+\n$/);
});

test.each([
  ['npx skillhelm', { npm_lifecycle_event: 'npx' }],
  ['npm run skillhelm --', { npm_lifecycle_event: 'start', npm_package_name: 'skillhelm' }],
])('a suggested command starts with %s for a user who came that way', async (command, env) => {
  const { flags } = await modelServer(says('Done.'));
  expect((await testProject().run(['demo', ...flags], { env })).stdout).toMatch(
    new RegExp(`^Trace +${command} trace `, 'm'),
  );
});
