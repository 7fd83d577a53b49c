// Versions, rollback and quarantine, as a person works on them.
import { SkillhelmError, type SkillOrigin } from '@skillhelm/core';
import { recordVersion } from './governor/admission.ts';
import type { Governor } from './governor/governor.ts';
import { addQuarantine, folderOf, withheldSkills } from './governor/quarantine.ts';
import { getRecord, keyOf, listRecords, putRecord, putStatus, readStatus, without } from './governor/records.ts';
import type { AuditEvent, Quarantine, VersionUsage } from './governor/records.ts';
import { label, openSnapshot } from './governor/snapshots.ts';
import { noUsage } from './governor/usage.ts';
import { openCurrent, pickVersion, required, type ActorOptions } from './references.ts';

export interface VersionInfo {
  name: string;
  digest: string;
  origin: SkillOrigin;
  /** When it was recorded. `null` for a current version that nothing has used yet. */
  at: number | null;
  current: boolean;
  /** Why the catalog takes it from the store. */
  pinned?: 'approval' | 'rollback';
  /** Whether its files are in the store, as a rollback needs. */
  stored: boolean;
  /** It was quarantined, and then rolled back from. */
  withdrawn: boolean;
  approvedBy: string[];
  usage: VersionUsage;
}

export interface QuarantineInfo extends Quarantine {
  /** The skills that are stopped with it. */
  dependents: string[];
}

export interface Rollback {
  name: string;
  from?: string;
  to: string;
  /** Whether the skill is still quarantined, as it is after a person's quarantine. */
  quarantined: boolean;
}

/** Lists a skill's versions, newest first. */
export async function listVersions(governor: Governor, name: string): Promise<VersionInfo[]> {
  const { store } = governor.ledger;
  const current = await openCurrent(governor, name);
  const { pinned, withdrawn } = await readStatus(store);
  const recorded = (await listRecords(store, 'versions', keyOf(name))).sort((a, b) => b.seq - a.seq);
  if (recorded.length === 0 && !current) await governor.catalog.open(name);
  const isUnrecorded = current && !recorded.some(({ digest }) => digest === current.digest);
  const unrecorded = isUnrecorded ? [{ ...current, at: null, files: undefined, approvedBy: [] }] : [];

  const versions: VersionInfo[] = [];
  for (const { digest, origin, at, files, approvedBy = [] } of [...unrecorded, ...recorded]) {
    const isThis = (other: { name: string; digest?: string }): boolean =>
      other.name === name && other.digest === digest;
    const usage = (await getRecord(store, 'usage', keyOf(name, digest))) ?? noUsage;
    const state = {
      current: digest === current?.digest,
      pinned: pinned.find(isThis)?.cause,
      withdrawn: withdrawn.some(isThis),
    };
    versions.push({ name, digest, origin, at, ...state, stored: files !== undefined, approvedBy, usage });
  }
  return versions;
}

/** The version before the current one, passing over those that were withdrawn. */
export function previousVersion(name: string, versions: readonly VersionInfo[]): VersionInfo {
  const earlier = versions.slice(versions.findIndex(({ current }) => current) + 1);
  const previous = earlier.find(({ stored, withdrawn }) => stored && !withdrawn);
  if (previous) return previous;
  throw new SkillhelmError('VERSION_NOT_FOUND', `No earlier version of ${name} is stored.`, {
    remedy: 'A version is stored when it is first used, installed, approved or replaced by an approval.',
  });
}

export async function rollback(
  governor: Governor,
  name: string,
  acting: ActorOptions & { to?: string },
): Promise<Rollback> {
  const { ledger } = governor;
  const by = required(acting.by, 'name of who rolls back');
  const versions = await listVersions(governor, name);
  const current = await openCurrent(governor, name);
  const { digest } = acting.to === undefined ? previousVersion(name, versions) : pickVersion(name, acting.to, versions);
  const target = await getRecord(ledger.store, 'versions', keyOf(name, digest));
  if (!target || digest === current?.digest) {
    throw new SkillhelmError('VERSION_NOT_FOUND', `${label({ name, digest })} is the current version already.`, {
      remedy: `Choose another from "skillhelm versions ${name}".`,
    });
  }
  await openSnapshot(ledger.store, target);
  // So that the rollback can be undone. An installed version comes on record only once it has passed its checks.
  if (current && current.origin.kind !== 'installed') await recordVersion(ledger, current);

  let quarantined = false;
  await ledger.transact(async () => {
    const status = await readStatus(ledger.store);
    const held = status.quarantined.find((quarantine) => quarantine.name === name);
    const lifted = held && held.cause !== 'manual' && held.digest !== digest ? held : undefined;
    quarantined = held !== lifted;
    const events: AuditEvent[] = [
      {
        action: 'skill.rolled-back',
        actor: by,
        skill: name,
        digest,
        reason: acting.reason,
        details: { from: current?.digest ?? null },
      },
    ];
    const isRestored = status.withdrawn.some((old) => old.digest === digest);
    if (lifted || isRestored)
      events.push({ action: 'skill.released', actor: by, skill: name, digest, reason: 'rolled back' });
    const withdrawn = status.withdrawn.filter((old) => old.digest !== digest);
    const next = {
      ...status,
      pinned: [...without(status.pinned, name), { name, digest, cause: 'rollback' as const }],
      quarantined: status.quarantined.filter((quarantine) => quarantine !== lifted),
      withdrawn: held?.digest && held.digest !== digest ? [...withdrawn, held] : withdrawn,
    };
    return { events, records: [putStatus(next)] };
  });
  await governor.sync();
  return { name, from: current?.digest, to: digest, quarantined };
}

