import { SkillhelmError } from './errors.ts';

/** What a tool throws when the skill does not let `by` activate it. */
export function notInvocable(name: string, by: 'model' | 'user' | undefined): SkillhelmError {
  const [who, remedy] =
    by === 'model'
      ? ['the user', `Ask the user to type /${name} if they want it.`]
      : ['the model', 'Describe the task, and the model will pick the skill.'];
  return new SkillhelmError('SKILL_NOT_INVOCABLE', `Only ${who} can activate the skill ${JSON.stringify(name)}.`, {
    remedy,
  });
}
