// What the client shows is what the model goes on from. Where the run has gone another way since, that takes a fork.
import { clip, isSkillhelmError, SkillhelmError, type EarlierMessage } from '@skillhelm/core';
import { toRunResult, type Run, type RunEvent } from '@skillhelm/state-journal';
import { whenFree } from '../../client/local.ts';
import type { Caller } from '../../http/guard.ts';
import { toAttachment, type SentFile } from './files.ts';
import { currentRunId, eventsIfThere, replay, newRunIdOf, openingsOf, spendingOf, type ChatName } from './runs.ts';

/** Where a reply stands in the journal. `revision` is any of its turn. */
export interface Anchor {
  runId: string;
  revision?: number;
}

export type SentMessage = { anchor?: Anchor } & (
  | Exclude<EarlierMessage, { role: 'user' }>
  | { role: 'user'; text: string; files: SentFile[] }
);

export interface Turn {
  chat: ChatName | undefined;
  earlier: SentMessage[];
  message: Extract<SentMessage, { role: 'user' }>;
  /** The client says that this message takes the place of an earlier one. */
  replaces: boolean;
}

export interface TakenTurn {
  runId: string;
  /** The run's revision before the turn. */
  after: number;
  warning?: string;
}

/** What the client no longer shows of a run. */
interface Abandoned {
  run: Run;
  events: RunEvent[];
}

const beforeMessage = new Set<RunEvent['type']>(['notice', 'catalog.shown', 'skill.activated', 'skill.drifted']);
const mostEffects = 20;
const rebuilt =
  'This chat goes on from its messages alone. The files that earlier replies made are not available in it.';

/** The end of the anchor's turn, if the run has had another since. */
function endOfTurn(events: readonly RunEvent[], anchored: number): number | undefined {
  const next = openingsOf(events).find(({ revision }) => revision > anchored);
  if (!next) return undefined;
  const turn = events.slice(anchored - 1, next.revision - 1);
  const end =
    turn.find(({ type }) => type === 'run.completed') ?? turn.findLast(({ type }) => !beforeMessage.has(type));
  return end?.revision ?? anchored;
}

/** A fork takes back files, but not a mail. Unless it is told, the model sends that again. */
function noteOfEffects(abandoned: readonly Abandoned[]): EarlierMessage[] {
  const effects = abandoned.flatMap(({ run, events }) => {
    const calls = [
      ...events.flatMap((event) => (event.type === 'model.replied' ? event.toolCalls : [])),
      ...run.pending,
    ];
    return events.flatMap((event) => {
      const isOutside =
        event.type === 'tool.escalated' || (event.type === 'tool.started' && event.effect === 'external');
      const call = isOutside && calls.find(({ id }) => id === event.callId);
      return call ? `${call.name} ${clip(JSON.stringify(call.input), 300)}` : [];
    });
  });
  if (effects.length === 0) return [];
  const lead =
    'A reply that the user discarded made these calls, and their outside effects stand. Ask before you repeat one.';
  return [{ role: 'note', text: [lead, ...[...new Set(effects)].slice(-mostEffects)].join('\n') }];
}

function toHistory(messages: readonly SentMessage[]): EarlierMessage[] {
  return messages.map(({ anchor: _anchor, ...message }) => {
    if (message.role !== 'user') return message;
    const files = message.files.flatMap((file, index) => {
      try {
        return toAttachment(file, index);
      } catch {
        // It was refused when it was sent, and must not stop every later message.
        return [];
      }
    });
    return { ...message, files };
  });
}

/** Asks for all that it takes before it changes anything. Then it stops the runs whose replies nobody awaits. */
async function abandon(caller: Caller, abandoned: readonly Abandoned[]): Promise<EarlierMessage[]> {
  const open = abandoned.filter(({ run }) => run.status === 'running' || run.status === 'waiting');
  for (const { run } of open) await caller.permit({ action: 'cancel', runId: run.id });
  const settled = abandoned.filter((each) => !open.includes(each));
  for (const { run, events } of open) {
    await caller.runtime.cancel(run.id, 'The chat went on without this reply.');
    const since = await caller.runtime.journal.events(run.id, { after: run.revision });
    settled.push({ run, events: [...events, ...since] });
  }
  return noteOfEffects(settled);
}

