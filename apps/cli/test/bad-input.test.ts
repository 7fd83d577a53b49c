import { globSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject, type CommandResult } from '../../../test-support/cli.ts';
import { chatChunk, events, modelServer, refuses, says } from '../../../test-support/model-server.ts';

const quick = { 'skillhelm.config.json': '{"limits": {"modelRetries": 1}}' };
const key = 'a1b2c3d4-e5f6-secret';

function expectOneLine(result: CommandResult, exitCode: number, code: string, remedy: RegExp) {
  const errors = result.stderr.split('\n').filter((line) => line.startsWith('error: '));
  expect(errors).toEqual([expect.stringMatching(remedy)]);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect([result.code, result.json.error.code]).toEqual([exitCode, code]);
}

function everythingStored(folder: string) {
  const paths = globSync(`${folder}/**/*`).filter((path) => statSync(path).isFile());
  return paths.map((path) => readFileSync(path, 'latin1')).join('\n');
}

test.each([
  [['run', 'Hi'], 2, 'USAGE', /--model PROVIDER\/ID/],
  [['run', ' ', '--model', 'ollama/x'], 2, 'USAGE', /prompt is empty/],
  [['run', 'Hi', '--model', 'gpt-5'], 2, 'INVALID_OPTION', /PROVIDER\/ID/],
  [['run', 'Hi', '--model', 'anthropic/x'], 1, 'MODEL_KEY_MISSING', /Set ANTHROPIC_API_KEY/],
  [['run', 'Hi', '--file', 'none.csv'], 1, 'FILE_NOT_FOUND', /none\.csv does not exist/],
  [['run', 'Hi', '--timeout', 'soon'], 2, 'USAGE', /a number above 0/],
  [['resume', 'none'], 1, 'RUN_NOT_FOUND', /skillhelm runs/],
  [['resume', 'none', '--answer', 'yes'], 2, 'USAGE', /Give JSON/],
  [['resume', 'none', '--answer', '{"a": 1,}'], 2, 'USAGE', /at position 8/],
  [['exec', 'none', 'main', '--input', ''], 2, 'USAGE', /It is empty/],
  [['run', 'Hi', '--input', '['.repeat(2000) + ']'.repeat(2000)], 2, 'USAGE', /levels deep/],
])('%j', async (args, exitCode, code, remedy) => {
  expectOneLine(await testProject().run([...args, '--json']), exitCode, code, remedy);
});

test('a missing root', async () => {
  const server = await modelServer(says('Hi'));
  const result = await testProject().run(['run', 'Hi', '--root', 'nowhere', '--json', ...server.flags]);
  expectOneLine(result, 1, 'ROOT_NOT_FOUND', /nowhere/);
  expect(server.requests).toEqual([]);
});

test('a wrong key, which is stored and shown nowhere, though the server and the prompt quote it', async () => {
  const server = await modelServer(refuses(401, `${key} is wrong`));
  const project = testProject();
  const result = await project.run(['run', `Is ${key} valid?`, '--json', ...server.flags], {
    env: { OPENAI_COMPATIBLE_API_KEY: key },
  });
  expectOneLine(result, 1, 'MODEL_AUTH', /Set OPENAI_COMPATIBLE_API_KEY/);
  expect(server.requests).toHaveLength(1);
  expect(everythingStored(project.userHome)).toContain('Is [redacted OPENAI_COMPATIBLE_API_KEY] valid?');
  expect(result.stdout + result.stderr + everythingStored(project.userHome)).not.toContain(key);
});

test('an unreachable endpoint', async () => {
  const server = await modelServer();
  await server.close();
  expectOneLine(
    await testProject().run(['run', 'Hi', '--json', ...server.flags]),
    1,
    'MODEL_UNREACHABLE',
    /that the server is running/,
  );
});

test.each([
  ['a rate limit', refuses(429, 'Slow down', { 'retry-after': '0' }), 'MODEL_RATE_LIMITED'],
  ['a stream cut short', events([chatChunk({ content: 'Half a' })], 'drop'), 'MODEL_STREAM_CUT'],
])('%s is tried again, and then reported', async (_, failure, code) => {
  const passing = await modelServer(failure, says('Whole.'));
  expect((await testProject(quick).run(['run', 'Hi', '--json', ...passing.flags])).json.output).toBe('Whole.');

  const lasting = await modelServer(failure);
  expectOneLine(
    await testProject(quick).run(['run', 'Hi', '--json', ...lasting.flags]),
    1,
    code,
    /skillhelm resume \S+/,
  );
  expect(lasting.requests).toHaveLength(2);
});

test('a server that never answers', async () => {
  const server = await modelServer(() => {});
  const project = testProject({ 'skillhelm.config.json': '{"limits": {"modelSilenceSeconds": 0.3}}' });
  expectOneLine(await project.run(['run', 'Hi', '--json', ...server.flags]), 1, 'MODEL_STALLED', /modelSilenceSeconds/);
});

test('a file that answers a question is held to artifactBytes before it is read', async () => {
  const project = testProject({ 'skillhelm.config.json': '{"limits": {"artifactBytes": 4}}', 'big.txt': '12345' });
  const result = await project.run(['resume', 'none', '--answer-file', 'big.txt', '--json']);
  expectOneLine(result, 1, 'LIMIT_EXCEEDED', /artifactBytes/);
});
