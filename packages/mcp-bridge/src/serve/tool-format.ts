// Our tools and results, as MCP writes them.
import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/server';
import { isRecord, lenientSchema, toErrorInfo, type ErrorInfo, type Tool } from '@skillhelm/core';

export type Description = Pick<Tool, 'name' | 'description' | 'inputSchema' | 'effect'>;

const hints: Record<Tool['effect'], McpTool['annotations']> = {
  read: { readOnlyHint: true },
  idempotent: { idempotentHint: true },
  // A script may be granted the network, and a named workspace holds the user's files: MCP's defaults say as much.
  workspace: undefined,
  external: undefined,
};

export function describeTool(tool: Description & Pick<Tool, 'parse'>, prefix = ''): McpTool {
  return {
    name: prefix + tool.name,
    description: tool.description,
    inputSchema: { ...lenientSchema(tool), type: 'object' },
    annotations: hints[tool.effect],
  };
}

export function textResult(output: unknown): CallToolResult {
  const text = typeof output === 'string' ? output : JSON.stringify(output ?? null);
  return { content: [{ type: 'text', text }], ...(isRecord(output) && { structuredContent: output }) };
}

export function errorResult(error: ErrorInfo, more: object = {}): CallToolResult {
  return { ...textResult({ ...more, error }), isError: true };
}

/** Turns a tool's result into MCP's. A failure is a result too, so that the host's model reads its remedy. */
export async function resultOf(work: () => Promise<unknown>): Promise<CallToolResult> {
  try {
    return textResult(await work());
  } catch (error) {
    return errorResult(toErrorInfo(error, 'TOOL_FAILED'));
  }
}

/** Adds facts to a result in both its forms, since some hosts show their model only the structured one. */
export function addFacts(result: CallToolResult, facts: object): void {
  result.content.push({ type: 'text', text: JSON.stringify(facts) });
  if (isRecord(result.structuredContent)) result.structuredContent = { ...facts, ...result.structuredContent };
}
