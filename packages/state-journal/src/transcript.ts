import type { Message, ToolResult } from '@skillhelm/core';
import { escapeMarkup } from '@skillhelm/core/internal';
import type { RunEventBody } from './events.ts';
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

/** In characters. */
export function messageLength(message: Message): number {
  const calls = message.role === 'assistant' ? JSON.stringify(message.toolCalls).length : 0;
  return message.text.length + calls;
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

export function addUserMessage(run: Run, text: string): void {
  if (run.pending.length > 0) run.heldMessages.push({ role: 'user', text });
  else push(run, { role: 'user', text });
}

export function addReply(run: Run, message: Message): void {
  if (run.start.strategy === 'state') replaceTranscript(run, [message]);
  else push(run, message);
}

/** Results keep the order of their calls, whichever finished first: some providers pair them by position. */
export function addResult(run: Run, message: Extract<Message, { role: 'tool' }>): void {
  const place = (other: Message): number => (other.role === 'tool' ? (run.callNumbers.get(other.callId) ?? 0) : 0);
  run.transcript.splice(run.transcript.findLastIndex((other) => place(other) < place(message)) + 1, 0, message);
  run.transcriptLength += messageLength(message);
  if (run.pending.length === 0) for (const held of run.heldMessages.splice(0)) push(run, held);
}

/** The request and the instructions of active skills come back in the message that replaces the dropped ones. */
export function compact(run: Run, dropped: number, summary: string): void {
  const kept = run.transcript.slice(dropped);
  const isLost = (text: string): boolean => !kept.some((message) => message.text.includes(text));
  const head = [
    `<earlier_conversation>\n${escapeMarkup(summary)}\n</earlier_conversation>`,
    ...run.activeSkills.map(({ instructions }) => instructions).filter(isLost),
    ...(kept.some(({ role, text }) => role === 'user' && text === run.turn.request) ? [] : [run.turn.request]),
  ];
  run.summary = summary;
  replaceTranscript(run, [{ role: 'user', text: head.join('\n\n') }, ...kept]);
}
