import { Client } from '@modelcontextprotocol/client';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer } from '@modelcontextprotocol/server';
import { SkillsClient } from '@modelcontextprotocol/client/ext/skills';
import { defineTool, toolResult, type Policy, type Question } from '@skillhelm/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { png } from '../../../test-support/media.ts';
import { skillText } from '../../../test-support/skills.ts';
import { portTransport, registerSkills } from '../src/index.ts';
import { accept, call, clientKinds, connect, info, serve, testRuntime } from './harness.ts';

const pdf = {
  text: skillText('pdf', { description: 'Merges PDF files.', body: 'Merge $ARGUMENTS.' }),
  files: { 'references/guide.md': 'The guide.' },
};
const patient = { timeout: 60_000 };

const asking = (question: Question) =>
  defineTool({
    name: 'asks',
    description: 'Asks.',
    effect: 'read',
    execute: async (_, context) => ({ got: await context.ask(question) }),
  });

function guarded() {
  const sent = vi.fn(() => 'sent');
  const mail = defineTool({ name: 'mail', description: 'Mails.', execute: sent });
  const policy: Policy = { decide: ({ tool }) => (tool.name === 'mail' ? { verdict: 'ask' } : undefined) };
  return { sent, options: { tools: [mail], policies: [policy] } };
}

describe.for(clientKinds)('a client of %s', (kind) => {
  test('searches, activates and reads under a prefix, and gets the instructions each time that it asks', async () => {
    const runtime = await testRuntime([pdf, skillText('weather')]);
    const client = await connect(await serve(runtime, { prefix: 'my_', state: false }), kind);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['my_search_skills', 'my_activate_skill', 'my_read_skill_file']);
    expect(tools[0]?.description).toContain('my_activate_skill');
    expect(tools[2]?.inputSchema.required).toEqual(['name', 'path']);

    expect((await call(client, 'my_search_skills', { query: 'merge PDFs' })).results[0].name).toBe('pdf');
    expect(await call(client, 'my_activate_skill', { name: 'pdf' })).toContain('Merge');
    expect(await call(client, 'my_activate_skill', { name: 'pdf' })).toContain('Merge');
    expect(await call(client, 'my_read_skill_file', { name: 'pdf', path: 'references/guide.md' })).toMatchObject({
      content: 'The guide.',
    });
    expect((await call(client, 'my_activate_skill', { name: 'pfd' })).error.code).toBe('SKILL_NOT_FOUND');
    await expect(call(client, 'search_skills')).rejects.toMatchObject({ code: -32602 });
  });

  test('approves a call through elicitation, once, and the journal has the answer', async () => {
    const { sent, options } = guarded();
    const runtime = await testRuntime([], options);
    const onForm = vi
      .fn()
      .mockReturnValueOnce(accept({ answer: true }))
      .mockReturnValue({ action: 'decline' });
    const client = await connect(await serve(runtime), kind, { onForm });

    expect(await call(client, 'mail', { to: 'ann' })).toBe('sent');
    expect(onForm.mock.calls[0]?.[0].message).toContain('{"to":"ann"}');
    const events = await runtime.journal.events((await runtime.journal.list())[0]!.runId);
    expect(events.find(({ type }) => type === 'question.answered')).toMatchObject({ answer: true });
    expect((await call(client, 'mail', { to: 'ann' })).error.code).toBe('PERMISSION_REFUSED');
    expect(sent).toHaveBeenCalledTimes(1);
  });

  test('gets user-invocable skills as prompts, in pages', async () => {
    const hidden = skillText('hidden', { frontmatter: 'user-invocable: false' });
    const manual = skillText('deploy', { frontmatter: 'disable-model-invocation: true' });
    const client = await connect(await serve(await testRuntime([pdf, hidden, manual]), { pageSize: 1 }), kind);
    expect((await client.listPrompts({ cursor: 'after:deploy' })).prompts.map(({ name }) => name)).toEqual(['pdf']);
    const { messages } = await client.getPrompt({ name: 'pdf', arguments: { arguments: 'a and b' } });
    expect(messages[0]?.content).toMatchObject({ text: expect.stringContaining('Merge a and b.') });
    expect((await client.getPrompt({ name: 'deploy' })).messages).toHaveLength(1);
    await expect(client.getPrompt({ name: 'hidden' })).rejects.toThrow('SKILL_NOT_INVOCABLE');
    expect((await call(client, 'activate_skill', { name: 'hidden' })).error).toBeUndefined();
  });

  test('hears of a new skill', async () => {
    const runtime = await testRuntime([pdf]);
    const onToolsChanged = vi.fn();
    const client = await connect(await serve(runtime), kind, { onToolsChanged });
    await client.listTools();
    runtime.source.add(skillText('weather'));
    await vi.waitFor(() => expect(onToolsChanged).toHaveBeenCalled(), patient);
    expect((await call(client, 'search_skills', { query: 'weather' })).results[0].name).toBe('weather');
  });
});

