// The message that stands for the dropped ones.
import { escapeMarkup, type Message } from '@skillhelm/core';
import { resultText, type RunEvent } from '@skillhelm/state-journal';
import { requestText } from '@skillhelm/state-journal/internal';
import type { Lease } from '../lease.ts';
import { conversationReference } from './history.ts';

/** The user's messages and their answers to the model that `kept` lacks, oldest first. */
function droppedWords(
  events: readonly RunEvent[],
  kept: readonly Message[],
  askUser: string,
): { words: string[]; lacksRequest: boolean } {
  const calls = events.flatMap((event) => (event.type === 'model.replied' ? event.toolCalls : []));
  const questions = new Map(calls.filter(({ name }) => name === askUser).map(({ id, input }) => [id, input]));
  const latest = events.findLast(({ type }) => type === 'user.message');
  const words: string[] = [];
  let lacksRequest = false;
  // From the end, so that a kept "Go on" stands for one such message and not for all.
  let end = kept.length;
  for (const event of events.toReversed()) {
    if (event.type === 'user.message') {
      const request = requestText(event);
      end = kept
        .slice(0, Math.max(0, end))
        .findLastIndex(({ role, text }) => role === 'user' && text.startsWith(request));
      if (end >= 0) continue;
      const text = requestText({ ...event, hint: undefined, outputSchema: undefined });
      if (event === latest) lacksRequest = true;
      else words.push(`<user_message>\n${text}\n</user_message>`);
    } else if (event.type === 'tool.finished' && questions.has(event.callId) && event.result.status === 'ok') {
      if (kept.some((message) => message.role === 'tool' && message.callId === event.callId)) continue;
      const question = escapeMarkup(JSON.stringify(questions.get(event.callId)));
      words.push(`<user_answer>\n${question}\n${resultText(event.result)}\n</user_answer>`);
    }
  }
  return { words: words.reverse(), lacksRequest };
}

/** The longest give way first: a rule is short, and a pasted document is long. Of two alike, the older stays. */
function thoseThatFit(texts: readonly string[], allowed: number): string[] {
  const chosen = new Set<number>();
  let left = allowed;
  for (const [index, text] of [...texts.entries()].sort(([, a], [, b]) => a.length - b.length)) {
    left -= text.length;
    if (left < 0) break;
    chosen.add(index);
  }
  return texts.filter((_, index) => chosen.has(index));
}

export async function writeOpening(
  { run, setup }: Lease,
  summary: string,
  dropped: number,
  allowedForUser: number,
): Promise<string> {
  const { askUser, readArtifact } = setup.toolNames;
  const kept = run.transcript.slice(dropped);
  const { words, lacksRequest } = droppedWords(await setup.journal.events(run.id), kept, askUser);
  const shown = thoseThatFit(words, allowedForUser);
  const missing = words.length - shown.length;
  const isLost = (text: string): boolean => !kept.some((message) => message.text.includes(text));
  return [
    `Earlier messages were dropped to make room. ${readArtifact} with the artifact "${conversationReference}" reads or searches all of them.`,
    shown.length > 0 && `What the user said earlier still holds:\n${shown.join('\n')}`,
    missing > 0 && `${missing} of the user's messages did not fit here.`,
    `<earlier_conversation>\n${escapeMarkup(summary)}\n</earlier_conversation>`,
    ...[...run.catalogNews, ...run.activeSkills.map(({ instructions }) => instructions)].filter(isLost),
    lacksRequest && run.turn.request,
  ]
    .filter(Boolean)
    .join('\n\n');
}
