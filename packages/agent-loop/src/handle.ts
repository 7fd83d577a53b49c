import type { AgentEvent } from './options.ts';

/** Await it for the result. To get every event, start iterating before you await anything else. */
export type RunHandle<Result> = Promise<Result> & AsyncIterable<AgentEvent> & { runId: string };

export function runHandle<Result>(
  runId: string,
  work: (emit: (event: AgentEvent) => void) => Promise<Result>,
): RunHandle<Result> {
  const readers = new Set<(event?: AgentEvent) => void>();
  const result = work((event) => readers.forEach((reader) => reader(event)));

  function iterate(): AsyncIterator<AgentEvent> {
    const queue: AgentEvent[] = [];
    let settled = false;
    let wake = (): void => {};
    const reader = (event?: AgentEvent): void => {
      if (event) queue.push(event);
      else settled = true;
      wake();
    };
    readers.add(reader);
    void Promise.allSettled([result]).then(() => reader());

    return (async function* () {
      try {
        while (queue.length > 0 || !settled) {
          if (queue.length === 0) await new Promise<void>((resolve) => (wake = resolve));
          yield* queue.splice(0);
        }
        await result;
      } finally {
        readers.delete(reader);
      }
    })();
  }

  return Object.assign(result, { runId, [Symbol.asyncIterator]: iterate });
}
