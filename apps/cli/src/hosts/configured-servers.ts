import type { Catalog } from '@skillhelm/catalog';
import { createEndpoints, type EndpointStatus } from '@skillhelm/mcp-bridge/endpoints';
import { startCommand } from '@skillhelm/mcp-bridge/node/client';
import type { Project } from '@skillhelm/runtime/node';
import { addConfiguredServers } from '@skillhelm/runtime/internal/node';

/** Connects to the configuration's MCP servers, or `only` to one, for the length of `work`. Their skills join `catalog`. */
export async function withConfiguredServers<Result>(
  project: Project,
  { catalog, only }: { catalog: Catalog; only?: string },
  work: (statuses: EndpointStatus[]) => Result | Promise<Result>,
): Promise<Result> {
  const endpoints = createEndpoints({ catalog, startCommand, limits: project.limits });
  const wanted = Object.entries(project.config.mcpServers ?? {}).filter(([name]) => (only ?? name) === name);
  try {
    return await work(
      await addConfiguredServers(endpoints, { ...project, config: { mcpServers: Object.fromEntries(wanted) } }),
    );
  } finally {
    await endpoints.close();
  }
}
