import {
  toErrorInfo,
  type CallPlan,
  type Decision,
  type Json,
  type Permission,
  type PolicyRequest,
  type SkillIdentity,
  type Tool,
} from '@skillhelm/core';
import { untilAborted } from '@skillhelm/core/internal';
import { approvalKey } from '@skillhelm/state-journal/internal';
import { noteDrift } from '../drift.ts';
import type { Session } from '../session.ts';
import type { Ask } from './questions.ts';

/** The call that permissions are sought for. */
export interface Subject {
  tool: PolicyRequest['tool'];
  input: Json;
  skill?: SkillIdentity;
}

type Verdict = Exclude<Decision, { verdict: 'ask' }>;

const strictness = { allow: 0, ask: 1, deny: 2 };

/** The strictest view of all the policies. */
export async function decide(
  { setup, run, signal }: Session,
  subject: Subject,
  permission: Permission,
): Promise<Decision> {
  const request = {
    ...subject,
    permission,
    runId: run.id,
    activeSkills: run.activeSkills,
    context: run.start.context,
    direct: run.turn.kind === 'call',
  };
  let strictest: Decision | undefined;
  for (const policy of setup.policies ?? []) {
    try {
      const decision = await untilAborted(policy.decide(request), signal);
      if (decision && (!strictest || strictness[decision.verdict] > strictness[strictest.verdict]))
        strictest = decision;
    } catch (error) {
      signal.throwIfAborted();
      return { verdict: 'deny', reason: `A policy failed: ${toErrorInfo(error).message}` };
    }
  }
  const decision = strictest ?? { verdict: permission.kind === 'call' ? 'allow' : 'ask' };
  const approved = decision.verdict === 'ask' && run.approvals.has(approvalKey(permission, subject.skill) ?? '');
  return approved ? { verdict: 'allow' } : decision;
}

/** Asks the policies, then the person, in one question, for whatever they left open. */
export async function authorize(
  session: Session,
  subject: Subject,
  permissions: readonly Permission[],
  { ask, signal }: { ask: Ask; signal: AbortSignal },
): Promise<Verdict> {
  const open: Permission[] = [];
  const reasons = new Set<string>();
  let repeatable = true;
  for (const permission of permissions) {
    const decision = await decide(session, subject, permission);
    if (decision.verdict === 'deny') return decision;
    repeatable &&= decision.verdict === 'allow' && decision.repeatable === true;
    if (decision.verdict === 'allow') continue;
    open.push(permission);
    if (decision.reason) reasons.add(decision.reason);
  }
  if (open.length === 0) return { verdict: 'allow', repeatable };

  const { tool, input, skill } = subject;
  const message = [`Allow ${tool.name}${skill ? ` for the skill ${skill.name}` : ''}?`, ...reasons].join(' ');
  const answer = await ask({ kind: 'authorize', message, tool: tool.name, input, permissions: open, skill }, signal);
  if (answer === true) return { verdict: 'allow' };
  return {
    verdict: 'deny',
    code: 'PERMISSION_REFUSED',
    reason: `The person refused: ${open.map(({ summary }) => summary).join('; ')}`,
    remedy: 'Do not try it again. Go on without it, or say why you cannot.',
  };
}

/** Throws if a policy no longer lets one of these skills be used. */
export async function guardSkills({ setup }: Session, skills: readonly SkillIdentity[]): Promise<void> {
  if (skills.length === 0) return;
  for (const policy of setup.policies ?? []) if (policy.guard) await policy.guard(skills);
}

export function callPermission(tool: Pick<Tool, 'name'>): Permission {
  return { kind: 'call', summary: `Call ${tool.name}` };
}

/** Before a script runs, leave is needed for each active skill in its reach that has changed since it was activated. */
export async function changedSkillPermissions(
  session: Session,
  { skill, permissions = [] }: CallPlan,
): Promise<Permission[]> {
  if (!permissions.some(({ kind }) => kind === 'script')) return [];
  const inReach = session.run.activeSkills.filter(({ name }) => !skill || skill.name === name);
  await noteDrift(session, inReach);
  return inReach.flatMap(({ name, digest: recordedDigest }) => {
    const digest = session.run.drift.find((drifted) => drifted.name === name)?.digest;
    const summary = `Run scripts of ${name}, which has changed since this run activated it`;
    // A stored version stands in for the one that changed.
    return digest === undefined || skill?.digest === recordedDigest
      ? []
      : { kind: 'changed-skill', summary, name, recordedDigest, digest };
  });
}
