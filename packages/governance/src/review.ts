import { isSkillhelmError, SkillhelmError, type OpenedSkill } from '@skillhelm/core';
import { validateFolder, validateSkill } from '@skillhelm/validator';
import { candidateRecords } from './decisions.ts';
import { listEvaluations } from './evaluation/stored.ts';
import { reaches } from './evaluation/threshold.ts';
import { firstNewError } from './faults.ts';
import { planVersion } from './governor/admission.ts';
import type { Governor } from './governor/governor.ts';
import type { AuditedChange, AuditPosition } from './governor/ledger.ts';
import { getRecord, keyOf, putRecord, putStatus, readStatus, without, type Candidate } from './governor/records.ts';
import { label, openSnapshot } from './governor/snapshots.ts';
import { matchesDigest, openCurrent, parseReference, required, type ActorOptions } from './references.ts';

export interface Obstacle {
  code: string;
  message: string;
  remedy: string;
}

const samePerson = (a: string, b: string): boolean =>
  a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();

export async function findCandidate({ ledger }: Governor, reference: string): Promise<Candidate> {
  const { name, version } = parseReference(reference);
  const candidate = await getRecord(ledger.store, 'candidates', keyOf(name));
  if (!candidate) {
    throw new SkillhelmError('CANDIDATE_NOT_FOUND', `There is no candidate named ${JSON.stringify(name)}.`, {
      remedy: '"skillhelm review" lists the candidates.',
    });
  }
  if (version === undefined || matchesDigest(candidate.digest, version)) return candidate;
  throw new SkillhelmError('CANDIDATE_CHANGED', `The candidate is ${label(candidate)}, not ${reference}.`, {
    remedy: `Read it as it is now: skillhelm review ${name}`,
  });
}

async function findPending(governor: Governor, reference: string): Promise<Candidate> {
  const candidate = await findCandidate(governor, reference);
  if (candidate.status === 'pending') return candidate;
  throw new SkillhelmError('CANDIDATE_CLOSED', `${label(candidate)} is ${candidate.status} already.`, {
    remedy: 'Propose it again to open a new review, or quarantine it to stop its use.',
  });
}

/** The reasons why a candidate cannot be approved. */
export async function approvalBlockers(
  governor: Governor,
  candidate: Candidate,
  current: OpenedSkill | undefined,
): Promise<Obstacle[]> {
  const { store } = governor.ledger;
  const obstacles: Obstacle[] = [];
  // An install has passed the installer's own checks, which take skills as people publish them.
  const { folder } = await openSnapshot(store, candidate);
  const options = { strict: candidate.kind === 'skill', folder: candidate.name };
  const inherited = current && options.strict ? validateSkill(current.text, options).diagnostics : [];
  const error = firstNewError((await validateFolder(folder, options)).diagnostics, inherited);
  if (error) {
    obstacles.push({
      code: 'CANDIDATE_INVALID',
      message: `It is not valid: ${error.message}`,
      remedy: `${error.remedy} Then propose it again.`,
    });
  }

  const { minPassRate } = governor.settings();
  const latest = (await listEvaluations(store, candidate.name, candidate.digest)).find(
    ({ complete, withSkill }) => complete && withSkill.passRate,
  );
  const rate = latest?.withSkill.passRate?.value;
  if (minPassRate > 0 && (rate === undefined || !reaches(rate, minPassRate))) {
    const found = rate === undefined ? 'it has no complete evaluation' : `it reached ${Math.floor(rate * 100)}%`;
    obstacles.push({
      code: 'EVALUATION_REQUIRED',
      message: `Approval needs a pass rate of ${Math.round(minPassRate * 100)}%, and ${found}.`,
      remedy: `Run "skillhelm eval ${label(candidate)}", and improve the skill if it falls short.`,
    });
  }
  return obstacles;
}

/** The approvals that count under the present settings. */
export function countedApprovals(governor: Governor, { approvals, authors }: Candidate): string[] {
  const { selfApproval } = governor.settings();
  return approvals
    .map(({ by }) => by)
    .filter((by) => selfApproval || !authors.some((author) => samePerson(author, by)));
}

