// A run's events as chunks of the AI SDK's UI message stream (version 1).
import type { ErrorInfo, ToolCall } from '@skillhelm/core';
import { applyEvent, toRunResult, type Run, type RunEvent } from '@skillhelm/state-journal';
import { isStored, type AgentEvent } from '../../client/port.ts';
import type { Encoder } from '../chat/stream.ts';
import { createWriting, type TextChange } from '../chat/writing.ts';

export type Chunk = { type: string } & Record<string, unknown>;

// The runtime runs every tool, so the page's `onToolCall` must not.
const ours = { dynamic: true, providerExecuted: true };

/** A reply's id. It is the same in a stream, in its replay and in `toUIMessages`, so that a client shows no duplicate. */
export const replyId = (runId: string, opening: number): string => `${runId}:${opening}`;

export const warningChunk = (data: string): Chunk => ({ type: 'data-warning', data, transient: true });

/** Turns events into chunks. `run` is the run's state so far, which this keeps up to date. */
export function createChunker(run: Run): Encoder<Chunk> {
  const writing = createWriting(run);
  const announced = new Set<string>();
  const asked = new Set<string>();
  const warned = new Set<string>();
  let isInStep = false;

  function* draw(changes: Iterable<TextChange>): Generator<Chunk> {
    for (const change of changes) {
      if (change.type === 'begin') {
        if (isInStep) yield { type: 'finish-step' };
        yield { type: 'start-step' };
        isInStep = true;
      } else if ('kind' in change) {
        const { kind, step } = change;
        const id = `${kind}-${step}`;
        if (change.type === 'add') yield { type: `${kind}-delta`, id, delta: change.delta };
        else yield { type: `${kind}-${change.type === 'open' ? 'start' : 'end'}`, id };
      } else yield { type: 'reset-step' };
    }
  }

  /** Only at a call's own first event: one that waits behind an approval would keep the page from sending that approval. */
  function* announce({ id, name, input }: ToolCall): Generator<Chunk> {
    if (!announced.has(id)) yield { type: 'tool-input-available', toolCallId: id, toolName: name, input, ...ours };
    announced.add(id);
  }

  function* stored(event: RunEvent): Generator<Chunk> {
    const call = 'callId' in event ? run.pending.find(({ id }) => id === event.callId) : undefined;
    if (call) yield* announce(call);

    if (event.type === 'question.asked') asked.add(event.questionId);
    if (event.type === 'tool.finished') {
      const { callId: toolCallId, result } = event;
      const denial = call?.answers.findLast(({ question, answer }) => question.kind === 'authorize' && !answer);
      if (result.status === 'ok') {
        yield { type: 'tool-output-available', toolCallId, output: result.output ?? null, ...ours };
      } else if (denial) {
        // In a replay the message has no approval yet, and a denied part must have one.
        if (asked.has(denial.id)) {
          yield { type: 'tool-approval-request', approvalId: denial.id, toolCallId };
          yield { type: 'tool-approval-response', approvalId: denial.id, approved: false };
        }
        yield { type: 'tool-output-denied', toolCallId };
      } else yield { type: 'tool-output-error', toolCallId, errorText: result.error.message, ...ours };
      for (const block of result.blocks ?? []) yield { type: 'data-block', data: block };
      for (const artifact of result.artifacts ?? []) yield { type: 'data-artifact', data: artifact };
    }
    applyEvent(run, event);
  }

  function* add(event: AgentEvent): Generator<Chunk> {
    yield* draw(writing.add(event));
    if (isStored(event)) yield* stored(event);
    else if (event.type === 'model.warning' && !warned.has(event.text)) {
      warned.add(event.text);
      yield warningChunk(event.text);
    }
  }

  function* finish(fault?: ErrorInfo): Generator<Chunk> {
    const { runId, revision, status, question, operation, error = fault, usage } = toRunResult(run);
    const asking = run.pending.find(({ openQuestion }) => openQuestion);
    yield* draw(writing.close());
    if (asking && question?.kind === 'authorize') {
      yield* announce(asking);
      yield {
        type: 'tool-approval-request',
        approvalId: question.id,
        toolCallId: asking.id,
        reason: question.message,
        approvalDescriptor: { ...question, activeSkills: run.activeSkills.map(({ name }) => name) },
      };
    } else if (question) yield { type: 'data-question', id: question.id, data: question };
    if (operation) yield { type: 'data-operation', id: operation.operationId, data: operation };
    if (isInStep) yield { type: 'finish-step' };
    yield { type: 'message-metadata', messageMetadata: { runId, revision, status, usage } };
    if (error) yield { type: 'error', errorText: error.message };
    else if (status === 'cancelled') yield { type: 'abort' };
    else yield { type: 'finish', finishReason: status === 'completed' ? 'stop' : 'tool-calls' };
  }

  return { add: (event) => [...add(event)], finish: (fault) => [...finish(fault)] };
}
