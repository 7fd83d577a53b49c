// The one path of a tool call, from the loop, `exec` or a toolset: check, policy, intent, execute, result.
import {
  fromErrorInfo,
  identityOf,
  SkillhelmError,
  toErrorInfo,
  untilAborted,
  type CallPlan,
  type ErrorInfo,
  type Tool,
} from '@skillhelm/core';
import type { PendingCall } from '@skillhelm/state-journal';
import { loadChildren } from '../children/load.ts';
import { isMedia } from '../context/media.ts';
import { remainingMs, runTimeUp } from '../guards.ts';
import { planScope } from '../lease.ts';
import { runsInChild } from '../routing.ts';
import { isForModel, type Session } from '../session.ts';
import { isDelegate } from '../tools/delegate.ts';
import { workThatWouldRepeat } from './changes.ts';
import { checkActivation, checkCall, type CheckedCall } from './check.ts';
import { executeCall, type Execution } from './execute.ts';
import { referenceIfLarge } from './large-results.ts';
import { authorize, callPermission, changedSkillPermissions, type Subject } from './policy.ts';
import { askerFor, type Ask } from './questions.ts';

const cancelledFirst: ErrorInfo = { code: 'RUN_CANCELLED', message: 'The run was cancelled before this call ran.' };

/** The code alone is not enough: any tool can give it, and its call would then start again without end. */
const isParked = (call: PendingCall, { code }: ErrorInfo): boolean => code === 'RUN_PARKED' && !!call.openQuestion;

type Authorized = { plan: CallPlan; subject: Subject };
type Prepared = Authorized & { checked: CheckedCall };

function stoppedPartWay(changed: string[]): ErrorInfo {
  return {
    code: 'TOOL_STOPPED',
    message: `The call was stopped for a question, which has been answered. It had changed ${JSON.stringify(changed)}, so it was not started again.`,
    remedy:
      'Check how far it got, and run the rest. What the person allowed holds for any part of this command, word for word.',
  };
}

async function authorizeCall(session: Session, call: PendingCall, checked: CheckedCall, ask: Ask): Promise<Authorized> {
  const { tool, input, parsed } = checked;
  const plan = tool.plan
    ? ((await untilAborted(tool.plan(parsed, planScope(session, tool.name)), session.signal)) ?? {})
    : {};
  const { name, allowedToolsEntry } = tool;
  const skill = plan.skill && identityOf(plan.skill);
  const subject = { tool: { name, allowedToolsEntry, effect: plan.effect ?? tool.effect }, input, skill };
  const permissions = [
    callPermission(tool),
    ...(plan.permissions ?? []),
    ...(await changedSkillPermissions(session, plan)),
  ].sort((a, b) => Number(a.anticipated ?? false) - Number(b.anticipated ?? false));

  const answersBefore = call.answers.length;
  const verdict = await authorize(session, call, subject, permissions, { ask, signal: session.signal });
  if (verdict.verdict === 'deny') {
    const remedy = verdict.remedy ?? 'Go on without it, or have the policy changed.';
    throw new SkillhelmError(verdict.code ?? 'PERMISSION_DENIED', verdict.reason, { remedy });
  }
  // The skill or the policy may have changed while the person thought, so an answer means looking again.
  return call.answers.length > answersBefore ? authorizeCall(session, call, checked, ask) : { subject, plan };
}

/** A child is given a skill only where its parent could have activated it. Gives the plan of that activation. */
async function authorizeSkillOfChild(
  session: Session,
  call: PendingCall,
  { tool, parsed }: CheckedCall,
  ask: Ask,
): Promise<CallPlan | undefined> {
  const { name } = parsed as { name?: string };
  if (!isDelegate(tool) || !name) return undefined;
  const input = await checkActivation(session, tool.activate, name);
  const activation = { tool: tool.activate, input, parsed: Object.assign(parsed as object, input) as never };
  return (await authorizeCall(session, call, activation, ask)).plan;
}

