// Our tools and results, as MCP writes them.
import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/server';
import { toErrorInfo, type ErrorInfo, type JsonSchema, type Tool } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';

export type Description = Pick<Tool, 'name' | 'description' | 'inputSchema' | 'effect'>;

/** Our schemas suit strict model providers, where what is optional is required and takes null. Hosts want it optional. */
function withOptionalNulls({ properties, required, ...schema }: JsonSchema): JsonSchema {
  if (!isRecord(properties) || !Array.isArray(required)) return { ...schema, properties, required };
  const optional = new Set<unknown>();
  const entries = Object.entries(properties).map(([key, property]) => {
    const types: unknown[] = isRecord(property) && Array.isArray(property.type) ? property.type : [];
    if (types.length !== 2 || types[1] !== 'null') return [key, property];
    optional.add(key);
    return [key, { ...(property as JsonSchema), type: types[0] }];
  });
  return { ...schema, properties: Object.fromEntries(entries), required: required.filter((key) => !optional.has(key)) };
}

const hints: Record<Tool['effect'], McpTool['annotations']> = {
  read: { readOnlyHint: true },
  idempotent: { idempotentHint: true },
  // A script may be granted the network, and a named workspace holds the user's files: MCP's defaults say as much.
  workspace: undefined,
  external: undefined,
};

/** `parse` marks a tool that reads its own arguments, and so takes one that is left out for null. */
export function describeTool(tool: Description & Pick<Tool, 'parse'>, prefix = ''): McpTool {
  const schema = tool.parse ? withOptionalNulls(tool.inputSchema) : tool.inputSchema;
  return {
    name: prefix + tool.name,
    description: tool.description,
    inputSchema: { ...schema, type: 'object' },
    annotations: hints[tool.effect],
  };
}

export function textResult(output: unknown): CallToolResult {
  const text = typeof output === 'string' ? output : JSON.stringify(output ?? null);
  return { content: [{ type: 'text', text }], ...(isRecord(output) && { structuredContent: output }) };
}

export function errorResult(error: ErrorInfo, more: object = {}): CallToolResult {
  return { ...textResult({ error, ...more }), isError: true };
}

/** A failure is a result, so that the host's model reads its remedy. */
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
