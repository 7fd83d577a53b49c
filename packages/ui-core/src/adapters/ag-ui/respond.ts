import { SkillhelmError } from '@skillhelm/core';
import { toRunResult, type RunEvent } from '@skillhelm/state-journal';
import type { RunAction } from '../../client/port.ts';
import { type Caller } from '../../http/guard.ts';
import { invalidRequest, readJson } from '../../http/requests.ts';
import { storedFiles } from '../chat/files.ts';
import { readAction } from '../chat/requests.ts';
import { currentRunId, replay, openingsOf } from '../chat/runs.ts';
import { replyStream } from '../chat/stream.ts';
import { takeTurn, type SentMessage } from '../chat/turn.ts';
import { createFramer, snapshotFrame, warningFrame, type Frame } from './events.ts';
import { actionOf, anchorOf, messageId, readInput, toSent, type Input, type Message } from './request.ts';

interface Reply {
  events: RunEvent[];
  /** The revision that the client's own messages reach. */
  after: number;
  /** The client may lack some of what is stored since, or hold a part of it. */
  catchesUp?: boolean;
  warning?: string;
}

async function userMessage({ runtime }: Caller, event: RunEvent & { type: 'user.message' }): Promise<Message> {
  const { runId, revision, text, attachments } = event;
  const files = (await storedFiles(runtime.journal, runId, attachments)).map(({ name, mimeType, base64 }) => ({
    type: /^(image|audio|video)\//.exec(mimeType)?.[1] ?? 'document',
    source: { type: 'data', value: base64, mimeType },
    metadata: { filename: name },
  }));
  const content = files.length > 0 ? [{ type: 'text', text }, ...files] : text;
  return { id: messageId(runId, revision, 'user'), role: 'user', content };
}

async function stream(request: Request, caller: Caller, input: Input, reply: Reply): Promise<Response> {
  const { events, after, catchesUp, warning } = reply;
  const { threadId, runId, tools = [] } = input;
  const run = replay(events, after);
  const messages = new Map(input.messages.map((message) => [message.id, message]));
  const encoder = createFramer(run, messages, input);
  const opening: Frame[] = [{ type: 'RUN_STARTED', threadId, runId, protocolVersion: '1.0' }];

  if (catchesUp) {
    for (const message of input.messages) {
      const anchor = anchorOf(message);
      if (anchor?.runId !== run.id || anchor.revision < after) continue;
      if (message.role === 'reasoning') messages.set(message.id, { ...message, content: '' });
      else messages.delete(message.id);
    }
    const frames: Frame[] = [];
    for (const event of events.slice(after)) {
      const sent = event.type === 'user.message' ? await userMessage(caller, event) : undefined;
      if (sent) messages.set(sent.id, sent);
      frames.push(...encoder.add(event));
    }
    opening.push(snapshotFrame(messages), ...frames.filter(({ type }) => type === 'ACTIVITY_SNAPSHOT'));
  }
  if (run.state !== undefined) opening.push({ type: 'STATE_SNAPSHOT', snapshot: run.state });
  if (warning) opening.push(warningFrame(warning));
  if (tools.length > 0)
    opening.push(
      warningFrame(`The model is not offered the page's tools: ${tools.map(({ name }) => name).join(', ')}.`),
    );
  return replyStream(request, { client: caller.client, run, revision: events.length, opening, encoder });
}

/** An answer, an action of the app's, or just a wish to catch up. */
async function goOn(caller: Caller, input: Input, runId: string): Promise<Reply> {
  const { journal } = caller.runtime;
  await caller.permit({ action: 'read', runId });
  const run = toRunResult(await journal.read(runId));
  const [entry, ...more] = input.resume ?? [];
  if (more.length > 0) throw invalidRequest('it answers more interrupts than were raised');
  const given = input.forwardedProps?.action as { type: string } | undefined;
  const action: RunAction | undefined = entry ? actionOf(entry, run) : given && readAction(given);
  if (action) await (await caller.permit({ action: action.type, runId })).client.act(runId, action);

  const events = await journal.events(runId, {});
  // A client that ends in its own message has nothing of the latest turn.
  const last = input.messages.at(-1);
  const anchored = (last && anchorOf(last)?.revision) ?? Infinity;
  const turn = events.findLast(({ type, revision }) => type === 'user.message' && revision <= anchored);
  return { events, after: input.messages.length > 0 ? (turn?.revision ?? 1) : 1, catchesUp: true };
}

export async function respond(request: Request, caller: Caller, maxBodyBytes: number): Promise<Response> {
  if (request.method !== 'POST') {
    throw new SkillhelmError('ROUTE_NOT_FOUND', `This endpoint takes no ${request.method}.`, {
      remedy: 'POST a RunAgentInput.',
    });
  }
  const input = readInput(await readJson(request, maxBodyBytes));
  const { journal } = caller.runtime;
  const chat = { chatId: input.threadId, owner: caller.owner };
  const sent = toSent(input.messages);
  const last = sent.findLastIndex(({ role }) => role !== 'note');
  const message = sent[last];

  if (message?.role === 'user' && !input.forwardedProps?.action) {
    if (input.resume?.some(({ status }) => status === 'resolved'))
      throw invalidRequest('it has both an answer and a new message');
    const context = (input.context ?? []).map(({ description, value }): SentMessage => ({
      role: 'note',
      text: `${description}: ${value}`,
    }));
    const earlier = [...sent.toSpliced(last, 1), ...context];
    const { runId, after, warning } = await takeTurn(caller, { chat, earlier, message, replaces: true });
    const events = await journal.events(runId, {});
    const opening = openingsOf(events).at(-1)?.revision ?? 1;
    return stream(request, caller, input, { events, after: Math.max(after, opening), warning });
  }

  const runId = sent.findLast(({ anchor }) => anchor)?.anchor?.runId ?? (await currentRunId(journal, chat));
  if (runId !== undefined) return stream(request, caller, input, await goOn(caller, input, runId));
  if (input.resume?.length || input.forwardedProps?.action) throw invalidRequest('its thread has no run');
  // A new thread has nothing to catch up on.
  const ids = { threadId: input.threadId, runId: input.runId };
  const frames = ['RUN_STARTED', 'RUN_FINISHED'].map((type) => `data: ${JSON.stringify({ type, ...ids })}\n\n`);
  return new Response(frames.join(''), { headers: { 'content-type': 'text/event-stream' } });
}
