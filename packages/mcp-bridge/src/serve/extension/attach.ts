import { ResourceTemplate, type McpServer } from '@modelcontextprotocol/server';
import { SKILLS_EXTENSION_ID } from '@modelcontextprotocol/server/ext/skills';
import { compareText } from '@skillhelm/core';
import * as z from 'zod';
import { pageOf } from '../paging.ts';
import type { Publisher } from './publisher.ts';

// A catalog can change at any moment, and may be one user's view.
const uncached = { ttlMs: 0, cacheScope: 'private' };

const cursor = z.string().optional();

/** The two lines of the SDK take a method of an extension in different forms. */
function handle<Params>(
  { server }: McpServer,
  method: string,
  params: z.ZodType<Params>,
  answer: (params: Params) => Promise<object>,
): void {
  const handler = async (given: Params): Promise<Record<string, unknown>> => ({
    ...(await answer(given)),
    ...uncached,
  });
  if (typeof server.getNegotiatedProtocolVersion === 'function')
    return server.setRequestHandler(method, { params }, handler);
  const older = server as unknown as {
    setRequestHandler(schema: z.ZodType, handler: (request: { params?: unknown }) => unknown): void;
  };
  const request = z.object({ method: z.literal(method), params: z.unknown().optional() });
  older.setRequestHandler(request, (given) => handler(params.parse(given.params ?? {})));
}

/** Declares the skills extension and answers its methods. The server must not be connected yet. */
export function attachExtension(mcp: McpServer, publisher: Publisher): void {
  mcp.server.registerCapabilities({ extensions: { [SKILLS_EXTENSION_ID]: { directoryRead: true } } });
  const template = new ResourceTemplate('skill://{+path}', { list: () => ({ resources: publisher.resources() }) });
  mcp.registerResource('skill-files', template, { description: 'The files of skills.' }, (uri) =>
    publisher.read(uri.href),
  );
  handle(mcp, 'skills/list', z.object({ cursor }), (params) => publisher.list(params.cursor));
  handle(mcp, 'skills/get', z.object({ uri: z.string() }), ({ uri }) => publisher.get(uri));
  handle(mcp, 'resources/directory/read', z.object({ uri: z.string(), cursor }), (params) =>
    publisher.readDirectory(params.uri, params.cursor),
  );
}

/** Lists the skills in pages, where the SDK would send them all at once. For a server that lists no other resource. */
export function pageResources({ server }: McpServer, publisher: Publisher, pageSize?: number): void {
  server.setRequestHandler('resources/list', ({ params }) => {
    const byUri = publisher.resources().map((resource) => ({ name: resource.uri, resource }));
    byUri.sort((a, b) => compareText(a.name, b.name));
    const { items, ...more } = pageOf(byUri, params?.cursor, pageSize);
    return { resources: items.map(({ resource }) => resource), ...more };
  });
}
