import {
  fromErrorInfo,
  isSkillhelmError,
  readAttachment,
  SkillhelmError,
  toBase64,
  type ErrorInfo,
} from '@skillhelm/core';
import type { RunSummary } from '@skillhelm/state-journal';
import { createParser } from 'eventsource-parser';
import { backOff } from '../client/pause.ts';
import { isStored, type RunClient, type SkillMatches, type AgentEvent, type UserMessage } from '../client/port.ts';
import { defaultMatchLimit } from '../client/skills.ts';
import { heartbeatMs } from './event-stream.ts';
import { httpInspector } from './inspector.ts';
import type { WireMessage } from './requests.ts';

export interface HttpClientOptions {
  /** Sent with every request. A function is asked each time, so a token can be renewed. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

const silenceMs = heartbeatMs * 3;

async function toWire({ text, files, outputSchema }: UserMessage): Promise<WireMessage> {
  const read = files && (await Promise.all(files.map((file) => readAttachment(file))));
  const encoded = read?.map(({ name, mimeType, content }) => ({ name, mimeType, base64: toBase64(content) }));
  return { text, outputSchema, files: encoded };
}

function badAnswer(problem: string, retryable: boolean, cause?: unknown): SkillhelmError {
  return new SkillhelmError('SERVER_UNREACHABLE', `The server ${problem}.`, {
    remedy: retryable
      ? 'Check your connection, and try again.'
      : 'Check that you are signed in, and the address given to httpClient.',
    details: { retryable },
    cause,
  });
}

async function refusal(response: Response): Promise<SkillhelmError> {
  const retryable = response.status >= 500 || response.status === 408 || response.status === 429;
  const body = (await response.json().catch(() => null)) as { error?: ErrorInfo } | null;
  if (!body?.error?.code) return badAnswer(`answered with status ${response.status}`, retryable);
  return fromErrorInfo({ ...body.error, details: { ...body.error.details, retryable } });
}

/** A client for `createRunHandler`. `baseUrl` ends in the handler's `basePath`. */
export function httpClient(baseUrl = '/api', options: HttpClientOptions = {}): RunClient {
  const { fetch: send = (url, init) => fetch(url, init) } = options;
  const runPath = (runId: string): string => `runs/${encodeURIComponent(runId)}`;

  async function request(path: string, expected: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(typeof options.headers === 'function' ? await options.headers() : options.headers);
    if (init.body) headers.set('content-type', 'application/json');
    const response = await send(`${baseUrl.replace(/\/+$/, '')}/${path}`, { ...init, headers }).catch(
      (cause: unknown) => {
        throw badAnswer('cannot be reached', true, cause);
      },
    );
    if (!response.ok) throw await refusal(response);
    // A wrong address or an expired login often gives a page, with status 200.
    if (!response.headers.get('content-type')?.startsWith(expected))
      throw badAnswer(`did not answer with ${expected}`, false);
    return response;
  }

  async function call<Result>(path: string, body?: object): Promise<Result> {
    const response = await request(path, 'application/json', body && { method: 'POST', body: JSON.stringify(body) });
    return (await response.json().catch((cause: unknown) => {
      throw badAnswer('broke off its answer', true, cause);
    })) as Result;
  }

  async function* connect(path: string, signal: AbortSignal): AsyncGenerator<AgentEvent[]> {
    const hangUp = new AbortController();
    const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => hangUp.abort(), silenceMs);
    let watchdog = watch();
    try {
      const { body } = await request(path, 'text/event-stream', { signal: AbortSignal.any([signal, hangUp.signal]) });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const batch: AgentEvent[] = [];
      const parser = createParser({ onEvent: ({ data }) => void batch.push(JSON.parse(data) as AgentEvent) });
      for (let chunk = await reader?.read(); chunk?.done === false; chunk = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = watch();
        parser.feed(chunk.value);
        yield batch.splice(0);
      }
    } finally {
      clearTimeout(watchdog);
      hangUp.abort();
    }
  }

  return {
    start: async (message, { idempotencyKey } = {}) =>
      (await call<{ runId: string }>('runs', { ...(await toWire(message)), idempotencyKey })).runId,
    async act(runId, action) {
      await call(`${runPath(runId)}/${action.type}`, {
        ...action,
        ...(action.type === 'send' && (await toWire(action))),
        type: undefined,
      });
    },
    async *follow(runId, { after = 0, signal, onDrop }) {
      for (let failures = 0; !signal.aborted; failures++) {
        try {
          for await (const batch of connect(`${runPath(runId)}/events?after=${after}`, signal)) {
            failures = 0;
            after = batch.findLast(isStored)?.revision ?? after;
            yield batch;
          }
        } catch (error) {
          if (signal.aborted) return;
          if (isSkillhelmError(error) && error.details?.retryable !== true) throw error;
          onDrop?.();
        }
        await backOff(failures, signal);
      }
    },
    async listRuns({ limit, after } = {}) {
      const query = new URLSearchParams();
      if (limit !== undefined) query.set('limit', String(limit));
      if (after) query.set('after', `${after.startedAt}.${after.runId}`);
      return (await call<{ runs: RunSummary[] }>(query.size > 0 ? `runs?${query.toString()}` : 'runs')).runs;
    },
    async readArtifact(runId, artifactId) {
      const response = await request(
        `${runPath(runId)}/artifacts/${encodeURIComponent(artifactId)}`,
        'application/octet-stream',
      );
      return new Uint8Array(await response.arrayBuffer());
    },
    inspector: httpInspector({ call, request }),
    searchSkills: (query, { limit = defaultMatchLimit } = {}) =>
      call<SkillMatches>(`skills?${new URLSearchParams({ query, limit: String(limit) }).toString()}`),
  };
}
