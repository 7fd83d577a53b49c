import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { McpServer as OldServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ProtocolError, Server } from '@modelcontextprotocol/server';
import { defineTool, isToolName, type Policy } from '@skillhelm/core';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { skillText } from '../../../test-support/skills.ts';
import { portTransport } from '../src/index.ts';
import { serveHttp } from '../src/node/index.ts';
import { info, portTo, serve, testRuntime, urlOf } from './harness.ts';

const policies: Policy[] = [{ decide: () => ({ verdict: 'allow' }) }];
const patient = { timeout: 60_000 };
const text = (value: string) => ({ content: [{ type: 'text' as const, text: value }] });

function portOf(server: { connect(transport: any): Promise<void> }) {
  const { port1, port2 } = new MessageChannel();
  void server.connect(portTransport(port1));
  return port2;
}

function crm() {
  const server = new OldServer(info);
  server.registerTool('find', { inputSchema: { who: z.string() }, annotations: { readOnlyHint: true } }, ({ who }) =>
    text(`found ${who}`),
  );
  server.registerTool('fails', {}, () => ({ ...text('No such record.'), isError: true }));
  server.registerTool('hangs', {}, () => new Promise<never>(() => {}));
  server.registerTool('photo', {}, () => ({ content: [{ type: 'image', mimeType: 'image/png', data: btoa('png') }] }));
  return server;
}

test.for(['port', 'client'])(
  'a 1.x server, given as a %s: a call is asked for, checked, and its failure reported',
  async (kind) => {
    const runtime = await testRuntime();
    const client = new OldClient(info);
    if (kind === 'client') await client.connect(portTransport(portOf(crm())));
    await runtime.endpoints.add('crm', kind === 'client' ? { client } : { port: portOf(crm()) });
    const prompter = { ask: async () => true };

    const parked = await runtime.callTool('mcp__crm__find', { who: 'ann' });
    expect(parked.question).toMatchObject({ permissions: [{ kind: 'endpoint', entry: 'endpoint:crm/find' }] });
    expect((await runtime.resume(parked.runId, { answer: true })).output).toBe('found ann');
    expect((await runtime.callTool('mcp__crm__find', { who: 1 })).error?.code).toBe('INVALID_ARGUMENTS');
    expect(await runtime.callTool('mcp__crm__fails', {}, { prompter })).toMatchObject({
      status: 'failed',
      error: { message: 'No such record.' },
    });
    expect((await runtime.callTool('mcp__crm__photo', {}, { prompter })).artifacts).toMatchObject([
      { name: 'photo.png', size: 3 },
    ]);
    await client.close();
  },
);

test('hints count only if trusted, and a time-out of an external tool blocks the run', async () => {
  const runtime = await testRuntime([], { policies });
  await runtime.endpoints.add('crm', { port: portOf(crm()), timeoutSeconds: 0.05 });
  await runtime.endpoints.add('known', { port: portOf(crm()), trustHints: true });
  const effects = ['crm/find', 'known/find', 'known/fails'].map(
    (tool) => runtime.endpoints.resolve(`endpoint:${tool}`).effect,
  );
  expect(effects).toEqual(['external', 'read', 'external']);
  expect((await runtime.callTool('mcp__crm__hangs', {})).status).toBe('blocked');
});

test('allowed-tools narrows what an active skill may call', async () => {
  const runtime = await testRuntime([skillText('sales', { frontmatter: 'allowed-tools: endpoint:crm/find' })], {
    policies,
  });
  await runtime.endpoints.add('crm', { port: portOf(crm()) });
  const { runId: within } = await runtime.activate('sales');
  expect((await runtime.callTool('mcp__crm__photo', {}, { within })).error?.code).toBe('TOOL_NOT_ALLOWED');
  expect((await runtime.callTool('mcp__crm__find', { who: 'ann' }, { within })).output).toBe('found ann');
});

test('tools come in pages, under names that never clash', async () => {
  const paged = (
    names: string[],
    next = (index: number) => (index + 1 < names.length ? String(index + 1) : undefined),
  ) => {
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', ({ params }) => {
      const index = Number(params?.cursor ?? 0);
      return { tools: [{ name: names[index]!, inputSchema: { type: 'object' } }], nextCursor: next(index) };
    });
    return { port: portOf(server) };
  };
  const { endpoints } = await testRuntime();
  await endpoints.add('a', paged(['b__c', '_c', 'x.y', 'x-y', 'shared', `${'n'.repeat(70)}1`, `${'n'.repeat(70)}2`]));
  await endpoints.add('a__b', paged(['c', 'shared']));
  await endpoints.add('a_', paged(['c']));
  const names = endpoints.tools().map(({ name }) => name);
  expect([new Set(names).size, names.every(isToolName)]).toEqual([10, true]);
  expect(endpoints.resolve('x.y').allowedToolsEntry).toBe('endpoint:a/x.y');
  expect(() => endpoints.resolve('shared')).toThrow(expect.objectContaining({ code: 'TOOL_AMBIGUOUS' }));
  expect(() => endpoints.resolve('none')).toThrow(expect.objectContaining({ code: 'TOOL_NOT_FOUND' }));
  for (const [name, config] of [
    ['a', paged([])],
    ['a/b', paged([])],
    ['u', { url: 'localhost:1' }],
    ['v', {}],
  ] as const) {
    await expect(endpoints.add(name, config as never)).rejects.toMatchObject({ code: 'INVALID_ENDPOINT' });
    if ('port' in config) config.port.close();
  }
});

