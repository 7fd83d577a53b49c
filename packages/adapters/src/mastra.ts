// Mastra takes tools in the shape of the AI SDK's, but gives their functions other arguments.
import type { JsonSchema, Toolset, ToolsetResult } from '@skillhelm/core';
import { approvalFor, asCall, callKey, callWithApproval, checkToolset, forModel } from './shared.ts';

export interface MastraTool {
  id: string;
  description: string;
  inputSchema: JsonSchema;
  needsApproval(input: unknown): Promise<boolean>;
  execute(input: unknown, options?: { abortSignal?: AbortSignal }): Promise<ToolsetResult>;
  toModelOutput(result: ToolsetResult): Promise<unknown>;
}

/** A toolset's tools for a Mastra agent. A question that no prompter takes becomes a tool approval. */
export function mastraTools(toolset: Toolset): Record<string, MastraTool> {
  // Mastra does not tell a tool that it was approved. It asks `needsApproval` before each start, also a resumed one,
  // and after a yes starts the call only once the user has agreed.
  const gated = new Set<string>();

  const entries = checkToolset(toolset).tools.map(({ name, description, inputSchema }) => {
    const tool: MastraTool = {
      id: name,
      description,
      inputSchema,
      async needsApproval(input) {
        const call = asCall(name, input);
        if (await approvalFor(toolset, call)) gated.add(callKey(call));
        else gated.delete(callKey(call));
        return gated.has(callKey(call));
      },
      execute(input, options) {
        const call = asCall(name, input);
        return callWithApproval(toolset, call, {
          isApproved: gated.delete(callKey(call)),
          signal: options?.abortSignal,
        });
      },
      async toModelOutput(result) {
        const { text, files } = await forModel(toolset, result);
        if (files.length === 0) return { type: result.status === 'ok' ? 'text' : 'error-text', value: text };
        const parts = files.map(({ mimeType, base64 }) => ({ type: 'media', mediaType: mimeType, data: base64 }));
        return { type: 'content', value: [{ type: 'text', text }, ...parts] };
      },
    };
    return [name, tool] as const;
  });
  return Object.fromEntries(entries);
}
