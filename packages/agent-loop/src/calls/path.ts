// The one path of a tool call, from the loop, `exec` or an MCP client: check, policy, intent, execute, result.
import { SkillhelmError, toErrorInfo, type ErrorInfo, type Tool } from '@skillhelm/core';
import { identityOf, untilAborted } from '@skillhelm/core/internal';
import type { PendingCall } from '@skillhelm/state-journal/internal';
import { remainingMs, runTimeUp } from '../guards.ts';
import { scopeOf, type Session } from '../session.ts';
import { keepWorkspace } from '../workspace.ts';
import { checkCall, type CheckedCall } from './check.ts';
import { executeCall, type Execution } from './execute.ts';
import { referenceIfLarge } from './large-results.ts';
import { authorize, callPermission, changedSkillPermissions, type Subject } from './policy.ts';
import { askerFor, type Ask } from './questions.ts';

const cancelledFirst: ErrorInfo = { code: 'RUN_CANCELLED', message: 'The run was cancelled before this call ran.' };

/** The code alone is not enough: any tool can give it, and its call would then start again without end. */
const isParked = (call: PendingCall, { code }: ErrorInfo): boolean => code === 'RUN_PARKED' && !!call.openQuestion;

async function authorizeCall(session: Session, call: PendingCall, checked: CheckedCall, ask: Ask): Promise<Subject> {
  const { tool, input, parsed } = checked;
  const plan = tool.plan ? ((await untilAborted(tool.plan(parsed, scopeOf(session)), session.signal)) ?? {}) : {};
  const { name, allowedToolsEntry } = tool;
  const skill = plan.skill && identityOf(plan.skill);
  const subject = { tool: { name, allowedToolsEntry, effect: plan.effect ?? tool.effect }, input, skill };
  const permissions = [
    callPermission(tool),
    ...(plan.permissions ?? []),
    ...(await changedSkillPermissions(session, plan)),
  ];

  const answersBefore = call.answers.length;
  const verdict = await authorize(session, subject, permissions, { ask, signal: session.signal });
  if (verdict.verdict === 'deny') {
    const remedy = verdict.remedy ?? 'Go on without it, or have the policy changed.';
    throw new SkillhelmError(verdict.code ?? 'PERMISSION_DENIED', verdict.reason, { remedy });
  }
  // The skill or the policy may have changed while the person thought, so an answer means looking again.
  return call.answers.length > answersBefore ? authorizeCall(session, call, checked, ask) : subject;
}

function recordOutcome(session: Session, call: PendingCall, tool: Tool, execution: Execution): void {
  const { record } = session.writer;
  const { activated, artifacts, durationMs } = execution;
  const callId = call.id;
  let { result } = execution;

  if (result.status === 'unknown') return record({ type: 'tool.unknown', callId, error: result.error });
  if (result.status === 'failed' && isParked(call, result.error)) return record({ type: 'tool.parked', callId });

  if (artifacts.length > 0) result = { ...result, artifacts };
  if (session.run.turn.kind === 'message' && activated.length === 0) result = referenceIfLarge(session, tool, result);
  record({ type: 'tool.finished', callId, result, durationMs });
  if (result.status === 'ok') for (const skill of activated) record({ type: 'skill.activated', skill, by: 'model' });
}

/** Takes a call to its result, to a question that parks it, or to an unknown outcome. Throws only if the journal fails. */
export async function runCall(session: Session, call: PendingCall, tools: readonly Tool[]): Promise<void> {
  const { writer } = session;
  const ask = askerFor(session, call);

  const fail = (error: ErrorInfo): void =>
    writer.record({ type: 'tool.finished', callId: call.id, result: { status: 'failed', error } });

  let checked: CheckedCall;
  let subject: Subject;
  try {
    // A call that starts with no time left would be cut off at once, with an unknown outcome.
    if (remainingMs(session) <= 0) throw runTimeUp(session);
    checked = await checkCall(session, call, tools, ask);
    subject = await authorizeCall(session, call, checked, ask);
  } catch (thrown) {
    const error = toErrorInfo(thrown, 'TOOL_FAILED');
    if (!isParked(call, error) && !session.signal.aborted) fail(error);
    return writer.commit();
  }
  if (session.signal.aborted) return;

  const input = checked.input === call.input ? undefined : checked.input;
  writer.record({
    type: 'tool.started',
    callId: call.id,
    effect: subject.tool.effect,
    input,
    skill: subject.skill,
    patch: checked.patch,
  });
  await writer.commit();

  if (session.signal.aborted) return fail(cancelledFirst);
  const execution = await executeCall(session, call, checked, subject, ask);
  if (session.workspace) await keepWorkspace(session);
  recordOutcome(session, call, checked.tool, execution);
  await writer.commit();
}
