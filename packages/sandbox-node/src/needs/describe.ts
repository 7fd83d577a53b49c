import { toErrorInfo, type Diagnostic } from '@skillhelm/core';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { declaredNeeds } from './check.ts';
import { declaredPackages } from './declarations.ts';
import { distributionOf, requiredModules } from './python-imports.ts';

const note = (code: string, what: string, names: readonly string[], remedy: string): Diagnostic[] =>
  names.length > 0
    ? [{ code, severity: 'info', message: `Needs ${what}: ${[...new Set(names)].join(', ')}.`, remedy }]
    : [];

/** All that a skill says or shows it needs, whether or not this machine has it. It starts no sandbox and runs nothing. */
export async function describeNeeds(skill: SkillFiles): Promise<Diagnostic[]> {
  const { programs, variables } = declaredNeeds(skill.skill?.metadata);
  const modules: string[] = [];
  for (const script of skill.files.filter((path) => path.endsWith('.py'))) {
    modules.push(...(await requiredModules(skill, script)));
  }

  const unreadable: Diagnostic[] = [];
  const packages = await declaredPackages(skill).catch((error: unknown) => {
    const { code, message, remedy = '' } = toErrorInfo(error);
    unreadable.push({ code, severity: 'warning', message, remedy });
    return [];
  });

  const prepare = 'Install them with: skillhelm prepare';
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
      packages.map(({ spec }) => spec),
      prepare,
    ),
    ...note('NEEDS_MODULES', 'Python imports', modules.map(distributionOf).sort(), prepare),
    ...unreadable,
  ];
}
