// `NAME` and `NAME@DIGEST`, as people type them.
import { SkillhelmError, isSkillhelmError, type OpenedSkill } from '@skillhelm/core';
import type { Governor } from './governor/governor.ts';
import { getRecord, keyOf, listRecords, type Snapshot } from './governor/records.ts';
import { openSnapshot } from './governor/snapshots.ts';

export interface ActorOptions {
  /** Who does it. The host asserts the name, and nothing here authenticates it. */
  by: string;
  reason?: string;
}

export function required(value: string | undefined, what: string): string {
  if (value?.trim()) return value.trim();
  throw new SkillhelmError('INVALID_OPTION', `The ${what} is empty.`, { remedy: 'Give one: it goes on record.' });
}

export function parseReference(reference: string): { name: string; version?: string } {
  const [, name = reference, version] = /^(.+)@((?:sha256:)?[\da-f]+)$/i.exec(reference) ?? [];
  return { name, version };
}

/** A whole digest, or at least its first six digits. */
export function matchesDigest(digest: string, typed: string): boolean {
  const digits = typed.toLowerCase().replace(/^sha256:/, '');
  return digits.length >= 6 && digest.startsWith(`sha256:${digits}`);
}

export function pickVersion<Item extends { digest: string }>(
  name: string,
  typed: string,
  known: readonly Item[],
): Item {
  const matches = known.filter(({ digest }) => matchesDigest(digest, typed));
  const [match] = matches;
  if (match && matches.every(({ digest }) => digest === match.digest)) return match;
  throw new SkillhelmError(
    'VERSION_NOT_FOUND',
    `${match ? 'More than one' : 'No'} version of ${name} matches ${typed}.`,
    {
      remedy: `Give six or more digits of a digest from "skillhelm versions ${name}".`,
    },
  );
}

/** The version that the catalog has, quarantined or not. */
export async function openCurrent(governor: Governor, name: string): Promise<OpenedSkill | undefined> {
  await governor.sync();
  await governor.wholeCatalog.refresh();
  return governor.wholeCatalog.open(name).catch((error: unknown) => {
    if (isSkillhelmError(error, 'SKILL_NOT_FOUND') || isSkillhelmError(error, 'VERSION_DAMAGED')) return undefined;
    throw error;
  });
}

/** Opens the version that a reference names. A bare name means the catalog's skill or, if there is none, the candidate. */
export async function openReference(governor: Governor, reference: string): Promise<OpenedSkill> {
  const { store } = governor.ledger;
  const { name, version } = parseReference(reference);
  const current = await openCurrent(governor, name);
  const candidate = await getRecord(store, 'candidates', keyOf(name));
  if (version === undefined)
    return current ?? (candidate ? openSnapshot(store, candidate) : governor.wholeCatalog.open(name));
  const known: (OpenedSkill | Snapshot | undefined)[] = [
    current,
    candidate,
    ...(await listRecords(store, 'versions', keyOf(name))),
  ];
  const found = pickVersion(
    name,
    version,
    known.filter((item) => item !== undefined),
  );
  return 'folder' in found ? found : openSnapshot(store, found);
}
