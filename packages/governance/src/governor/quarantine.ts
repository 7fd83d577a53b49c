import { isInside, parentPath, SkillhelmError, type SkillEntry } from '@skillhelm/core';
import type { Ledger } from './ledger.ts';
import { putStatus, readStatus, without, type AuditEvent, type Quarantine } from './records.ts';

export function quarantineEvent({ name, digest, cause, reason, by }: Quarantine): AuditEvent {
  return { action: 'skill.quarantined', actor: by, skill: name, digest, reason, details: { cause } };
}

/** Quarantines a skill. A manual quarantine replaces an earlier one, and an automatic one does not. */
export function addQuarantine(ledger: Ledger, wanted: Omit<Quarantine, 'at'>): Promise<void> {
  return ledger.transact(async ({ at }) => {
    const status = await readStatus(ledger.store);
    const others = without(status.quarantined, wanted.name);
    if (wanted.cause !== 'manual' && others.length < status.quarantined.length) return undefined;
    const quarantine = { ...wanted, at };
    const records = [putStatus({ ...status, quarantined: [...others, quarantine] })];
    return { events: [quarantineEvent(quarantine)], records };
  });
}

/** A skill's folder on disk, or `undefined` if it is served from the store, a site or a server. */
export function folderOf(skill: SkillEntry | undefined): string | undefined {
  const isInFolder = skill && ['local', 'installed'].includes(skill.origin.kind) && /\/skill\.md$/i.test(skill.path);
  return isInFolder ? parentPath(skill.path) : undefined;
}

/** A skill's files include those of any skill inside it, so either would serve what the other may not. */
function sharingFiles(skills: readonly SkillEntry[], { name, folder: recorded }: Quarantine): SkillEntry[] {
  const current = folderOf(skills.find((skill) => skill.name.normalize() === name.normalize()));
  const stopped = [current, recorded].filter((folder) => folder !== undefined);
  return skills.filter((skill) => {
    const own = folderOf(skill);
    return own !== undefined && stopped.some((folder) => isInside(folder, own) || isInside(own, folder));
  });
}

/** A quarantine as it applies to one skill. */
export interface AppliedQuarantine extends Quarantine {
  sharesFiles?: true;
}

/** Every blocked skill with the quarantine that blocks it: its own, a dependency's, or that of a skill that it shares files with. */
export function withheldSkills(
  skills: readonly SkillEntry[],
  quarantined: readonly Quarantine[],
): Map<string, AppliedQuarantine> {
  const withheld = new Map<string, AppliedQuarantine>(quarantined.map((held) => [held.name.normalize(), held]));
  if (withheld.size === 0) return withheld;
  for (const quarantine of quarantined) {
    for (const { name } of sharingFiles(skills, quarantine)) {
      if (!withheld.has(name.normalize())) withheld.set(name.normalize(), { ...quarantine, sharesFiles: true });
    }
  }
  const needs = skills.flatMap(({ name, dependencies }) => dependencies.map((needed) => ({ name, needed })));
  const dependents = Map.groupBy(needs, ({ needed }) => needed.normalize());
  // A Map's iteration reaches what is added on the way.
  for (const [stopped, { sharesFiles: _sharesFiles, ...quarantine }] of withheld) {
    for (const { name } of dependents.get(stopped) ?? []) {
      if (!withheld.has(name.normalize())) withheld.set(name.normalize(), quarantine);
    }
  }
  return withheld;
}

export function quarantinedError(
  name: string,
  quarantine: Pick<AppliedQuarantine, 'name' | 'reason' | 'sharesFiles'>,
): SkillhelmError {
  const tie = quarantine.sharesFiles ? 'shares files with' : 'depends on';
  const subject = quarantine.name === name ? name : `${name} ${tie} ${quarantine.name}, which`;
  return new SkillhelmError('SKILL_QUARANTINED', `${subject} is quarantined: ${quarantine.reason}`, {
    remedy: `Do without it until a person runs "skillhelm release ${quarantine.name}".`,
    details: { skill: quarantine.name },
  });
}
