import { joinPath, SkillhelmError, type Diagnostic } from '@skillhelm/core';
import { folderNameFor } from './names.ts';
import { applyPolicy } from './packs/signatures.ts';
import type { InstallCheck, SignaturePolicy, StagedSkill } from './types.ts';

/** Gives the skill with all that the checks found. Throws if one of them found an error. */
export async function runChecks(
  skill: StagedSkill,
  checks: readonly InstallCheck[],
  policy: Required<SignaturePolicy>,
): Promise<StagedSkill> {
  let checked = { ...skill, diagnostics: [...skill.diagnostics, ...applyPolicy(skill.locked, policy)] };
  for (const check of checks) {
    const found = await check(checked);
    const errors = found.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) throw refused(skill.name, errors);
    // The validator repeats what the parser has said.
    const known = new Set(checked.diagnostics.map(({ code, message }) => code + message));
    const added = found.filter(({ code, message }) => !known.has(code + message));
    checked = { ...checked, diagnostics: [...checked.diagnostics, ...added] };
  }
  const locate = (diagnostic: Diagnostic): Diagnostic => ({ ...diagnostic, path: pathIn(skill, diagnostic.path) });
  return { ...checked, diagnostics: checked.diagnostics.map(locate) };
}

/** From the folder that is installed to, whether the check gave it from the skill's folder or in full. */
function pathIn({ name }: StagedSkill, path = ''): string {
  return path.startsWith('/') ? path.slice(1) : joinPath(folderNameFor(name), path);
}

function refused(name: string, errors: Diagnostic[]): SkillhelmError {
  const reasons = errors.slice(0, 3).map(({ message }) => message);
  return new SkillhelmError('INSTALL_REFUSED', `${name} did not pass its checks. ${reasons.join(' ')}`, {
    remedy: errors[0]?.remedy ?? '',
    details: { skill: name, diagnostics: errors.map((error) => ({ ...error })) },
  });
}
