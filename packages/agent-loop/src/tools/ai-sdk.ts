// Tools of the AI SDK as ours, without importing it.
import { defineTool, fromBase64, isRecord, mediaTypeOf, SkillhelmError, toolResult } from '@skillhelm/core';
import type { Effect, Json, JsonSchema, Tool, ToolContext } from '@skillhelm/core';
import { invalidArguments } from '@skillhelm/core/schema';

/** What `tool()` of AI SDK 5 or later gives. Loosely typed, so that it need not come from one copy of its types. */
export interface AiSdkTool {
  description?: unknown;
  inputSchema: unknown;
  /** Its `effect` is the tool's. The default is `external`, which is never retried automatically. */
  metadata?: { effect?: Effect } | Record<string, unknown>;
  needsApproval?: boolean | ((input: never, options: never) => unknown);
  execute?: (input: never, options: never) => unknown;
  toModelOutput?: (options: never) => unknown;
}

interface AiSdkSchema {
  jsonSchema: JsonSchema;
  validate?(value: Json): { success: true; value: unknown } | { success: false; error: Error };
}

interface ModelOutput {
  type: string;
  value: Json;
}

interface ContentPart {
  text?: string;
  mediaType?: string;
  filename?: string;
  data?: string | { data?: string | Uint8Array };
}

function refused(name: string, problem: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_TOOL', `The tool ${JSON.stringify(name)} ${problem}.`, { remedy });
}

function schemaOf(name: string, given: unknown): Pick<Tool, 'inputSchema' | 'parse'> {
  // A Standard Schema, which may itself be a function, is for `defineTool`. Any other function is a lazy schema.
  if (given === undefined || '~standard' in Object(given)) return { inputSchema: given as JsonSchema };
  const schema = (typeof given === 'function' ? given() : given) as AiSdkSchema | null;
  if (!isRecord(schema?.jsonSchema) || 'then' in schema.jsonSchema) {
    throw refused(name, 'has an inputSchema that gives no JSON Schema', 'Use Zod 4.2, zodSchema() or jsonSchema().');
  }
  const { jsonSchema: inputSchema } = schema;
  if (!schema.validate) return { inputSchema };
  return {
    inputSchema,
    async parse(input) {
      const result = await Promise.resolve(schema.validate?.(input));
      if (result?.success !== false) return result?.value;
      throw invalidArguments(name, [{ path: '', keyword: 'schema', message: result.error.message }]);
    },
  };
}

/** A tool that streams gives its result last. */
async function finalValue(value: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(value))) return value;
  let last: unknown;
  for await (last of value as AsyncIterable<unknown>);
  return last;
}

function fromModelOutput({ type, value }: ModelOutput, context: ToolContext): unknown {
  if (type.startsWith('error-')) {
    const message = typeof value === 'string' ? value : JSON.stringify(value);
    return toolResult({ status: 'failed', error: { code: 'TOOL_FAILED', message } });
  }
  if (type !== 'content') return value;
  const texts: string[] = [];
  const media = (value as ContentPart[]).flatMap((part) => {
    const data = typeof part.data === 'object' ? part.data.data : part.data;
    if (data === undefined) {
      texts.push(part.text ?? JSON.stringify(part));
      return [];
    }
    const content = typeof data === 'string' ? fromBase64(data) : data;
    const shown = mediaTypeOf(content);
    const artifact = context.saveArtifact({
      name: part.filename ?? 'file',
      content,
      mimeType: shown ?? part.mediaType,
    });
    return shown ? artifact : [];
  });
  return toolResult({ status: 'ok', output: texts.join('\n'), media });
}

export function fromAiSdkTool(name: string, tool: AiSdkTool): Tool {
  if (typeof tool?.execute !== 'function') {
    throw refused(name, 'has no "execute"', 'Give it one. Tools that a client or a provider runs cannot be used here.');
  }
  const { description, needsApproval } = tool;
  const { inputSchema, parse } = schemaOf(name, tool.inputSchema);
  const defined = defineTool<never>({
    name,
    description: typeof description === 'string' ? description : '',
    inputSchema,
    effect: tool.metadata?.effect as Effect | undefined,
    async plan(input, { runId, context }) {
      const options = { toolCallId: runId, messages: [], context } as never;
      const asks = typeof needsApproval === 'function' ? await needsApproval(input, options) : needsApproval;
      return asks ? { permissions: [{ kind: 'capability', capability: name, summary: `Call ${name}` }] } : {};
    },
    async execute(input, context) {
      const { operationId: toolCallId, signal: abortSignal } = context;
      const options = { toolCallId, abortSignal, messages: [], context: context.context } as never;
      const output = await finalValue(await tool.execute?.(input, options));
      if (!tool.toModelOutput) return output;
      return fromModelOutput(
        (await tool.toModelOutput({ toolCallId, input, output } as never)) as ModelOutput,
        context,
      );
    },
  });
  return parse ? { ...defined, parse } : defined;
}
