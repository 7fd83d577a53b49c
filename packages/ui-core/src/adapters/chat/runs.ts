// A chat is a family of runs: its first, and a fork for each change of its past. Their ids share a prefix, so no
// second record has to be kept, or erased, with them.
import { isSkillhelmError, sha256 } from '@skillhelm/core';
import { addUsage, applyEvent, newRunId, startRun, type Run, type RunEvent } from '@skillhelm/state-journal';
import type { RuntimeLike } from '../../client/port.ts';

type Journal = RuntimeLike['journal'];

export interface ChatName {
  /** The client's own id for the conversation. Two owners may use the same one. */
  chatId: string;
  owner?: string;
}

async function idPrefixOf({ chatId, owner }: ChatName): Promise<string> {
  return `chat-${(await sha256(JSON.stringify([owner ?? null, chatId]))).slice(-20)}-`;
}

export async function newRunIdOf(chat: ChatName | undefined): Promise<string> {
  return (chat ? await idPrefixOf(chat) : '') + newRunId();
}

export async function eventsIfThere(journal: Journal, runId: string): Promise<RunEvent[] | undefined> {
  try {
    return await journal.events(runId, {});
  } catch (error) {
    if (isSkillhelmError(error, 'RUN_NOT_FOUND')) return undefined;
    throw error;
  }
}

/** The run as it was at a revision, by default its latest. */
export function replay([first, ...rest]: readonly RunEvent[], revision = Infinity): Run {
  const run = startRun(first!);
  for (const event of rest.slice(0, revision - 1)) applyEvent(run, event);
  return run;
}

/** The run that the chat last went on in. A chat that has none may be named after a run of the same owner. */
export async function currentRunId(journal: Journal, chat: ChatName): Promise<string | undefined> {
  const idPrefix = await idPrefixOf(chat);
  const runs = (await journal.list({ idPrefix })).filter(({ runId }) => runId.startsWith(idPrefix));
  if (runs.length > 0) return runs.reduce((last, run) => (run.updatedAt > last.updatedAt ? run : last)).runId;
  const events = /^[\w.-]+$/.test(chat.chatId) ? await eventsIfThere(journal, chat.chatId) : undefined;
  return events && replay(events).owner === chat.owner ? chat.chatId : undefined;
}

/**
 * What a chat's next run inherits, so that changing the past does not give a chat its budget again. Each run counts
 * those before it, so the largest total is the chat's.
 */
export async function spendingOf(
  journal: Journal,
  chat: ChatName | undefined,
  source: string | undefined,
): Promise<Pick<Run['start'], 'budget' | 'spentBefore'>> {
  const ids = new Set([source, chat && (await currentRunId(journal, chat))]);
  const runs = await Promise.all([...ids].filter((id) => id !== undefined).map((id) => journal.read(id)));
  const totals = runs
    .map(({ usage, start }) => addUsage(usage, start.spentBefore))
    .toSorted(
      (a, b) => b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens || (b.cost ?? 0) - (a.cost ?? 0),
    );
  return { budget: runs[0]?.budget, spentBefore: totals[0] };
}

export type Opening = Extract<RunEvent, { type: 'user.message' | 'question.answered' }>;

/** The events that a chat shows as the user's messages: those, and the answers to questions in words. */
export function openingsOf(events: readonly RunEvent[]): Opening[] {
  const inWords = new Set<string>();
  return events.filter((event): event is Opening => {
    if (event.type === 'question.asked' && event.question.kind === 'ask') inWords.add(event.questionId);
    if (event.type === 'question.answered') return inWords.has(event.questionId) && typeof event.answer === 'string';
    return event.type === 'user.message';
  });
}