test.for<[Question, object, unknown]>([
  [{ kind: 'ask', message: '?' }, { answer: 'blue' }, 'blue'],
  [{ kind: 'confirm', message: '?' }, { answer: false }, false],
  [{ kind: 'select', message: '?', options: [{ value: 'a', label: 'A' }] }, { answer: 'a' }, 'a'],
  [
    { kind: 'select', message: '?', multiple: true, options: [{ value: 'a' }, { value: 'b' }] },
    { answer: ['b'] },
    ['b'],
  ],
  [{ kind: 'file', message: '?', accept: ['.csv'] }, { name: 'a.csv', text: '1,2' }, { name: 'a.csv' }],
  [
    {
      kind: 'form',
      message: '?',
      schema: { type: 'object', properties: { n: { type: 'integer' }, at: { type: 'object' } } },
    },
    { n: 2, at: '{"x":1}' },
    { n: 2, at: { x: 1 } },
  ],
])('a question goes out as a flat form: %j', async ([question, content, got]) => {
  const server = await serve(await testRuntime([], { tools: [asking(question)] }));
  for (const kind of ['1.x on a port', '2026 on a port'] as const) {
    expect(await call(await connect(server, kind, { onForm: () => accept(content) }), 'asks')).toEqual({ got });
  }
});

test('an answer that does not fit is asked for again, with the reason', async () => {
  const schema = { type: 'object', properties: { code: { type: 'string', pattern: '^\\d+$' } }, required: ['code'] };
  const server = await serve(await testRuntime([], { tools: [asking({ kind: 'form', message: 'Code?', schema })] }));
  const onForm = vi
    .fn()
    .mockReturnValueOnce(accept({ code: 'x' }))
    .mockReturnValue(accept({ code: '7' }));
  expect(await call(await connect(server, '2026 on a port', { onForm }), 'asks')).toEqual({ got: { code: '7' } });
  expect(onForm.mock.calls[1]?.[0].message).toContain('/code');
});

test('a request state answers only the call that it was given for, and only once', async () => {
  const { sent, options } = guarded();
  const client = await connect(await serve(await testRuntime([], options)), '2026 on a port', { onForm: () => ({}) });
  const send = (params: object): Promise<any> =>
    client.callTool({ name: 'mail', arguments: { to: 'ann' }, ...params }, { allowInputRequired: true });
  const { requestState } = await send({});
  const inputResponses = { answer: accept({ answer: true }) };

  await expect(send({ requestState: `${requestState}x`, inputResponses })).rejects.toMatchObject({ code: -32602 });
  await expect(send({ requestState, inputResponses, arguments: { to: 'eve' } })).rejects.toThrow('another call');
  expect((await send({ inputResponses })).inputRequests).toHaveProperty('answer');
  expect(sent).not.toHaveBeenCalled();
  await send({ requestState, inputResponses });
  expect((await send({ requestState, inputResponses })).structuredContent.error.code).toBe('QUESTION_NOT_OPEN');
  expect(sent).toHaveBeenCalledTimes(1);
});

test('without elicitation the run parks for the user, and the connection goes on with its skills and workspace', async () => {
  const { sent, options } = guarded();
  const workspaces: string[] = [];
  const look = defineTool({
    name: 'look',
    description: 'Looks.',
    effect: 'read',
    execute: async (_, context) =>
      (await context.workspace()) && { active: context.activeSkills.map(({ name }) => name) },
  });
  const workspace = ({ runId }: { runId: string }) => ({ files: {} as never, path: String(workspaces.push(runId)) });
  const runtime = await testRuntime([pdf], { ...options, tools: [...options.tools, look], workspace });
  const client = await connect(await serve(runtime), '1.x on a port');
  await call(client, 'activate_skill', { name: 'pdf' });

  const { error, runId } = await call(client, 'mail');
  expect(error).toMatchObject({ code: 'QUESTION_UNANSWERED', remedy: expect.stringContaining(`resume ${runId}`) });
  expect(await call(client, 'look')).toEqual({ active: ['pdf'] });
  expect(workspaces).toEqual([runId]);
  expect(sent).not.toHaveBeenCalled();
  expect((await runtime.resume(runId, { answer: true })).output).toBe('sent');
});

