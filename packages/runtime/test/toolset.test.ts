import { existsSync } from 'node:fs';
import { createSkillServer } from '@skillhelm/mcp-bridge';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { png } from '../../../test-support/media.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { skillText } from '../../../test-support/skills.ts';
import { call, clientKinds, connect } from '../../mcp-bridge/test/harness.ts';
import { createRuntime } from '../src/node/index.ts';
import { openJob } from './job.ts';

const files = {
  'skills/demo/SKILL.md': skillText('demo'),
  'skills/demo/scripts/add.ts': `export const inputSchema = { type: 'object', properties: { a: { type: 'number' } }, required: ['a'] };
export const run = ({ a }) => a + 1;`,
};

describe.runIf(available(findProgram('bwrap'), 'bubblewrap'))('a toolset', () => {
  test('keeps its session from call to call, and its files when another runtime takes it', async () => {
    const { runtime, cwd } = await openJob([], { files });
    const toolset = await runtime.openToolset('chat');
    await toolset.addFiles([
      { name: 'a.txt', content: 'in\n' },
      { name: 'dot.png', content: png },
    ]);
    const commands = ['sleep 600 & echo $! > /tmp/pid', 'kill -0 $(cat /tmp/pid) && tr a-z A-Z < a.txt > b.txt'];
    const [, made] = await Promise.all(commands.map((command) => toolset.call('shell', { command })));
    expect(made).toMatchObject({ status: 'ok', artifacts: [{ name: 'b.txt' }] });
    expect(new TextDecoder().decode(await toolset.readArtifact(made!.artifacts[0]!.id))).toBe('IN\n');
    expect((await toolset.call('read_file', { path: 'dot.png' })).media).toMatchObject([{ mimeType: 'image/png' }]);

    const reopened = await (await openJob([], { cwd })).runtime.openToolset('chat');
    const after = await reopened.call('shell', { command: 'cat b.txt; exit 3' });
    expect(after).toMatchObject({ status: 'failed', output: { exitCode: 3, stdout: 'IN\n' } });
    expect(after.text).toContain('background processes have ended');
    expect((await reopened.call('list_files')).notices).toEqual([]);
  });

  test('calls a typed script from a list that stays the same', async () => {
    const { runtime } = await openJob([], { files });
    const toolset = await runtime.openToolset('chat');
    const { text } = await toolset.call('activate_skill', { name: 'demo' });
    const [, tool, fixed] = /Call (\w+) with (\{.*?\}) and, as "input", JSON that matches .*"required":\["a"\]/.exec(
      text,
    )!;
    expect((await toolset.call(tool!, { ...JSON.parse(fixed!), input: '{"a":1}' })).output).toMatchObject({
      result: 2,
    });
    expect((await runtime.openToolset('chat')).tools).toEqual(toolset.tools);
  });

  test('ends with its owner, between calls or in one, and no late call brings it back', async () => {
    const { runtime } = await openJob([]);
    const open = (id) => runtime.openToolset(id, { owner: 'ada' });
    const [idle, busy] = [await open('idle'), await open('busy')];
    await idle.call('shell', { command: 'while :; do date > now.txt; sleep 0.05; done &' });
    const printed = Promise.withResolvers();
    const hanging = busy.call('shell', { command: 'echo a | tee a.txt; sleep 600' }, { onProgress: printed.resolve });
    await printed.promise;
    const folders = await Promise.all(['idle', 'busy'].map((id) => runtime.workspacePath(id)));

    expect((await runtime.eraseOwner('ada')).toSorted()).toEqual(['busy', 'idle']);
    expect((await hanging).status).toBe('failed');
    await expect(idle.call('list_files')).rejects.toMatchObject({ code: 'RUN_NOT_FOUND' });
    expect([folders.filter((folder) => existsSync(folder)), await runtime.journal.list()]).toEqual([[], []]);
  });

  test("is a tenant's own, and ends with its tenant", async () => {
    const { runtime } = await openJob([]);
    const [acme, zeta] = [await runtime.forTenant('acme'), await runtime.forTenant('zeta')];
    const [ours, theirs] = [await acme.openToolset('chat'), await zeta.openToolset('chat')];
    await ours.call('shell', { command: 'echo canary > a.txt; sleep 600 &' });
    expect((await theirs.call('shell', { command: 'ls' })).output).toMatchObject({ stdout: '' });

    const released = new Promise((resolve) => acme.listen(({ type }) => type === 'run.released' && resolve(type)));
    await (await runtime.forTenant('acme', {})).erase();
    await released;
    await expect(ours.call('list_files')).rejects.toMatchObject({ code: 'JOURNAL_UNAVAILABLE' });
    expect(await (await runtime.forTenant('acme')).journal.list()).toEqual([]);
  });

  test('serves an MCP client a session that lasts, images, and the output of a failure', async () => {
    const { runtime } = await openJob([]);
    const server = await createSkillServer(runtime);
    onTestFinished(() => server.close());
    for (const kind of clientKinds) {
      const client = await connect(server, kind);
      const command = `sleep 600 & echo $! > /tmp/pid; echo ${Buffer.from(png).toString('base64')} | base64 -d > dot.png`;
      const { runId } = await call(client, 'shell', { command });
      expect(await call(client, 'shell', { runId, command: 'kill $(cat /tmp/pid) && exit 3' })).toMatchObject({
        exitCode: 3,
        error: { code: 'SCRIPT_FAILED' },
      });
      const { content } = await client.callTool({ name: 'read_file', arguments: { runId, path: 'dot.png' } });
      expect(content.map(({ type }) => type)).toContain('image');
    }
  });

  test('gives up its sandbox to another when it is idle', async () => {
    const { runtime } = await openJob([], { limits: { sandboxes: 1 } });
    const [first, second] = [await runtime.openToolset(), await runtime.openToolset()];
    await first.call('shell', { command: 'cd /tmp; export A=kept' });
    expect((await second.call('shell', { command: 'true' })).status).toBe('ok');
    expect((await first.call('shell', { command: 'echo $A $PWD' })).output).toMatchObject({ stdout: 'kept /tmp\n' });
  });
});

test.for([
  [{ tools: 'shell' }, 'tools'],
  [{ tools: [() => 1] }, 'tools'],
  [{ tools: [undefined] }, 'tools'],
  [{ tools: new Map() }, 'tools'],
  [{ policies: { decide() {} } }, 'policies'],
  [{ listeners() {} }, 'listeners'],
  [{ roots: './skills' }, 'roots'],
  [{ allowNet: 'example.com' }, 'allowNet'],
  [{ allowPackages: 'false' }, 'allowPackages'],
  [{ sources: {} }, 'sources'],
  [{ env: { A: 'b' } }, 'env'],
  [{ prompter() {} }, 'prompter'],
])('the wrong option %j is refused by name', async ([options, name]) => {
  await expect(createRuntime({ cwd: tempFolder(), ...(options as object) })).rejects.toMatchObject({
    code: 'INVALID_OPTION',
    message: expect.stringContaining(`"${name as string}"`),
  });
});
