import { SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { ErrorInfo, Json, Tool, ToolResult, ToolSource } from '@skillhelm/core';
import { modelContextOf, ownTools, type Registration } from './context.ts';

/** What runs the calls: a runtime, or the client of one. @experimental */
export interface ToolCaller {
  callTool(
    name: string,
    input: Json,
    options: { signal?: AbortSignal },
  ): PromiseLike<{ runId: string; status: string; result?: ToolResult; error?: ErrorInfo }>;
}

/** @experimental */
export interface RegisterToolsOptions {
  /** By default this page's. */
  document?: Document;
  /** Goes before each name in the page. */
  prefix?: string;
}

// WebMCP hides the message of a thrown error from the caller.
function failure({ code, message, remedy }: ErrorInfo): Json {
  return { isError: true, content: [{ type: 'text', text: [`${code}:`, message, remedy].filter(Boolean).join(' ') }] };
}

async function call(caller: ToolCaller, name: string, input: Json, signal?: AbortSignal): Promise<Json> {
  try {
    const { runId, status, result, error } = await caller.callTool(name, input, { signal });
    if (result) return result.status === 'ok' ? (result.output ?? null) : failure(result.error);
    const message = `The call has no result, as its run ${runId} is ${status}.`;
    return failure(error ?? { code: 'CALL_UNFINISHED', message, remedy: 'Do not repeat it. Tell the person.' });
  } catch (error) {
    return failure(toErrorInfo(error));
  }
}

function toRegistration(
  caller: ToolCaller,
  { name, description, inputSchema, effect }: Tool,
  prefix: string,
): Registration {
  return {
    name: prefix + name,
    description,
    inputSchema,
    annotations: { readOnlyHint: effect === 'read', consequentialHint: effect === 'external' },
    execute: (input, options) => call(caller, name, input, options?.signal),
  };
}

/**
 * Offers some of a runtime's tools to the browser's agent, until the returned function is called. Each call goes through
 * the runtime, so its arguments are checked, the policies are asked and the journal records it. Registers all or none.
 * @experimental
 */
export async function registerTools(
  caller: ToolCaller,
  tools: readonly (Tool | ToolSource)[],
  { document: page = document, prefix = '' }: RegisterToolsOptions = {},
): Promise<() => void> {
  const context = modelContextOf(page);
  if (!context) {
    throw new SkillhelmError('WEBMCP_UNAVAILABLE', 'This page has no WebMCP (document.modelContext).', {
      remedy: 'Start Chromium with --enable-features=WebMCP, or load @mcp-b/webmcp-polyfill first.',
    });
  }
  const registration = new AbortController();
  const { signal } = registration;
  const scope = { runId: '', activeSkills: [], context: undefined, signal };
  const offered = await Promise.all(tools.map(async (entry) => ('execute' in entry ? [entry] : entry.tools(scope))));

  for (const tool of offered.flat().map((each) => toRegistration(caller, each, prefix))) {
    try {
      await context.registerTool(tool, { signal });
    } catch (cause) {
      registration.abort();
      throw new SkillhelmError(
        'INVALID_TOOL',
        `The page refused the tool ${tool.name}: ${toErrorInfo(cause).message}`,
        {
          remedy: 'If the name is taken, give a prefix.',
          cause,
        },
      );
    }
    ownTools(context).add(tool.name);
    signal.addEventListener('abort', () => ownTools(context).delete(tool.name));
  }
  return () => registration.abort();
}
