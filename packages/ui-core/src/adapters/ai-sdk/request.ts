// What `useChat` sends.
import type { Json } from '@skillhelm/core';
import type { RunAction } from '../../client/port.ts';
import { checked, toAction } from '../../http/requests.ts';
import { listOf, object, readAction, text } from '../chat/requests.ts';
import type { SentMessage } from '../chat/turn.ts';

interface Part {
  type: string;
  text?: string;
  url?: string;
  filename?: string;
  mediaType?: string;
  toolName?: string;
  state?: string;
  input?: Json;
  output?: Json;
  errorText?: string;
  approval?: { id?: string; approved?: boolean; reason?: string };
}

interface Message {
  id?: string;
  role: 'system' | 'user' | 'assistant';
  parts: Part[];
  metadata?: { runId?: unknown; revision?: unknown; status?: unknown } | null;
}

export interface ChatBody {
  id?: string;
  trigger?: string;
  messageId?: string;
  messages: Message[];
  action?: { type: string };
}

const part = object({ type: text, text, url: text, filename: text, mediaType: text, toolName: text }, 'type');
const message = object({ role: { enum: ['system', 'user', 'assistant'] }, parts: listOf(part) }, 'role', 'parts');
const body = object(
  { id: text, messages: { ...listOf(message), minItems: 1 }, action: object({ type: text }, 'type') },
  'messages',
);

export const readChatBody = (json: unknown): ChatBody => checked(body, json) as ChatBody;

const joined = (parts: readonly Part[], wanted: string): string =>
  parts.flatMap(({ type, text = '' }) => (type === wanted ? text : [])).join('\n');

function toReply(parts: readonly Part[]): Extract<SentMessage, { role: 'assistant' }> {
  const toolCalls = parts
    .filter(({ type }) => type === 'dynamic-tool' || type.startsWith('tool-'))
    .map(({ type, toolName = type.slice('tool-'.length), input = {}, state, output = null, errorText }) => {
      if (state === 'output-available') return { name: toolName, input, output };
      const why = state === 'output-denied' ? 'The user did not allow it.' : 'It has no result.';
      return { name: toolName, input, output: errorText ?? why, failed: true };
    });
  return { role: 'assistant', text: joined(parts, 'text'), reasoning: joined(parts, 'reasoning'), toolCalls };
}

/** Converts a client's message. A reply gives one for each step. A system message comes from the page, so it becomes only a note. */
export function toSent({ role, parts, metadata }: Message): SentMessage[] {
  if (role === 'system') return [{ role: 'note', text: joined(parts, 'text') }];
  if (role === 'user') {
    const files = parts
      .filter(({ type }) => type === 'file')
      .map(({ url = '', filename: name, mediaType: mimeType }) => ({ url, name, mimeType }));
    return [{ role, text: joined(parts, 'text'), files }];
  }
  const steps: Part[][] = [[]];
  for (const each of parts) {
    if (each.type !== 'step-start') steps.at(-1)!.push(each);
    else if (steps.at(-1)!.length > 0) steps.push([]);
  }
  // An app's own metadata may have a `runId` of another kind.
  const { runId, revision } = metadata ?? {};
  const placed = Number.isSafeInteger(revision) && (revision as number) > 0 ? (revision as number) : undefined;
  const anchor = typeof runId === 'string' ? { runId, revision: placed } : undefined;
  return steps.map((step) => ({ ...toReply(step), anchor }));
}

/** The action of a request that does not end in a user's message. */
export function actionOf({ messages, action }: ChatBody): RunAction {
  if (action) return readAction(action);
  const approval = messages.at(-1)?.parts.findLast(({ state }) => state === 'approval-responded')?.approval;
  if (!approval) return { type: 'resume' };
  // The SDK's approval is a boolean with a free text, which is the only place for a scope.
  const scope = ['once', 'run', 'always'].find((known) => known === approval.reason);
  return toAction('answer', { questionId: approval.id ?? null, answer: approval.approved === true && (scope ?? true) });
}
