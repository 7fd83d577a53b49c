// What an AG-UI client sends: a `RunAgentInput` of version 1.0.
import { isRecord, parseJson, type Json, type Reconciliation } from '@skillhelm/core';
import type { RunResult } from '@skillhelm/state-journal';
import type { RunAction } from '../../client/port.ts';
import { checked, invalidRequest, toAction } from '../../http/requests.ts';
import type { SentFile } from '../chat/files.ts';
import { listOf, object, text } from '../chat/requests.ts';
import type { Anchor, SentMessage } from '../chat/turn.ts';

interface Part {
  type: string;
  text?: string;
  source?: { type: string; value: string; mimeType?: string };
  metadata?: unknown;
  /** These are of the `binary` part that clients before 1.0 send. */
  data?: string;
  url?: string;
  mimeType?: string;
  filename?: string;
}

export interface Message {
  id: string;
  role: string;
  content?: unknown;
  toolCalls?: { id: string; type?: 'function'; function: { name: string; arguments: string } }[];
  toolCallId?: string;
  error?: string;
}

export interface ResumeEntry {
  interruptId: string;
  status: 'resolved' | 'cancelled';
  payload?: Json;
}

export interface Input {
  threadId: string;
  runId: string;
  messages: Message[];
  tools?: { name: string }[];
  context?: { description: string; value: string }[];
  forwardedProps?: { action?: unknown } | null;
  resume?: ResumeEntry[];
}

const source = object({ type: text, value: text, mimeType: text }, 'type', 'value');
const part = object({ type: text, text, source, data: text, url: text, mimeType: text, filename: text }, 'type');
const call = object({ id: text, function: object({ name: text, arguments: text }, 'name', 'arguments') }, 'function');
const message = object({ id: text, role: text, content: { items: part }, toolCalls: listOf(call) }, 'id', 'role');
const entry = object({ interruptId: text, status: { enum: ['resolved', 'cancelled'] } }, 'interruptId', 'status');
const input = object(
  {
    threadId: text,
    runId: text,
    messages: listOf(message),
    tools: listOf(object({ name: text }, 'name')),
    context: listOf(object({ description: text, value: text }, 'description', 'value')),
    resume: listOf(entry),
    forwardedProps: { properties: { action: object({ type: text }, 'type') } },
  },
  'threadId',
  'runId',
  'messages',
);

export const readInput = (json: unknown): Input => checked(input, json) as Input;

/** A message's id, which encodes its place in the journal, since the id is all that the protocol is sure to send back. */
export const messageId = (runId: string, revision: number, kind: string): string =>
  `skillhelm:${runId}:${revision}:${kind}`;

export function anchorOf({ id, role }: Message): Required<Anchor> | undefined {
  const [, runId, revision] = /^skillhelm:([\w.-]+):([1-9]\d{0,14}):/.exec(id) ?? [];
  return runId && role !== 'user' ? { runId, revision: Number(revision) } : undefined;
}

const partsOf = ({ content }: Message): Part[] => (Array.isArray(content) ? (content as Part[]) : []);

function textOf(message: Message): string {
  if (typeof message.content === 'string') return message.content;
  return partsOf(message)
    .flatMap(({ type, text = '' }) => (type === 'text' ? text : []))
    .join('\n');
}

function toFile({ source, metadata, data, url, mimeType = source?.mimeType, filename }: Part): SentFile {
  const named = isRecord(metadata) ? metadata.filename : filename;
  const base64 = source?.type === 'data' ? source.value : data;
  // A provider's handle must not be fetched. Without an address, the file is refused by name.
  const remote = source?.type === 'url' ? source.value : url;
  const address = base64 === undefined ? remote : `data:;base64,${base64}`;
  return { url: address ?? '', name: typeof named === 'string' ? named : undefined, mimeType };
}

/** Converts a client's message. A system or developer message comes from the page, so it becomes only a note. */
export function toSent(messages: readonly Message[]): SentMessage[] {
  const results = new Map(messages.map((each) => [each.toolCallId, each]));
  return messages.flatMap((each, index): SentMessage | [] => {
    const { role, toolCalls = [] } = each;
    const anchor = anchorOf(each);
    const text = textOf(each);
    if (role === 'system' || role === 'developer') return { role: 'note', text };
    if (role === 'user') {
      const files = partsOf(each).filter(({ type }) => type !== 'text');
      return { role, text, files: files.map(toFile) };
    }
    // A result or a thought is part of its reply, and here only says how far the client has got.
    if (role !== 'assistant') return anchor ? { role: 'assistant', text: '', anchor } : [];
    const before = messages[index - 1];
    return {
      role,
      text,
      anchor,
      reasoning: before?.role === 'reasoning' ? textOf(before) : undefined,
      toolCalls: toolCalls.map(({ id, function: { name, arguments: given } }) => {
        const result = id === undefined ? undefined : results.get(id);
        const output = result ? textOf(result) || (result.error ?? '') : 'It has no result.';
        return { name, input: parseJson(given) ?? {}, output, failed: !result || result.error !== undefined };
      }),
    };
  });
}

/** `{ approved }` is the answer that the protocol's own guide gives to a tool's approval. */
export function actionOf({ interruptId, status, payload = null }: ResumeEntry, run: RunResult): RunAction {
  if (interruptId === run.operation?.operationId) {
    if (status === 'cancelled') throw invalidRequest('only a person can say what became of that call');
    return toAction('reconcile', { operationId: interruptId, reconciliation: payload as Reconciliation });
  }
  const isYesOrNo = run.question?.kind === 'authorize' || run.question?.kind === 'confirm';
  const answer = isYesOrNo && isRecord(payload) ? payload.approved === true : payload;
  return { type: 'answer', questionId: interruptId, answer: status === 'resolved' ? answer : null };
}
