import type {
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4ReasoningPart,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import type { Json, Message, ModelRequest, ToolCall } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';

/** The `providerData` of a reply. It is stored in the journal, so its shape only ever gains members. */
export interface ReplyData {
  /** Signatures hold for the model that made them, and a run may be resumed on another. */
  model: string;
  reasoning: LanguageModelV4ReasoningPart[];
  textOptions?: SharedV4ProviderOptions;
}

/** The `providerData` of a tool call. */
export interface CallData {
  model: string;
  options: SharedV4ProviderOptions;
}

type AssistantContent = Extract<LanguageModelV4Message, { role: 'assistant' }>['content'];

// Other providers cache by themselves, and ignore this.
const cacheUpToHere: SharedV4ProviderOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };

function dataFrom<Data>(model: string, data: Json | undefined): Data | undefined {
  return isRecord(data) && data.model === model ? (data as Data) : undefined;
}

function toCallPart(model: string, { id, name, input, providerData }: ToolCall): AssistantContent[number] {
  return {
    type: 'tool-call',
    toolCallId: id,
    toolName: name,
    // Providers refuse a history with arguments that are not an object, even those that they made themselves.
    input: isRecord(input) ? input : {},
    providerOptions: dataFrom<CallData>(model, providerData)?.options,
  };
}

function toAssistantContent(model: string, message: Extract<Message, { role: 'assistant' }>): AssistantContent {
  const data = dataFrom<ReplyData>(model, message.providerData);
  const content: AssistantContent = [];
  if (message.text.trim()) content.push({ type: 'text', text: message.text, providerOptions: data?.textOptions });
  content.push(...message.toolCalls.map((call) => toCallPart(model, call)));
  // Reasoning with nothing after it is refused too.
  return content.length > 0 ? [...(data?.reasoning ?? []), ...content] : [];
}

export function toPrompt(model: string, { instructions, messages }: ModelRequest): LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = [];
  if (instructions) prompt.push({ role: 'system', content: instructions, providerOptions: cacheUpToHere });

  for (const message of messages) {
    const previous = prompt.at(-1);
    if (message.role === 'assistant') {
      const content = toAssistantContent(model, message);
      if (content.length > 0) prompt.push({ role: 'assistant', content });
    } else if (message.role === 'user') {
      // Many chat templates insist that user and assistant alternate.
      const earlier = previous?.role === 'user' ? previous.content[0] : undefined;
      if (earlier?.type === 'text') earlier.text += `\n\n${message.text}`;
      else prompt.push({ role: 'user', content: [{ type: 'text', text: message.text }] });
    } else {
      const output = { type: message.failed ? 'error-text' : 'text', value: message.text } as const;
      const part = { type: 'tool-result', toolCallId: message.callId, toolName: message.name, output } as const;
      if (previous?.role === 'tool') previous.content.push(part);
      else prompt.push({ role: 'tool', content: [part] });
    }
  }

  const last = prompt.at(-1);
  if (last) last.providerOptions = cacheUpToHere;
  return prompt;
}
