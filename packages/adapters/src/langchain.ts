import { ToolMessage } from '@langchain/core/messages';
import { tool, type StructuredToolInterface, type ToolRunnableConfig } from '@langchain/core/tools';
import { interrupt, isGraphInterrupt } from '@langchain/langgraph';
import { answerSchema, isSkillhelmError } from '@skillhelm/core';
import type { Json, JsonSchema, Toolset, ToolsetResult, WaitingCall } from '@skillhelm/core';
import { asCall, checkToolset, forModel, type Call, type ShownFile } from './shared.ts';

/**
 * LangGraph replays a node's earlier resume values by their position, so each names its question and the others are
 * passed over. Gives nothing outside a graph that can be interrupted.
 */
function answerTo(waiting: WaitingCall): Json | undefined {
  const { question } = waiting;
  const responseSchema: JsonSchema = {
    type: 'object',
    properties: { questionId: { const: question.id }, answer: { anyOf: [answerSchema(question), { type: 'null' }] } },
    required: ['questionId', 'answer'],
  };
  try {
    for (;;) {
      const resumed = interrupt(waiting, { responseSchema }) as { questionId?: string; answer?: Json } | null;
      if (resumed?.questionId === question.id && resumed.answer !== undefined) return resumed.answer;
    }
  } catch (error) {
    if (isGraphInterrupt(error)) throw error;
    return undefined;
  }
}

async function makeCall(toolset: Toolset, call: Call, config: ToolRunnableConfig): Promise<ToolsetResult> {
  const { signal, toolCall, configurable } = config;
  // A node starts again after an interrupt, with all its calls. Its namespace tells that from a new step.
  const task = configurable?.checkpoint_ns as string | undefined;
  const callId = task && toolCall?.id ? `${toolCall.id}@${task}` : undefined;
  let result = await toolset.call(call.name, call.input, { callId, signal });
  while (result.question) {
    const answer = answerTo({ ...call, question: result.question });
    if (answer === undefined) break;
    try {
      result = await toolset.answer(result.question.id, answer, { signal });
    } catch (error) {
      if (!isSkillhelmError(error, 'INVALID_ANSWER')) throw error;
    }
  }
  return result;
}

function toBlock({ name, mimeType, base64: data }: ShownFile): { type: string } & Record<string, unknown> {
  if (mimeType.startsWith('image/')) return { type: 'image', mimeType, data };
  return { type: 'file', mimeType, data, metadata: { filename: name } };
}

/**
 * A toolset's tools for LangChain and LangGraph. A question that no prompter takes becomes an interrupt, whose value is
 * a `WaitingCall`. Resume it with `{ questionId, answer }`. A message's `artifact` is the `ToolsetResult`.
 */
export function langChainTools(toolset: Toolset): StructuredToolInterface[] {
  return checkToolset(toolset).tools.map(({ name, description, inputSchema: schema }) =>
    tool(
      async (input: unknown, config: ToolRunnableConfig) => {
        const result = await makeCall(toolset, asCall(name, input), config);
        const { text, files } = await forModel(toolset, result);
        const content = files.length === 0 ? text : [{ type: 'text', text }, ...files.map(toBlock)];
        const id = config.toolCall?.id;
        if (id === undefined) return content;
        const status = result.status === 'ok' ? 'success' : 'error';
        return new ToolMessage({ name, tool_call_id: id, content, status, artifact: result });
      },
      { name, description, schema },
    ),
  );
}
