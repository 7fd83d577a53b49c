import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { strictServer } from '../../../test-support/strict-server.ts';

test('a run shows reasoning, each warning once, and its cost, which trace has too', async () => {
  const server = await strictServer('anthropic', (_, step) =>
    step === 0 ? { calls: [{ name: 'list_files', input: {} }] } : { text: 'Done.' },
  );
  const prices = { input: 10, cachedInput: 1, output: 50 };
  const config = {
    modelSettings: { seed: 1, models: { [server.model]: { prices } } },
    providerOptions: { anthropic: { metadata: { userId: 'ann' } } },
  };
  const project = testProject({ 'skillhelm.config.json': JSON.stringify(config) });
  const run = () => project.run(['run', 'Hi', ...server.flags, '--reasoning', 'low'], { env: server.env });

  const { stdout, stderr } = await run();
  const totals = '2,000 tokens in (800 cached), 200 out, $0.0228';
  expect([stdout, server.refusals]).toEqual(['Done.\n', []]);
  expect(stderr).toContain('Thought 0.\n');
  expect(stderr.match(/seed is not supported/g)).toHaveLength(1);
  expect(stderr).toContain(totals);
  const trace = await project.run(['trace', /Run (\S+)/.exec(stderr)![1]!]);
  expect(trace.stdout).toContain('1,000 (800 cached) → 100, $0.0078');
  expect(trace.stdout).toContain(totals);

  expect(server.accepted[0]?.body.output_config).toEqual({ effort: 'low' });
  expect(server.accepted[0]?.body.metadata).toBeUndefined();
  await project.run(['trust', '--config']);
  await run();
  expect(server.accepted[2]?.body.metadata).toEqual({ user_id: 'ann' });
});

test('the model is told where its JSON breaks, and a price that nobody knows is said to be unknown', async () => {
  const server = await modelServer(calls('list_files', '{"path": here}'), says('Sorry.'));
  const { stderr } = await testProject().run(['run', 'Hi', ...server.flags]);
  expect(server.requests[1]?.body.messages.at(-1).content).toMatch(/not valid JSON: Unexpected token 'h'/);
  expect(stderr).toContain('22 tokens in, 14 out, cost unknown');
});
