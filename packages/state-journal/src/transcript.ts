import { escapeMarkup, type Artifact, type Message, type ToolResult } from '@skillhelm/core';
import type { ClearedMessage, RunEventBody } from './events.ts';
import type { Run } from './run.ts';

/** A result as the model reads it. */
export function resultText(result: ToolResult): string {
  const { output } = result;
  if (result.status !== 'ok') return JSON.stringify({ error: result.error, output });
  return typeof output === 'string' ? output : JSON.stringify(output ?? result.blocks ?? null);
}

export function requestText(message: Extract<RunEventBody, { type: 'user.message' }>): string {
  const files = (message.attachments ?? []).map(({ name }) => `<file>${escapeMarkup(name)}</file>`);
  const schema = message.outputSchema && JSON.stringify(message.outputSchema);
  return [
    message.text,
    files.length > 0 && `Attached, in the workspace:\n${files.join('\n')}`,
    message.hint,
    schema && `Give your final answer as JSON alone, matching this JSON Schema:\n${schema}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Between English prose (4) and JSON or code (3). */
export const charactersPerToken = 3.5;

// What providers charge for a full-size image, and about the same for a page of a PDF.
const tokensPerImage = 1600;
const bytesPerPage = 50_000;
const mostPagesCounted = 20;

function mediaLength({ mimeType, size }: Artifact): number {
  const images = mimeType === 'application/pdf' ? Math.min(Math.ceil(size / bytesPerPage), mostPagesCounted) : 1;
  return images * tokensPerImage * charactersPerToken;
}

/** In characters, with media as the text that would take as many tokens. */
export function messageLength(message: Message): number {
  if (message.role === 'assistant') return message.text.length + JSON.stringify(message.toolCalls).length;
  return message.text.length + (message.media?.reduce((sum, media) => sum + mediaLength(media), 0) ?? 0);
}

function push(run: Run, message: Message): void {
  run.transcript.push(message);
  run.transcriptLength += messageLength(message);
}

function replaceTranscript(run: Run, messages: readonly Message[]): void {
  run.transcript = [];
  run.transcriptLength = 0;
  for (const message of messages) push(run, message);
}

export function addUserMessage(run: Run, text: string, media?: Artifact[]): void {
  const message: Message = { role: 'user', text, ...(media && { media }) };
  if (run.pending.length > 0) run.heldMessages.push(message);
  else push(run, message);
}

export function addReply(run: Run, message: Message): void {
  if (run.start.strategy === 'state') replaceTranscript(run, [message]);
  else push(run, message);
}

/** Adds a result to the transcript in the order of the calls, since some providers pair them by position. */
export function addResult(run: Run, message: Extract<Message, { role: 'tool' }>): void {
  const place = (other: Message): number => (other.role === 'tool' ? (run.callNumbers.get(other.callId) ?? 0) : 0);
  run.transcript.splice(run.transcript.findLastIndex((other) => place(other) < place(message)) + 1, 0, message);
  run.transcriptLength += messageLength(message);
}

export function releaseHeldMessages(run: Run): void {
  if (run.pending.length === 0) for (const held of run.heldMessages.splice(0)) push(run, held);
}

export function clearMessage(message: Message, { note, whole }: ClearedMessage): Message {
  if (message.role === 'assistant') return message;
  const { media: _media, ...rest } = message;
  return { ...rest, text: whole ? note : `${message.text}\n\n${note}` };
}

/** For an event of the first release, which stored the summary alone. */
function openingFor(run: Run, kept: readonly Message[], summary: string): string {
  const isLost = (text: string): boolean => !kept.some((message) => message.text.includes(text));
  return [
    `<earlier_conversation>\n${escapeMarkup(summary)}\n</earlier_conversation>`,
    ...run.activeSkills.map(({ instructions }) => instructions).filter(isLost),
    ...(kept.some(({ role, text }) => role === 'user' && text === run.turn.request) ? [] : [run.turn.request]),
  ].join('\n\n');
}

export function compact(run: Run, event: Extract<RunEventBody, { type: 'context.compacted' }>): void {
  const { dropped, summary, cleared = [], opening } = event;
  const messages = [...run.transcript];
  for (const change of cleared) {
    const message = messages[change.index];
    if (message) messages[change.index] = clearMessage(message, change);
  }
  if (dropped === 0) return replaceTranscript(run, messages);
  const kept = messages.slice(dropped);
  run.summary = summary;
  replaceTranscript(run, [{ role: 'user', text: opening ?? openingFor(run, kept, summary) }, ...kept]);
}
