// A stored reply, as the provider wants it back.
import type { LanguageModelV4Message } from '@ai-sdk/provider';
import { isRecord, type Message, type ToolCall } from '@skillhelm/core';
import { dataFrom, type CallData, type ReplyData, type StoredPart } from './reply-data.ts';

type Stored = Extract<Message, { role: 'assistant' }>;
type Replayed = Extract<LanguageModelV4Message, { role: 'assistant' }>;

function toCallPart({ id, name, input, providerData }: ToolCall, signer?: string): Replayed['content'][number] {
  return {
    type: 'tool-call',
    toolCallId: id,
    toolName: name,
    // Providers refuse a history with arguments that are not an object, even those that they made themselves.
    input: isRecord(input) ? input : {},
    providerOptions: signer === undefined ? undefined : dataFrom<CallData>(signer, providerData)?.options,
  };
}

/** The stored order, unless the text or the calls have changed since. Then reasoning, text and calls, in that order. */
function layoutOf({ text, toolCalls }: Stored, data?: ReplyData): StoredPart[] {
  const { parts, textOptions } = data ?? {};
  const length = parts?.reduce((sum, part) => sum + (part.type === 'answer' ? part.length : 0), 0);
  if (length === text.length && parts?.filter(({ type }) => type === 'call').length === toolCalls.length) return parts;
  return [
    ...(parts?.filter(({ type }) => type === 'reasoning') ?? data?.reasoning ?? []),
    { type: 'answer', length: text.length, providerOptions: textOptions },
    ...toolCalls.map(() => ({ type: 'call' as const })),
  ];
}

/** An earlier reply for the next request, or `undefined` if it was empty. Without `signed`, signed parts are left out. */
export function replay(model: string, message: Stored, signed: boolean): Replayed | undefined {
  const data = dataFrom<ReplyData>(model, message.providerData);
  const calls = message.toolCalls.map((call) => toCallPart(call, signed ? model : undefined));
  // The usual reply, which every later request repeats.
  if (!data && message.text === '')
    return calls.length > 0 ? { role: 'assistant', content: calls, providerOptions: undefined } : undefined;
  const content: Replayed['content'] = [];
  let offset = 0;
  for (const part of layoutOf(message, data)) {
    if (part.type === 'call') content.push(calls.shift()!);
    else if (part.type === 'reasoning') content.push(...(signed ? [part] : []));
    else {
      const text = part.type === 'text' ? part.text : message.text.slice(offset, (offset += part.length));
      if (text.trim()) content.push({ type: 'text', text, providerOptions: signed ? part.providerOptions : undefined });
    }
  }
  // Reasoning with nothing after it is refused.
  while (content.at(-1)?.type === 'reasoning') content.pop();
  if (content.length === 0) return undefined;
  return { role: 'assistant', content, providerOptions: signed ? data?.options : undefined };
}
