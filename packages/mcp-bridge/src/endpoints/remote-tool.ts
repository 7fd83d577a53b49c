import type { Tool as McpTool } from '@modelcontextprotocol/client';
import {
  flattenInputSchema,
  fromMcpResult,
  isRecord,
  toErrorInfo,
  toolResult,
  toToolName,
  type Effect,
  type JsonObject,
  type Tool,
  type ToolContext,
  type ToolResult,
} from '@skillhelm/core';
import { checkArguments } from '@skillhelm/core/schema';
import type { Endpoint } from './endpoint.ts';

// The loop keeps the time, less what a person takes to answer. This is the longest that a timer can be set for.
const noTimeout = 2 ** 31 - 1;

/** Claude Code's form, which skills use in their text. Where that could be read two ways, a hash tells them apart. */
function wireName(endpoint: string, tool: string): string {
  return toToolName(/__|_$/.test(endpoint) ? `mcp__${endpoint}/${tool}` : `mcp__${endpoint}__${tool}`);
}

function effectOf({ config }: Endpoint, { annotations = {} }: McpTool): Effect {
  if (!config.trustHints) return 'external';
  if (annotations.readOnlyHint) return 'read';
  return annotations.idempotentHint ? 'idempotent' : 'external';
}

// The SDKs also use the codes of an invalid request for a malformed result or form, and that call did run.
const failedAfterStart = /output (schema|validation)|structured content|(tools\/call|creation) result|elicitation/i;

/** How a failure shows that the server never began the call. Any other leaves its outcome unknown. */
function refusalIn(error: unknown): 'connection' | 'call' | undefined {
  if (!isRecord(error)) return undefined;
  const { code, status, name, cause } = error;
  if (status === 404 || code === 'ECONNREFUSED' || code === 'NOT_CONNECTED') return 'connection';
  const isInvalid = code === -32600 || code === -32601 || code === -32602;
  if (isInvalid && !failedAfterStart.test(String(error.message))) return 'call';
  if (name === 'UnauthorizedError' || name === 'InsufficientScopeError' || code === 'SIGN_IN_REQUIRED') return 'call';
  if ([400, 401, 403, 413, 429].includes(status as number)) return 'call';
  return refusalIn(cause);
}

async function call(endpoint: Endpoint, tool: McpTool, input: JsonObject, context: ToolContext): Promise<ToolResult> {
  const failed = (error: unknown): ToolResult =>
    toolResult({ status: 'failed', error: toErrorInfo(error, 'ENDPOINT_FAILED') });
  // Progress or a question shows that the server has begun, whatever error follows.
  let hasBegun = false;
  function onprogress({ message }: { message?: string }): void {
    hasBegun = true;
    context.progress(message ? `${message}\n` : '');
  }
  const caller: Pick<ToolContext, 'ask'> = {
    ask(question) {
      hasBegun = true;
      return context.ask(question);
    },
  };

  endpoint.calls.add(caller);
  try {
    for (let isRetry = false; ; isRetry = true) {
      const link = await endpoint.connect().catch(failed);
      if ('status' in link) return link;
      try {
        const result = await link.callTool(tool, input, { signal: context.signal, timeout: noTimeout, onprogress });
        return fromMcpResult(tool.name, result, context);
      } catch (error) {
        context.signal.throwIfAborted();
        const refusal = refusalIn(error);
        if (refusal === 'connection' && !isRetry) endpoint.drop(link);
        if (refusal === undefined || hasBegun) throw error;
        if (refusal === 'call' || isRetry) return failed(error);
      }
    }
  } finally {
    endpoint.calls.delete(caller);
  }
}

export function remoteTool(endpoint: Endpoint, tool: McpTool): Tool<JsonObject> {
  const entry = `endpoint:${endpoint.name}/${tool.name}`;
  const summary = `Call ${tool.name} on the MCP server ${endpoint.name}`;
  const name = wireName(endpoint.name, tool.name);
  const declared = tool.inputSchema ?? {};
  const { inputSchema, rules } = flattenInputSchema(declared);
  const parse: Tool['parse'] = (input) => {
    checkArguments(name, isRecord(input) ? declared : inputSchema, input);
    return input;
  };
  return {
    name,
    description: [tool.description ?? tool.title ?? `${summary}.`, rules].filter(Boolean).join('\n\n'),
    inputSchema,
    ...(rules !== undefined && { parse }),
    effect: effectOf(endpoint, tool),
    allowedToolsEntry: entry,
    timeoutSeconds: endpoint.config.timeoutSeconds,
    plan: () => ({ permissions: [{ kind: 'endpoint', entry, summary }] }),
    execute: (input, context) => call(endpoint, tool, input, context),
  };
}
