// Candidates that were approved or rejected, and what each was a change to.
import { isSkillhelmError, type OpenedSkill } from '@skillhelm/core';
import type { RecordWrite } from '@skillhelm/state-journal';
import type { Governor } from './governor/governor.ts';
import { keyOf, listRecords, putRecord, type Candidate } from './governor/records.ts';
import { openReference } from './references.ts';

const isSame = (a: Candidate, b: Candidate): boolean => a.name === b.name && a.at === b.at && a.digest === b.digest;

export function candidateRecords(candidate: Candidate): RecordWrite[] {
  const { name, digest, at, status } = candidate;
  const latest = putRecord('candidates', candidate, keyOf(name));
  return status === 'pending' ? [latest] : [latest, putRecord('decisions', candidate, keyOf(name, `${at}-${digest}`))];
}

/** Pending and decided, newest first. */
export async function allCandidates({ ledger: { store } }: Governor, name?: string): Promise<Candidate[]> {
  const prefix = name === undefined ? undefined : keyOf(name);
  const latest = await listRecords(store, 'candidates', prefix);
  const byName = new Map(latest.map((candidate) => [candidate.name, candidate]));
  const earlier = (await listRecords(store, 'decisions', prefix)).filter((decided) => {
    const other = byName.get(decided.name);
    return !other || !isSame(decided, other);
  });
  return [...latest, ...earlier].sort((a, b) => b.at - a.at);
}

/** What a candidate is read against: the catalog's version while it is pending, and afterwards that of its decision. */
export async function baseOf(
  governor: Governor,
  { name, digest, status, base }: Candidate,
  current: OpenedSkill | undefined,
): Promise<OpenedSkill | undefined> {
  // A decision that an older release stored has no `base`. The version that it replaced is the one recorded before it.
  if (status === 'approved' && base === undefined) {
    const versions = (await listRecords(governor.ledger.store, 'versions', keyOf(name))).sort((a, b) => a.seq - b.seq);
    base = versions[versions.findIndex((version) => version.digest === digest) - 1]?.digest ?? null;
  }
  const other = current?.digest === digest ? undefined : current;
  if (base === undefined) return other;
  if (base === null || base === digest) return undefined;
  return openReference(governor, `${name}@${base}`).catch((error: unknown) => {
    if (isSkillhelmError(error) && error.code.startsWith('VERSION_')) return other;
    throw error;
  });
}
