import { isSkillhelmError } from './errors.ts';
import type { OpenedSkill, SkillIdentity } from './skills.ts';

export interface SkillOpener {
  /** The skill as it is now. Throws `SKILL_NOT_FOUND`, with the nearest names. */
  open(name: string): Promise<OpenedSkill>;
  /** An earlier version, if it is stored. Absent where none are kept. */
  openVersion?(skill: SkillIdentity): Promise<OpenedSkill | undefined>;
}

/** The version that a run activated, if the skill was edited since and that version is stored. Else the present one. */
export async function openAsActivated(
  skills: SkillOpener,
  name: string,
  activeSkills: readonly SkillIdentity[] = [],
): Promise<OpenedSkill> {
  const active = activeSkills.findLast((skill) => skill.name === name);
  async function openStored(): Promise<OpenedSkill | undefined> {
    const stored = active && (await skills.openVersion?.(active));
    return stored && { ...stored, origin: active.origin };
  }
  try {
    const present = await skills.open(name);
    return present.digest === active?.digest ? present : ((await openStored()) ?? present);
  } catch (error) {
    const isBorrowed = active?.origin === journalOrigin && isSkillhelmError(error, 'SKILL_NOT_FOUND');
    const stored = (isBorrowed || isSkillhelmError(error, 'SKILL_INVALID')) && (await openStored());
    if (stored) return stored;
    throw error;
  }
}

/** Marks an active skill that the host lacks and takes from the journal. It is known by identity, so no event can claim it. */
export const journalOrigin: SkillIdentity['origin'] = Object.freeze({ kind: 'installed', label: "the run's journal" });