test('calls in parallel share one run, and a pruned run does not end the connection', async () => {
  const runtime = await testRuntime([pdf, skillText('weather')]);
  const client = await connect(await serve(runtime), '2026 on a port');
  await Promise.all(['pdf', 'weather'].map((name) => call(client, 'activate_skill', { name })));
  const [run, ...others] = await runtime.journal.list();
  expect([(await runtime.journal.read(run!.runId)).activeSkills.length, others]).toEqual([2, []]);
  await runtime.journal.delete(run!.runId);
  expect(await call(client, 'activate_skill', { name: 'pdf' })).toContain('Merge');
});

test('a policy that denies a skill stops its tool, its prompt and its state run', async () => {
  const policies: Policy[] = [{ decide: ({ skill }) => skill && { verdict: 'deny', reason: 'Withheld.' } }];
  const client = await connect(await serve(await testRuntime([pdf], { policies })), '2026 on a port');
  expect((await call(client, 'activate_skill', { name: 'pdf' })).error.message).toBe('Withheld.');
  expect((await call(client, 'state_start', { owner: 'a', skill: 'pdf' })).error.message).toBe('Withheld.');
  await expect(client.getPrompt({ name: 'pdf' })).rejects.toThrow('Withheld.');
});

test('progress, blocks and artifacts reach the client, and an unknown outcome says not to repeat', async () => {
  const tools = [
    defineTool({
      name: 'draws',
      description: 'Draws.',
      execute(_, context) {
        context.progress('half');
        context.saveArtifact({ name: 'a.png', content: png });
        context.saveArtifact({ name: 'a.csv', content: '1,2' });
        return toolResult({ status: 'ok', output: 'Drawn.', blocks: [{ type: 'markdown', text: '# A' }] });
      },
    }),
    defineTool({ name: 'pays', description: 'Pays.', execute: () => Promise.reject(new Error('Cut off.')) }),
  ];
  const client = await connect(await serve(await testRuntime([], { tools })), '2026 on a port');
  const onprogress = vi.fn();
  const { content } = await client.callTool({ name: 'draws' }, { onprogress });
  expect(content.map(({ type }) => type)).toEqual(['text', 'text', 'image', 'resource_link']);
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ message: 'half' }));
  expect((await client.readResource({ uri: (content[3] as any).uri })).contents[0]).toMatchObject({
    blob: btoa('1,2'),
  });
  expect(await call(client, 'pays')).toMatchObject({ status: 'blocked', error: { code: 'OUTCOME_UNKNOWN' } });
});

describe.for([
  ['1.x', () => new OldServer(info)],
  ['2.x', () => new McpServer(info)],
] as const)('registerSkills on a server of %s', ([, create]) => {
  async function registered<Kind extends Client | OldClient>(client: Kind, ...args: [any, any?]) {
    const server = create();
    server.registerTool('own', { description: 'Its own.' }, () => ({ content: [] }));
    await registerSkills(server, ...args);
    const { port1, port2 } = new MessageChannel();
    await server.connect(portTransport(port1));
    await client.connect(portTransport(port2));
    onTestFinished(() => client.close());
    return client;
  }

  test('adds the tools beside its own, with a prefix and a limit', async () => {
    const skills = ['pdf-one', 'pdf-two'].map((name) => skillText(name));
    const client = await registered(new OldClient(info), skills, { prefix: 's_', searchLimit: 1 });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(['own', 's_search_skills', 's_activate_skill', 's_read_skill_file']);
    expect((await call(client as any, 's_search_skills', { query: 'pdf' })).results).toHaveLength(1);
  });

  test('serves one skill from memory, through the tools and the extension', async () => {
    const client = await registered(new Client(info), pdf);
    expect((await call(client, 'read_skill_file', { name: 'pdf', path: 'references/guide.md' })).content).toBe(
      'The guide.',
    );
    const skills = new SkillsClient(client);
    const [skill] = (await skills.list()).skills;
    expect(await skills.read(skill!, 'references/guide.md')).toMatchObject({ text: 'The guide.', verified: true });
  });
});

test('on HTTP of 2026 each call is a run of its own, unless it names one', async () => {
  const tools = [
    defineTool({ name: 'works', description: 'Works.', effect: 'workspace', execute: () => ({ done: true }) }),
  ];
  const client = await connect(await serve(await testRuntime([], { tools })), '2026 on HTTP');
  const { runId } = await call(client, 'works');
  expect((await call(client, 'works')).runId).not.toBe(runId);
  expect(await call(client, 'works', { runId })).toMatchObject({ done: true, runId });
});
