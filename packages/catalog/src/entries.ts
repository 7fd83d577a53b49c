import { clip, toToolName, type Skill, type SkillEntry } from '@skillhelm/core';
import type { CatalogChanges } from './types.ts';

/** The part of an entry that its frontmatter decides. */
export type SkillSummary = Omit<SkillEntry, 'path' | 'origin' | 'revision'>;

// As in Claude Code.
const longestListing = 1536;

/** The description of a skill's entry. */
function listedDescription({ description, whenToUse }: Pick<Skill, 'description' | 'whenToUse'>): string {
  if (!whenToUse || description.includes(whenToUse) || description.length >= longestListing - 2) return description;
  return clip(`${description} ${whenToUse}`, longestListing);
}

export function summarize(skill: SkillSummary & { whenToUse?: string }): SkillSummary {
  const { name, disableModelInvocation, userInvocable, dependencies } = skill;
  return { name, description: listedDescription(skill), disableModelInvocation, userInvocable, dependencies };
}

export const isSkillFileName = (name: string): boolean => name.length === 8 && name.toLowerCase() === 'skill.md';

/** The folder of a skill that is on no disk. */
export function virtualFolder(name: string): string {
  return `/skills/${/^[\p{L}\p{N}_-]+$/u.test(name) ? name : toToolName(name)}`;
}

export function mayInvoke(skill: SkillSummary, by: 'model' | 'user' | undefined): boolean {
  return by === 'model' ? !skill.disableModelInvocation : by !== 'user' || skill.userInvocable;
}

export function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}

export function sameEntry(a: SkillEntry, b: SkillEntry): boolean {
  return (
    a === b ||
    (a.name === b.name &&
      a.revision === b.revision &&
      a.description === b.description &&
      a.path === b.path &&
      a.origin.kind === b.origin.kind &&
      a.origin.label === b.origin.label &&
      a.disableModelInvocation === b.disableModelInvocation &&
      a.userInvocable === b.userInvocable &&
      sameItems(a.dependencies, b.dependencies))
  );
}

/** What differs between two results of `list`. */
export function diffSkills(before: readonly SkillEntry[], after: readonly SkillEntry[]): CatalogChanges {
  const changes: CatalogChanges = { added: [], removed: [], changed: [] };
  if (before === after) return changes;
  const earlier = new Map(before.map((entry) => [entry.name, entry]));
  for (const entry of after) {
    const previous = earlier.get(entry.name);
    if (!previous) changes.added.push(entry.name);
    else if (!sameEntry(previous, entry)) changes.changed.push(entry.name);
    earlier.delete(entry.name);
  }
  changes.removed = [...earlier.keys()];
  return changes;
}
