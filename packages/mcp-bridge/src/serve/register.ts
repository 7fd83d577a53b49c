import type { McpServer } from '@modelcontextprotocol/server';
import { catalogTools, createCatalog, memorySource } from '@skillhelm/catalog';
import type { Catalog, CatalogToolOptions, MemorySkill } from '@skillhelm/catalog';
import { needsApproval } from '@skillhelm/core';
import * as z from 'zod';
import { callCatalogTool } from './catalog-call.ts';
import { attachExtension } from './extension/attach.ts';
import { createPublisher, type PublisherOptions } from './extension/publisher.ts';
import { describeTool } from './tool-format.ts';

/** An `McpServer` of `@modelcontextprotocol/sdk` 1.x or of `@modelcontextprotocol/server`. */
export interface AnyMcpServer {
  readonly server: object;
  registerTool(name: string, config: never, callback: never): unknown;
}

export interface RegisterSkillsOptions extends Pick<CatalogToolOptions, 'prefix' | 'searchLimit'>, PublisherOptions {
  /** `false` leaves the skills extension out, and adds the tools alone. */
  extension?: boolean;
}

/** A catalog, or skills held in memory. */
export type Skills = Catalog | MemorySkill | readonly MemorySkill[];

export async function toCatalog(skills: Skills): Promise<Catalog> {
  if (typeof skills === 'object' && 'addSource' in skills) return skills;
  return createCatalog({ sources: [memorySource(skills)] });
}

/** The catalog without the skills that need approval, since a server with no runtime has no policy to ask. */
export const unguardedView = (catalog: Catalog): Catalog => catalog.filter(({ origin }) => !needsApproval(origin));

/** Adds the search, activate and read tools, and the skills extension, to a server that is not connected yet. */
export async function registerSkills(
  server: AnyMcpServer,
  skills: Skills,
  options: RegisterSkillsOptions = {},
): Promise<Catalog> {
  const mcp = server as unknown as McpServer;
  const catalog = await toCatalog(skills);
  const served = unguardedView(catalog);
  for (const tool of catalogTools(served, { ...options, alwaysSearch: true })) {
    const { name, description, inputSchema, annotations } = describeTool(tool);
    // Zod is the one kind of schema that both lines of the SDK take.
    const schema = z.fromJSONSchema(inputSchema as z.core.JSONSchema.JSONSchema);
    mcp.registerTool(name, { description, annotations, inputSchema: schema }, (input) => callCatalogTool(tool, input));
  }
  if (options.extension !== false) attachExtension(mcp, createPublisher(served, options));
  return catalog;
}
