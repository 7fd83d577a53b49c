import {
  foreignSkillPermission,
  grantKey,
  toErrorInfo,
  untilAborted,
  type CallPlan,
  type Decision,
  type Json,
  type Permission,
  type PolicyRequest,
  type SkillIdentity,
  type Tool,
} from '@skillhelm/core';
import type { PendingCall } from '@skillhelm/state-journal';
import { noteDrift } from '../drift.ts';
import { rootOf, skillsInForce, type Lease } from '../lease.ts';
import { authorizeQuestion, withAnswers } from './approvals.ts';
import type { Ask } from './questions.ts';

/** The call that permissions are sought for. */
export interface Subject {
  tool: PolicyRequest['tool'];
  input: Json;
  skill?: SkillIdentity;
}

type Verdict = Exclude<Decision, { verdict: 'ask' }>;

const strictness = { allow: 0, ask: 1, deny: 2 };

/** Asks all policies and returns the strictest decision. They see a child's call as one of the run that delegated it. */
export async function decide(lease: Lease, subject: Subject, permission: Permission): Promise<Decision> {
  const { setup, run, signal } = lease;
  const request = {
    ...subject,
    permission,
    runId: rootOf(lease).run.id,
    activeSkills: skillsInForce(lease),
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
  return strictest ?? { verdict: permission.kind === 'call' ? 'allow' : 'ask' };
}

/** The answer "always" ends with the project's grant. A worker has grants of its own, so there the answer alone counts. */
async function lapseIfTakenBack(lease: Lease, permission: Permission): Promise<void> {
  const { run, writer } = rootOf(lease);
  const key = grantKey(permission);
  const keepers = lease.setup.policies?.filter((policy) => policy.remembers !== undefined) ?? [];
  if (key === undefined || !run.remembered.has(key) || keepers.length === 0 || lease.trustAnswers) return;
  for (const policy of keepers) if (await policy.remembers?.(permission)) return;
  if (run.remembered.has(key)) writer.record({ type: 'grant.lapsed', key, reason: 'This permission was taken back.' });
}

/** The policies' view together with the run's answers. */
async function judge(lease: Lease, subject: Subject, permission: Permission, call?: PendingCall): Promise<Decision> {
  const decision = await decide(lease, subject, permission);
  if (decision.verdict === 'ask') await lapseIfTakenBack(lease, permission);
  return withAnswers(lease, { subject, permission, call }, decision);
}

/** The skills of a run share its sandbox session, so whatever one of them may reach, all may. */
function withForeignSkills(lease: Lease, permissions: readonly Permission[]): Permission[] {
  const connects = permissions.some(({ kind }) => kind === 'network');
  const skills = connects ? [...rootOf(lease).run.foreignSkills.values()] : [];
  return [...permissions, ...skills.map((skill) => foreignSkillPermission(skill, 'use the network'))];
}

async function untrustedSkills(lease: Lease, subject: Subject): Promise<string[]> {
  const names: string[] = [];
  for (const skill of rootOf(lease).run.foreignSkills.values()) {
    const { verdict } = await decide(lease, subject, foreignSkillPermission(skill, 'use the network'));
    if (verdict !== 'allow') names.push(skill.name);
  }
  return names;
}

/** Whether a permission is granted without asking, for a background process that belongs to no call. */
export async function isGranted(lease: Lease, subject: Subject, permission: Permission): Promise<boolean> {
  for (const needed of withForeignSkills(lease, [permission])) {
    if (!(await isAllowed(lease, subject, needed))) return false;
  }
  return true;
}

/** Like `isGranted`, for an action that the run's programs have no part in, so that their skills do not count. */
export async function isAllowed(lease: Lease, subject: Subject, permission: Permission): Promise<boolean> {
  return (await judge(lease, subject, permission)).verdict === 'allow';
}

/** Asks the policies, then asks the person one question for all permissions that still need approval. */
export async function authorize(
  lease: Lease,
  call: PendingCall,
  subject: Subject,
  permissions: readonly Permission[],
  { ask, signal }: { ask: Ask; signal: AbortSignal },
): Promise<Verdict> {
  const open: Permission[] = [];
  const reasons = new Set<string>();
  let repeatable = false;
  for (const permission of withForeignSkills(lease, permissions)) {
    if (permission.anticipated && open.length === 0) continue;
    const decision = await judge(lease, subject, permission, call);
    if (decision.verdict === 'deny' && !permission.anticipated) return decision;
    if (decision.verdict === 'allow') repeatable ||= decision.repeatable === true;
    if (decision.verdict !== 'ask') continue;
    open.push(permission);
    if (decision.reason) reasons.add(decision.reason);
  }
  if (open.length === 0) return { verdict: 'allow', ...(repeatable && { repeatable }) };

  const widens = open.some(({ kind }) => kind === 'network' || kind === 'packages' || kind === 'git');
  const untrusted = widens ? await untrustedSkills(lease, subject) : [];
  const answer = await ask(authorizeQuestion(lease, subject, open, { reasons, untrusted }), signal);
  if (answer) return { verdict: 'allow', ...(repeatable && { repeatable }) };
  return {
    verdict: 'deny',
    code: 'PERMISSION_REFUSED',
    reason: `The person refused: ${open.map(({ summary }) => summary).join('; ')}`,
    remedy: 'Do not try it again. Go on without it, or say why you cannot.',
  };
}

/** Throws if a policy no longer lets one of these skills be used. */
export async function guardSkills({ setup }: Lease, skills: readonly SkillIdentity[]): Promise<void> {
  if (skills.length === 0) return;
  for (const policy of setup.policies ?? []) if (policy.guard) await policy.guard(skills);
}

export function callPermission(tool: Pick<Tool, 'name'>): Permission {
  return { kind: 'call', summary: `Call ${tool.name}` };
}

/** Before a script runs, permission is needed for each active skill in its reach that has changed since it was activated. */
export async function changedSkillPermissions(
  lease: Lease,
  { skill, permissions = [] }: CallPlan,
): Promise<Permission[]> {
  if (!permissions.some(({ kind }) => kind === 'script')) return [];
  const inReach = skillsInForce(lease).filter(({ name }) => !skill || skill.name === name);
  await noteDrift(lease, inReach);
  return inReach.flatMap(({ name, digest: recordedDigest }) => {
    const digest = lease.run.drift.find((drifted) => drifted.name === name)?.digest;
    const summary = `Run scripts of ${name}, which has changed since this run activated it`;
    // A stored version stands in for the one that changed.
    return digest === undefined || skill?.digest === recordedDigest
      ? []
      : { kind: 'changed-skill', summary, name, recordedDigest, digest };
  });
}
