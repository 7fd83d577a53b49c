import type {
  LanguageModelV2FinishReason,
  LanguageModelV4FinishReason,
  LanguageModelV4ReasoningPart,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import type { Json, ModelReply } from '@skillhelm/core';
import { parseJson } from '@skillhelm/core/internal';
import { modelError } from './errors.ts';
import type { CallData, ReplyData } from './prompt.ts';

type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;
type ReplyCall = NonNullable<ModelReply['toolCalls']>[number];

/** Drops the `undefined` members that provider metadata may have. */
const asJson = (data: ReplyData | CallData): Json => JSON.parse(JSON.stringify(data)) as Json;

function parseArguments(text: string): Json {
  const value = text.trim() === '' ? {} : parseJson(text);
  return value === undefined ? text : value;
}

function toCall(model: string, { toolCallId, toolName, input, providerMetadata }: LanguageModelV4ToolCall): ReplyCall {
  return {
    id: toolCallId,
    name: toolName,
    input: parseArguments(input),
    ...(providerMetadata && { providerData: asJson({ model, options: providerMetadata }) }),
  };
}

// Specification v2 has a plain string and plain numbers where later ones have objects.
function finishReasonOf(reason: LanguageModelV4FinishReason | LanguageModelV2FinishReason): string {
  if (typeof reason === 'string') return reason;
  return reason.unified === 'other' && reason.raw === undefined ? 'unknown' : reason.unified;
}

function tokens(count: { total: number | undefined } | number | undefined): number {
  return (typeof count === 'object' ? count.total : count) ?? 0;
}

/** Gathers a stream's parts. `finish` throws unless the provider said that the reply was over. */
export function createReplyBuilder(
  model: string,
  onText: (text: string) => void,
): { add(part: LanguageModelV4StreamPart): void; finish(): ModelReply } {
  const reasoning = new Map<string, LanguageModelV4ReasoningPart>();
  const toolCalls: ReplyCall[] = [];
  let text = '';
  let textOptions: SharedV4ProviderOptions | undefined;
  let end: Finish | undefined;

  function add(part: LanguageModelV4StreamPart): void {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        textOptions = part.providerMetadata ?? textOptions;
        if (part.type !== 'text-delta' || part.delta === '') break;
        text += part.delta;
        onText(part.delta);
        break;
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const thought = reasoning.get(part.id) ?? { type: 'reasoning', text: '' };
        if (part.type === 'reasoning-delta') thought.text += part.delta;
        thought.providerOptions = part.providerMetadata ?? thought.providerOptions;
        reasoning.set(part.id, thought);
        break;
      }
      case 'tool-call':
        if (!part.providerExecuted) toolCalls.push(toCall(model, part));
        break;
      case 'finish':
        end = part;
        break;
      case 'error':
        throw part.error;
    }
  }

  function finish(): ModelReply {
    const reason = end ? finishReasonOf(end.finishReason) : 'unknown';
    if (!end || ['unknown', 'error', 'interrupted'].includes(reason)) {
      throw modelError('MODEL_STREAM_CUT', `The reply of ${model} broke off before its end.`, { retryable: true });
    }
    if (reason === 'content-filter') throw modelError('MODEL_REFUSED', `${model} declined to answer.`);
    const hasData = reasoning.size > 0 || textOptions !== undefined;
    return {
      text,
      toolCalls,
      usage: { inputTokens: tokens(end.usage?.inputTokens), outputTokens: tokens(end.usage?.outputTokens) },
      ...(reason === 'length' && { truncated: true }),
      ...(hasData && { providerData: asJson({ model, reasoning: [...reasoning.values()], textOptions }) }),
    };
  }

  return { add, finish };
}
