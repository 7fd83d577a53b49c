// A run's events as chunks of the AI SDK's UI message stream (version 1).
import type { ToolCall } from '@skillhelm/core';
import type { Run, RunEvent } from '@skillhelm/state-journal';
import { applyEvent, toRunResult } from '@skillhelm/state-journal/internal';
import { isStored, type AgentEvent } from '../../client/port.ts';

export type Chunk = { type: string } & Record<string, unknown>;

// The runtime runs every tool, so the page's `onToolCall` must not.
const ours = { dynamic: true, providerExecuted: true };

/** `run` is the fold so far, which this keeps up to date. */
export function createChunker(run: Run): { add(event: AgentEvent): Chunk[]; finish(): Chunk[] } {
  const announced = new Set<string>();
  let isInStep = false;
  let reply: { id: string; text: string } | undefined;
  let replies = 0;

  function* beginReply(): Generator<Chunk, NonNullable<typeof reply>> {
    if (reply) return reply;
    if (isInStep) yield { type: 'finish-step' };
    yield { type: 'start-step' };
    isInStep = true;
    return (reply = { id: `text-${run.revision}-${replies++}`, text: '' });
  }

  function* write(delta: string): Generator<Chunk> {
    const current = yield* beginReply();
    if (delta === '') return;
    if (current.text === '') yield { type: 'text-start', id: current.id };
    current.text += delta;
    yield { type: 'text-delta', id: current.id, delta };
  }

  function* discardText(): Generator<Chunk> {
    if (!reply?.text) return;
    yield { type: 'reset-step' };
    reply.text = '';
  }

  /** Only at a call's own first event: one that waits behind an approval would keep the page from sending that approval. */
  function* announce({ id, name, input }: ToolCall): Generator<Chunk> {
    if (!announced.has(id)) yield { type: 'tool-input-available', toolCallId: id, toolName: name, input, ...ours };
    announced.add(id);
  }

  function* stored(event: RunEvent): Generator<Chunk> {
    const call = 'callId' in event ? run.pending.find(({ id }) => id === event.callId) : undefined;
    if (call) yield* announce(call);

    if (event.type === 'model.replied') {
      if (!event.text.startsWith(reply?.text ?? '')) yield* discardText();
      yield* write(event.text.slice(reply?.text.length));
      if (reply?.text) yield { type: 'text-end', id: reply.id };
      reply = undefined;
    } else if (event.type === 'tool.finished') {
      const { callId: toolCallId, result } = event;
      const wasDenied = call?.answers.some(({ question, answer }) => question.kind === 'authorize' && !answer);
      if (result.status === 'ok')
        yield { type: 'tool-output-available', toolCallId, output: result.output ?? null, ...ours };
      else if (wasDenied) yield { type: 'tool-output-denied', toolCallId };
      else yield { type: 'tool-output-error', toolCallId, errorText: result.error.message, ...ours };
      for (const block of result.blocks ?? []) yield { type: 'data-block', data: block };
      for (const artifact of result.artifacts ?? []) yield { type: 'data-artifact', data: artifact };
    }
    applyEvent(run, event);
  }

  function* live(event: AgentEvent): Generator<Chunk> {
    if (event.type === 'model.text') yield* write(event.text);
    if (event.type === 'model.started' || event.type === 'model.retrying') yield* discardText();
  }

  function* finish(): Generator<Chunk> {
    const { runId, status, question, operation, error, usage } = toRunResult(run);
    const asking = run.pending.find(({ openQuestion }) => openQuestion);
    if (reply?.text) yield { type: 'text-end', id: reply.id };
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
    yield { type: 'message-metadata', messageMetadata: { runId, status, usage } };
    if (error) yield { type: 'error', errorText: error.message };
    else if (status === 'cancelled') yield { type: 'abort' };
    else yield { type: 'finish', finishReason: status === 'completed' ? 'stop' : 'tool-calls' };
  }

  return { add: (event) => [...(isStored(event) ? stored(event) : live(event))], finish: () => [...finish()] };
}
