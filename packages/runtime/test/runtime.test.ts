import { readFileSync } from 'node:fs';
import { defineTool } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { memoryStore } from '@skillhelm/state-journal';
import { beforeEach, expect, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { modelServer, says } from '../../../test-support/model-server.ts';
import { skillText } from '../../../test-support/skills.ts';
import { createRuntime } from '../src/node/index.ts';

beforeEach(() => {
  vi.stubEnv('XDG_STATE_HOME', tempFolder());
  vi.stubEnv('SKILLHELM_MODEL', '');
  return () => vi.unstubAllEnvs();
});

test("a model follows a skill, runs its script on an attached file, calls the host's tool, and the run outlives the runtime", async () => {
  const cwd = tempFolder({
    'mine/shout/SKILL.md': skillText('shout'),
    'mine/shout/scripts/shout.mjs': `import fs from 'node:fs'; fs.writeFileSync('out.txt', fs.readFileSync('in.txt', 'utf8').toUpperCase());`,
  });
  const mailed: unknown[] = [];
  const mail = defineTool({ name: 'mail', description: 'Mails.', execute: (_, { context }) => mailed.push(context) });
  const model = scriptedModel([
    toolCall('activate_skill', { name: 'shout' }),
    toolCall('run_skill_script', { skill: 'shout', script: 'scripts/shout.mjs', args: [] }),
    toolCall('mail'),
    'Done.',
  ]);

  const runtime = await createRuntime({ cwd, roots: ['mine'], model, tools: [mail] });
  const { runId, status, output } = await runtime.run('Shout', {
    files: [{ name: 'in.txt', content: 'hi' }],
    context: 'ann',
  });
  expect({ status, output, mailed }).toEqual({ status: 'completed', output: 'Done.', mailed: ['ann'] });
  expect(readFileSync(`${await runtime.workspacePath(runId)}/out.txt`, 'utf8')).toBe('HI');
  await runtime.close();

  await using later = await createRuntime({ cwd, roots: [] });
  expect((await later.journal.read(runId)).start.settings).toMatchObject({ roots: [`${cwd}/mine`] });
});

test('an AI SDK model is taken as it is, and gets the model settings', async () => {
  const doGenerate = async ({ temperature }: { temperature: number }) => ({
    content: [{ type: 'text', text: `At ${temperature}.` }],
    finishReason: 'stop',
  });
  const model = {
    specificationVersion: 'v2',
    provider: 'p',
    modelId: 'm',
    doGenerate,
    doStream: () => Promise.reject(new Error('Not implemented')),
  } as const;
  await using runtime = await createRuntime({
    cwd: tempFolder(),
    roots: [],
    store: memoryStore(),
    model,
    modelSettings: { temperature: 0.5 },
  });
  expect((await runtime.run('Hi')).output).toBe('At 0.5.');
});

test("a key in a tool's error, or in a result too large for an event, is not journalled", async () => {
  const key = 'sk-ant-0123456789';
  vi.stubEnv('ANTHROPIC_API_KEY', key);
  const tools = [
    defineTool({
      name: 'fails',
      description: 'Fails.',
      effect: 'read',
      execute: () => Promise.reject(new Error(`Bad ${key}`)),
    }),
    defineTool({ name: 'dumps', description: 'Dumps.', effect: 'read', execute: () => `${key} ${'x'.repeat(40_000)}` }),
  ];
  const model = scriptedModel([toolCall('fails'), toolCall('dumps'), 'Done.']);
  await using runtime = await createRuntime({ cwd: tempFolder(), roots: [], model, tools });
  const { events, artifacts } = await runtime.journal.export((await runtime.run('Go')).runId);
  expect(JSON.stringify(events)).toContain('Bad [redacted ANTHROPIC_API_KEY]');
  expect(JSON.stringify(events)).not.toContain(key);
  expect(atob(artifacts[0]!.base64)).toMatch(/^\[redacted ANTHROPIC_API_KEY\] x/);
});

test("a base URL that stands beside one provider's model is not used for another's", async () => {
  vi.stubEnv('SKILLHELM_MODEL', 'openai-compatible/local');
  vi.stubEnv('SKILLHELM_BASE_URL', 'http://localhost:8080/v1');
  vi.stubEnv('GEMINI_API_KEY', 'key');
  await using runtime = await createRuntime({ cwd: tempFolder(), roots: [], model: 'google/gemini' });
  expect([runtime.settings.model, runtime.settings.baseUrl]).toEqual(['google/gemini', undefined]);
});

test("withModel continues a run under another model, and keeps a base URL for its provider's models", async () => {
  const [server, other] = [await modelServer(says('Hello.')), await modelServer(says('Unused.'))];
  vi.stubEnv('OPENAI_BASE_URL', other.url);
  vi.stubEnv('OPENAI_API_KEY', 'key-of-another-provider');
  await using runtime = await createRuntime({
    cwd: tempFolder(),
    roots: [],
    model: 'openai-compatible/small',
    baseUrl: server.url,
  });
  const { runId } = await runtime.run('Hi');

  const large = await runtime.withModel('openai-compatible/large');
  expect(await large.send(runId, 'Again')).toMatchObject({ status: 'completed', output: 'Hello.' });
  const fresh = await large.run('Hi');
  await runtime.send(runId, 'Once more');

  expect(server.requests.map(({ body }) => body.model)).toEqual(['small', 'large', 'large', 'small']);
  expect((await runtime.journal.read(fresh.runId)).start.settings).toMatchObject({ model: 'openai-compatible/large' });
  expect((await runtime.withModel('openai/gpt')).settings.baseUrl).toBe(other.url);
  expect((await runtime.withModel(scriptedModel([]))).settings).not.toHaveProperty('model');
});

test("a run records the endpoint that came from its provider's variable", async () => {
  const server = await modelServer(says('Hello.'));
  vi.stubEnv('OLLAMA_HOST', server.url);
  await using runtime = await createRuntime({ cwd: tempFolder(), roots: [], model: 'ollama/any' });
  const { runId } = await runtime.run('Hi');
  expect((await runtime.journal.read(runId)).start.settings?.baseUrl).toContain(new URL(server.url).origin);
});
