import {
  deepestJson,
  isRecord,
  isTooDeep,
  limitExceeded,
  SkillhelmError,
  toBytes,
  type Json,
  type JsonSchema,
} from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import { applyPatch, invalidPatch, patchSchema } from './patch.ts';
import type { PatchOperation, StateDefinition } from './types.ts';

/** The file beside `SKILL.md` that makes a skill a state skill. */
export const stateFileName = 'skill-state.json';

const definitionSchema: JsonSchema = {
  type: 'object',
  properties: {
    format: { const: 1 },
    name: { type: 'string', minLength: 1 },
    instructions: { type: 'string' },
    schema: { type: 'object' },
    completion: { type: 'object' },
    source: {
      type: 'object',
      properties: { path: { type: 'string' }, digest: { type: 'string' } },
      required: ['path', 'digest'],
    },
  },
  required: ['format', 'name', 'instructions', 'schema', 'initial', 'completion'],
};

function invalidDefinition(problem: string, remedy = 'Correct it; docs/state.md has the format.'): SkillhelmError {
  return new SkillhelmError('INVALID_STATE_DEFINITION', `The state definition ${problem}.`, { remedy });
}

function checkSize(state: Json, stateBytes: number): void {
  if (toBytes(JSON.stringify(state)).length > stateBytes) throw limitExceeded('stateBytes', stateBytes, 'The state');
}

/** Takes a definition, or the text of a `skill-state.json`, and gives a checked copy. */
export function parseStateDefinition(source: unknown, stateBytes: number): StateDefinition {
  if (typeof source === 'string' && source.trim() === '') throw invalidDefinition('is empty');
  let value: unknown;
  try {
    value = JSON.parse(typeof source === 'string' ? source : JSON.stringify(source));
  } catch (error) {
    throw invalidDefinition(`is not JSON (${(error as Error).message})`);
  }
  if (isTooDeep(value)) throw invalidDefinition(`is over ${deepestJson} levels deep`);
  if (isRecord(value) && typeof value.format === 'number' && value.format > 1) {
    throw invalidDefinition(`has format ${value.format}, which a newer Skillhelm wrote`, 'Upgrade Skillhelm.');
  }
  const problems = checkSchema(definitionSchema, value);
  if (problems.length > 0) throw invalidDefinition(`is wrong: ${describeProblems(problems)}`);

  const definition = value as StateDefinition;
  const misfits = checkSchema(definition.schema, definition.initial);
  if (misfits.length > 0) throw invalidDefinition(`starts outside its own schema: ${describeProblems(misfits)}`);
  checkSize(definition.initial, stateBytes);
  // Compiles the completion check, so that a broken one is found now and not at the end of a long run.
  unmetCompletion(definition, definition.initial);
  return definition;
}

/** Checks that a patch is well formed, applies, and leaves a state that fits the schema and the size limit. */
export function checkPatch(
  { definition, state, stateBytes }: { definition: StateDefinition; state: Json; stateBytes: number },
  patch: unknown,
): PatchOperation[] {
  const malformed = checkSchema(patchSchema, patch);
  if (malformed.length > 0) throw invalidPatch(describeProblems(malformed));
  const next = applyPatch(state, patch as PatchOperation[]);
  if (isTooDeep(next)) throw invalidPatch(`the new state is over ${deepestJson} levels deep`);
  checkSize(next, stateBytes);
  const misfits = checkSchema(definition.schema, next);
  if (misfits.length > 0) throw invalidPatch(`in the new state, ${describeProblems(misfits)}`);
  return patch as PatchOperation[];
}

/** Why the state does not count as done, if it does not. */
export function unmetCompletion(definition: StateDefinition, state: Json): SkillhelmError | undefined {
  const problems = checkSchema(definition.completion, state);
  if (problems.length === 0) return undefined;
  return new SkillhelmError('STATE_INCOMPLETE', `The completion check disagrees: ${describeProblems(problems)}.`, {
    remedy: 'Do the remaining work and record it in the state first.',
  });
}
