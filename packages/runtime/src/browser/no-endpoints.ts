import { SkillhelmError } from '@skillhelm/core';
import type { Endpoints } from '@skillhelm/mcp-bridge';

function refuse(): never {
  throw new SkillhelmError('INVALID_OPTION', 'This runtime was created without an MCP client.', {
    remedy: "Import createEndpoints from 'skillhelm/mcp', and pass mcp: createEndpoints to createRuntime.",
  });
}

/** The MCP servers of an app that was built without the client: there are none, and none can be added. */
export function noEndpoints(): Endpoints {
  return {
    add: async () => refuse(),
    resolve: refuse,
    list: () => [],
    tools: () => [],
    remove: async () => {},
    close: async () => {},
  };
}
