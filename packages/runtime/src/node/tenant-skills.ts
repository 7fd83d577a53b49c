// What a tenant installs is kept in the journal alone, so that every server and worker has it at once.
import { SkillhelmError, type Json, type SkillEntry, type SkillSource } from '@skillhelm/core';
import type { Governor } from '@skillhelm/governance';
import type { JournalStore, RecordWrite, StoredRecord } from '@skillhelm/state-journal';

/** One record for each skill, under its name. Its files are those of the governor's version with that digest. */
export const skillCollection = 'tenant-skills';
const format = 1;

export const skillFolderOf = (name: string): string => `journal:${name}`;

export function skillRecord(entry: SkillEntry, digest: string): RecordWrite {
  const { name, description, origin, disableModelInvocation, userInvocable, dependencies } = entry;
  const value = { format, digest, description, origin, disableModelInvocation, userInvocable, dependencies };
  return { collection: skillCollection, key: name, value: value as unknown as Json };
}

export function entryOf({ key: name, value }: StoredRecord): SkillEntry {
  const { format: found, digest, ...entry } = value as unknown as SkillEntry & { format: number };
  if (found > format) {
    throw new SkillhelmError('FORMAT_TOO_NEW', `The tenant's skill ${name} has format ${found}, not ${format}.`, {
      remedy: 'Upgrade Skillhelm.',
    });
  }
  // Whatever the record says, it is never a local skill, which would get secrets unasked.
  const origin = { ...entry.origin, kind: 'installed' } as const;
  return { ...entry, name, origin, path: `${skillFolderOf(name)}/SKILL.md`, revision: digest };
}

export function tenantSkills(store: JournalStore, governor: () => Governor): SkillSource {
  return {
    scan: async () => ({ skills: (await store.listRecords(skillCollection)).map(entryOf), diagnostics: [] }),
    async open({ name, origin, revision: digest = '' }) {
      const skill = await governor().openVersion({ name, digest });
      if (skill) return { ...skill, origin };
      throw new SkillhelmError('VERSION_NOT_FOUND', `The stored files of ${name} are gone.`, {
        remedy: 'Install it again.',
      });
    },
  };
}
