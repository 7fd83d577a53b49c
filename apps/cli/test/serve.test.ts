import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldStdioTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { PromptListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { skillhelmBin, testProject, type TestProject } from '../../../test-support/cli.ts';
import { skillText } from '../../../test-support/skills.ts';

const info = { name: 'test', version: '1' };
const files = {
  'skills/shout/SKILL.md': skillText('shout'),
  'skills/shout/scripts/loud.mjs': `import fs from 'node:fs'; fs.writeFileSync('out.txt', 'LOUD'); console.log('shouted');`,
  'skills/shout/scripts/sure.mjs': `export async function run(input, { confirm }) { return { sure: await confirm('Sure?') }; }`,
};
const serving = ({ folder, env }: TestProject, ...args: string[]) => ({
  command: process.execPath,
  args: [skillhelmBin, 'serve', '--project', folder, ...args],
  env,
});

test('over stdio: a 1.x client runs a script and sees a new skill, and a 2026 client in another process finishes its run', async () => {
  const project = testProject(files);
  const first = new OldClient(info);
  const onPromptsChanged = vi.fn();
  first.setNotificationHandler(PromptListChangedNotificationSchema, onPromptsChanged);
  await first.connect(new OldStdioTransport(serving(project, '--workspace', '.')));
  onTestFinished(() => first.close());

  const ran = await first.callTool({
    name: 'run_skill_script',
    arguments: { skill: 'shout', script: 'scripts/loud.mjs' },
  });
  expect(ran.structuredContent).toMatchObject({ stdout: 'shouted\n', sandbox: { files: 'enforced' } });
  expect(readFileSync(`${project.folder}/out.txt`, 'utf8')).toBe('LOUD');
  await first.callTool({ name: 'activate_skill', arguments: { name: 'shout' } });
  expect((await first.listTools()).tools.map(({ name }) => name)).toContain('shout__sure');

  mkdirSync(`${project.folder}/skills/later`);
  writeFileSync(`${project.folder}/skills/later/SKILL.md`, skillText('later'));
  await vi.waitFor(() => expect(onPromptsChanged).toHaveBeenCalled(), { timeout: 60_000 });
  expect((await first.listPrompts()).prompts.map(({ name }) => name)).toEqual(['later', 'shout']);

  const definition = { format: 1, name: 'n', instructions: '', schema: {}, initial: {}, completion: {} };
  const { runId } = (await first.callTool({ name: 'state_start', arguments: { owner: 'a', definition } }))
    .structuredContent as any;
  await first.callTool({ name: 'state_hand_over', arguments: { runId, owner: 'a', to: 'b' } });
  await first.close();

  const second = new Client(info, {
    capabilities: { elicitation: {} },
    versionNegotiation: { mode: { pin: '2026-07-28' } },
  });
  second.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { answer: true } }));
  await second.connect(new StdioClientTransport(serving(project)));
  onTestFinished(() => second.close());
  const call = async (name: string, input: object): Promise<any> =>
    (await second.callTool({ name, arguments: { runId, owner: 'b', ...input } })).structuredContent;
  expect((await call('run_skill_script', { skill: 'shout', script: 'sure' })).result).toEqual({ sure: true });
  const { revision } = await call('state_context', {});
  expect((await call('state_complete', { revision })).status).toBe('completed');
});

test('standard output carries the protocol only, and the server ends with its input', async () => {
  const { start } = testProject({ ...files, 'skills/broken/SKILL.md': 'no frontmatter' });
  const { child, done } = start(['serve', '--no-scripts', '--no-state', '--prefix', 'x_']);
  child.stdin.write(`not json\n${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`);
  await once(child.stdout, 'data');
  child.stdin.end();
  const { code, json, stderr } = await done;
  expect(json.result.tools.map(({ name }: any) => name)).toEqual([
    'x_search_skills',
    'x_activate_skill',
    'x_read_skill_file',
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('did not load')]);
});

test("a trusted configuration's servers are used, with their variables, and their skills once trusted", async () => {
  const far = testProject(files);
  const token = 'a-token-that-is-long-enough';
  const { child } = far.start(['serve', '--http', '0', '--json'], { env: { SKILLHELM_MCP_TOKEN: token } });
  const { url } = JSON.parse(String(await once(child.stdout, 'data')));
  const mcpServers = {
    web: { type: 'http', url, headers: { Authorization: 'Bearer ${TOKEN}' } },
    local: serving(far),
    unset: { command: '${NOT_SET}' },
    off: { command: 'none', disabled: true },
  };
  const { run } = testProject({ 'skillhelm.config.json': JSON.stringify({ mcpServers }) });
  const env = { TOKEN: token };
  const exec = () => run(['exec', 'web:shout', 'scripts/loud.mjs', '--json'], { env });

  expect(await exec()).toMatchObject({ code: 1, stderr: expect.stringContaining('Ignoring mcpServers') });
  await run(['trust', '--config']);
  expect((await run(['doctor', '--mcp', '--json'], { env })).json.servers).toMatchObject([
    { name: 'web', ok: true, checks: [expect.stringContaining('1 skills')] },
    { name: 'local', ok: true },
    { name: 'unset', ok: false, error: { message: expect.stringContaining('NOT_SET') } },
  ]);
  expect((await exec()).json.ok).toBe(false);
  await run(['trust', 'web:shout'], { env });
  expect((await exec()).json).toMatchObject({ ok: true, stdout: 'shouted\n' });
});

test('over HTTP it makes a token, and turns away whoever lacks it', async () => {
  const { child } = testProject(files).start(['serve', '--http', '0', '--json']);
  const { url, token } = JSON.parse(String(await once(child.stdout, 'data')));
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const initialize = (headers = {}) =>
    fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
    });
  expect((await initialize()).status).toBe(401);
  expect((await initialize({ authorization: `Bearer ${token}` })).status).toBe(200);
});
