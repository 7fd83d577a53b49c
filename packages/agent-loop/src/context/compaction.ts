import type { Message } from '@skillhelm/core';
import { clip, oneLine, untilAborted } from '@skillhelm/core/internal';
import { messageLength } from '@skillhelm/state-journal/internal';
import type { Session } from '../session.ts';

const lineLength = 200;

const gist = (text: string): string => oneLine(clip(text, lineLength));

function linesOf(message: Message): string[] {
  if (message.role === 'user') return [`User: ${gist(message.text)}`];
  if (message.role === 'tool') return [`${message.failed ? 'Failed' : 'Result'}: ${gist(message.text)}`];
  const calls = message.toolCalls.map(({ name, input }) => `You called ${name} ${gist(JSON.stringify(input))}`);
  return message.text ? [`You: ${gist(message.text)}`, ...calls] : calls;
}

/** A line for each message, the oldest giving way. It needs no model, so it cannot fail or invent anything. */
function outline(messages: readonly Message[], previous: string, allowedLength: number): string {
  const text = [previous, ...messages.flatMap(linesOf)].filter(Boolean).join('\n');
  if (text.length <= allowedLength) return text;
  const cut = text.indexOf('\n', text.length - allowedLength);
  return `(earlier steps are left out)${cut < 0 ? '' : text.slice(cut)}`;
}

/** How many messages must go for the rest to fit. The last one stays, and a result stays with its call. */
function countToDrop(transcript: readonly Message[], allowedLength: number): number {
  let dropped = transcript.findLastIndex(({ role }) => role !== 'tool');
  let length = 0;
  for (let index = transcript.length - 1; index >= 0; index--) {
    const message = transcript[index] as Message;
    length += messageLength(message);
    if (length > allowedLength) break;
    if (message.role !== 'tool') dropped = index;
  }
  return dropped;
}

/** Shrinks the transcript to about half of `allowedLength`, so that it is rare. Says whether anything could go. */
export async function compactTranscript(
  { run, setup, writer, signal }: Session,
  allowedLength: number,
): Promise<boolean> {
  const pinnedLength = run.activeSkills.reduce(
    (sum, skill) => sum + skill.instructions.length,
    run.turn.request.length,
  );
  const room = Math.max(0, allowedLength - pinnedLength);
  const dropped = countToDrop(run.transcript, room * 0.4);
  // After a compaction the first message is the summary, which is passed on as `previous`.
  const messages = run.transcript.slice(run.summary ? 1 : 0, Math.max(0, dropped));
  if (messages.length === 0) return false;

  const summary = setup.summarize
    ? await untilAborted(setup.summarize(messages, { previous: run.summary, signal }), signal)
    : outline(messages, run.summary, room * 0.15);
  writer.record({ type: 'context.compacted', dropped, summary: summary || '(nothing of note)' });
  return true;
}
