import { isStored, type AgentEvent } from '../client/port.ts';

/** A quiet stream sends a comment this often, which keeps proxies from closing it and shows the client that it lives. */
export const heartbeatMs = 15_000;

/** The host's instructions, context and settings, and a provider's private data, stay on the server. */
function forBrowser(event: AgentEvent): AgentEvent {
  if (event.type === 'run.started')
    return { ...event, instructions: undefined, context: undefined, settings: undefined };
  if (event.type !== 'model.replied') return event;
  const toolCalls = event.toolCalls.map(({ id, name, input }) => ({ id, name, input }));
  return { ...event, toolCalls, providerData: undefined };
}

function frame(event: AgentEvent): string {
  return `${isStored(event) ? `id: ${event.revision}\n` : ''}data: ${JSON.stringify(forBrowser(event))}\n\n`;
}

/** Reads the first batch before it answers, so that a missing run is an error status and not a broken stream. */
export async function eventStream(
  follow: (signal: AbortSignal) => AsyncIterable<AgentEvent[]>,
  { signal, lifetimeMs }: { signal: AbortSignal; lifetimeMs: number },
): Promise<Response> {
  const closed = new AbortController();
  const batches = follow(AbortSignal.any([signal, closed.signal]))[Symbol.asyncIterator]();
  const first = await batches.next();
  const endsAt = Date.now() + lifetimeMs;
  const encode = (events: AgentEvent[]): Uint8Array => new TextEncoder().encode(events.map(frame).join('') || ':\n\n');

  async function nextEvents(): Promise<AgentEvent[] | undefined> {
    const heartbeatAt = Date.now() + heartbeatMs;
    while (Date.now() < endsAt) {
      const next = await batches.next();
      if (next.done) return undefined;
      if (next.value.length > 0 || Date.now() >= heartbeatAt) return next.value;
    }
    return undefined;
  }

  const body = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(encode(first.done ? [] : first.value)),
    async pull(stream) {
      // If the journal fails the stream just ends. The client comes back, and gets the error as a status.
      const events = await nextEvents().catch(() => undefined);
      if (closed.signal.aborted) return;
      if (events) return stream.enqueue(encode(events));
      closed.abort();
      stream.close();
    },
    cancel: () => closed.abort(),
  });
  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
