import { isRecord, isSkillhelmError, toErrorInfo, untilAborted, type ErrorInfo, type Tool } from '@skillhelm/core';
import { hasEnded, settleUnknownCall, unknownOperation, type PendingCall } from '@skillhelm/state-journal';
import { takeAnswer } from './answer.ts';
import { runCall } from './calls/path.ts';
import { guardSkills } from './calls/policy.ts';
import { promptFor } from './calls/questions.ts';
import { cancelWithChildren, loadChildren } from './children/load.ts';
import { checkGuards } from './guards.ts';
import { nextReply } from './model-step.ts';
import { skillsInForce, type Lease } from './lease.ts';
import { isDelegate } from './tools/delegate.ts';
import { patchArgument } from './tools/state.ts';
import type { Toolbox } from './tools/toolbox.ts';

const cutOff: ErrorInfo = {
  code: 'MODEL_TRUNCATED',
  message: 'Your reply was cut off at the token limit, so this call was not run.',
  remedy: 'Make the call again with shorter arguments.',
};

/**
 * Advances a run until it ends, parks or is paused. What to do next follows from the run's state alone,
 * so starting, resuming after a crash and resuming after an answer are all this one function.
 */
export async function drive(lease: Lease, toolbox: Toolbox): Promise<void> {
  const { run, writer, signal } = lease;
  // A question that arose in this loop has been put to the prompter already.
  let mayPrompt = true;

  try {
    if (run.turn.kind === 'message' && !hasEnded(run)) await learnContextSize(lease);
    while (!hasEnded(run) && !signal.aborted && !lease.hasPaused) {
      const free = run.start.toolset && run.pending.find((call) => !call.openQuestion && call.phase !== 'unknown');
      if (free) {
        // A toolset's calls do not wait for each other's answers.
        await runCall(lease, free, await toolbox(lease));
        mayPrompt = false;
      } else if (run.status === 'waiting') {
        const call = run.pending.find(({ openQuestion }) => openQuestion) as PendingCall;
        if (!mayPrompt || !(await promptFor(lease, call, signal))) break;
      } else if (run.status === 'blocked') {
        if (!(await reconcileInline(lease))) break;
      } else if (run.pending.length > 0) {
        await runNextCalls(lease, await toolbox(lease));
        mayPrompt = false;
      } else if (run.turn.kind === 'call') {
        endCallTurn(lease);
        break;
      } else if (lease.shouldPause()) {
        break;
      } else {
        await askModel(lease, await toolbox(lease));
      }
    }
  } catch (error) {
    // A read can fail and the next commit succeed. The run is not at fault, so it is left to be resumed.
    if (!signal.aborted && isSkillhelmError(error, 'JOURNAL_UNAVAILABLE')) {
      await writer.commit();
      throw error;
    }
    // If a commit is what failed, the commit below throws that error again, and the run stays as it was stored.
    if (!signal.aborted) writer.record({ type: 'run.failed', error: toErrorInfo(error) });
  }

  if (signal.aborted && !hasEnded(run)) {
    const reason = typeof signal.reason === 'string' ? signal.reason : undefined;
    await cancelWithChildren(lease.driver, lease.setup.journal, writer, reason);
  }
  await writer.commit();
}

async function learnContextSize(lease: Lease): Promise<void> {
  const { model, setsContextTokens } = lease.setup;
  if (setsContextTokens || !model?.contextTokens) return;
  const tokens = await untilAborted(model.contextTokens(), lease.signal);
  if (tokens !== undefined && tokens > 0) lease.contextTokens = tokens;
}

async function askModel(lease: Lease, tools: readonly Tool[]): Promise<void> {
  const { record } = lease.writer;
  checkGuards(lease);
  await guardSkills(lease, skillsInForce(lease));
  const reply = await nextReply(lease, tools);
  record(reply);
  if (reply.toolCalls.length === 0) return takeAnswer(lease, reply);
  if (!reply.truncated) return;
  for (const { id } of reply.toolCalls)
    record({ type: 'tool.finished', callId: id, result: { status: 'failed', error: cutOff } });
}

function kindOf({ name, input, child }: PendingCall, tools: readonly Tool[]): 'read' | 'child' | 'write' | 'alone' {
  const tool = tools.find((offered) => offered.name === name);
  const patches = isRecord(input) && patchArgument in input;
  if (child || (tool && isDelegate(tool))) return patches ? 'alone' : 'child';
  if (tool?.effect !== 'read') return 'write';
  return patches ? 'alone' : 'read';
}

/** Runs the first pending call, together with those after it for as long as all of them only read, or all delegate. */
async function runNextCalls(lease: Lease, tools: readonly Tool[]): Promise<void> {
  const { pending } = lease.run;
  const first = pending[0] as PendingCall;
  const kind = kindOf(first, tools);
  const runFirst = (): Promise<void> => runCall(lease, first, tools);
  if (kind === 'write' && lease.parent) return (await loadChildren()).withWriteLock(lease, runFirst);
  if (kind === 'write' || kind === 'alone') return runFirst();
  const end = pending.findIndex((call) => kindOf(call, tools) !== kind);
  const batch = pending.slice(0, end < 0 ? undefined : end);

  const outcomes = await Promise.allSettled(batch.map((call) => runCall(lease, call, tools)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export async function reconcileInline(
  { run, writer, prompter, signal }: Lease,
  call = run.pending.find(({ phase }) => phase === 'unknown'),
): Promise<boolean> {
  if (!call || !prompter?.reconcile) return false;
  await writer.commit();
  const outcome = await untilAborted(prompter.reconcile(unknownOperation(call), { signal }), signal).catch(
    () => undefined,
  );
  if (outcome) settleUnknownCall(writer, call, outcome);
  return outcome !== undefined;
}

/** A call made without a model ends its turn. A state run stays open for the host that drives it. */
function endCallTurn({ run, writer }: Lease): void {
  const result = run.turn.lastResult;
  if (run.start.state || !result) return;
  if (result.status === 'ok') writer.record({ type: 'run.completed', output: result.output ?? null });
  else writer.record({ type: 'run.failed', error: result.error });
}
