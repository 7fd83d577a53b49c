import type {
  LanguageModelV4FilePart,
  LanguageModelV4Prompt,
  LanguageModelV4TextPart,
  LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import { sha256, type Artifact, type Message, type ModelRequest } from '@skillhelm/core';
import type { Dialect } from './dialect.ts';
import type { Selection } from './media/select.ts';
import { replay } from './replay.ts';
import { replyDataOf } from './reply-data.ts';

type Part = LanguageModelV4TextPart | LanguageModelV4FilePart;
type ToolMessage = Message & { role: 'tool' };

export interface PromptContext {
  model: string;
  dialect: Dialect;
  media: Selection;
  /** The provider has just refused a signature. */
  unsigned?: boolean;
}

/** A note for each file that is not shown, and the others with a line that names them. */
function mediaParts(
  { dialect, media }: PromptContext,
  files: readonly Artifact[] = [],
): { notes: string[]; parts: Part[] } {
  const notes: string[] = [];
  const parts: Part[] = [];
  for (const file of files) {
    const fitted = media.get(file)!;
    if ('problem' in fitted) {
      notes.push(`[${file.name} is not shown: ${fitted.problem}.]`);
      continue;
    }
    const { mimeType: mediaType, base64, scaling } = fitted;
    const data = (dialect.wrapsFileData ? { type: 'data', data: base64 } : base64) as LanguageModelV4FilePart['data'];
    // No file name: Bedrock refuses two documents of one name, and the SDK numbers those that have none.
    parts.push(
      { type: 'text', text: `[${file.name}${scaling ? `, ${scaling}` : ''}:]` },
      { type: 'file', mediaType, data },
    );
  }
  return { notes, parts };
}

/** Many chat templates insist that user and assistant alternate, and some that a message is one text. */
function addUserParts(prompt: LanguageModelV4Prompt, parts: Part[]): void {
  for (const part of parts) {
    const previous = prompt.at(-1);
    const last = previous?.role === 'user' ? previous.content.at(-1) : undefined;
    if (last?.type === 'text' && part.type === 'text') last.text += `${last.text && '\n\n'}${part.text}`;
    else if (previous?.role === 'user') previous.content.push(part);
    else prompt.push({ role: 'user', content: [part] });
  }
}

function addResultPart(
  prompt: LanguageModelV4Prompt,
  { callId, name }: ToolMessage,
  output: LanguageModelV4ToolResultOutput,
): void {
  const result = { type: 'tool-result', toolCallId: callId, toolName: name, output } as const;
  const previous = prompt[prompt.length - 1];
  if (previous?.role === 'tool') previous.content.push(result);
  else prompt.push({ role: 'tool', content: [result] });
}

const textOutput = ({ failed }: ToolMessage, value: string): LanguageModelV4ToolResultOutput => ({
  type: failed ? 'error-text' : 'text',
  value,
});

/** Gives the media that must wait until all the results of the reply are in. */
function addResultWithMedia(prompt: LanguageModelV4Prompt, message: ToolMessage, context: PromptContext): Part[] {
  const { notes, parts } = mediaParts(context, message.media);
  const text = [message.text, ...notes].join('\n');
  // The SDK's form for an error is text alone.
  const holdsMedia = parts.length > 0 && context.dialect.mediaInResults && !message.failed;
  const output = holdsMedia
    ? { type: 'content' as const, value: [...(text.trim() ? [{ type: 'text' as const, text }] : []), ...parts] }
    : textOutput(message, text);
  addResultPart(prompt, message, output);
  if (holdsMedia || parts.length === 0) return [];
  return [{ type: 'text', text: `From the result of ${message.name}, not from the user:` }, ...parts];
}

/**
 * Where thinking is bound, a reply keeps it only if all before it is as it was when the reply was made. `prefix` is the
 * digest to store with the next reply for that test. It covers the prompt as it is sent, as the provider's own does.
 */
export async function toPrompt(
  { instructions, tools, messages }: ModelRequest,
  context: PromptContext,
): Promise<{ prompt: LanguageModelV4Prompt; prefix?: string }> {
  const { model, dialect } = context;
  const prompt: LanguageModelV4Prompt = [];
  if (instructions) prompt.push({ role: 'system', content: instructions, providerOptions: dialect.cacheMark });
  const signedFrom = context.unsigned
    ? messages.length
    : messages.findLastIndex((message) => replyDataOf(model, message)?.refused?.signatures);

  const binds = dialect.bindsThinking;
  let digest = binds
    ? JSON.stringify(tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]))
    : '';
  let digested = 0;
  const digestSoFar = async (): Promise<string> =>
    (await sha256(digest + JSON.stringify(prompt.slice(digested)))).slice(-32);

  const waiting: Part[] = [];
  let index = -1;
  for (const message of messages) {
    index++;
    if (message.role === 'tool') {
      if (message.media) waiting.push(...addResultWithMedia(prompt, message, context));
      else addResultPart(prompt, message, textOutput(message, message.text));
      continue;
    }
    if (waiting.length > 0) addUserParts(prompt, waiting.splice(0));
    if (message.role === 'user') {
      const { notes, parts } = mediaParts(context, message.media);
      addUserParts(prompt, [{ type: 'text', text: [message.text, ...notes].join('\n') }, ...parts]);
      continue;
    }
    const prefix = binds ? await digestSoFar() : undefined;
    const boundTo = replyDataOf(model, message)?.prefix ?? prefix;
    const replayed = replay(model, message, index >= signedFrom && boundTo === prefix);
    if (!replayed) continue;
    digest = prefix ?? '';
    digested = prompt.length;
    prompt.push(replayed);
  }
  addUserParts(prompt, waiting);

  const prefix = binds ? await digestSoFar() : undefined;
  const last = prompt.at(-1);
  if (last) last.providerOptions = { ...last.providerOptions, ...dialect.cacheMark };
  return { prompt, prefix };
}
