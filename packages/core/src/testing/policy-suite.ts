import { isSkillhelmError } from '../errors.ts';
import type { Json } from '../json.ts';
import type { Decision, Permission, Policy, PolicyRequest } from '../policy.ts';
import { identityOf, type ActiveSkill } from '../skills.ts';
import { failureOf, frozen } from './samples.ts';
import { defineSuite, type Suite } from './suite.ts';

export interface PolicySubject {
  policy: Policy;
  /** One that may be used. */
  skill: ActiveSkill;
  /** Makes the policy block that skill. Without it, exclude the case "stops a skill that was withdrawn". */
  withdraw?(): Promise<unknown>;
}

function permissionsFor({ name, digest }: ActiveSkill): Permission[] {
  const summary = 'Do something';
  const script = { kind: 'script', summary, script: 'scripts/count.py' } as const;
  return [
    { kind: 'call', summary },
    { ...script, tier: 'os', filesEnforced: true, networkEnforced: true },
    { ...script, tier: 'inline', filesEnforced: false, networkEnforced: false },
    { kind: 'network', summary, host: 'api.example', port: 443 },
    { kind: 'network', summary, host: '127.0.0.1', port: 443, resolvedFrom: 'api.example' },
    { kind: 'capability', summary, capability: 'writeFile' },
    { kind: 'endpoint', summary, entry: 'endpoint:crm/find' },
    { kind: 'skill', summary },
    { kind: 'changed-skill', summary, name, digest, recordedDigest: `sha256:${'0'.repeat(64)}` },
  ];
}

/** Every kind of permission: with and without a skill, from a model and without one. */
function requestsFor(skill: ActiveSkill, input: Json = {}): PolicyRequest[] {
  const tool = { name: 'work', effect: 'workspace' } as const;
  const callers = [
    { tool, activeSkills: [] },
    { tool, activeSkills: [skill], skill: identityOf(skill) },
    { tool, activeSkills: [], skill: identityOf(skill), direct: true },
    { tool: { ...tool, name: 'shell', allowedToolsEntry: 'Bash' }, activeSkills: [skill] },
  ];
  return permissionsFor(skill).flatMap((permission) =>
    callers.map((caller) => frozen({ ...caller, permission, input, runId: 'run-1', context: undefined })),
  );
}

function isDecision(decision: Decision | undefined): boolean {
  if (decision?.verdict === 'deny') return typeof decision.reason === 'string' && decision.reason !== '';
  return decision === undefined || decision?.verdict === 'allow' || decision?.verdict === 'ask';
}

/** The conformance suite for a `Policy`. Its requests are frozen, since the next policy and the tool get the same values. */
export const policySuite: Suite<PolicySubject> = defineSuite({
  async 'gives a decision or no view on every kind of permission, and a reason with a denial'(
    { policy, skill },
    expect,
  ) {
    for (const request of requestsFor(skill)) {
      const decision = await policy.decide(request);
      expect({ request, decision, isValid: isDecision(decision) }).toMatchObject({ isValid: true });
    }
  },
  async 'takes arguments of any shape'({ policy, skill }, expect) {
    const inputs: Json[] = [null, 'text', [], { command: 7 }];
    for (const request of inputs.flatMap((input) => requestsFor(skill, input))) {
      expect(isDecision(await policy.decide(request))).toBe(true);
    }
  },
  async 'decides the same way again, as it is asked again after an answer or a crash'({ policy, skill }, expect) {
    const requests = requestsFor(skill);
    const together = await Promise.all(requests.map(async (request) => policy.decide(request)));
    const inTurn: (Decision | undefined)[] = [];
    for (const request of requests.toReversed()) inTurn.unshift(await policy.decide(request));
    expect(inTurn).toEqual(together);
  },
  async 'lets a usable skill past its guard'({ policy, skill }, expect) {
    await policy.sync?.();
    expect(await failureOf(() => policy.guard?.(frozen([skill])))).toBe(undefined);
  },
  async 'stops a skill that was withdrawn'(subject, expect) {
    const { policy, skill } = subject;
    await policy.guard?.([skill]);
    await subject.withdraw?.();
    expect(isSkillhelmError(await failureOf(() => policy.guard?.([skill])))).toBe(true);
    for (const request of requestsFor(skill).filter((candidate) => candidate.skill)) {
      expect(await policy.decide(request)).toMatchObject({ verdict: 'deny' });
    }
    expect(await failureOf(() => policy.sync?.())).toBe(undefined);
  },
});
