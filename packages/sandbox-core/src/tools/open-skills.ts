import { isSkillhelmError, openAsActivated, type OpenedSkill, type SkillIdentity } from '@skillhelm/core';
import type { ScriptToolsOptions } from './options.ts';

/** The skill as it is now, or as one of `activeSkills`, unless it is gone or no longer loads. */
export function openIfThere(
  { catalog }: Pick<ScriptToolsOptions, 'catalog'>,
  name: string,
  activeSkills?: readonly SkillIdentity[],
): Promise<OpenedSkill | undefined> {
  return openAsActivated(catalog, name, activeSkills).catch((error: unknown) => {
    if (isSkillhelmError(error)) return undefined;
    throw error;
  });
}
