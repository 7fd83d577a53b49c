import { SkillhelmError } from '../errors.ts';

export interface SchemaProblem {
  /** A JSON Pointer to the value. For `required`, to where the missing one belongs. */
  path: string;
  keyword: string;
  message: string;
}

/** Validates a value without changing it, and returns the problems found. */
export type SchemaCheck = (value: unknown) => SchemaProblem[];

/** A JSON Pointer, as in the `path` of a problem. */
export function toPointer(segments: readonly string[]): string {
  return segments.map((segment) => `/${segment.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

const problemsShown = 8;

/** The problems as text for a person or a model. */
export function describeProblems(problems: readonly SchemaProblem[]): string {
  const shown = problems.slice(0, problemsShown).map(({ path, message }) => `${path || 'the value'} ${message}`);
  if (problems.length > problemsShown) shown.push(`and ${problems.length - problemsShown} more`);
  return shown.join('; ');
}

/** What a tool throws for arguments that it cannot take. The model reads it and tries again. */
export function invalidArguments(tool: string, problems: readonly SchemaProblem[]): SkillhelmError {
  return new SkillhelmError(
    'INVALID_ARGUMENTS',
    `The arguments for ${tool} are wrong: ${describeProblems(problems)}.`,
    {
      remedy: 'Call it again with arguments that match its schema.',
    },
  );
}

export function invalidSchema(cause: unknown): SkillhelmError {
  return new SkillhelmError('INVALID_SCHEMA', `The JSON Schema cannot be used: ${(cause as Error).message}`, {
    remedy: 'Correct the schema. Drafts 7 and 2020-12 are understood, with references inside the schema only.',
    cause,
  });
}
