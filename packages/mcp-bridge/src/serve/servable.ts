import type { Run } from '@skillhelm/state-journal';

/** The settings that mark a run as started by an MCP server. */
export const servedRun = { servedOver: 'mcp' };

/** Whether an MCP client may read a run or add calls to it. It may not for a conversation with our own model. */
export function isServable({ start }: Pick<Run, 'start'>): boolean {
  return start.state !== undefined || start.settings?.servedOver === servedRun.servedOver;
}