export async function unpin(governor: Governor, name: string, { by, reason }: ActorOptions): Promise<void> {
  await governor.ledger.transact(async () => {
    const status = await readStatus(governor.ledger.store);
    const pin = status.pinned.find((pinned) => pinned.name === name);
    if (!pin) {
      throw new SkillhelmError('VERSION_NOT_FOUND', `No version of ${name} is pinned.`, {
        remedy: 'There is nothing to undo.',
      });
    }
    return {
      events: [
        {
          action: 'skill.unpinned',
          actor: required(by, 'name of who unpins'),
          skill: name,
          digest: pin.digest,
          reason,
        },
      ],
      records: [putStatus({ ...status, pinned: without(status.pinned, name) })],
    };
  });
  await governor.sync();
}

export async function listQuarantined(governor: Governor): Promise<QuarantineInfo[]> {
  await governor.sync();
  const { quarantined } = await readStatus(governor.ledger.store);
  return quarantined.map((quarantine) => ({
    ...quarantine,
    dependents: [...withheldSkills(governor.wholeCatalog.list(), [quarantine]).keys()].slice(1),
  }));
}

export async function quarantine(
  governor: Governor,
  typed: string,
  acting: Required<ActorOptions>,
): Promise<QuarantineInfo> {
  const [by, reason] = [required(acting.by, 'name of who quarantines'), required(acting.reason, 'reason')];
  // A skill that no longer loads, or that only another process has, can be stopped if it is on record.
  const current = await openCurrent(governor, typed).catch(() => undefined);
  const isKnown = current || governor.wholeCatalog.list().some(({ name }) => name === typed);
  if (!isKnown && (await listRecords(governor.ledger.store, 'versions', keyOf(typed))).length === 0)
    await governor.wholeCatalog.open(typed);
  const name = current?.name ?? typed;
  const folder = folderOf(governor.wholeCatalog.list().find((skill) => skill.name === name));
  await addQuarantine(governor.ledger, { name, digest: current?.digest, folder, cause: 'manual', reason, by });
  return (await listQuarantined(governor)).find((held) => held.name === name) as QuarantineInfo;
}

export async function release(governor: Governor, name: string, acting: ActorOptions): Promise<void> {
  const { store } = governor.ledger;
  const by = required(acting.by, 'name of who releases');
  const digest = (await openCurrent(governor, name).catch(() => undefined))?.digest;
  await governor.ledger.transact(async () => {
    const status = await readStatus(store);
    const withdrawn = status.withdrawn.find((old) => old.name === name && old.digest === digest);
    const held = status.quarantined.find((other) => other.name === name) ?? withdrawn;
    if (!held) {
      throw new SkillhelmError('NOT_QUARANTINED', `${name} is not quarantined itself.`, {
        remedy: '"skillhelm quarantine" lists those that are, each with the skills that it stops.',
      });
    }
    // Only the very content that failed the check is let through, and no later change of it.
    const tolerates = held.cause === 'integrity' && digest !== undefined && held.digest === digest;
    const next = {
      ...status,
      quarantined: without(status.quarantined, name),
      withdrawn: status.withdrawn.filter((old) => old.name !== name || old.digest !== digest),
      tolerated: tolerates ? [...status.tolerated, digest] : status.tolerated,
    };
    const key = keyOf(name, digest);
    const usage = await getRecord(store, 'usage', key);
    return {
      events: [{ action: 'skill.released', actor: by, skill: name, digest, reason: acting.reason }],
      records: [putStatus(next), ...(usage ? [putRecord('usage', { ...usage, failuresInARow: 0 }, key)] : [])],
    };
  });
  await governor.sync();
}
