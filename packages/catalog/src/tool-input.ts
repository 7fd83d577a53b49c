// What the catalog's tools take: the schemas that a model sees, and the reading of what it sends.
import { SkillhelmError, type JsonSchema } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';

// Strict providers want every property required and no others allowed, so what is optional takes null.
function strictObject(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const skillName = { type: 'string', description: "The skill's name, exactly as listed." };
export const searchSchema = strictObject({ query: { type: 'string', description: 'The task, in a few words.' } });
export const activateSchema = strictObject({ name: skillName });
export const readSchema = strictObject({
  name: skillName,
  path: { type: 'string', description: "Relative to the skill's folder." },
  offset: { type: ['integer', 'null'], description: 'The first byte to read, or null for the start.' },
  length: { type: ['integer', 'null'], description: 'The most bytes to read, or null for all that fit.' },
});

/** Reads the fields of a tool's input. A schema checker would take longer to load than the whole catalog. */
export function fieldsOf(
  tool: string,
  input: unknown,
): { text(key: string): string; count(key: string, least: number): number | undefined } {
  const values = isRecord(input) ? input : {};
  const invalid = (key: string, expected: string): SkillhelmError =>
    new SkillhelmError('INVALID_ARGUMENTS', `The arguments for ${tool} are wrong: /${key} must be ${expected}.`, {
      remedy: 'Call it again with arguments that match its schema.',
    });
  return {
    text(key) {
      const value = values[key];
      if (typeof value === 'string' && value.trim() !== '') return value;
      throw invalid(key, 'a string that is not empty');
    },
    count(key, least) {
      const value = values[key] ?? undefined;
      if (value === undefined || (typeof value === 'number' && Number.isSafeInteger(value) && value >= least))
        return value;
      throw invalid(key, `null or a whole number, ${least} or more`);
    },
  };
}
