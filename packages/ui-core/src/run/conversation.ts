import type { Artifact, Json, Question, ToolCall, ToolResult } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';

export interface ToolItem {
  kind: 'tool';
  key: string;
  call: ToolCall;
  phase: 'requested' | 'running' | 'unknown' | 'finished';
  /** The end of its live output, until it finishes. */
  progress?: string;
  result?: ToolResult;
  durationMs?: number;
  /** What the model thought before this call, if its reply had no text. */
  reasoning?: string;
  /** The run that does this call's work. */
  child?: { runId: string; task: string };
  /** The ids of its artifacts that a later call wrote again. */
  replaced?: readonly string[];
}

/** One entry of the conversation as a person reads it. An item that has not changed stays the same object. */
export type ConversationItem =
  | { kind: 'user'; key: string; text: string; attachments: Artifact[] }
  | { kind: 'assistant'; key: string; text: string; reasoning?: string }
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
  /** By name, each file's latest version and the call that gave it. */
  const latestFiles = new Map<string, { id: string; key: string }>();
  let published: readonly ConversationItem[] | undefined;

  function push(item: ConversationItem): void {
    items.push(item);
    published = undefined;
  }

  function addCall(call: ToolCall, reasoning?: string): void {
    openCalls.set(call.id, items.length);
    push({ kind: 'tool', key: `call:${call.id}`, call, phase: 'requested', ...(reasoning && { reasoning }) });
  }

  function noteFiles(callId: string, { artifacts = [], media = [] }: ToolResult): void {
    for (const { id, name } of artifacts.filter((made) => !media.some((seen) => seen.id === made.id))) {
      const earlier = latestFiles.get(name);
      latestFiles.set(name, { id, key: `call:${callId}` });
      const index = earlier ? items.findLastIndex(({ key }) => key === earlier.key) : -1;
      const item = items[index];
      if (earlier && item?.kind === 'tool')
        items[index] = { ...item, replaced: [...(item.replaced ?? []), earlier.id] };
    }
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
      case 'model.replied': {
        const { text, reasoning, toolCalls } = event;
        const hasText = text.trim() !== '';
        if (hasText) push({ kind: 'assistant', key, text, ...(reasoning && { reasoning }) });
        return toolCalls.forEach((call, place) => addCall(call, hasText || place > 0 ? undefined : reasoning));
      }
      case 'child.started':
        return amend(event.callId, () => ({ child: { runId: event.childId, task: event.task } }));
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
        noteFiles(callId, result);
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
