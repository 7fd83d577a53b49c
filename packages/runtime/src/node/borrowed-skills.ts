import { isSkillhelmError, type ActiveSkill } from '@skillhelm/core';
import { journalOrigin } from '@skillhelm/core/internal';
import type { Governor } from '@skillhelm/governance';
import { workspacePlace, type Run } from '@skillhelm/state-journal';

/**
 * Lets a run that moves between workers use the journal's copy of an active skill that this worker lacks. Whatever it was
 * where the run began, here it is a skill from elsewhere, and this worker's trust and governance apply.
 */
export async function borrowMissingSkills(run: Run, governor: Governor, isTenant: boolean): Promise<void> {
  if (!workspacePlace(run).persisted) return;

  async function mayBorrow(skill: ActiveSkill): Promise<boolean> {
    if (governor.wholeCatalog.list().some(({ name }) => name === skill.name)) return false;
    // Every worker has what a tenant installed, so this one has been uninstalled.
    if (isTenant && skill.origin.kind === 'installed') return false;
    const stored = await governor.openVersion(skill);
    if (!stored) return false;
    return governor.checkInstall([stored], 'skillhelm').then(
      () => true,
      (error: unknown) => (isSkillhelmError(error, 'APPROVAL_REQUIRED') ? false : Promise.reject(error)),
    );
  }

  const skills: ActiveSkill[] = [];
  for (const skill of run.activeSkills) {
    const isBorrowed = await mayBorrow(skill);
    skills.push(isBorrowed ? { ...skill, origin: journalOrigin } : skill);
    if (isBorrowed)
      run.foreignSkills.set(skill.digest, { name: skill.name, digest: skill.digest, origin: journalOrigin });
  }
  run.activeSkills = skills;
}
