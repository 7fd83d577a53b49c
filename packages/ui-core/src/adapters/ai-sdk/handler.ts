import type { Run } from '@skillhelm/state-journal';
import { startRun, toRunResult } from '@skillhelm/state-journal/internal';
import type { RunAction, RunClient, RuntimeLike } from '../../client/port.ts';
import { heartbeatMs } from '../../http/event-stream.ts';
import { defaultMaxBodyBytes, guardedHandler, type GuardOptions, type Route } from '../../http/guard.ts';
import { checked, invalidRequest, isActionType, readJson, toAction, toMessage } from '../../http/requests.ts';
import { createChunker, type Chunk } from './chunks.ts';

interface ChatPart {
  type: string;
  text?: string;
  url?: string;
  filename?: string;
  mediaType?: string;
  state?: string;
  approval?: { id?: string; approved?: boolean; reason?: string };
}

interface ChatBody {
  trigger?: string;
  messages: { role: string; parts: ChatPart[]; metadata?: { runId?: string } }[];
  action?: { type: string };
}

const text = { type: 'string' };
const object = (properties: object, ...required: string[]): Record<string, unknown> => ({
  type: 'object',
  properties,
  required,
});
const chatPart = object({ type: text, text, url: text, filename: text, mediaType: text }, 'type');
const chatMessage = object(
  { role: text, parts: { type: 'array', items: chatPart }, metadata: { properties: { runId: text } } },
  'role',
  'parts',
);
const chatBody = object(
  { messages: { type: 'array', items: chatMessage, minItems: 1 }, action: object({ type: text }, 'type') },
  'messages',
);

function toSend(parts: readonly ChatPart[]): RunAction {
  const files = parts
    .filter(({ type }) => type === 'file')
    .map(({ url = '', filename, mediaType }, index) => {
      // The server fetches no address on a page's word.
      const start = /^data:[^,]*;base64,/.exec(url)?.[0];
      if (!start) throw invalidRequest('a file is not a base64 data: address');
      return {
        name: filename ?? `file-${index + 1}`,
        ...(mediaType && { mimeType: mediaType }),
        base64: url.slice(start.length),
      };
    });
  const typed = parts.flatMap((part) => (part.type === 'text' ? (part.text ?? '') : [])).join('\n');
  return { type: 'send', ...toMessage({ text: typed, files }) };
}

function actionOf({ messages, action, trigger }: ChatBody): RunAction {
  if (trigger === 'regenerate-message')
    throw invalidRequest('a run cannot be rewound, as its tools have had their effects');
  if (action) {
    const { type, ...body } = action;
    if (!isActionType(type)) throw invalidRequest(`there is no action ${JSON.stringify(type)}`);
    return toAction(type, body);
  }
  const { role, parts = [] } = messages.at(-1) ?? {};
  if (role === 'user') return toSend(parts);
  const approval = parts.findLast(({ state }) => state === 'approval-responded')?.approval;
  if (!approval) return { type: 'resume' };
  // The SDK's approval is a boolean with a free text, which is the only place for a scope.
  const scope = ['once', 'run', 'always'].find((known) => known === approval.reason);
  return toAction('answer', { questionId: approval.id ?? null, answer: approval.approved === true && (scope ?? true) });
}

/** Streams from the state `run` until the run stops, and not before it has reached `revision`. */
function messageStream(client: RunClient, run: Run, revision: number, requestSignal: AbortSignal): Response {
  const closed = new AbortController();
  const signal = AbortSignal.any([requestSignal, closed.signal]);
  const frames = (chunks: Chunk[]): string => chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');

  async function* write(): AsyncGenerator<string> {
    const chunker = createChunker(run);
    yield frames([{ type: 'start', messageMetadata: { runId: run.id } }]);
    let sentAt = Date.now();
    for await (const batch of client.follow(run.id, { after: run.revision, signal })) {
      const chunks = batch.flatMap((event) => chunker.add(event));
      if (chunks.length > 0 || Date.now() - sentAt > heartbeatMs) {
        sentAt = Date.now();
        yield frames(chunks) || ':\n\n';
      }
      if (run.revision >= revision && run.status !== 'running') break;
    }
    yield `${frames(chunker.finish())}data: [DONE]\n\n`;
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
  return new Response(body, { headers: { ...headers, 'x-vercel-ai-ui-message-stream': 'v1' } });
}

/**
 * The route behind the AI SDK's `useChat`. A chat is one run, whose id travels in each reply's metadata.
 * @experimental
 */
export function createAiSdkHandler(host: RuntimeLike, options: GuardOptions): (request: Request) => Promise<Response> {
  async function routeOf(request: Request): Promise<Route> {
    const body = checked(chatBody, await readJson(request, options.maxBodyBytes ?? defaultMaxBodyBytes)) as ChatBody;
    const runId = body.messages.findLast(({ role, metadata }) => role === 'assistant' && metadata?.runId)?.metadata
      ?.runId;
    const action = actionOf(body);

    if (runId === undefined) {
      if (action.type !== 'send') throw invalidRequest('no earlier reply names a run');
      return {
        access: { action: 'start' },
        async respond(client, runtime) {
          const [first] = await runtime.journal.events(await client.start(action), { limit: 1 });
          return messageStream(client, startRun(first!), 0, request.signal);
        },
      };
    }
    return {
      access: { action: action.type, runId },
      async respond(client, runtime) {
        const run = await runtime.journal.read(runId);
        const { question } = toRunResult(run);
        // In a chat, the natural answer to a question in words is the next message.
        const isAnswer = action.type === 'send' && question?.kind === 'ask' && !action.files?.length;
        await client.act(runId, isAnswer ? { type: 'answer', questionId: question.id, answer: action.text } : action);
        const news = await runtime.journal.events(runId, { after: run.revision });
        return messageStream(client, run, run.revision + news.length, request.signal);
      },
    };
  }
  return guardedHandler(host, options, routeOf, { action: 'chat' });
}
