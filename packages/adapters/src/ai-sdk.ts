import type { Toolset, ToolsetResult } from '@skillhelm/core';
import { jsonSchema, type ModelMessage, type Tool } from 'ai';
import { approvalFor, asCall, callKey, callWithApproval, checkToolset, forModel, recordRefusals } from './shared.ts';
import type { Call } from './shared.ts';

interface Approvals {
  /** By the call's id. */
  answers: Map<string, boolean>;
  /** The keys of the calls that were refused when they were last made. */
  refused: Set<string>;
}

function approvalsIn(messages: readonly ModelMessage[] = []): Approvals {
  const answers = new Map<string, boolean>();
  const refused = new Set<string>();
  const calls = new Map<string, Call>();
  const requests = new Map<string, string>();
  for (const part of messages.flatMap(({ content }) => (typeof content === 'string' ? [] : [...content]))) {
    if (part.type === 'tool-approval-request') requests.set(part.approvalId, part.toolCallId);
    if (part.type === 'tool-call') {
      const call = asCall(part.toolName, part.input);
      calls.set(part.toolCallId, call);
      if (refused.size > 0) refused.delete(callKey(call));
    }
    if (part.type === 'tool-approval-response') {
      const id = requests.get(part.approvalId) ?? '';
      const call = calls.get(id);
      if (!answers.has(id)) answers.set(id, part.approved);
      if (call && !part.approved) refused.add(callKey(call));
    }
    // Some providers use an id again, and an answer is for one call.
    if (part.type === 'tool-result') answers.delete(part.toolCallId);
  }
  return { answers, refused };
}

/** The message of the question that the call needs answered, if there is one. */
async function reasonToAsk(
  toolset: Toolset,
  call: Call,
  { toolCallId = '', messages }: { toolCallId?: string; messages?: ModelMessage[] } = {},
): Promise<string | undefined> {
  const { answers, refused } = approvalsIn(messages);
  // The SDK asks again before it runs an approved call, which must not put a question that nobody has seen.
  if (answers.get(toolCallId)) return undefined;
  await recordRefusals(toolset, refused);
  return (await approvalFor(toolset, call))?.message;
}

/**
 * A toolset's tools for `generateText`, `streamText` and `ToolLoopAgent`. A question that no prompter takes
 * becomes a tool approval request.
 */
export function aiSdkTools(toolset: Toolset): Record<string, Tool<unknown, ToolsetResult>> {
  const entries = checkToolset(toolset).tools.map(({ name, description, inputSchema }) => {
    const tool: Tool<unknown, ToolsetResult> = {
      description,
      inputSchema: jsonSchema(inputSchema),
      // OpenAI's strict mode would require every optional argument.
      strict: false,
      needsApproval: async (input, options) => (await reasonToAsk(toolset, asCall(name, input), options)) !== undefined,
      execute(input, { toolCallId, messages, abortSignal: signal }) {
        const isApproved = approvalsIn(messages).answers.get(toolCallId) === true;
        return callWithApproval(toolset, asCall(name, input), { isApproved, signal });
      },
      async toModelOutput({ output }) {
        const { text, files } = await forModel(toolset, output);
        if (files.length === 0) return { type: output.status === 'ok' ? 'text' : 'error-text', value: text };
        const parts = files.map(
          ({ mimeType, base64 }) =>
            ({ type: 'file', mediaType: mimeType, data: { type: 'data', data: base64 } }) as const,
        );
        return { type: 'content', value: [{ type: 'text', text }, ...parts] };
      },
    };
    return [name, tool] as const;
  });
  return Object.fromEntries(entries);
}

/** For the option `toolApproval`. With it, an approval request has the question as its `reason`. */
export function aiSdkApproval(
  toolset: Toolset,
): Record<
  string,
  (
    input: unknown,
    options: { toolCallId: string; messages: ModelMessage[] },
  ) => Promise<{ type: 'user-approval'; reason: string } | undefined>
> {
  return Object.fromEntries(
    checkToolset(toolset).tools.map(({ name }) => [
      name,
      async (input, options) => {
        const reason = await reasonToAsk(toolset, asCall(name, input), options);
        return reason === undefined ? undefined : { type: 'user-approval', reason };
      },
    ]),
  );
}
