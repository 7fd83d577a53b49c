import { toErrorInfo, type Diagnostic } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { readDeclarations } from '@skillhelm/sandbox-core/declarations';
import { declaredRequirements } from './requires.ts';

const note = (code: string, what: string, names: readonly string[], remedy: string): Diagnostic[] =>
  names.length > 0
    ? [{ code, severity: 'info', message: `Needs ${what}: ${[...new Set(names)].join(', ')}.`, remedy }]
    : [];

/** Describes a skill's declared requirements, whether or not this machine meets them. It starts no sandbox and runs nothing. */
export async function describeRequirements(skill: SkillFiles): Promise<Diagnostic[]> {
  const { programs, variables } = declaredRequirements(skill.skill?.metadata);
  const unreadable: Diagnostic[] = [];
  const declarations = await readDeclarations(skill).catch((error: unknown) => {
    const { code, message, remedy = '' } = toErrorInfo(error);
    unreadable.push({ code, severity: 'warning', message, remedy });
    return [];
  });

  return [
    ...note(
      'NEEDS_PROGRAMS',
      'programs',
      programs.map((choices) => choices.join(' or ')),
      'Install them.',
    ),
    ...note('NEEDS_VARIABLES', 'variables', variables, 'Set them, and pass them on with --env.'),
    ...note(
      'NEEDS_PACKAGES',
      'packages',
      declarations.flatMap(({ packages }) => packages.map(({ spec }) => spec)),
      'A run asks before it installs them. To do that ahead, run: skillhelm prepare',
    ),
    ...unreadable,
  ];
}
