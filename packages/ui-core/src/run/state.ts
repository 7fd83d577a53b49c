import type { Artifact, ErrorInfo, Json, UnknownOperation, Usage } from '@skillhelm/core';
import {
  applyEvent,
  interruptedOperation,
  startRun,
  toRunResult,
  type Interruption,
  type LiveEvent,
  type OpenQuestion,
  type Run,
  type RunEvent,
  type RunStatus,
} from '@skillhelm/state-journal';
import { isStored, type AgentEvent } from '../client/port.ts';
import { createConversation, type ConversationItem } from './conversation.ts';
import { createMarks, noMarks, type Turn } from './turns.ts';

/** All that is known of a run from its events. */
export interface RunView {
  /**
   * `idle` before there is a run, and `loading` until its first events are here. A run whose process or tab died is
   * `interrupted`, or `blocked` if that cut off an outside effect.
   */
  status: RunStatus | 'idle' | 'loading' | 'interrupted';
  revision: number;
  title: string;
  items: readonly ConversationItem[];
  events: readonly RunEvent[];
  /** The reply that the model is writing. `undefined` when it is not. */
  streamingText: string | undefined;
  /** What the model has thought on the way to that reply. */
  reasoning: string | undefined;
  /** What the model's provider warned of, each text once. They are not stored. */
  warnings: readonly string[];
  /** Why the model is being asked again. */
  retrying: ErrorInfo | undefined;
  question: OpenQuestion | undefined;
  operation: UnknownOperation | undefined;
  output: Json;
  /** Why the run failed. */
  error: ErrorInfo | undefined;
  state: Json | undefined;
  activeSkills: readonly string[];
  /** The latest version of each. */
  artifacts: readonly Artifact[];
  usage: Usage;
  turns: readonly Turn[];
  /** The last event after which the workspace may differ. A part that shows it reads it again then. */
  filesRevision: number;
  /** The same for grants. */
  grantsRevision: number;
  /** The last undo or redo. */
  undoRevision: number;
}

export const noRun: RunView = {
  ...noMarks,
  status: 'idle',
  revision: 0,
  title: '',
  items: [],
  events: [],
  streamingText: undefined,
  reasoning: undefined,
  warnings: [],
  retrying: undefined,
  question: undefined,
  operation: undefined,
  output: null,
  error: undefined,
  state: undefined,
  activeSkills: [],
  artifacts: [],
  usage: { inputTokens: 0, outputTokens: 0 },
};

/** What recovering the run will show. No call is running any more. */
function asInterrupted(
  run: Run,
  items: readonly ConversationItem[],
  inChild: Interruption['inChild'],
): Partial<RunView> {
  const operation = interruptedOperation(run) ?? inChild?.operation;
  const cutOff = run.pending.find(
    ({ id, operationId }) => operationId === operation?.operationId || id === inChild?.callId,
  );
  const stopped = items.map((item): ConversationItem => {
    if (item.kind !== 'tool' || item.phase !== 'running') return item;
    return { ...item, phase: item.call.id === cutOff?.id ? 'unknown' : 'requested' };
  });
  return { status: operation ? 'blocked' : 'interrupted', operation, items: stopped };
}

/** Gives a function that takes the next events and says what changed. A token costs the same however long the run is. */
export function createRunReducer(): (batch: readonly AgentEvent[]) => Partial<RunView> {
  const conversation = createConversation();
  const events: RunEvent[] = [];
  const mark = createMarks();
  let marks = noMarks;
  let run: Run | undefined;
  let streamingText: string | undefined;
  let reasoning: string | undefined;
  let warnings: readonly string[] = [];
  let retrying: ErrorInfo | undefined;
  let isInterrupted = false;
  let inChild: Interruption['inChild'];

  function addStored(event: RunEvent): void {
    if (run) applyEvent(run, event);
    else run = startRun(event);
    events.push(event);
    conversation.add(event);
    marks = mark(event);
    streamingText = reasoning = retrying = undefined;
  }

  function addLive(event: LiveEvent): void {
    if (event.type === 'tool.progress') return conversation.addProgress(event.callId, event.text);
    if (event.type === 'model.warning') {
      if (!warnings.includes(event.text)) warnings = [...warnings, event.text];
      return;
    }
    retrying = event.type === 'model.retrying' ? event.error : undefined;
    if (event.type === 'model.text') streamingText = (streamingText ?? '') + event.text;
    else if (event.type === 'model.reasoning') reasoning = (reasoning ?? '') + event.text;
    else [streamingText, reasoning] = [event.type === 'model.started' ? '' : undefined, undefined];
  }

  function stored(current: Run): Partial<RunView> {
    const { status, revision, question, operation, output, error, state, artifacts, usage } = toRunResult(current);
    const activeSkills = current.activeSkills.map(({ name }) => name);
    const { title } = current;
    return {
      ...marks,
      status,
      revision,
      title,
      question,
      operation,
      output,
      error,
      state,
      artifacts: [...new Map(artifacts.map((artifact) => [artifact.name, artifact])).values()],
      usage,
      activeSkills,
      events: [...events],
    };
  }

  return (batch) => {
    const [known, wasInterrupted] = [events.length, isInterrupted];
    for (const event of batch) {
      isInterrupted = event.type === 'run.interrupted';
      if (event.type === 'run.interrupted') inChild = event.inChild;
      if (!isStored(event)) addLive(event);
      else if (event.revision > (run?.revision ?? 0)) addStored(event);
    }
    return {
      ...(run && (events.length > known || wasInterrupted) && stored(run)),
      items: conversation.items(),
      streamingText,
      reasoning,
      warnings,
      retrying,
      ...(isInterrupted && run?.status === 'running' && asInterrupted(run, conversation.items(), inChild)),
    };
  };
}
