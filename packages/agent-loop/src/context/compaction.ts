// Makes room in three steps, each only if the last was not enough: old media, old tool output, a summary of the rest.
import type { Message } from '@skillhelm/core';
import { charactersPerToken, type ClearedMessage, type Run } from '@skillhelm/state-journal';
import { clearMessage, messageLength } from '@skillhelm/state-journal/internal';
import type { Lease } from '../lease.ts';
import { callReference, describeMedia } from './history.ts';
import { writeOpening } from './opening.ts';
import { summarize } from './summary.ts';

export interface Space {
  /** In characters, for the transcript. */
  allowed: number;
  /** The provider has refused the request as too long, so something must go even if it is recent. */
  refused?: boolean;
}

/** Of the room beside what is pinned. They leave enough of it free for compactions to be rare. */
const shares = { recent: 0.25, cleared: 0.25, userMessages: 0.4, summary: 0.15 };
/** Of the context. With less room than this, every step would compact. */
const leastRoom = 0.1;
/** The note that replaces a result is not much shorter than this. */
const shortestCleared = 300;

type Clearings = Map<number, ClearedMessage>;

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

/** What every compaction keeps whole. */
function pinnedLength({ activeSkills, turn, catalogNews }: Run): number {
  const texts = [turn.request, ...catalogNews, ...activeSkills.map(({ instructions }) => instructions)];
  return sum(texts.map(({ length }) => length));
}

/** Where the messages that fit in `allowed` start. Results that the model has not seen always count, each with its call. */
function startOfRecent(transcript: readonly Message[], allowed: number): number {
  const lastReply = transcript.findLastIndex(({ role }) => role === 'assistant');
  let start = transcript[lastReply + 1]?.role === 'tool' ? lastReply : transcript.length - 1;
  let length = 0;
  for (let index = transcript.length - 1; index >= 0; index--) {
    const message = transcript[index] as Message;
    length += messageLength(message);
    if (length > allowed) break;
    if (message.role !== 'tool') start = Math.min(start, index);
  }
  return Math.max(0, start);
}

function lengthAfter({ transcript }: Run, clearings: Clearings, from: number, to = transcript.length): number {
  const lengths = transcript.slice(from, to).map((message, offset) => {
    const clearing = clearings.get(from + offset);
    return messageLength(clearing ? clearMessage(message, clearing) : message);
  });
  return sum(lengths);
}

function clearMedia({ run, setup }: Lease, index: number): ClearedMessage | undefined {
  const message = run.transcript[index];
  if (!message || message.role === 'assistant' || !message.media) return undefined;
  const { readArtifact } = setup.toolNames;
  return { index, note: `[Removed to make room: ${describeMedia(message.media)}. ${readArtifact} shows it again.]` };
}

function clearOutput({ run, setup }: Lease, index: number): ClearedMessage | undefined {
  const message = run.transcript[index];
  const { askUser, readArtifact } = setup.toolNames;
  if (message?.role !== 'tool' || message.text.length < shortestCleared || message.name === askUser) return undefined;
  if (run.activeSkills.some(({ instructions }) => message.text.includes(instructions))) return undefined;
  const input = JSON.stringify({ artifact: callReference(message.callId) });
  return { index, whole: true, note: `[Removed to make room. ${readArtifact} ${input} gives it again.]` };
}

/** Clears the media of a range, and then its output if it is still over `allowed`. Says whether it fits. */
function clearOld(lease: Lease, clearings: Clearings, end: number, allowed: number): boolean {
  for (const clear of [clearMedia, clearOutput]) {
    for (let index = 0; index < end; index++) {
      const clearing = clear(lease, index);
      if (clearing) clearings.set(index, clearing);
    }
    if (lengthAfter(lease.run, clearings, 0, end) <= allowed) return true;
  }
  return false;
}

/** For a last step whose results alone are too much: they go one by one, oldest first. */
function clearRecent(lease: Lease, clearings: Clearings, [start, end]: [number, number], allowed: number): void {
  for (const clear of [clearMedia, clearOutput]) {
    for (let index = start; index < end && lengthAfter(lease.run, clearings, start) > allowed; index++) {
      const clearing = clear(lease, index);
      if (clearing) clearings.set(index, clearing);
    }
  }
}

/** Compacts the transcript, and returns whether anything could be removed. */
export async function compactTranscript(lease: Lease, { allowed, refused = false }: Space): Promise<boolean> {
  const { run, writer } = lease;
  const pinned = pinnedLength(run);
  const room = Math.max(allowed - pinned, refused ? 0 : lease.contextTokens * charactersPerToken * leastRoom);
  if (!refused && run.transcriptLength <= pinned + room) return false;

  const lastResult = run.transcript.findLastIndex(({ role }) => role === 'tool');
  const start = startOfRecent(run.transcript, room * shares.recent);
  const clearings: Clearings = new Map();
  const fits = clearOld(lease, clearings, start, pinned + room * shares.cleared);
  // After a summary, the first message is the opening that holds it.
  const old = run.transcript.slice(run.summary ? 1 : 0, start);
  const needsSummary = old.length > 0 && (!fits || (refused && clearings.size === 0));

  if (!needsSummary) {
    const isLastResort = refused && clearings.size === 0;
    const left = isLastResort ? 0 : pinned + room - lengthAfter(run, clearings, 0, start);
    clearRecent(lease, clearings, [start, isLastResort ? run.transcript.length : lastResult], left);
    if (clearings.size === 0) return false;
    writer.record({ type: 'context.compacted', dropped: 0, summary: '', cleared: [...clearings.values()] });
    return true;
  }

  await writer.commit();
  const written = await summarize(lease, old, { summary: room * shares.summary, request: (pinned + room) * 0.8 });
  const opening = await writeOpening(lease, written.summary, start, room * shares.userMessages);
  const recent: Clearings = new Map();
  clearRecent(lease, recent, [start, lastResult], pinned + room - opening.length);
  const cleared = recent.size > 0 ? [...recent.values()] : undefined;
  writer.record({ type: 'context.compacted', dropped: start, opening, cleared, ...written });
  return true;
}