async function accept(
  governor: Governor,
  candidate: Candidate,
  moment: AuditPosition,
): Promise<Required<Omit<AuditedChange, 'blobs'>>> {
  const { store } = governor.ledger;
  const { name, digest, origin, summary, files, kind } = candidate;
  const approvedBy = countedApprovals(governor, candidate);
  const known = await getRecord(store, 'versions', keyOf(name, digest));
  const version = { ...moment, ...known, seq: moment.seq, name, digest, origin, summary, files, approvedBy };
  const status = await readStatus(store);
  const pinned = [...without(status.pinned, name), { name, digest, cause: 'approval' as const }];
  return {
    events: [
      {
        action: 'version.accepted',
        actor: approvedBy.at(-1) ?? '',
        skill: name,
        digest,
        details: { kind, approvedBy },
      },
    ],
    records: [
      putRecord('versions', version, keyOf(name, digest)),
      ...(kind === 'skill' ? [putStatus({ ...status, pinned })] : []),
    ],
  };
}

/** The version to keep for a rollback. An installed one comes on record only once it has passed its checks. */
async function replacedVersion(governor: Governor, current: OpenedSkill | undefined): Promise<OpenedSkill | undefined> {
  if (current?.origin.kind !== 'installed') return current;
  return governor.catalog.open(current.name).catch((error: unknown) => {
    if (isSkillhelmError(error, 'SKILL_QUARANTINED') || isSkillhelmError(error, 'APPROVAL_REQUIRED')) return undefined;
    throw error;
  });
}

export async function approve(governor: Governor, reference: string, acting: ActorOptions): Promise<Candidate> {
  const by = required(acting.by, "approver's name");
  const { reason } = acting;
  // A bare name means the candidate of this moment, however often the change is planned again.
  const { name, digest } = await findPending(governor, reference);
  // A skill that no longer loads must not stand in the way of its replacement.
  const current = await openCurrent(governor, name).catch(() => undefined);
  const replaced = current?.digest === digest ? undefined : await replacedVersion(governor, current);
  let result: Candidate | undefined;
  await governor.ledger.transact(async (moment) => {
    await governor.sync();
    const { approvers, selfApproval } = governor.settings();
    const candidate = await findPending(governor, `${name}@${digest}`);
    if (!selfApproval && candidate.authors.some((author) => samePerson(author, by))) {
      throw new SkillhelmError('SELF_APPROVAL', `${by} is an author of ${name}, and may not approve it.`, {
        remedy: 'Ask someone else.',
      });
    }
    const others = candidate.approvals.filter((approval) => !samePerson(approval.by, by));
    const approved = { ...candidate, approvals: [...others, { by, at: moment.at, ...(reason && { reason }) }] };
    const isEnough = countedApprovals(governor, approved).length >= approvers;
    if (others.length < candidate.approvals.length && !isEnough) {
      throw new SkillhelmError('ALREADY_APPROVED', `${by} has approved ${label(candidate)} already.`, {
        remedy: `It needs ${approvers} different people.`,
      });
    }
    const [obstacle] = await approvalBlockers(governor, candidate, current);
    if (obstacle) throw new SkillhelmError(obstacle.code, obstacle.message, obstacle);

    result = isEnough ? { ...approved, status: 'approved', base: current?.digest ?? null } : approved;
    const kept = isEnough && replaced ? await planVersion(governor.ledger.store, replaced, moment) : undefined;
    // Versions are ordered by `seq`, and the replaced one must come first.
    const afterKept = { ...moment, seq: moment.seq + (kept?.events.length ?? 0) };
    const accepted = isEnough ? await accept(governor, result, afterKept) : { events: [], records: [] };
    return {
      events: [
        ...(kept?.events ?? []),
        { action: 'candidate.approved', actor: by, skill: name, digest, reason },
        ...accepted.events,
      ],
      records: [...(kept?.records ?? []), ...candidateRecords(result), ...accepted.records],
      blobs: kept?.blobs,
    };
  });
  await governor.sync();
  return result as Candidate;
}

export async function reject(
  governor: Governor,
  reference: string,
  acting: Required<ActorOptions>,
): Promise<Candidate> {
  const [by, reason] = [required(acting.by, "reviewer's name"), required(acting.reason, 'reason')];
  const current = await openCurrent(governor, parseReference(reference).name).catch(() => undefined);
  let result: Candidate | undefined;
  await governor.ledger.transact(async ({ at }) => {
    const candidate = await findPending(governor, reference);
    result = { ...candidate, status: 'rejected', rejection: { by, at, reason }, base: current?.digest ?? null };
    return {
      events: [{ action: 'candidate.rejected', actor: by, skill: candidate.name, digest: candidate.digest, reason }],
      records: candidateRecords(result),
    };
  });
  return result as Candidate;
}
