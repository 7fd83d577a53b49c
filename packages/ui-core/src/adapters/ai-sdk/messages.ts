// A run as the AI SDK's `UIMessage[]`. A reply is made from the chunks of its stream, so the two cannot differ.
import type { Usage } from '@skillhelm/core';
import { applyEvent, type RunStatus } from '@skillhelm/state-journal';
import type { RuntimeLike } from '../../client/port.ts';
import { storedFiles } from '../chat/files.ts';
import { currentRunId, replay, openingsOf, type Opening } from '../chat/runs.ts';
import { createChunker, replyId, type Chunk } from './chunks.ts';

type ToolState =
  | { state: 'input-available' }
  | { state: 'approval-requested'; approval: { id: string; descriptor?: unknown; requestReason?: string } }
  | { state: 'output-available'; output: unknown }
  | { state: 'output-error'; errorText: string }
  | { state: 'output-denied'; approval: { id: string; approved: false } };

/** It can be assigned to the AI SDK's `UIMessage`. */
export interface ChatMessage {
  id: string;
  role: 'user' | 'assistant';
  /** Only a reply has it. The handler needs it back. */
  metadata?: { runId: string; revision: number; status: RunStatus; usage: Usage };
  parts: (
    | { type: 'text' | 'reasoning'; text: string; state?: 'done' }
    | { type: 'file'; filename: string; mediaType: string; url: string }
    | { type: 'step-start' }
    | { type: `data-${string}`; id?: string; data: unknown }
    | ({
        type: 'dynamic-tool';
        toolName: string;
        toolCallId: string;
        input: unknown;
        providerExecuted: true;
      } & ToolState)
  )[];
}

function toolUpdate({ type, approvalId: id, approvalDescriptor, reason, output, errorText }: Chunk): object {
  if (type === 'tool-output-available') return { state: 'output-available', output };
  if (type === 'tool-output-error') return { state: 'output-error', errorText };
  if (type === 'tool-output-denied') return { state: 'output-denied' };
  if (!approvalDescriptor) return { approval: { id, approved: false } };
  return { state: 'approval-requested', approval: { id, descriptor: approvalDescriptor, requestReason: reason } };
}

/** Stored events give each text whole, in one chunk. */
function toReply(id: string, chunks: readonly Chunk[]): ChatMessage {
  const parts: Chunk[] = [];
  const calls = new Map<unknown, Chunk>();
  let metadata;
  for (const chunk of chunks) {
    const { type, toolCallId, toolName, input } = chunk;
    if (type === 'start-step') parts.push({ type: 'step-start' });
    else if (type.endsWith('-delta'))
      parts.push({ type: type.replace('-delta', ''), text: chunk.delta, state: 'done' });
    else if (type.startsWith('data-')) parts.push(chunk);
    else if (type === 'message-metadata') metadata = chunk.messageMetadata;
    else if (type === 'tool-input-available') {
      const part = {
        type: 'dynamic-tool',
        toolName,
        toolCallId,
        input,
        state: 'input-available',
        providerExecuted: true,
      };
      calls.set(toolCallId, part);
      parts.push(part);
    } else if (calls.has(toolCallId)) Object.assign(calls.get(toolCallId)!, toolUpdate(chunk));
  }
  return { id, role: 'assistant', metadata, parts } as ChatMessage;
}

async function toRequest({ journal }: RuntimeLike, event: Opening): Promise<ChatMessage> {
  const isMessage = event.type === 'user.message';
  const text = isMessage ? event.text : (event.answer as string);
  const files = await storedFiles(journal, event.runId, isMessage ? event.attachments : []);
  const parts: ChatMessage['parts'] = files.map(({ name, mimeType, base64 }) => ({
    type: 'file',
    filename: name,
    mediaType: mimeType,
    url: `data:${mimeType};base64,${base64}`,
  }));
  if (text !== '' || parts.length === 0) parts.push({ type: 'text', text });
  return { id: `${replyId(event.runId, event.revision)}:user`, role: 'user', parts };
}

export async function readMessages(
  runtime: RuntimeLike,
  of: string | { chatId: string; owner?: string },
): Promise<ChatMessage[]> {
  const runId = typeof of === 'string' ? of : await currentRunId(runtime.journal, of);
  if (runId === undefined) return [];
  const events = await runtime.journal.events(runId, {});
  const openings = openingsOf(events);
  const run = replay(events, 1);
  const messages: ChatMessage[] = [];

  for (const [index, opening] of [undefined, ...openings].entries()) {
    const next = openings[index];
    const id = replyId(runId, run.revision + (opening ? 1 : 0));
    if (opening) {
      messages.push(await toRequest(runtime, opening));
      applyEvent(run, opening);
    }
    const chunker = createChunker(run);
    const chunks = events.slice(run.revision, next && next.revision - 1).flatMap((event) => chunker.add(event));
    const reply = toReply(id, [...chunks, ...chunker.finish()]);
    // The last reply says where the run stands, even before it has a word.
    if (reply.parts.length > 0 || (opening && !next)) messages.push(reply);
  }
  return messages;
}
