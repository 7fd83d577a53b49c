import { isSkillhelmError, type ActiveSkill } from '@skillhelm/core';
import { journalOrigin } from '@skillhelm/core/internal';
import type { Lease } from './lease.ts';

async function presentDigest({ setup }: Lease, name: string): Promise<string | undefined> {
  try {
    return (await setup.catalog.open(name)).digest;
  } catch (error) {
    if (isSkillhelmError(error)) return undefined;
    throw error;
  }
}

/** Records each active skill that differs from what was last seen. One that is gone, or broken, has no digest. */
export async function noteDrift(lease: Lease, skills: readonly ActiveSkill[] = lease.run.activeSkills): Promise<void> {
  for (const { name, digest: recordedDigest, origin } of skills) {
    const digest = origin === journalOrigin ? recordedDigest : await presentDigest(lease, name);
    const lastSeen = lease.run.drift.find((drifted) => drifted.name === name) ?? { digest: recordedDigest };
    if (digest !== lastSeen.digest) lease.writer.record({ type: 'skill.drifted', name, recordedDigest, digest });
  }
}
