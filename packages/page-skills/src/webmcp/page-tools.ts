import {
  compareText,
  flattenInputSchema,
  fromMcpResult,
  isRecord,
  parseJson,
  toolResult,
  toToolName,
  type Json,
  type JsonObject,
  type Tool,
  type ToolContext,
  type ToolResult,
  type ToolSource,
} from '@skillhelm/core';
import { modelContextOf, ownTools, type ListedTool, type ModelContext } from './context.ts';

/** @experimental */
export interface PageToolsOptions {
  /** By default this page's. */
  document?: Document;
  /** Believes a tool that calls itself read-only, so that it may be repeated. By default every tool is `external`. */
  trustHints?: boolean;
  /** Goes before each name that the model sees. */
  prefix?: string;
}

/** Chromium takes an object and the polyfill JSON text. This is both, so that no call ever needs a second try. */
function inEitherForm(input: JsonObject): object {
  return { ...input, [Symbol.toPrimitive]: () => JSON.stringify(input) };
}

/** WebMCP turns every result into text. Only an object or a list can be told from text that looks like one. */
function parseResult(text: string | null): Json {
  if (text === null || text === 'undefined') return null;
  return /^[[{]/.test(text) ? (parseJson(text) ?? text) : text;
}

/** Many pages answer in MCP's shape, which is also their only way to report a failure. */
function toResult(tool: string, value: Json, context: ToolContext): ToolResult {
  const isBlock = (part: unknown): boolean => isRecord(part) && typeof part.type === 'string';
  if (isRecord(value) && Array.isArray(value.content) && value.content.every(isBlock)) {
    const isEmpty = value.content.length === 0 && value.structuredContent === undefined;
    if (!isEmpty) return fromMcpResult(tool, value, context);
  }
  return isRecord(value) && value.isError === true
    ? toolResult({ status: 'failed', error: { code: 'TOOL_FAILED', message: JSON.stringify(value) } })
    : toolResult({ status: 'ok', output: value });
}

function toTool(
  context: ModelContext,
  listed: ListedTool,
  { trustHints, prefix = '' }: PageToolsOptions,
): Tool<JsonObject> {
  const { name, description, inputSchema: declared = {}, annotations, origin } = listed;
  const entry = `mcp#${name}`;
  const { inputSchema, rules } = flattenInputSchema(declared);
  return {
    name: toToolName(prefix + name),
    description: rules ? `${description}\n\n${rules}` : description,
    inputSchema,
    effect: trustHints && annotations?.readOnlyHint && !annotations.consequentialHint ? 'read' : 'external',
    allowedToolsEntry: entry,
    plan: () => ({ permissions: [{ kind: 'endpoint', entry, summary: `Call ${name} on the page ${origin}` }] }),
    async execute(input, call) {
      // A throw would mean that the outcome is unknown, but a tool that has gone has certainly not run.
      const present = (await context.getTools()).find((tool) => tool.name === name && tool.origin === origin);
      if (!present) {
        const message = `The page no longer has the tool ${name}.`;
        return toolResult({
          status: 'failed',
          error: { code: 'TOOL_NOT_FOUND', message, remedy: 'Use another tool.' },
        });
      }
      return toResult(
        name,
        parseResult(await context.executeTool(present, inEitherForm(input), { signal: call.signal })),
        call,
      );
    },
  };
}

/**
 * The tools that a page registers with WebMCP, as they are before each step. There are none without WebMCP.
 * @experimental
 */
export function pageTools(options: PageToolsOptions = {}): ToolSource {
  const { document: page = document } = options;
  return {
    async tools() {
      const context = page.defaultView && modelContextOf(page);
      if (!context) return [];
      return (await context.getTools())
        .filter(({ name }) => !ownTools(context).has(name))
        .sort((a, b) => compareText(a.name, b.name))
        .map((listed) => toTool(context, listed, options));
    },
  };
}
