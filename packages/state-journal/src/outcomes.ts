// How a call that we did not see finish gets its outcome: after a crash, by someone's word, or by cancelling.
import {
  canonicalJson,
  SkillhelmError,
  type ErrorInfo,
  type Reconciliation,
  type ToolResult,
  type UnknownOperation,
} from '@skillhelm/core';
import type { Journal } from './journal.ts';
import { unknownOperation, type PendingCall, type Run } from './run.ts';
import type { RunWriter } from './writer.ts';

const interrupted: ErrorInfo = {
  code: 'TOOL_INTERRUPTED',
  message: 'The call was interrupted before its result was saved.',
  remedy: 'Check how far it got before you call it again.',
};

/** The call with an unknown outcome that will block an interrupted run once it is recovered. */
export function interruptedOperation({ pending }: Run): UnknownOperation | undefined {
  const call = pending.find(({ phase, effect }) => phase === 'started' && effect === 'external');
  return call && unknownOperation({ ...call, error: interrupted });
}

/**
 * Settles the calls that were under way when the run's last holder stopped, each as its effect demands.
 * `changed` is the work in the workspace that a second start would repeat.
 */
export function recoverInterruptedCalls({ run, record }: RunWriter, changed?: string[]): void {
  for (const { id: callId, phase, effect, openQuestion, restartable } of run.pending) {
    if (phase !== 'started') continue;
    if (effect === 'external') record({ type: 'tool.unknown', callId, error: interrupted });
    else if (openQuestion) record({ type: 'tool.parked', callId, ...(restartable === false && { changed }) });
    else if (effect === 'workspace')
      record({ type: 'tool.finished', callId, result: { status: 'failed', error: interrupted } });
  }
}

/** Ends the run's turn, which nothing resumes. A call that may have reached the world keeps `unknown` as its result. */
export function cancelRun({ run, record }: RunWriter, reason?: string): void {
  for (const { id: callId, phase, effect } of run.pending) {
    const status = phase === 'unknown' || (phase === 'started' && effect === 'external') ? 'unknown' : 'failed';
    const error = {
      code: 'RUN_CANCELLED',
      message: 'The run was cancelled before this call had a result.',
      ...(status === 'unknown' && { remedy: 'It may have taken effect. Ask the user before you repeat it.' }),
    };
    record({ type: 'tool.finished', callId, result: { status, error } });
  }
  record({ type: 'run.cancelled', reason });
}

function resultOf(reconciliation: Exclude<Reconciliation, { outcome: 'retry' }>): ToolResult {
  if (reconciliation.outcome === 'done') return { status: 'ok', output: reconciliation.result ?? null };
  const error = { code: 'TOOL_NOT_DONE', message: 'The call was interrupted, and was confirmed not to have happened.' };
  return { status: 'failed', error };
}

/** Records what became of a call whose outcome was unknown. */
export function settleUnknownCall(
  { record }: RunWriter,
  { id: callId, child }: PendingCall,
  reconciliation: Reconciliation,
): void {
  if (!['done', 'not-done', 'retry'].includes(reconciliation.outcome)) {
    throw new SkillhelmError('INVALID_OPTION', `There is no outcome ${JSON.stringify(reconciliation.outcome)}.`, {
      remedy: 'Use done, not-done or retry.',
    });
  }
  const { outcome } = reconciliation;
  if (child?.operation) {
    const result = outcome === 'done' ? reconciliation.result : undefined;
    return record({ type: 'tool.reconciled', callId, outcome, operationId: child.operation.operationId, result });
  }
  record({ type: 'tool.reconciled', callId, outcome });
  if (reconciliation.outcome === 'retry') return;
  record({ type: 'tool.finished', callId, result: resultOf(reconciliation), reported: true });
}

/** Passes if the operation already has this very result, and throws otherwise. */
export async function checkRepeatedResult(
  journal: Journal,
  { run }: RunWriter,
  operationId: string,
  result: ToolResult | undefined,
): Promise<void> {
  const callId = [...run.callNumbers].find(([, number]) => `${run.id}:${number}` === operationId)?.[0];
  const finished = (await journal.events(run.id)).find(
    (event) => event.type === 'tool.finished' && event.callId === callId,
  );
  if (finished?.type !== 'tool.finished') {
    throw new SkillhelmError('OPERATION_NOT_FOUND', `No operation ${operationId} of run ${run.id} awaits an outcome.`, {
      remedy: 'Read the run to see which operation is open, if any.',
    });
  }
  if (canonicalJson(finished.result) === canonicalJson(result)) return;
  throw new SkillhelmError('RESULT_CONFLICT', `Operation ${operationId} already has a different result.`, {
    remedy: 'The recorded result stands. Read it in the trace.',
  });
}

/** Records the outcome of a call whose outcome was unknown: by default, the first. Repeating it is harmless. */
export async function reconcile(
  journal: Journal,
  writer: RunWriter,
  { operationId, ...reconciliation }: Reconciliation & { operationId?: string },
): Promise<void> {
  const { run } = writer;
  const meant = run.pending.filter(
    (pending) => operationId === undefined || operationId === unknownOperation(pending).operationId,
  );
  const call =
    meant.find(({ phase }) => phase === 'unknown') ?? meant.find(({ phase, child }) => phase === 'started' && !child);
  if (call) return settleUnknownCall(writer, call, reconciliation);

  const last = (await journal.events(run.id)).findLast((event) => event.type === 'tool.reconciled');
  const repeated = operationId ?? (last && (last.operationId ?? `${run.id}:${run.callNumbers.get(last.callId)}`));
  if (repeated === undefined) {
    throw new SkillhelmError('OPERATION_NOT_FOUND', `Run ${run.id} is ${run.status}, with nothing to reconcile.`, {
      remedy: 'Only a blocked run needs reconciling.',
    });
  }
  if (reconciliation.outcome === 'retry' && last?.outcome === 'retry') return;
  if (last?.operationId === repeated && last.outcome === reconciliation.outcome) {
    const result = reconciliation.outcome === 'done' ? reconciliation.result : undefined;
    if (canonicalJson(result ?? null) === canonicalJson(last.result ?? null)) return;
  }
  return checkRepeatedResult(
    journal,
    writer,
    repeated,
    reconciliation.outcome === 'retry' ? undefined : resultOf(reconciliation),
  );
}
