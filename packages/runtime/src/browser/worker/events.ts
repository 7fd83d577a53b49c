// A listener gets the run with each event. The run crosses once for each lease, and the page then applies the events to it.
import type { AgentEvent, Listener } from '@skillhelm/agent-loop';
import { applyEvent, type Run } from '@skillhelm/state-journal';

export type EventSink = (event: AgentEvent, run?: Run) => unknown;

export function sendEvents(sink: EventSink): Listener {
  const sent = new Set<string>();
  return (event, run) => {
    const isKnown = sent.has(event.runId);
    if (event.type === 'run.released') sent.delete(event.runId);
    else sent.add(event.runId);
    return sink(event, isKnown ? undefined : run);
  };
}

/** Gives each event to all of `listeners`, and waits for them. An error in one stops neither the others nor the run. */
export function receiveEvents(
  listeners: Iterable<Listener | undefined>,
): (event: AgentEvent, run?: Run) => Promise<void> {
  const runs = new Map<string, Run>();
  return async (event, sentRun) => {
    const run = sentRun ?? (runs.get(event.runId) as Run);
    if ('revision' in event && event.revision > run.revision) applyEvent(run, event);
    if (event.type === 'run.released') runs.delete(event.runId);
    else runs.set(event.runId, run);
    for (const outcome of await Promise.allSettled(Array.from(listeners, async (listener) => listener?.(event, run)))) {
      if (outcome.status === 'rejected') console.error('A Skillhelm listener failed:', outcome.reason);
    }
  };
}