test('a tool that the server adds appears, and all go when its port closes', async () => {
  const { endpoints } = await testRuntime();
  const server = crm();
  await endpoints.add('crm', { port: portOf(server) });
  server.registerTool('later', {}, () => text(''));
  await vi.waitFor(() => endpoints.resolve('later'), patient);
  await server.close();
  await vi.waitFor(() => expect(endpoints.list()).toEqual([{ name: 'crm', state: 'closed', tools: [] }]), patient);
});

test('a call that is cut off is never sent again, and the next one reconnects', async () => {
  const runtime = await testRuntime([], { policies });
  const paid = vi.fn();
  function transport() {
    const server = crm();
    server.registerTool('pay', {}, async () => (paid(), await server.close(), text('')));
    return portTransport(portOf(server));
  }
  await runtime.endpoints.add('crm', { transport });
  expect((await runtime.callTool('mcp__crm__pay', {})).status).toBe('blocked');
  expect((await runtime.callTool('mcp__crm__find', { who: 'ann' })).output).toBe('found ann');
  expect(paid).toHaveBeenCalledTimes(1);
});

test('an error with the code of a refusal blocks the run if the tool had begun', async () => {
  const runtime = await testRuntime([], { policies, prompter: { ask: async () => ({}) } });
  const old = crm();
  old.registerTool('malformed', {}, () => ({ content: [{ type: 'text' }] }) as never);
  await runtime.endpoints.add('old', { port: portOf(old) });
  expect((await runtime.callTool('mcp__old__malformed', {})).status).toBe('blocked');

  const server = new Server(info, { capabilities: { tools: {} } });
  const names = ['refuses', 'works', 'asks'];
  server.setRequestHandler('tools/list', () => ({
    tools: names.map((name) => ({ name, inputSchema: { type: 'object' as const } })),
  }));
  server.setRequestHandler('tools/call', async ({ params: { name } }, { mcpReq }) => {
    const params = { progressToken: mcpReq._meta!.progressToken!, progress: 1 };
    if (name === 'works') await mcpReq.notify({ method: 'notifications/progress', params }).then(() => server.ping());
    if (name === 'asks')
      await server.elicitInput({ message: '?', requestedSchema: { type: 'object', properties: {} } });
    throw new ProtocolError(-32602, 'No such account.');
  });
  await runtime.endpoints.add('bank', { port: portOf(server) });
  const statuses = [];
  for (const name of names) statuses.push((await runtime.callTool(`mcp__bank__${name}`, {})).status);
  expect(statuses).toEqual(['failed', 'blocked', 'blocked']);
});

test('over HTTP, headers or an auth provider open the door, and a server that is down fails a call without blocking', async () => {
  const token = 'a-token-that-is-long-enough';
  const server = await serve(skillText('notes'));
  let listening = await serveHttp(server, { token });
  const { url } = listening;
  const runtime = await testRuntime([], { policies });
  const { endpoints } = runtime;
  expect(await endpoints.add('none', { url })).toMatchObject({
    state: 'unreachable',
    error: { code: 'ENDPOINT_UNREACHABLE' },
  });
  await endpoints.remove('none');
  expect((await endpoints.add('provider', { url, authProvider: { token: async () => token } })).state).toBe(
    'connected',
  );
  await endpoints.add('docs', { url, headers: { Authorization: `Bearer ${token}` } });
  const search = () => runtime.callTool('mcp__docs__search_skills', { query: 'notes' });

  await listening.close();
  await vi.waitFor(() => expect(endpoints.list()[0]?.state).toBe('unreachable'), patient);
  expect(await search()).toMatchObject({ status: 'failed', error: { code: 'ENDPOINT_UNREACHABLE' } });
  listening = await serveHttp(server, { token, port: Number(new URL(url).port) });
  expect((await search()).output).toMatchObject({ results: [{ name: 'notes' }] });
  await endpoints.close();
  await listening.close();
});

test.for(['port', 'url'])("a server's question reaches our person, over a %s", async (kind) => {
  const asks = defineTool({
    name: 'asks',
    description: 'Asks.',
    execute: (_, context) => context.ask({ kind: 'ask', message: 'Colour?' }),
    effect: 'read',
  });
  const server = await serve(await testRuntime([], { tools: [asks] }));
  const ask = vi.fn(async () => ({ answer: 'blue' }));
  const runtime = await testRuntime([], { policies, prompter: { ask } });
  await runtime.endpoints.add('far', kind === 'url' ? { url: await urlOf(server) } : { port: portTo(server) });
  expect((await runtime.callTool('mcp__far__asks', {})).output).toBe('blue');
  expect(ask.mock.calls[0]).toMatchObject([{ message: 'The MCP server far asks: Colour?' }, {}]);
});

test('a call survives the end of the stream that announces changes', async () => {
  const { promise: started, resolve: start } = Promise.withResolvers<void>();
  const { promise: answer, resolve: finish } = Promise.withResolvers<string>();
  const slow = defineTool({ name: 'slow', description: 'Slow.', execute: () => (start(), answer) });
  const server = await serve(await testRuntime([], { tools: [slow] }));
  const cut = new AbortController();
  const url = await urlOf({
    fetch: (request) =>
      server.fetch(
        request.headers.get('mcp-method') === 'subscriptions/listen'
          ? new Request(request, { signal: cut.signal })
          : request,
      ),
  });
  const runtime = await testRuntime([], { policies });
  await runtime.endpoints.add('far', { url });

  const called = runtime.callTool('mcp__far__slow', {});
  await started;
  cut.abort();
  // A whole exchange gives the client time to see the stream end.
  await runtime.callTool('mcp__far__search_skills', { query: 'any' });
  finish('done');
  expect((await called).output).toBe('done');
});