/** All that comes before the intent: the checks, the policies and their questions. */
export async function prepareCall(
  session: Session,
  call: PendingCall,
  tools: readonly Tool[],
  ask: Ask,
): Promise<Prepared> {
  const checked = await checkCall(session, call, tools, ask);
  const { subject, plan } = await authorizeCall(session, call, checked, ask);
  return { checked, subject, plan: (await authorizeSkillOfChild(session, call, checked, ask)) ?? plan };
}

/** Whether the call has only prepared a child's work: it is `delegate`, or it activates a skill with `context: fork`. */
function handsOver(session: Session, tool: Tool, { result, activated }: Execution): boolean {
  if (result.status !== 'ok' || session.run.turn.kind !== 'message') return false;
  return isDelegate(tool) || (tool.name === session.setup.toolNames.activate && runsInChild(session, activated));
}

async function recordOutcome(session: Session, call: PendingCall, tool: Tool, execution: Execution): Promise<void> {
  const { record } = session.writer;
  const { activated, artifacts, durationMs } = execution;
  const callId = call.id;
  let { result } = execution;
  const changes = await execution.changes.finish();

  if (result.status === 'unknown') return record({ type: 'tool.unknown', callId, error: result.error });
  if (result.status === 'failed' && isParked(call, result.error)) {
    const changed =
      call.restartable === false ? await workThatWouldRepeat(session, changes, call.startedAt ?? 0) : undefined;
    return record({ type: 'tool.parked', callId, changed });
  }

  if (artifacts.length > 0) result = { ...result, artifacts };
  const answered = call.answers.flatMap(({ attachment }) => attachment ?? []).filter(isMedia);
  if (answered.length > 0) result = { ...result, media: [...answered, ...(result.media ?? [])] };
  if (isForModel(session) && activated.length === 0) result = referenceIfLarge(session, tool, result);
  record({ type: 'tool.finished', callId, result, durationMs });
  if (result.status === 'ok') for (const skill of activated) record({ type: 'skill.activated', skill, by: 'model' });
}

/** Takes a call to its result, to a question that parks it, or to an unknown outcome. Throws only if the journal fails. */
export async function runCall(session: Session, call: PendingCall, tools: readonly Tool[]): Promise<void> {
  if (call.child) return (await loadChildren()).continueChild(session, call);
  const { writer } = session;
  const ask = askerFor(session, call);

  const fail = (error: ErrorInfo): void =>
    writer.record({ type: 'tool.finished', callId: call.id, result: { status: 'failed', error } });

  let prepared: Prepared;
  try {
    if (call.changed) throw fromErrorInfo(stoppedPartWay(call.changed));
    // A call that starts with no time left would be cut off at once, with an unknown outcome.
    if (remainingMs(session) <= 0) throw runTimeUp(session);
    prepared = await prepareCall(session, call, tools, ask);
  } catch (thrown) {
    const error = toErrorInfo(thrown, 'TOOL_FAILED');
    if (!isParked(call, error) && !session.signal.aborted) fail(error);
    return writer.commit();
  }
  if (session.signal.aborted) return;

  const { checked, subject, plan } = prepared;
  const input = checked.input === call.input ? undefined : checked.input;
  writer.record({
    type: 'tool.started',
    callId: call.id,
    effect: subject.tool.effect,
    input,
    skill: subject.skill,
    patch: checked.patch,
    ...(plan.restartable === false && { restartable: false }),
  });
  await writer.commit();

  if (session.signal.aborted) return fail(cancelledFirst);
  const execution = await executeCall(session, call, prepared, ask);
  if (handsOver(session, checked.tool, execution)) {
    const task = isDelegate(checked.tool) ? (execution.result.output as string) : undefined;
    return (await loadChildren()).startChild(session, call, { task, skills: execution.activated });
  }
  await recordOutcome(session, call, checked.tool, execution);
  await writer.commit();
}
