import type { Artifact, Json, Question, ToolCall, ToolResult } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';

/** @stable */
export interface ToolItem {
  kind: 'tool';
  key: string;
  call: ToolCall;
  phase: 'requested' | 'running' | 'unknown' | 'finished';
  /** The end of its live output, until it finishes. */
  progress?: string;
  result?: ToolResult;
  durationMs?: number;
}

/** One entry of the conversation as a person reads it. An item that has not changed stays the same object. @stable */
export type ConversationItem =
  | { kind: 'user'; key: string; text: string; attachments: Artifact[] }
  | { kind: 'assistant'; key: string; text: string }
  | { kind: 'answer'; key: string; question: Question; answer: Json }
  | ToolItem;

export interface Conversation {
  add(event: RunEvent): void;
  addProgress(callId: string, text: string): void;
  /** The same array until something changes. */
  items(): readonly ConversationItem[];
}

const progressLength = 4000;

export function createConversation(): Conversation {
  const items: ConversationItem[] = [];
  const openCalls = new Map<string, number>();
  const openQuestions = new Map<string, { callId: string; question: Question }>();
  let published: readonly ConversationItem[] | undefined;

  function push(item: ConversationItem): void {
    items.push(item);
    published = undefined;
  }

  function addCall(call: ToolCall): void {
    openCalls.set(call.id, items.length);
    push({ kind: 'tool', key: `call:${call.id}`, call, phase: 'requested' });
  }

  /** An answer reads best above the results that it led to. */
  function putBefore(callId: string, item: ConversationItem): void {
    const place = openCalls.get(callId) ?? items.length;
    items.splice(place, 0, item);
    for (const [id, index] of openCalls) if (index >= place) openCalls.set(id, index + 1);
    published = undefined;
  }

  function amend(callId: string, change: (item: ToolItem) => Partial<ToolItem>): void {
    const index = openCalls.get(callId) ?? -1;
    const item = items[index];
    if (item?.kind !== 'tool') return;
    items[index] = { ...item, ...change(item) };
    published = undefined;
  }

  function add(event: RunEvent): void {
    const key = String(event.revision);
    switch (event.type) {
      case 'user.message':
        return push({ kind: 'user', key, text: event.text, attachments: event.attachments ?? [] });
      case 'model.replied':
        if (event.text.trim() !== '') push({ kind: 'assistant', key, text: event.text });
        return event.toolCalls.forEach(addCall);
      case 'tool.requested':
        return addCall(event.call);
      case 'tool.started':
        return amend(event.callId, ({ call }) => ({
          phase: 'running',
          call: { ...call, input: event.input ?? call.input },
          progress: undefined,
        }));
      case 'tool.parked':
      case 'tool.reconciled':
        return amend(event.callId, () => ({ phase: 'requested' }));
      case 'tool.unknown':
        return amend(event.callId, () => ({ phase: 'unknown' }));
      case 'tool.finished': {
        const { callId, result, durationMs } = event;
        amend(callId, () => ({ phase: 'finished', result, durationMs, progress: undefined }));
        openCalls.delete(callId);
        return;
      }
      case 'question.asked':
        openQuestions.set(event.questionId, event);
        return;
      case 'question.answered': {
        const asked = openQuestions.get(event.questionId);
        openQuestions.delete(event.questionId);
        return (
          asked && putBefore(asked.callId, { kind: 'answer', key, question: asked.question, answer: event.answer })
        );
      }
      default:
    }
  }

  return {
    add,
    addProgress: (callId, text) =>
      amend(callId, ({ progress = '' }) => ({ progress: (progress + text).slice(-progressLength) })),
    items: () => (published ??= [...items]),
  };
}
