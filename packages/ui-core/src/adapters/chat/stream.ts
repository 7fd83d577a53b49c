import type { ErrorInfo } from '@skillhelm/core';
import type { Run } from '@skillhelm/state-journal';
import type { AgentEvent, RunClient } from '../../client/port.ts';
import { heartbeatMs } from '../../http/event-stream.ts';

/** Turns a run's events into those of a protocol, and applies the stored ones to the run's state. */
export interface Encoder<Frame> {
  add(event: AgentEvent): Frame[];
  /** `fault` ends a stream whose run has not stopped. */
  finish(fault?: ErrorInfo): Frame[];
}

export interface ReplyStream<Frame> {
  client: RunClient;
  /** The run where the stream starts. */
  run: Run;
  /** The stream does not end before this revision. */
  revision: number;
  opening: Frame[];
  encoder: Encoder<Frame>;
  /** A last frame that is not JSON. */
  trailer?: string;
  headers?: Record<string, string>;
}

const interrupted = { code: 'RUN_INTERRUPTED', message: 'The reply was interrupted.' };

/** Server-sent events until the run stops. The run goes on if the request is dropped. */
export function replyStream<Frame>(request: Request, reply: ReplyStream<Frame>): Response {
  const { client, run, revision, opening, encoder, trailer } = reply;
  const closed = new AbortController();
  const signal = AbortSignal.any([request.signal, closed.signal]);
  const encode = (frames: Frame[]): string => frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join('');

  async function* write(): AsyncGenerator<string> {
    yield encode(opening);
    let sentAt = Date.now();
    let fault: ErrorInfo | undefined;
    for await (const batch of client.follow(run.id, { after: run.revision, signal })) {
      const frames = batch.flatMap((event) => encoder.add(event));
      if (frames.length > 0 || Date.now() - sentAt > heartbeatMs) {
        sentAt = Date.now();
        yield encode(frames) || ':\n\n';
      }
      if (batch.some(({ type }) => type === 'run.interrupted')) fault = interrupted;
      if (fault || (run.revision >= revision && run.status !== 'running')) break;
    }
    if (!signal.aborted) yield encode(encoder.finish(fault)) + (trailer ? `data: ${trailer}\n\n` : '');
  }

  const pieces = write();
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const next = await pieces.next();
      if (closed.signal.aborted) return;
      if (next.done) stream.close();
      else stream.enqueue(new TextEncoder().encode(next.value));
    },
    cancel: () => closed.abort(),
  });
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  };
  return new Response(body, { headers: { ...headers, ...reply.headers } });
}
