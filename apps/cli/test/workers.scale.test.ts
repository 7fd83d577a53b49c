import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { testProject } from '../../../test-support/cli.ts';
import { calls, modelServer, says } from '../../../test-support/model-server.ts';
import { tempDatabase } from '../../../test-support/scale/postgres.ts';
import { runSql } from '../../../test-support/scale/postgres-server.ts';
import { testServer } from '../../../test-support/servers.ts';
import { skillText } from '../../../test-support/skills.ts';

const temporal = ['--temporal', inject('temporalAddress')];

const tallySkill = (mark: string) => ({
  'skills/tally/SKILL.md': skillText('tally'),
  'skills/tally/scripts/add.sh': `echo ${mark} >> tally.txt; cat tally.txt`,
});
const add = calls('run_skill_script', { skill: 'tally', script: 'scripts/add.sh', args: [] });

async function sharedJournal() {
  const env = { SKILLHELM_JOURNAL: await tempDatabase(), SKILLHELM_NAMESPACE: crypto.randomUUID() };
  function machine(files: Record<string, string> = {}, variables: Record<string, string> = {}) {
    const workerEnv = { ...env, ...variables };
    const project = testProject(files);
    return {
      run: (...args: string[]) => project.run([...args, '--json'], { env }),
      worker: (...args: string[]) => project.start(['worker', ...temporal, '--json', ...args], { env: workerEnv }),
    };
  }
  return { env, machine };
}

test('a run that waits finishes on another worker, with its files and the version of its skill', async () => {
  const { machine } = await sharedJournal();
  const model = await modelServer(add, calls('ask_user', { question: 'Again?' }), add, says('Counted.'));
  const desk = machine({ ...tallySkill('old'), 'tally.txt': 'start\n' });
  const first = machine(tallySkill('old')).worker('--base-url', model.url);
  const asked = await desk.run('run', '/tally', '--file', 'tally.txt', ...temporal, ...model.flags);
  expect(asked).toMatchObject({ code: 3, json: { status: 'waiting', question: { message: 'Again?' } } });
  first.child.kill('SIGTERM');
  expect(await first.done).toMatchObject({ code: 0, json: { drained: true } });

  const { runId } = asked.json;
  expect(await desk.run('resume', runId, '--answer', '5')).toMatchObject({
    code: 1,
    json: { error: { code: 'INVALID_ANSWER' } },
  });
  expect(await desk.run('resume', runId, '--answer', '"Yes"', '--detach')).toMatchObject({
    code: 0,
    json: { status: 'running' },
  });
  machine(tallySkill('new')).worker(...model.flags);
  const done = await desk.run('resume', runId);
  expect(done).toMatchObject({ code: 0, json: { status: 'completed', output: 'Counted.' } });
  expect(readFileSync(join(done.json.workspace, 'tally.txt'), 'utf8')).toBe('start\nold\nold\n');
});

test('runs on workers are reconciled and cancelled from the command line', async () => {
  const { machine } = await sharedJournal();
  const shop = await testServer();
  const order = calls('run_skill_script', { skill: 'order', script: 'scripts/order.mjs', args: [] });
  const model = await modelServer(order, says('Ordered.'), calls('ask_user', { question: 'Sure?' }));
  const skill = {
    'skills/order/SKILL.md': skillText('order'),
    'skills/order/scripts/order.mjs': `await fetch('${shop.url}'); setInterval(() => {}, 1000);`,
    'skillhelm.config.json': JSON.stringify({ limits: { scriptSeconds: 8 } }),
  };
  const desk = machine(skill);
  machine(skill).worker(...model.flags, '--allow-net', shop.host);

  expect(await desk.run('run', '/order', '--run-id', 'a', ...temporal)).toMatchObject({
    code: 3,
    json: { status: 'blocked' },
  });
  expect(await desk.run('reconcile', 'a', '--outcome', 'done')).toMatchObject({
    code: 0,
    json: { output: 'Ordered.' },
  });
  expect(shop.connections).toBe(1);
  expect(await desk.run('run', 'Ask me', '--run-id', 'b', ...temporal)).toMatchObject({ code: 3 });
  expect(await desk.run('cancel', 'b')).toMatchObject({ code: 0, stderr: '', json: { status: 'cancelled' } });
});

test('a worker that lacks the key of the model that a run names fails that run', async () => {
  const { machine } = await sharedJournal();
  const model = await modelServer(says('Unused'));
  machine().worker();
  const { json } = await machine().run('run', 'Hi', ...temporal, '--model', 'openai/any', '--base-url', model.url);
  expect(json).toMatchObject({ status: 'failed', error: { code: 'MODEL_KEY_MISSING' } });
});

test('a worker sends its keys only to the endpoints of its own settings', async () => {
  const { machine } = await sharedJournal();
  const [own, other] = [await modelServer(says('Hello.')), await modelServer(says('Unused'))];
  const keys = { OPENAI_API_KEY: 'sk-of-the-worker', OPENAI_COMPATIBLE_API_KEY: 'sk-of-the-worker' };
  machine({}, { ...keys, OPENAI_BASE_URL: own.url, OLLAMA_HOST: own.url }).worker();
  const submit = async (...flags: string[]) => (await machine().run('run', 'Hi', ...temporal, ...flags)).json;

  for (const model of ['openai/any', 'openai-compatible/any']) {
    expect(await submit('--model', model, '--base-url', other.url)).toMatchObject({
      status: 'failed',
      error: { code: 'ENDPOINT_REFUSED' },
    });
  }
  expect([own.requests, other.requests]).toEqual([[], []]);
  expect(await submit('--model', 'openai/any', '--base-url', `${own.url}/`)).toMatchObject({ output: 'Hello.' });
  expect(own.requests[0]?.headers.authorization).toBe('Bearer sk-of-the-worker');
  expect(await submit('--model', 'ollama/any')).toMatchObject({ output: 'Hello.' });
});

test('a SQLite journal is copied whole, its run goes on there, and the password is nowhere', async () => {
  const url = await tempDatabase();
  const model = await modelServer(calls('ask_user', { question: 'Who?' }), says('Hello.'));
  const project = testProject({ 'a.txt': 'attached' });
  const there = ['--journal', url, '--namespace', 'acme'];
  await project.run(['run', 'Greet', '--run-id', 'r', '--file', 'a.txt', ...model.flags]);
  const before = (await project.run(['runs', 'export', 'r', '--json'])).json;

  const copied = await project.run(['journal', 'copy', url, '--to-namespace', 'acme', '--json']);
  expect(copied.json).toMatchObject({ blobs: 1 });
  expect((await project.run(['runs', 'export', 'r', '--json', ...there])).json).toEqual(before);
  expect((await project.run(['runs', '--json', '--journal', url])).json).toEqual({ runs: [] });
  const waiting = await project.run(['resume', 'r', ...there]);
  expect(waiting.stderr).toMatch(/skillhelm resume r --journal \S+ --namespace acme --answer/);
  expect(await project.run(['resume', 'r', '--answer', '"Ada"', ...there])).toMatchObject({
    code: 0,
    stdout: 'Hello.\n',
  });
  await project.run(['run', 'Again', ...model.flags, ...there]);

  const stored = JSON.stringify(await runSql(url, 'SELECT value FROM skillhelm.entries'));
  expect(stored).toContain('Again');
  expect(waiting.stderr + stored).not.toContain(new URL(url).password || 'no password is in use');
});
