// A run's events as those of AG-UI 1.0.
import { answerSchema, type ErrorInfo, type ToolCall } from '@skillhelm/core';
import { applyEvent, resultText, toRunResult, type Run, type RunEvent } from '@skillhelm/state-journal';
import { isStored, type AgentEvent } from '../../client/port.ts';
import type { Encoder } from '../chat/stream.ts';
import { createWriting, type TextChange } from '../chat/writing.ts';
import { messageId, type Input, type Message } from './request.ts';

export type Frame = { type: string } & Record<string, unknown>;

const outcomeSchema = {
  type: 'object',
  properties: { outcome: { enum: ['done', 'not-done', 'retry'] }, result: {} },
  required: ['outcome'],
};

export const warningFrame = (value: string): Frame => ({ type: 'CUSTOM', name: 'warning', value });

export const snapshotFrame = (messages: Map<string, Message>): Frame => ({
  type: 'MESSAGES_SNAPSHOT',
  messages: structuredClone([...messages.values()]),
});

/** A model's ids repeat from run to run, and a client takes two calls with one id for the same. */
const toolCallId = (run: Run, callId: string): string => `${run.id.slice(-8)}_${callId}`;

function interruptsOf(run: Run): object[] {
  const { question, operation } = toRunResult(run);
  const asking = run.pending.find(({ openQuestion }) => openQuestion);
  if (question && asking) {
    const { id, kind, message } = question;
    const reasons: Partial<Record<typeof kind, string>> = { authorize: 'tool_call', confirm: 'confirmation' };
    const metadata = { question, activeSkills: run.activeSkills.map(({ name }) => name) };
    const about = { reason: reasons[kind] ?? 'input_required', toolCallId: toolCallId(run, asking.id), metadata };
    return [{ id, message, responseSchema: answerSchema(question), ...about }];
  }
  if (!operation) return [];
  const { operationId: id, tool, reason } = operation;
  const message = `It is not known whether ${tool} took effect. ${reason}`.trim();
  return [{ id, reason: 'skillhelm:unknown_outcome', message, responseSchema: outcomeSchema, metadata: { operation } }];
}

/** Keeps `run` up to date, and `messages` as the client has them, since only a snapshot can take words back. */
export function createFramer(
  run: Run,
  messages: Map<string, Message>,
  { threadId, runId }: Pick<Input, 'threadId' | 'runId'>,
): Encoder<Frame> {
  const writing = createWriting(run);
  const warned = new Set<string>();
  const idOf = (revision: number, kind: string): string => messageId(run.id, revision, kind);
  let step = run.revision;

  function messageOf(id: string, role: string): Message {
    if (!messages.has(id)) messages.set(id, { id, role });
    return messages.get(id)!;
  }

  function* draw(changes: Iterable<TextChange>): Generator<Frame> {
    for (const change of changes) {
      ({ step } = change);
      if (change.type === 'discard') {
        // A client keeps the reasoning that a snapshot leaves out.
        for (const kind of ['reasoning', 'text']) Object.assign(messages.get(idOf(step, kind)) ?? {}, { content: '' });
        yield snapshotFrame(messages);
      }
      if (!('kind' in change)) continue;
      const id = idOf(step, change.kind);
      const isReasoning = change.kind === 'reasoning';
      const [name, role] = isReasoning ? ['REASONING_MESSAGE', 'reasoning'] : ['TEXT_MESSAGE', 'assistant'];
      const message = messageOf(id, role);
      message.content ??= '';
      if (change.type === 'add') {
        message.content += change.delta;
        yield { type: `${name}_CONTENT`, messageId: id, delta: change.delta };
      } else if (change.type === 'open') {
        if (isReasoning) yield { type: 'REASONING_START', messageId: id };
        yield { type: `${name}_START`, messageId: id, role };
      } else {
        yield { type: `${name}_END`, messageId: id };
        if (isReasoning) yield { type: 'REASONING_END', messageId: id };
      }
    }
  }

  function* announce({ id: callId, name, input }: ToolCall, parentMessageId: string): Generator<Frame> {
    const [id, delta] = [toolCallId(run, callId), JSON.stringify(input)];
    const parent = messageOf(parentMessageId, 'assistant');
    (parent.toolCalls ??= []).push({ id, type: 'function', function: { name, arguments: delta } });
    yield { type: 'TOOL_CALL_START', toolCallId: id, toolCallName: name, parentMessageId };
    yield { type: 'TOOL_CALL_ARGS', toolCallId: id, delta };
    yield { type: 'TOOL_CALL_END', toolCallId: id };
  }

  function* stored(event: RunEvent): Generator<Frame> {
    if (event.type === 'model.replied') for (const call of event.toolCalls) yield* announce(call, idOf(step, 'text'));
    if (event.type === 'tool.requested') yield* announce(event.call, idOf(event.revision, 'call'));
    if (event.type === 'tool.finished') {
      const { callId, result, revision } = event;
      const id = idOf(revision, 'result');
      const told = { role: 'tool', toolCallId: toolCallId(run, callId), content: resultText(result) };
      messages.set(id, { id, ...told });
      yield { type: 'TOOL_CALL_RESULT', messageId: id, ...told };
      for (const [activityType, contents = []] of Object.entries({
        block: result.blocks,
        artifact: result.artifacts,
      })) {
        for (const [index, content] of contents.entries()) {
          const activity = {
            activityType,
            content: activityType === 'block' ? content : { ...content, runId: run.id },
          };
          yield { type: 'ACTIVITY_SNAPSHOT', messageId: idOf(revision, `${activityType}-${index}`), ...activity };
        }
      }
    }
    const { state } = run;
    applyEvent(run, event);
    if (run.state !== state) yield { type: 'STATE_SNAPSHOT', snapshot: run.state };
  }

  function* add(event: AgentEvent): Generator<Frame> {
    yield* draw(writing.add(event));
    if (isStored(event)) yield* stored(event);
    else if (event.type === 'model.warning' && !warned.has(event.text)) {
      warned.add(event.text);
      yield warningFrame(event.text);
    }
  }

  function ending(fault?: ErrorInfo): Frame {
    const { status, error = fault, output } = toRunResult(run);
    const metadata = { skillhelm: { runId: run.id, status, usage: run.usage } };
    if (error) return { type: 'RUN_ERROR', code: error.code, message: error.message, metadata };
    const finished = { type: 'RUN_FINISHED', threadId, runId, metadata };
    if (status === 'cancelled') return { ...finished, outcome: { type: 'cancelled' } };
    if (status === 'completed') return { ...finished, result: output ?? undefined };
    return { ...finished, outcome: { type: 'interrupt', interrupts: interruptsOf(run) } };
  }

  return { add: (event) => [...add(event)], finish: (fault) => [...draw(writing.close()), ending(fault)] };
}
