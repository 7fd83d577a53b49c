// What a person is asked to approve, and how far an answer reaches.
import {
  canonicalJson,
  grantKey,
  isRecord,
  type Decision,
  type GrantScope,
  type Json,
  type Permission,
  type Question,
} from '@skillhelm/core';
import type { PendingCall, Run } from '@skillhelm/state-journal';
import { rootOf, type Lease } from '../lease.ts';
import type { Subject } from './policy.ts';

/** Whether a person chooses how long it is granted. The others have one span each. */
export function hasScopes(permission: Permission): boolean {
  return permission.kind !== 'changed-skill' && grantKey(permission) !== undefined;
}

interface Request {
  subject: Subject;
  permission: Permission;
  call?: PendingCall;
}

const substance = (permission: Permission): string =>
  canonicalJson({ ...permission, summary: undefined, anticipated: undefined });

/** Whether each argument is the one that was shown or, for text, a part of it. */
function isPartOf(input: Json, shown: Json): boolean {
  if (typeof input === 'string' && typeof shown === 'string') return shown.includes(input.trim());
  if (!isRecord(input) || !isRecord(shown)) return canonicalJson(input) === canonicalJson(shown);
  return Object.entries(input).every(([name, value]) => value === null || isPartOf(value, shown[name] ?? null));
}

/** An approval covers what was shown: this permission, for these arguments and this skill, with this reason. */
function wasApproved(run: Run, { subject, permission, call }: Request, reason = ''): boolean {
  const shows = (question: Question): question is Question & { kind: 'authorize' } =>
    question.kind === 'authorize' &&
    question.message.includes(reason) &&
    question.permissions.some((shown) => substance(shown) === substance(permission));
  const isThisCall = (question: Question & { kind: 'authorize' }): boolean =>
    canonicalJson([question.input, question.skill]) === canonicalJson([subject.input, subject.skill]);

  if (call?.answers.some(({ question, answer }) => answer && shows(question) && isThisCall(question))) return true;
  const isInherited = call !== undefined && permission.kind !== 'script';
  return (
    isInherited &&
    run.inheritedAnswers.some(
      ({ question, answer }) => answer && shows(question) && isPartOf(subject.input, question.input),
    )
  );
}

/** The policies' decision, once the run's answers and expired grants are taken into account. */
export function withAnswers(lease: Lease, request: Request, decision: Decision): Decision {
  if (decision.verdict === 'deny') return decision;
  // A child's questions are answered in its root, which so holds every grant.
  const { lapsed, approvals } = rootOf(lease).run;
  const key = grantKey(request.permission, request.subject.skill) ?? '';
  const lapse = lapsed.get(key);
  if (decision.verdict === 'allow' && (decision.repeatable || lapse === undefined)) return decision;
  if (lapse !== undefined)
    return wasApproved(lease.run, request, lapse) ? { verdict: 'allow' } : { verdict: 'ask', reason: lapse };
  const reason = decision.verdict === 'ask' ? decision.reason : undefined;
  return approvals.has(key) || wasApproved(lease.run, request, reason) ? { verdict: 'allow' } : decision;
}

const namedInQuestion = new Set<Permission['kind']>(['network', 'packages', 'git', 'protected-file', 'foreign-skill']);

function headline({ tool, skill }: Subject, permissions: readonly Permission[]): string {
  const named = permissions.filter(({ kind }) => namedInQuestion.has(kind)).map(({ summary }) => summary);
  const call = `Allow ${tool.name}${skill ? ` for the skill ${skill.name}` : ''}`;
  const [first, ...rest] = named.length < permissions.length ? [call, ...named] : named;
  const continued = rest.map((summary) => summary.charAt(0).toLowerCase() + summary.slice(1));
  return `${new Intl.ListFormat('en').format([first ?? call, ...continued])}?`;
}

export function authorizeQuestion(
  lease: Lease,
  subject: Subject,
  permissions: Permission[],
  { reasons, untrusted }: { reasons: Iterable<string>; untrusted: readonly string[] },
): Question {
  const { tool, input, skill } = subject;
  const unnamed = untrusted.filter(
    (name) => !permissions.some((asked) => asked.kind === 'foreign-skill' && asked.name === name),
  );
  const message = [
    headline(subject, permissions),
    ...reasons,
    ...permissions.flatMap((permission) => (permission.kind === 'script' && permission.irreversible) || []),
    ...(unnamed.length > 0 ? [`Untrusted skills share this run's sandbox: ${unnamed.join(', ')}.`] : []),
  ].join(' ');
  // A run with an owner is one user's among many, whose answer must not decide for the others.
  const mayRemember =
    rootOf(lease).run.owner === undefined && lease.setup.policies?.some((policy) => policy.remember !== undefined);
  const scopes: GrantScope[] = mayRemember ? ['once', 'run', 'always'] : ['once', 'run'];
  return {
    kind: 'authorize',
    message,
    tool: tool.name,
    input,
    permissions,
    skill,
    ...(permissions.some(hasScopes) && { scopes }),
  };
}
