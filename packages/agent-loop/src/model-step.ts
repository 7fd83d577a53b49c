import {
  isSkillhelmError,
  SkillhelmError,
  toErrorInfo,
  type ModelReply,
  type ModelRequest,
  type Tool,
  type ToolCall,
} from '@skillhelm/core';
import { isRecord, untilAborted } from '@skillhelm/core/internal';
import type { Run, RunEventBody } from '@skillhelm/state-journal';
import { compactTranscript } from './context/compaction.ts';
import { buildPrompt } from './context/prompt.ts';
import { remainingMs, runTimeUp } from './guards.ts';
import { modelOf, type Session } from './session.ts';
import { sleep, startDeadline } from './timing.ts';

export type Reply = Extract<RunEventBody, { type: 'model.replied' }>;

const firstDelayMs = 500;
const longestDelayMs = 60_000;

/** Small models reuse ids or give none, and every call needs its own. */
function withUniqueIds(run: Run, calls: NonNullable<ModelReply['toolCalls']>): ToolCall[] {
  const taken = new Set<string>();
  return calls.map((call, index) => {
    let id = call.id ?? '';
    for (let number = run.callNumbers.size + index + 1; !id || run.callNumbers.has(id) || taken.has(id); number++) {
      id = `call_${number}`;
    }
    taken.add(id);
    return { ...call, id, input: call.input ?? {} };
  });
}

/** A function that serves as the model may give anything, and what is recorded must be foldable for good. */
function checkReply(reply: ModelReply): void {
  const calls: unknown = reply?.toolCalls ?? [];
  const isCall = (call: unknown): boolean =>
    isRecord(call) && typeof call.name === 'string' && typeof (call.id ?? '') === 'string';
  if (
    isRecord(reply as unknown) &&
    typeof (reply.text ?? '') === 'string' &&
    Array.isArray(calls) &&
    calls.every(isCall)
  )
    return;
  throw new SkillhelmError('INVALID_REPLY', 'The model gave something that is not a reply.', {
    remedy: 'Return { text } or { toolCalls: [{ name, input }] }, then resume the run.',
  });
}

async function requestReply(session: Session, tools: readonly Tool[]): Promise<Reply> {
  const { run, emit } = session;
  const model = modelOf(session.setup);
  const prompt = await buildPrompt(session, tools);
  await session.writer.commit();

  emit({ type: 'model.started', runId: run.id });
  const deadline = startDeadline(session.signal, remainingMs(session), () => runTimeUp(session));
  const { signal } = deadline;
  const request: ModelRequest = {
    ...prompt,
    signal,
    onText: (text) => emit({ type: 'model.text', runId: run.id, text }),
    onReasoning: (text) => emit({ type: 'model.reasoning', runId: run.id, text }),
    onWarning: (text) => emit({ type: 'model.warning', runId: run.id, text }),
    readMedia: ({ id }) => session.setup.journal.readArtifact(run.id, id),
  };
  try {
    const reply = await untilAborted(model.reply(request), signal);
    checkReply(reply);
    const { text, toolCalls, usage, truncated, providerData } = reply;
    const durationMs = deadline.stop();
    return {
      type: 'model.replied',
      model: model.id,
      text: text ?? '',
      toolCalls: withUniqueIds(run, toolCalls ?? []),
      usage,
      truncated,
      providerData,
      durationMs,
    };
  } catch (error) {
    deadline.stop();
    throw error;
  }
}

/** Gets the next reply, trying again with growing delays after errors that may pass. */
export async function nextReply(session: Session, tools: readonly Tool[]): Promise<Reply> {
  const { run, signal } = session;
  for (let attempt = 1; ; attempt++) {
    try {
      return await requestReply(session, tools);
    } catch (error) {
      if (signal.aborted || !isSkillhelmError(error)) throw error;
      const canShrink = error.code === 'MODEL_CONTEXT_FULL' && run.start.strategy === 'history';
      if (canShrink && (await compactTranscript(session, run.transcriptLength))) continue;

      const { retryable, retryAfterMs } = error.details ?? {};
      const backoffMs = Math.min(firstDelayMs * 2 ** (attempt - 1) * (0.75 + Math.random() / 2), longestDelayMs);
      const delayMs = Math.round(typeof retryAfterMs === 'number' ? retryAfterMs : backoffMs);
      const tooLong = delayMs > Math.min(longestDelayMs, remainingMs(session));
      if (retryable !== true || attempt > session.setup.limits.modelRetries || tooLong) throw error;
      session.emit({ type: 'model.retrying', runId: run.id, attempt, delayMs, error: toErrorInfo(error) });
      await sleep(delayMs, signal);
      signal.throwIfAborted();
    }
  }
}
