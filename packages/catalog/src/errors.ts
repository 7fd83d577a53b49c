import { fileFailed, isSkillhelmError, SkillhelmError, toErrorInfo, type Diagnostic } from '@skillhelm/core';

export function unreadable(path: string, error: unknown): Diagnostic {
  const { code, message, remedy = 'Check its permissions.' } = toErrorInfo(error, 'FILE_FAILED');
  return { code, severity: 'error', message, remedy, path };
}

/** The error for skills that had to load and did not. It leaves paths to `subject`, since a model may read it. */
export function invalidSkill(subject: string, diagnostics: readonly Diagnostic[]): SkillhelmError {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return new SkillhelmError('SKILL_INVALID', `${subject} cannot be loaded: ${errors[0]?.message}${more}`, {
    remedy: errors[0]?.remedy ?? 'Correct its SKILL.md.',
    details: { diagnostics: errors.map(({ code, message, line }) => ({ code, message, line: line ?? null })) },
  });
}

export function skillGone(name: string): SkillhelmError {
  return new SkillhelmError('SKILL_NOT_FOUND', `The skill ${JSON.stringify(name)} was removed or renamed.`, {
    remedy: 'Refresh the catalog, or use another skill.',
  });
}

/** Runs work on a skill's files, and words any failure without the host's paths. */
export async function withoutHostPaths<Result>(subject: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (isSkillhelmError(error, 'FILE_NOT_FOUND')) throw fileFailed(subject, 'changed while it was being read', error);
    if (isSkillhelmError(error, 'FILE_FAILED')) throw fileFailed(subject, 'could not be read', error);
    throw error;
  }
}
