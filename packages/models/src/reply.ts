import type {
  LanguageModelV2CallWarning,
  LanguageModelV2FinishReason,
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  SharedV4ProviderOptions,
  SharedV4Warning,
} from '@ai-sdk/provider';
import { isRecord, parseJson, type Json, type ModelReply, type Usage } from '@skillhelm/core';
import { modelError } from './errors.ts';
import { asJson, type ReplyData, type StoredPart } from './reply-data.ts';
import { toUsage } from './usage.ts';

type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;
type BlockEvent = Extract<LanguageModelV4StreamPart, { type: `${'text' | 'reasoning'}-${'start' | 'delta' | 'end'}` }>;
type ReplyCall = NonNullable<ModelReply['toolCalls']>[number];

interface Block {
  type: 'answer' | 'text' | 'reasoning';
  text: string;
  providerOptions?: SharedV4ProviderOptions;
}

export interface Listeners {
  onText(text: string): void;
  onReasoning(text: string): void;
  onWarning(text: string): void;
}

export interface Gathered {
  reply: ModelReply & { usage: Usage };
  data: ReplyData;
}

/** Some models encode their arguments twice. */
function parseArguments(text: string): Json {
  const value = text.trim() === '' ? {} : parseJson(text);
  const inner = typeof value === 'string' ? parseJson(value) : undefined;
  if (isRecord(inner)) return inner;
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

function describeWarning(warning: SharedV4Warning | LanguageModelV2CallWarning): string {
  if (warning.type === 'other') return warning.message;
  if (warning.type === 'deprecated') return `${warning.setting} is deprecated. ${warning.message}`;
  const { feature, setting } = warning as { feature?: string; setting?: unknown };
  const subject = feature ?? setting ?? 'A tool';
  const verdict = warning.type === 'compatibility' ? 'was adapted' : 'is not supported';
  return `${typeof subject === 'string' ? subject : 'A setting'} ${verdict}. ${warning.details ?? ''}`.trimEnd();
}

/** Throws unless the provider said that the reply was over. Specification v2 has a plain string for the reason. */
function checkEnd(model: string, given?: LanguageModelV4FinishReason | LanguageModelV2FinishReason): string {
  const { unified, raw } = typeof given === 'object' ? given : { unified: given ?? 'unknown', raw: given };
  if (/malformed|unexpected_tool_call/i.test(raw ?? '')) {
    const message = `${model} wrote a tool call that its provider could not read (${raw}).`;
    throw modelError('MODEL_MALFORMED_CALL', message, { retryable: true });
  }
  if (['unknown', 'error', 'interrupted'].includes(unified) || (unified === 'other' && raw === undefined)) {
    throw modelError('MODEL_STREAM_CUT', `The reply of ${model} broke off before its end.`, { retryable: true });
  }
  if (unified === 'content-filter') throw modelError('MODEL_REFUSED', `${model} declined to answer.`);
  return unified;
}

function toStored(block: Block | { type: 'call' }): StoredPart {
  if (block.type !== 'answer') return block as StoredPart;
  return { type: 'answer', length: block.text.length, providerOptions: block.providerOptions };
}

/** Gathers a stream's parts, in their order. */
export function createReplyBuilder(
  model: string,
  listeners: Listeners,
): { add(part: LanguageModelV4StreamPart): void; finish(): Gathered } {
  const blocks: (Block | { type: 'call' })[] = [];
  const byId = new Map<string, Block>();
  const toolCalls: ReplyCall[] = [];
  let lastAside: Block | undefined;
  let lastAnswer: { block: Block; id: string } | undefined;
  let end: Finish | undefined;

  /** Texts with a call or a thought between them are apart. Chat Completions has one text, whose id stays. */
  function startParagraph(block: Block, id: string, start: string): void {
    const earlier = lastAnswer;
    lastAnswer = { block, id };
    const place = blocks.indexOf(block);
    if (!earlier || earlier.id === id || blocks[place - 1] === earlier.block) return;
    if (/\s/.test(earlier.block.text.slice(-1) + start.slice(0, 1))) return;
    blocks.splice(place, 0, { type: 'answer', text: '\n\n' });
    listeners.onText('\n\n');
  }

  function addToBlock(event: BlockEvent): void {
    const isText = event.type.startsWith('text');
    const key = `${isText} ${event.id}`;
    let block = byId.get(key);
    if (!block || event.type.endsWith('-start')) {
      const isCommentary = Object.values(event.providerMetadata ?? {}).some(({ phase }) => phase === 'commentary');
      const textType = isCommentary ? 'text' : 'answer';
      block = { type: isText ? textType : 'reasoning', text: '' };
      byId.set(key, block);
      blocks.push(block);
    }
    block.providerOptions = event.providerMetadata ?? block.providerOptions;
    if (!('delta' in event) || event.delta === '') return;
    if (block.type === 'answer' && block.text === '') startParagraph(block, event.id, event.delta);
    block.text += event.delta;
    if (block.type === 'answer') return listeners.onText(event.delta);
    listeners.onReasoning(lastAside && lastAside !== block ? `\n\n${event.delta}` : event.delta);
    lastAside = block;
  }

  function add(part: LanguageModelV4StreamPart): void {
    switch (part.type) {
      case 'stream-start':
        for (const warning of part.warnings ?? []) listeners.onWarning(`${model}: ${describeWarning(warning)}`);
        break;
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        addToBlock(part);
        break;
      case 'tool-call':
        if (part.providerExecuted) break;
        toolCalls.push(toCall(model, part));
        blocks.push({ type: 'call' });
        break;
      case 'finish':
        end = part;
        break;
      case 'error':
        throw part.error;
    }
  }

  const textOf = (type: Block['type']): string =>
    blocks.map((block) => (block.type === type ? block.text : '')).join('');

  function finish(): Gathered {
    // OpenRouter's package makes up a reason for a stream that gave none.
    const isMadeUp = end?.providerMetadata?.openrouter && typeof end.finishReason === 'object' && !end.finishReason.raw;
    const reason = checkEnd(model, isMadeUp ? undefined : end?.finishReason);
    // Commentary that nothing follows is all the answer there is.
    if (toolCalls.length === 0 && textOf('answer') === '') {
      for (const block of blocks) if (block.type === 'text') block.type = 'answer';
    }
    // OpenRouter says what it charged, and its reasoning is complete only here: a signature may follow the text.
    const { reasoning_details, usage: billed } = end?.providerMetadata?.openrouter ?? {};
    const cost = isRecord(billed) && typeof billed.cost === 'number' ? { cost: billed.cost } : {};
    const usage = { ...toUsage(end?.usage), ...cost };
    const isPlain = blocks.every(
      (block) => block.type === 'call' || (block.type === 'answer' && !block.providerOptions),
    );
    return {
      reply: { text: textOf('answer'), toolCalls, usage, ...(reason === 'length' && { truncated: true }) },
      data: {
        model,
        parts: isPlain ? undefined : blocks.map(toStored),
        options: reasoning_details ? { openrouter: { reasoning_details } } : undefined,
      },
    };
  }

  return { add, finish };
}
