// Small models often write a tool call into their text, and local servers pass it on as text.
import { isRecord, parseJson, type ModelReply, type ToolDefinition } from '@skillhelm/core';

type Call = NonNullable<ModelReply['toolCalls']>[number];

const opening = '<tool_call>';
const closing = '</tool_call>';

/** Reads `{name, arguments}`, or a list of them. */
function readCalls(text: string): Call[] | undefined {
  const calls: Call[] = [];
  for (const item of [parseJson(text)].flat()) {
    if (!isRecord(item) || typeof item.name !== 'string') return undefined;
    const input = item.arguments ?? item.parameters;
    if (input === undefined) return undefined;
    calls.push({ name: item.name, input: typeof input === 'string' ? (parseJson(input) ?? input) : input });
  }
  return calls;
}

/** Broken JSON still makes a call if it names a tool, so that the model is told what is wrong and tries again. */
function readBlock(block: string): Call[] | undefined {
  const name = /^\s*\[?\s*\{\s*"name"\s*:\s*"([\w-]+)"/.exec(block)?.[1];
  return readCalls(block) ?? (name === undefined ? undefined : [{ name, input: block.trim() }]);
}

/** Only blocks that end the reply count. With text after them, the model is talking about a call and not making one. */
function taggedCalls(text: string): Pick<ModelReply, 'text' | 'toolCalls'> | undefined {
  const [before = '', ...blocks] = text.split(opening);
  const toolCalls: Call[] = [];
  for (const block of blocks) {
    const [body = '', ...after] = block.split(closing);
    const calls = after.join('').trim() === '' ? readBlock(body) : undefined;
    if (!calls) return undefined;
    toolCalls.push(...calls);
  }
  return blocks.length > 0 ? { text: before.trimEnd(), toolCalls } : undefined;
}

/** The reply with the calls in its text made real. Without tags, the text must be nothing but calls of offered tools. */
export function withWrittenCalls(reply: ModelReply, tools: readonly ToolDefinition[]): ModelReply {
  const { text = '', toolCalls = [] } = reply;
  if (toolCalls.length > 0 || tools.length === 0) return reply;
  const tagged = taggedCalls(text);
  if (tagged) return { ...reply, ...tagged };
  const bare = readCalls(text.trim().replace(/^```(?:json)?\n(.*)\n```$/s, '$1')) ?? [];
  const areOffered = bare.length > 0 && bare.every((call) => tools.some(({ name }) => name === call.name));
  return areOffered ? { ...reply, text: '', toolCalls: bare } : reply;
}

/** Passes text on up to what may be a tagged call. `finish` passes on what then turned out to be text after all. */
export function holdBackCalls(onText: (text: string) => void): {
  write(piece: string): void;
  finish(text: string): void;
} {
  let held = '';
  let sent = 0;
  return {
    write(piece) {
      held += piece;
      const tag = held.includes(opening) ? held.indexOf(opening) : held.lastIndexOf('<');
      const mayBeCall = tag >= 0 && opening.startsWith(held.slice(tag, tag + opening.length));
      const free = mayBeCall ? held.slice(0, tag) : held;
      held = held.slice(free.length);
      sent += free.length;
      if (free !== '') onText(free);
    },
    finish(text) {
      if (text.length > sent) onText(text.slice(sent));
    },
  };
}