/** The chat's current run, if that is another than the one that the client goes on from. */
async function otherBranch(caller: Caller, chat: ChatName | undefined, source?: string): Promise<Abandoned[]> {
  const { journal } = caller.runtime;
  const runId = chat && (await currentRunId(journal, chat));
  if (runId === undefined || runId === source) return [];
  // The model is told of its calls.
  await caller.permit({ action: 'read', runId });
  const events = await journal.events(runId, {});
  const forkedAt = events.findLastIndex((event) => event.type === 'notice' && event.code === 'RUN_FORKED');
  return [{ run: replay(events), events: events.slice(forkedAt + 1) }];
}

/** Gives nothing where there can be no fork: the runtime has none, or the files of that moment are not on this machine. */
async function forkAt(
  { runtime }: Caller,
  source: string,
  options: { runId: string; revision?: number; owner?: string; spentBefore?: Run['usage'] },
): Promise<{ revision: number } | undefined> {
  const ending = { ...options, endTurn: true };
  try {
    return await whenFree(async () => runtime.fork?.(source, ending));
  } catch (error) {
    if (isSkillhelmError(error, 'CHECKPOINT_MISSING') || isSkillhelmError(error, 'NOT_SUPPORTED')) return undefined;
    throw error;
  }
}

export async function takeTurn(caller: Caller, { chat, earlier, message, replaces }: Turn): Promise<TakenTurn> {
  const { text } = message;
  const files = message.files.map(toAttachment);
  const place = earlier.findLastIndex(({ anchor }) => anchor);
  const anchor = earlier[place]?.anchor;
  const unseen = toHistory(earlier.slice(place + 1));
  const events = anchor && (await eventsIfThere(caller.runtime.journal, anchor.runId));
  const runId = await newRunIdOf(chat);
  const spent = (): ReturnType<typeof spendingOf> => spendingOf(caller.runtime.journal, chat, events && anchor?.runId);

  async function startAnew({ client }: Caller, notes: EarlierMessage[]): Promise<TakenTurn> {
    const history = [...toHistory(earlier.slice(0, place + 1)), ...unseen, ...notes];
    // A first message that replaces nothing begins another conversation, whatever its id.
    const spending = replaces || earlier.some(({ role }) => role !== 'note') ? await spent() : {};
    await client.start({ text, options: { runId, files, history, ...spending } });
    return { runId, after: 0, warning: anchor && rebuilt };
  }

  if (!anchor || !events) {
    const starter = await caller.permit({ action: 'start' });
    return startAnew(starter, replaces ? await abandon(caller, await otherBranch(caller, chat)) : []);
  }

  const sender = await caller.permit({ action: 'send', runId: anchor.runId });
  const run = replay(events);
  const end = endOfTurn(events, anchor.revision ?? run.revision);
  const isUnplaced = replaces && anchor.revision === undefined;
  if (end === undefined && !isUnplaced) {
    const { question } = toRunResult(run);
    // In a chat, the natural answer to a question in words is the next message.
    if (question?.kind === 'ask' && files.length === 0 && unseen.every(({ role }) => role === 'note')) {
      await sender.client.act(run.id, { type: 'answer', questionId: question.id, answer: text });
      return { runId: run.id, after: run.revision };
    }
    // A blocked run refuses, since only a person can say what became of its call.
    if (run.status === 'blocked' || (run.status !== 'running' && run.status !== 'cancelled' && !run.pending.length)) {
      await sender.client.act(run.id, { type: 'send', text, options: { files, history: unseen } });
      return { runId: run.id, after: run.revision };
    }
  }

  if (run.owner !== sender.owner && run.owner !== undefined) {
    throw new SkillhelmError('RUN_OWNED', 'This chat belongs to someone else.', { remedy: 'Start a new chat.' });
  }
  const starter = await caller.permit({ action: 'start' });
  const dropped = { run, events: events.slice(end ?? events.length) };
  const notes = await abandon(caller, [dropped, ...(await otherBranch(caller, chat, run.id))]);
  const copy = { runId, revision: end, owner: sender.owner, spentBefore: (await spent()).spentBefore };
  const fork = isUnplaced ? undefined : await forkAt(caller, run.id, copy);
  if (!fork) return startAnew(starter, notes);
  await sender.client.act(runId, { type: 'send', text, options: { files, history: [...unseen, ...notes] } });
  return { runId, after: fork.revision };
}
