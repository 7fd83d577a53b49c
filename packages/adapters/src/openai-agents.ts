import { tool, type RunContext, type Tool, type ToolCallOutputContent } from '@openai/agents';
import type { Toolset } from '@skillhelm/core';
import { approvalFor, asCall, callKey, callWithApproval, checkToolset, forModel, recordRefusals } from './shared.ts';
import type { Call, ShownFile } from './shared.ts';

function toContent({ name: filename, mimeType: mediaType, base64: data }: ShownFile): ToolCallOutputContent {
  if (mediaType.startsWith('image/')) return { type: 'image', image: { data, mediaType } };
  return { type: 'file', file: { data, mediaType, filename } };
}

/** A toolset's tools for an `Agent` of the OpenAI Agents SDK. A question that no prompter takes becomes an interruption. */
export function openAiAgentsTools(toolset: Toolset): Tool[] {
  /** The calls that were put to the user, by their id. */
  const asked = new Map<string, Call>();
  let lastCheck: Promise<unknown> = Promise.resolve();

  async function needsApproval(context: RunContext, call: Call, callId: string): Promise<boolean> {
    const refused = new Set<string>();
    for (const [id, earlier] of asked) {
      if (context.isToolApproved({ toolName: earlier.name, callId: id }) !== false) continue;
      asked.delete(id);
      refused.add(callKey(earlier));
    }
    await recordRefusals(toolset, refused);
    // The SDK asks again before it runs an approved call, which must not put a question that nobody has seen.
    if (context.isToolApproved({ toolName: call.name, callId })) return true;
    if (!(await approvalFor(toolset, call))) return false;
    asked.set(callId, call);
    return true;
  }

  return checkToolset(toolset).tools.map(({ name, description, inputSchema }) =>
    tool({
      name,
      description,
      parameters: inputSchema as { type: 'object'; properties: {}; required: []; additionalProperties: true },
      strict: false,
      // The SDK starts each call as its check ends, so checks take turns to keep the calls in the model's order.
      needsApproval(context, input, callId = '') {
        const checked = lastCheck.then(() => needsApproval(context, asCall(name, input), callId));
        lastCheck = checked.catch(() => {});
        return checked;
      },
      async execute(input, context, details) {
        const callId = details?.toolCall?.callId ?? '';
        asked.delete(callId);
        const isApproved = context?.isToolApproved({ toolName: name, callId }) === true;
        const result = await callWithApproval(toolset, asCall(name, input), { isApproved, signal: details?.signal });
        const { text, files } = await forModel(toolset, result);
        return files.length === 0 ? text : [{ type: 'text', text }, ...files.map(toContent)];
      },
    }),
  );
}
