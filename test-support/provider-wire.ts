// One reply in each provider's wire format.
import { chatChunk } from './model-server.ts';

export type ReplyPart =
  | { thinking: string; signature: string }
  | { text: string[]; phase?: 'commentary' | 'final_answer' }
  | { call: string; id: string; input: object; signature?: string };

export interface Tokens {
  /** With those that are cached. */
  input: number;
  cached: number;
  output: number;
}

const usualTokens: Tokens = { input: 11, cached: 0, output: 7 };
const hasCall = (parts: ReplyPart[]): boolean => parts.some((part) => 'call' in part);

function anthropicBlock(part: ReplyPart): [start: object, ...deltas: object[]] {
  if ('text' in part) return [{ type: 'text', text: '' }, ...part.text.map((text) => ({ type: 'text_delta', text }))];
  if ('call' in part) {
    return [
      { type: 'tool_use', id: part.id, name: part.call, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(part.input) },
    ];
  }
  return [
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: part.thinking },
    { type: 'signature_delta', signature: part.signature },
  ];
}

export function anthropicStream(parts: ReplyPart[], { input, cached, output } = usualTokens): object[] {
  const usage = { input_tokens: input - cached, cache_read_input_tokens: cached };
  const stop_reason = hasCall(parts) ? 'tool_use' : 'end_turn';
  return [
    { type: 'message_start', message: { id: 'm', model: 'test', role: 'assistant', usage } },
    ...parts
      .map(anthropicBlock)
      .flatMap(([content_block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: output } },
    { type: 'message_stop' },
  ];
}

function responsesItem(part: ReplyPart, output_index: number, id: string): [item: object, ...deltas: object[]] {
  const at = { item_id: id, output_index };
  if ('text' in part) {
    const deltas = part.text.map((delta) => ({ type: 'response.output_text.delta', ...at, delta }));
    return [{ type: 'message', id, phase: part.phase }, ...deltas];
  }
  if ('call' in part) {
    const written = JSON.stringify(part.input);
    return [{ type: 'function_call', id, call_id: part.id, name: part.call, arguments: written, status: 'completed' }];
  }
  return [
    { type: 'reasoning', id, encrypted_content: part.signature },
    { type: 'response.reasoning_summary_text.delta', ...at, summary_index: 0, delta: part.thinking },
  ];
}

export function responsesStream(parts: ReplyPart[], { input, cached, output } = usualTokens, id = 'r'): object[] {
  const usage = { input_tokens: input, input_tokens_details: { cached_tokens: cached }, output_tokens: output };
  return [
    { type: 'response.created', response: { id, created_at: 1, model: 'test' } },
    ...parts.flatMap((part, output_index) => {
      const [item, ...deltas] = responsesItem(part, output_index, `${id}_${output_index}`);
      return [
        { type: 'response.output_item.added', output_index, item },
        ...deltas,
        { type: 'response.output_item.done', output_index, item },
      ];
    }),
    { type: 'response.completed', response: { usage } },
  ];
}

export function geminiStream(parts: ReplyPart[], { input, cached, output } = usualTokens): object[] {
  const pieces = parts.flatMap((part): object[] => {
    if ('text' in part) return part.text.map((text) => ({ text }));
    if ('thinking' in part) return [{ text: part.thinking, thought: true }];
    return [{ functionCall: { name: part.call, args: part.input }, thoughtSignature: part.signature }];
  });
  const usageMetadata = { promptTokenCount: input, cachedContentTokenCount: cached, candidatesTokenCount: output };
  return pieces.map((piece, index) => {
    const content = { role: 'model', parts: [piece] };
    const isLast = index === pieces.length - 1;
    return isLast ? { candidates: [{ content, finishReason: 'STOP' }], usageMetadata } : { candidates: [{ content }] };
  });
}

/** `details` adds OpenRouter's signed reasoning. */
export function chatStream(parts: ReplyPart[], { input, cached, output } = usualTokens, details = false): object[] {
  let index = 0;
  const deltas = parts.flatMap((part): object[] => {
    if ('text' in part) return part.text.map((content) => ({ role: 'assistant', content }));
    if ('call' in part) {
      const call = { name: part.call, arguments: JSON.stringify(part.input) };
      return [{ tool_calls: [{ index: index++, id: part.id, type: 'function', function: call }] }];
    }
    const { thinking: text, signature } = part;
    const detail = { type: 'reasoning.text', text, signature, format: 'anthropic-claude-v1', index: 0 };
    return [{ reasoning: text, ...(details && { reasoning_details: [detail] }) }];
  });
  const usage = {
    prompt_tokens: input,
    prompt_tokens_details: { cached_tokens: cached },
    completion_tokens: output,
    total_tokens: input + output,
  };
  const end = { ...chatChunk({}, hasCall(parts) ? 'tool_calls' : 'stop'), usage };
  return [...deltas.map((delta) => chatChunk(delta)), end];
}
