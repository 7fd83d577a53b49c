// Joins the journal, which any process may write, with the live events of this one.
import type { LiveEvent } from '@skillhelm/state-journal';
import { isStored, type FollowOptions, type RuntimeLike, type AgentEvent } from './port.ts';

/** A live event, with the revision that the run was at. That places it among the stored ones. */
interface Sighting {
  event: LiveEvent;
  revision: number | undefined;
}

export type Feed = (runId: string, options: FollowOptions & { pollMs: number }) => AsyncGenerator<AgentEvent[]>;

const pageSize = 1000;
// Past this, a reader that does not keep up misses tool output. It misses nothing that is stored.
const backlogLimit = 1000;
const keptOutputLength = 4000;
const outlivesItsStep = new Set<LiveEvent['type']>(['tool.progress', 'model.warning']);

function enqueue(backlog: Sighting[], sighting: Sighting): void {
  const { event } = sighting;
  const last = backlog.at(-1);
  if ((event.type === 'model.text' || event.type === 'model.reasoning') && last?.event.type === event.type) {
    last.event = { ...event, text: last.event.text + event.text };
  } else if (event.type !== 'tool.progress' || backlog.length < backlogLimit) {
    backlog.push(sighting);
  }
}

function createFeed(runtime: RuntimeLike): Feed {
  /** The runs that this runtime is working on. `text` and `reasoning` are the reply so far and `output` that of each call, for a reader who comes in the middle. */
  const working = new Map<
    string,
    { revision?: number; text?: string; reasoning?: string; output?: Map<string, string> }
  >();
  const readers = new Set<(event: AgentEvent, revision: number | undefined) => void>();

  runtime.listen((event) => {
    const run = working.get(event.runId) ?? {};
    working.set(event.runId, run);
    if (event.type === 'tool.finished' || event.type === 'tool.started') run.output?.delete(event.callId);
    if (event.type === 'tool.progress') {
      run.output ??= new Map();
      run.output.set(event.callId, ((run.output.get(event.callId) ?? '') + event.text).slice(-keptOutputLength));
    }
    if (isStored(event)) Object.assign(run, { revision: event.revision, text: undefined });
    else if (event.type === 'model.started' || event.type === 'model.retrying')
      Object.assign(run, { text: '', reasoning: '' });
    else if (event.type === 'model.reasoning') run.reasoning = (run.reasoning ?? '') + event.text;
    else if (event.type === 'model.text') run.text = (run.text ?? '') + event.text;
    else if (event.type === 'run.released') working.delete(event.runId);
    for (const reader of readers) reader(event, run.revision);
  });

  return async function* follow(runId, { after = 0, signal, pollMs }) {
    const backlog: Sighting[] = [];
    const { revision, text, reasoning, output } = working.get(runId) ?? {};
    // A reader that comes back has some of it already.
    for (const [callId, printed] of (after === 0 && output) || [])
      backlog.push({ event: { type: 'tool.progress', runId, callId, text: printed, stream: 'stdout' }, revision });
    if (text !== undefined) {
      backlog.push({ event: { type: 'model.started', runId }, revision });
      if (reasoning) backlog.push({ event: { type: 'model.reasoning', runId, text: reasoning }, revision });
      backlog.push({ event: { type: 'model.text', runId, text }, revision });
    }

    let mayHaveStored = true;
    let isInterrupted = false;
    let wake = (): void => {};
    const look = (): void => {
      mayHaveStored = true;
      wake();
    };
    const reader = (event: AgentEvent, seenAt: number | undefined): void => {
      if (event.runId !== runId) return;
      if (isStored(event)) return look();
      enqueue(backlog, { event, revision: seenAt });
      wake();
    };
    const poll = setInterval(look, pollMs);
    const stop = (): void => {
      clearInterval(poll);
      readers.delete(reader);
      signal.removeEventListener('abort', stop);
      wake();
    };
    readers.add(reader);
    signal.addEventListener('abort', stop);

    try {
      while (!signal.aborted) {
        const batch: AgentEvent[] = [];
        if (mayHaveStored) {
          mayHaveStored = false;
          batch.push(...(await runtime.journal.events(runId, { after, limit: pageSize })));
          after += batch.length;
          if (batch.length === pageSize) mayHaveStored = true;
          else {
            // A stored event ends an interruption for the reader, so one that follows it is told anew.
            const wasInterrupted: boolean = isInterrupted && batch.length === 0;
            const found = working.has(runId) ? undefined : await runtime.journal.interruption?.(runId);
            isInterrupted = found?.revision === after;
            if (isInterrupted !== wasInterrupted)
              batch.push(
                isInterrupted
                  ? { type: 'run.interrupted', runId, inChild: found?.inChild }
                  : { type: 'run.resumed', runId },
              );
          }
        }
        // Live events wait for the stored ones before them. Text is dropped once its reply is stored.
        for (const sighting of mayHaveStored ? [] : backlog.splice(0)) {
          const isOvertaken = (sighting.revision ?? after) < after;
          if (!isOvertaken || outlivesItsStep.has(sighting.event.type)) batch.push(sighting.event);
        }
        if (signal.aborted) return;
        yield batch;
        if (!mayHaveStored && backlog.length === 0 && !signal.aborted) {
          await new Promise<void>((resolve) => (wake = resolve));
        }
      }
    } finally {
      stop();
    }
  };
}

const feeds = new WeakMap<RuntimeLike, Feed>();

/** A runtime's event feed. The runtime gets one listener, however many clients it has. */
export function feedOf(runtime: RuntimeLike): Feed {
  const feed = feeds.get(runtime) ?? createFeed(runtime);
  feeds.set(runtime, feed);
  return feed;
}
