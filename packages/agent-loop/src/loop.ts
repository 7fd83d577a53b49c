import { isRecord, isSkillhelmError, toErrorInfo, untilAborted, type ErrorInfo, type Tool } from '@skillhelm/core';
import { hasEnded, settleUnknownCall, unknownOperation, type PendingCall } from '@skillhelm/state-journal';
import { takeAnswer } from './answer.ts';
import { runCall } from './calls/path.ts';
import { guardSkills } from './calls/policy.ts';
import { promptFor } from './calls/questions.ts';
import { cancelWithChildren, loadChildren } from './children/load.ts';
import { checkGuards } from './guards.ts';
import { nextReply } from './model-step.ts';
import { skillsInForce, type Session } from './session.ts';
import { isDelegate } from './tools/delegate.ts';
import { patchArgument } from './tools/state.ts';
import type { Toolbox } from './tools/toolbox.ts';

const cutOff: ErrorInfo = {
  code: 'MODEL_TRUNCATED',
  message: 'Your reply was cut off at the token limit, so this call was not run.',
  remedy: 'Make the call again with shorter arguments.',
};

/**
 * Advances a run until it ends, parks or is paused. What to do next follows from the fold alone,
 * so starting, resuming after a crash and resuming after an answer are all this one function.
 */
export async function drive(session: Session, toolbox: Toolbox): Promise<void> {
  const { run, writer, signal } = session;
  // A question that arose in this loop has been put to the prompter already.
  let mayPrompt = true;

  try {
    if (run.turn.kind === 'message' && !hasEnded(run)) await learnContextSize(session);
    while (!hasEnded(run) && !signal.aborted && !session.hasPaused) {
      const free = run.start.toolset && run.pending.find((call) => !call.openQuestion && call.phase !== 'unknown');
      if (free) {
        // A toolset's calls do not wait for each other's answers.
        await runCall(session, free, await toolbox(session));
        mayPrompt = false;
      } else if (run.status === 'waiting') {
        const call = run.pending.find(({ openQuestion }) => openQuestion) as PendingCall;
        if (!mayPrompt || !(await promptFor(session, call, signal))) break;
      } else if (run.status === 'blocked') {
        if (!(await reconcileOnTheSpot(session))) break;
      } else if (run.pending.length > 0) {
        await runNextCalls(session, await toolbox(session));
        mayPrompt = false;
      } else if (run.turn.kind === 'call') {
        endCallTurn(session);
        break;
      } else if (session.shouldPause()) {
        break;
      } else {
        await askModel(session, await toolbox(session));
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
    await cancelWithChildren(session.driver, session.setup.journal, writer, reason);
  }
  await writer.commit();
}

async function learnContextSize(session: Session): Promise<void> {
  const { model, setsContextTokens } = session.setup;
  if (setsContextTokens || !model?.contextTokens) return;
  const tokens = await untilAborted(model.contextTokens(), session.signal);
  if (tokens !== undefined && tokens > 0) session.contextTokens = tokens;
}

async function askModel(session: Session, tools: readonly Tool[]): Promise<void> {
  const { record } = session.writer;
  checkGuards(session);
  await guardSkills(session, skillsInForce(session));
  const reply = await nextReply(session, tools);
  record(reply);
  if (reply.toolCalls.length === 0) return takeAnswer(session, reply);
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
async function runNextCalls(session: Session, tools: readonly Tool[]): Promise<void> {
  const { pending } = session.run;
  const first = pending[0] as PendingCall;
  const kind = kindOf(first, tools);
  const runFirst = (): Promise<void> => runCall(session, first, tools);
  if (kind === 'write' && session.parent) return (await loadChildren()).inTurnToWrite(session, runFirst);
  if (kind === 'write' || kind === 'alone') return runFirst();
  const end = pending.findIndex((call) => kindOf(call, tools) !== kind);
  const batch = pending.slice(0, end < 0 ? undefined : end);

  const outcomes = await Promise.allSettled(batch.map((call) => runCall(session, call, tools)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export async function reconcileOnTheSpot(
  { run, writer, prompter, signal }: Session,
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
function endCallTurn({ run, writer }: Session): void {
  const result = run.turn.lastResult;
  if (run.start.state || !result) return;
  if (result.status === 'ok') writer.record({ type: 'run.completed', output: result.output ?? null });
  else writer.record({ type: 'run.failed', error: result.error });
}
