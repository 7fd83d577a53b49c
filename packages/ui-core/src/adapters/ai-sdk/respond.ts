import { SkillhelmError } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';
import { json, type Caller } from '../../http/guard.ts';
import { invalidRequest, readJson, readSegment } from '../../http/requests.ts';
import { currentRunId, replay, openingsOf } from '../chat/runs.ts';
import { replyStream } from '../chat/stream.ts';
import { takeTurn } from '../chat/turn.ts';
import { createChunker, replyId, warningChunk } from './chunks.ts';
import { readMessages } from './messages.ts';
import { actionOf, readChatBody, toSent, type ChatBody } from './request.ts';

interface Reply {
  events: RunEvent[];
  /** The revision that the stream starts after. */
  after: number;
  /** Without one, the stream goes on with the client's last message. */
  messageId?: string;
  warning?: string;
}

function stream(request: Request, { client }: Caller, { events, after, messageId, warning }: Reply): Response {
  const run = replay(events, after);
  const revision = Math.max(after, openingsOf(events).at(-1)?.revision ?? 0);
  const start = { type: 'start', messageId, messageMetadata: { runId: run.id, revision, status: 'running' } };
  return replyStream(request, {
    client,
    run,
    revision: events.length,
    opening: warning ? [start, warningChunk(warning)] : [start],
    encoder: createChunker(run),
    trailer: '[DONE]',
    headers: { 'x-vercel-ai-ui-message-stream': 'v1' },
  });
}

/** The run's latest reply from its start, if that came after this revision. */
async function latestReply({ runtime }: Caller, runId: string, after: number): Promise<Reply> {
  const events = await runtime.journal.events(runId, {});
  const opening = openingsOf(events).at(-1)?.revision ?? 1;
  return opening > after ? { events, after: opening, messageId: replyId(runId, opening) } : { events, after };
}

async function post(request: Request, caller: Caller, body: ChatBody): Promise<Response> {
  const chat = body.id === undefined ? undefined : { chatId: body.id, owner: caller.owner };
  const earlier = body.messages.flatMap(toSent);
  const message = earlier.at(-1);
  if (message?.role === 'user' && !body.action) {
    const isEdit = body.messageId !== undefined && body.messageId === body.messages.at(-1)?.id;
    const replaces = isEdit || body.trigger === 'regenerate-message';
    const { runId, after, warning } = await takeTurn(caller, {
      chat,
      earlier: earlier.slice(0, -1),
      message,
      replaces,
    });
    return stream(request, caller, { ...(await latestReply(caller, runId, after)), warning });
  }

  const { journal } = caller.runtime;
  const action = actionOf(body);
  const anchor = earlier.findLast((sent) => sent.anchor)?.anchor;
  const runId = anchor?.runId ?? (chat && (await currentRunId(journal, chat)));
  if (runId === undefined) throw invalidRequest('it has no message to answer, and no earlier reply names a run');
  const { client } = await caller.permit({ action: action.type, runId });
  const { revision } = await journal.read(runId);
  await client.act(runId, action);
  // Calls that ran beside a question may have ended after the last stream did.
  const sawQuestion = body.messages.at(-1)?.metadata?.status === 'waiting';
  const after = Math.min((sawQuestion && anchor?.revision) || revision, revision);
  return stream(request, caller, { events: await journal.events(runId, {}), after });
}

async function get(request: Request, caller: Caller): Promise<Response> {
  const { pathname } = new URL(request.url);
  const [, id, what] = /\/([^/]+)\/(stream|messages)$/.exec(pathname) ?? [];
  if (request.method !== 'GET' || id === undefined) {
    throw new SkillhelmError('ROUTE_NOT_FOUND', `There is no route ${request.method} ${pathname}.`, {
      remedy: 'POST a chat, or GET its ID/stream or ID/messages.',
    });
  }
  const runId = await currentRunId(caller.runtime.journal, { chatId: readSegment(id), owner: caller.owner });
  if (runId === undefined) return what === 'messages' ? json([]) : new Response(null, { status: 204 });
  await caller.permit({ action: 'read', runId });
  if (what === 'messages') return json(await readMessages(caller.runtime, runId));
  // Also a reply that has ended, since the client may have lost it half-way.
  return stream(request, caller, await latestReply(caller, runId, 0));
}

export async function respond(request: Request, caller: Caller, maxBodyBytes: number): Promise<Response> {
  if (request.method !== 'POST') return get(request, caller);
  return post(request, caller, readChatBody(await readJson(request, maxBodyBytes)));
}
