import {
  isRecord,
  isSkillhelmError,
  SkillhelmError,
  untilAborted,
  type ModelReply,
  type ModelRequest,
  type Tool,
  type ToolCall,
} from '@skillhelm/core';
import { artifactIfStored, type Run, type RunEventBody } from '@skillhelm/state-journal';
import { guardBudget, meteredUsage } from './budget.ts';
import { buildPrompt, compact } from './context/prompt.ts';
import { remainingMs, runTimeUp } from './guards.ts';
import { withRetries } from './retries.ts';
import { modelOf, type Lease } from './lease.ts';
import { startDeadline } from './timing.ts';

export type Reply = Extract<RunEventBody, { type: 'model.replied' }>;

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

async function requestReply(lease: Lease, tools: readonly Tool[]): Promise<Reply> {
  const { run, emit } = lease;
  const model = modelOf(lease.setup);
  const prompt = await buildPrompt(lease, tools);
  await lease.writer.commit();
  // After the commit, with which a child reports what it has spent.
  guardBudget(lease);

  emit({ type: 'model.started', runId: run.id });
  const deadline = startDeadline(lease.signal, remainingMs(lease), () => runTimeUp(lease));
  const { signal } = deadline;
  let reasoning = '';
  const request: ModelRequest = {
    ...prompt,
    signal,
    onText: (text) => emit({ type: 'model.text', runId: run.id, text }),
    onReasoning(text) {
      reasoning += text;
      emit({ type: 'model.reasoning', runId: run.id, text });
    },
    onWarning: (text) => emit({ type: 'model.warning', runId: run.id, text }),
    // A file that holds a secret was not stored. As no image at all it gets a note, and the run goes on.
    readMedia: async ({ id }) => (await artifactIfStored(lease.setup.journal, run.id, id)) ?? new Uint8Array(),
  };
  try {
    const reply = await untilAborted(model.reply(request), signal);
    checkReply(reply);
    const { text, toolCalls, truncated, providerData } = reply;
    const durationMs = deadline.stop();
    return {
      type: 'model.replied',
      model: model.id,
      text: text ?? '',
      // Commentary that nothing followed has become the answer.
      ...(reasoning !== '' && reasoning !== text && { reasoning }),
      toolCalls: withUniqueIds(run, toolCalls ?? []),
      usage: meteredUsage(lease, prompt, reply),
      truncated,
      providerData,
      durationMs,
    };
  } catch (error) {
    deadline.stop();
    throw error;
  }
}

/** Gets the model's next reply. If the provider finds the request too long, compacts and retries while that frees anything. */
export async function nextReply(lease: Lease, tools: readonly Tool[]): Promise<Reply> {
  const { run } = lease;
  for (;;) {
    try {
      return await withRetries(lease, () => requestReply(lease, tools));
    } catch (error) {
      const canShrink = isSkillhelmError(error, 'MODEL_CONTEXT_FULL') && run.start.strategy === 'history';
      if (!canShrink || !(await compact(lease, { allowed: run.transcriptLength * 0.8, refused: true }))) throw error;
    }
  }
}
