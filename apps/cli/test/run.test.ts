import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, chatChunk, events, modelServer, refuses, says } from '../../../test-support/model-server.ts';
import { skillText } from '../../../test-support/skills.ts';

const files = { 'mine/greet/SKILL.md': skillText('greet', { body: 'Greet warmly.' }), 'notes.txt': 'attached' };
const stalls = events([chatChunk({ content: 'Thinking' })], 'stall');

test('run streams the text, shows each step, attaches files, and is listed afterwards', async () => {
  const server = await modelServer(calls('activate_skill', { name: 'greet' }), says('Hello ', '\x1b[2Jthere.'));
  const project = testProject(files);
  const { code, stdout, stderr } = await project.run([
    'run',
    'Greet me',
    '--root',
    'mine',
    '--file',
    'notes.txt',
    '--run-id',
    'one',
    ...server.flags,
  ]);

  expect({ code, stdout }).toEqual({ code: 0, stdout: 'Hello \\u001b[2Jthere.\n' });
  expect(stderr).toMatch(/^Run one\n→ activate_skill name=greet\n {2}✓ /);
  expect(readFileSync(`${/Files are in (.*)/.exec(stderr)?.[1]}/notes.txt`, 'utf8')).toBe('attached');
  expect(JSON.stringify(server.requests[1]?.body)).toContain('Greet warmly.');
  expect((await project.run(['runs', '--json'])).json.runs).toMatchObject([
    { runId: 'one', status: 'completed', usage: { inputTokens: 22, outputTokens: 14 } },
  ]);
  expect((await project.run(['runs'])).stdout).toMatch(/one +completed +\d{4}-\d\d-\d\d \d\d:\d\d +36 +Greet me/);
});

test('the prompt can come from standard input, and the answer can be held to a schema', async () => {
  const server = await modelServer(says('{"total": 3}'));
  const project = testProject({ 'schema.json': '{"type": "object", "required": ["total"]}' });
  const result = await project.run(['run', '-', '--output-schema', 'schema.json', '--json', ...server.flags], {
    stdin: 'Add up\n',
  });
  expect(result.json).toMatchObject({ status: 'completed', output: { total: 3 } });
  expect(JSON.stringify(server.requests[0]?.body)).toContain('Add up');
});

test.each([
  ['"Blue"', 'Blue'],
  ['null', 'declined'],
])('a question parks the run, and resume --answer %s needs neither model nor roots', async (answer, told) => {
  const server = await modelServer(
    calls('ask_user', { question: 'Colour?' }),
    calls('activate_skill', { name: 'greet' }),
    says('Done.'),
  );
  const project = testProject(files);
  const first = await project.run(['run', 'Paint', '--root', 'mine', '--json', ...server.flags], {
    env: { OPENAI_COMPATIBLE_API_KEY: 'first' },
  });
  expect([first.code, first.json.status, first.json.question.message]).toEqual([3, 'waiting', 'Colour?']);
  expect(first.stderr).toContain(`skillhelm resume ${first.json.runId} --answer`);

  const env = { OPENAI_COMPATIBLE_API_KEY: 'second', SKILLHELM_MODEL: 'ollama/other' };
  const second = await project.run(['resume', first.json.runId, '--answer', answer, '--json'], { env });
  expect([second.code, second.json.output]).toEqual([0, 'Done.']);
  expect(server.requests[1]?.body.messages.at(-1).content).toContain(told);
  expect(server.requests[2]?.body.messages.at(-1).content).toContain('Greet warmly.');
  expect(server.requests[2]?.headers.authorization).toBe('Bearer second');
});

test('a run that failed on the model goes on with resume, even if its root is gone', async () => {
  const server = await modelServer(refuses(401, 'No'), says('Now it works.'));
  const project = testProject(files);
  expect((await project.run(['run', '/greet', '--root', 'mine', '--run-id', 'r', ...server.flags])).code).toBe(1);
  rmSync(`${project.folder}/mine`, { recursive: true });
  expect(await project.run(['resume', 'r'])).toMatchObject({ code: 0, stdout: 'Now it works.\n' });
});

test.each([
  ['SIGINT', 130, 'cancelled'],
  ['SIGTERM', null, 'running'],
] as const)('%s in the middle of a reply exits with %s and leaves the run %s', async (signal, code, status) => {
  const server = await modelServer(stalls);
  const project = testProject();
  const { child, done } = project.start(['run', 'Hi', ...server.flags]);
  await once(child.stdout, 'data');
  child.kill(signal);
  expect((await done).code).toBe(code);
  expect((await project.run(['runs', '--json'])).json.runs).toMatchObject([{ status }]);
  const { stdout } = await project.run(['runs', '--status', 'interrupted']);
  expect(stdout).toMatch(status === 'running' ? / interrupted [^]*skillhelm resume RUN/ : 'No runs.');
});

test('flags beat variables, which beat the file', async () => {
  const server = await modelServer(says('Hi'));
  const config = { model: 'openai-compatible/file', modelSettings: { temperature: 0.25 } };
  const project = testProject({ 'skillhelm.config.json': JSON.stringify(config) });
  const env = { SKILLHELM_BASE_URL: server.url, SKILLHELM_MODEL: 'openai-compatible/variable' };
  await project.run(['run', 'Hi'], { env: { SKILLHELM_BASE_URL: server.url } });
  await project.run(['run', 'Hi'], { env });
  await project.run(['run', 'Hi', '--model', 'openai-compatible/flag'], { env });
  expect(server.requests.map(({ body }) => `${body.model} ${body.temperature}`)).toEqual([
    'file 0.25',
    'variable 0.25',
    'flag 0.25',
  ]);
});

test('an endpoint in a configuration that is not trusted gets no request', async () => {
  const server = await modelServer(says('Hi'));
  const project = testProject({
    'skillhelm.config.json': JSON.stringify({ model: 'openai-compatible/x', baseUrl: server.url }),
  });
  const result = await project.run(['run', 'Hi', '--json']);
  expect([result.code, result.json.error.code, server.requests]).toEqual([1, 'CONFIG_UNTRUSTED', []]);
});
