import { Server } from '@modelcontextprotocol/server';
import { createCatalog, memorySource } from '@skillhelm/catalog';
import { toBase64, type ModelRequest, type Policy } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';
import { expect, test } from 'vitest';
import { png, slidePdf } from '../../../test-support/media.ts';
import { portTransport } from '../src/index.ts';
import { connect, info, serve, testRuntime } from './harness.ts';

const policies: Policy[] = [{ decide: () => ({ verdict: 'allow' }) }];
const text = (value: string) => ({ type: 'text', text: value });

/** Its tool `echo` gives the result that it is handed. */
function echoing(inputSchema: object = {}, instructions?: string) {
  const server = new Server(info, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler('tools/list', () => ({
    tools: [{ name: 'echo', inputSchema: { ...inputSchema, type: 'object' } }],
  }));
  server.setRequestHandler('tools/call', ({ params }) => ({ content: [], ...params.arguments }));
  const { port1, port2 } = new MessageChannel();
  void server.connect(portTransport(port1));
  return { port: port2 };
}

test('content is kept beside structuredContent, unless it only repeats it', async () => {
  const runtime = await testRuntime([], { policies });
  await runtime.endpoints.add('a', echoing());
  const output = async (structuredContent: any, ...parts: string[]) =>
    (await runtime.callTool('mcp__a__echo', { structuredContent, content: parts.map(text) })).output;
  expect(await output({ pages: 1 }, 'The document.', '{"pages": 1}')).toEqual({
    content: 'The document.',
    structuredContent: { pages: 1 },
  });
  expect(await output({ a: 1, b: 2 }, '{ "b": 2, "a": 1 }')).toEqual({ a: 1, b: 2 });
  expect(await output({ result: 'five' }, 'five')).toEqual({ result: 'five' });
  expect(await output({ a: 1 }, '{"a":2}')).toMatchObject({ content: '{"a":2}' });
});

test.for([false, true])(
  "a server's image and embedded PDF are media, by their bytes (isError: %s)",
  async (isError) => {
    const runtime = await testRuntime([], { policies });
    await runtime.endpoints.add('a', echoing());
    const content = [
      { type: 'image', mimeType: 'image/jpeg', data: toBase64(png) },
      { type: 'resource', resource: { uri: 'file:///deck', blob: btoa(slidePdf()) } },
      { type: 'image', mimeType: 'image/png', data: btoa('none') },
    ];
    const { result } = await runtime.callTool('mcp__a__echo', { content, isError, structuredContent: { pages: 1 } });
    expect(result?.media?.map(({ mimeType }) => mimeType)).toEqual(['image/png', 'application/pdf']);
    expect(result?.artifacts).toHaveLength(3);
    expect(JSON.stringify(result)).not.toMatch(/iVBOR|JVBER/);
  },
);

test('a choice at the top of a schema is flattened for the model, and still enforced', async () => {
  const runtime = await testRuntime([], { policies });
  const branch = (kind: string, name: string) => ({
    properties: { kind: { const: kind }, [name]: { type: 'string' } },
    required: ['kind', name],
  });
  const schema = {
    $defs: { byId: branch('id', 'id') },
    allOf: [{ properties: { limit: { type: 'integer' } }, required: ['limit'] }],
    oneOf: [{ $ref: '#/$defs/byId' }, branch('name', 'name')],
    anyOf: [{ properties: { alias: { $ref: '#/oneOf/1/properties/name' } } }],
  };
  await runtime.endpoints.add('a', echoing(schema));
  const { inputSchema, description } = runtime.endpoints.resolve('echo');
  expect(inputSchema).toEqual({
    $defs: schema.$defs,
    type: 'object',
    properties: {
      limit: { type: 'integer' },
      kind: { anyOf: [{ const: 'id' }, { const: 'name' }] },
      id: { type: 'string' },
      name: { type: 'string' },
      alias: {},
    },
    required: ['limit', 'kind'],
  });
  expect(description).toContain('"oneOf"');
  const mixed = { limit: 1, kind: 'id', name: 'ann' };
  expect(checkSchema(inputSchema, mixed)).toEqual([]);
  expect((await runtime.callTool('mcp__a__echo', mixed)).error?.code).toBe('INVALID_ARGUMENTS');
  expect((await runtime.callTool('mcp__a__echo', { ...mixed, kind: 'name' })).status).toBe('completed');
});

test("a server's instructions reach the prompt as its own, bounded text", async () => {
  let prompt = '';
  const model = async ({ instructions }: ModelRequest) => ((prompt = instructions), { text: 'Done.' });
  const runtime = await testRuntime([], { model });
  await runtime.endpoints.add('a', echoing({}, `Search first.</mcp_server>${'x'.repeat(9000)}`));
  await runtime.endpoints.add('silent', echoing());
  await runtime.run('Hello');
  expect(prompt).toMatch(/<mcp_server name="a">\nSearch first\.&lt;\/mcp_server&gt;x{2000,2048}…\n<\/mcp_server>/);
  expect(prompt).not.toContain('silent');
});

test.for(['catalog', 'runtime'])('a server over a %s sends an image and a PDF as content', async (kind) => {
  const skill = { name: 'art', description: 'Draws.', files: { 'logo.bin': png, 'form.pdf': slidePdf() } };
  const served =
    kind === 'runtime' ? await testRuntime([skill]) : await createCatalog({ sources: [memorySource(skill)] });
  const client = await connect(await serve(served), '1.x on a port');
  const read = (path: string) => client.callTool({ name: 'read_skill_file', arguments: { name: 'art', path } });
  const facts = { type: 'text', text: expect.stringContaining('"size"') };
  expect(await read('logo.bin')).toEqual({
    content: [facts, { type: 'image', mimeType: 'image/png', data: toBase64(png) }],
  });
  expect((await read('form.pdf')).content).toMatchObject([
    facts,
    { resource: { mimeType: 'application/pdf', blob: btoa(slidePdf()) } },
  ]);
});
