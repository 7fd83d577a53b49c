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
import { planScope } from '../plan-scope.ts';
import { runsInChild } from '../routing.ts';
import { isForModel, type Lease } from '../lease.ts';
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

async function authorizeCall(lease: Lease, call: PendingCall, checked: CheckedCall, ask: Ask): Promise<Authorized> {
  const { tool, input, parsed } = checked;
  const plan = tool.plan
    ? ((await untilAborted(tool.plan(parsed, planScope(lease, tool.name)), lease.signal)) ?? {})
    : {};
  const { name, allowedToolsEntry } = tool;
  const skill = plan.skill && identityOf(plan.skill);
  const subject = { tool: { name, allowedToolsEntry, effect: plan.effect ?? tool.effect }, input, skill };
  const permissions = [
    callPermission(tool),
    ...(plan.permissions ?? []),
    ...(await changedSkillPermissions(lease, plan)),
  ].sort((a, b) => Number(a.anticipated ?? false) - Number(b.anticipated ?? false));

  const answersBefore = call.answers.length;
  const verdict = await authorize(lease, call, subject, permissions, { ask, signal: lease.signal });
  if (verdict.verdict === 'deny') {
    const remedy = verdict.remedy ?? 'Go on without it, or have the policy changed.';
    throw new SkillhelmError(verdict.code ?? 'PERMISSION_DENIED', verdict.reason, { remedy });
  }
  // The skill or the policy may have changed while the person thought, so an answer means looking again.
  return call.answers.length > answersBefore ? authorizeCall(lease, call, checked, ask) : { subject, plan };
}

/** A child is given a skill only where its parent could have activated it. Gives the plan of that activation. */
async function authorizeSkillOfChild(
  lease: Lease,
  call: PendingCall,
  { tool, parsed }: CheckedCall,
  ask: Ask,
): Promise<CallPlan | undefined> {
  const { name } = parsed as { name?: string };
  if (!isDelegate(tool) || !name) return undefined;
  const input = await checkActivation(lease, tool.activate, name);
  const activation = { tool: tool.activate, input, parsed: Object.assign(parsed as object, input) as never };
  return (await authorizeCall(lease, call, activation, ask)).plan;
}

/** Validates a call, asks the policies and gets approvals: everything before the intent is recorded. */
export async function prepareCall(
  lease: Lease,
  call: PendingCall,
  tools: readonly Tool[],
  ask: Ask,
): Promise<Prepared> {
  const checked = await checkCall(lease, call, tools, ask);
  const { subject, plan } = await authorizeCall(lease, call, checked, ask);
  return { checked, subject, plan: (await authorizeSkillOfChild(lease, call, checked, ask)) ?? plan };
}

/** Whether the call has only prepared a child's work: it is `delegate`, or it activates a skill with `context: fork`. */
function handsOver(lease: Lease, tool: Tool, { result, activated }: Execution): boolean {
  if (result.status !== 'ok' || lease.run.turn.kind !== 'message') return false;
  return isDelegate(tool) || (tool.name === lease.setup.toolNames.activate && runsInChild(lease, activated));
}

async function recordOutcome(lease: Lease, call: PendingCall, tool: Tool, execution: Execution): Promise<void> {
  const { record } = lease.writer;
  const { activated, artifacts, durationMs } = execution;
  const callId = call.id;
  let { result } = execution;
  const changes = await execution.changes.finish();

  if (result.status === 'unknown') return record({ type: 'tool.unknown', callId, error: result.error });
  if (result.status === 'failed' && isParked(call, result.error)) {
    const changed =
      call.restartable === false ? await workThatWouldRepeat(lease, changes, call.startedAt ?? 0) : undefined;
    return record({ type: 'tool.parked', callId, changed });
  }

  if (artifacts.length > 0) result = { ...result, artifacts };
  const answered = call.answers.flatMap(({ attachment }) => attachment ?? []).filter(isMedia);
  if (answered.length > 0) result = { ...result, media: [...answered, ...(result.media ?? [])] };
  if (isForModel(lease) && activated.length === 0) result = referenceIfLarge(lease, tool, result);
  record({ type: 'tool.finished', callId, result, durationMs });
  if (result.status === 'ok') for (const skill of activated) record({ type: 'skill.activated', skill, by: 'model' });
}

/** Takes a call to its result, to a question that parks it, or to an unknown outcome. Throws only if the journal fails. */
export async function runCall(lease: Lease, call: PendingCall, tools: readonly Tool[]): Promise<void> {
  if (call.child) return (await loadChildren()).continueChild(lease, call);
  const { writer } = lease;
  const ask = askerFor(lease, call);

  const fail = (error: ErrorInfo): void =>
    writer.record({ type: 'tool.finished', callId: call.id, result: { status: 'failed', error } });

  let prepared: Prepared;
  try {
    if (call.changed) throw fromErrorInfo(stoppedPartWay(call.changed));
    // A call that starts with no time left would be cut off at once, with an unknown outcome.
    if (remainingMs(lease) <= 0) throw runTimeUp(lease);
    prepared = await prepareCall(lease, call, tools, ask);
  } catch (thrown) {
    const error = toErrorInfo(thrown, 'TOOL_FAILED');
    if (!isParked(call, error) && !lease.signal.aborted) fail(error);
    return writer.commit();
  }
  if (lease.signal.aborted) return;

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

  if (lease.signal.aborted) return fail(cancelledFirst);
  const execution = await executeCall(lease, call, prepared, ask);
  if (handsOver(lease, checked.tool, execution)) {
    const task = isDelegate(checked.tool) ? (execution.result.output as string) : undefined;
    return (await loadChildren()).startChild(lease, call, { task, skills: execution.activated });
  }
  await recordOutcome(lease, call, checked.tool, execution);
  await writer.commit();
}
