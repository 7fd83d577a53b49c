import { isRecord, SkillhelmError, type JsonObject, type JsonSchema } from '@skillhelm/core';
import { checkSchema, describeProblems, toPointer } from '@skillhelm/core/schema';
import { parseStateDefinition, type StateDefinition } from '@skillhelm/state-journal';

/** What an agent or a model adds to the progress fields. The procedure itself is not theirs to change. */
export interface StateProposal {
  fields: Record<string, JsonSchema>;
  initial: JsonObject;
  completion?: Record<string, JsonSchema>;
}

export const stateProposalSchema: JsonSchema = {
  type: 'object',
  properties: {
    fields: {
      type: 'object',
      description:
        'A JSON Schema, with a description, for each fact that later steps of this procedure need. Each must be bounded: ' +
        'maxLength or enum on strings, maxItems on arrays, additionalProperties: false on objects.',
      additionalProperties: { type: 'object' },
    },
    initial: { type: 'object', description: 'The value of each of those fields at the start.' },
    completion: {
      type: 'object',
      description: 'For some of those fields, a JSON Schema that the field must match before the work is done.',
      additionalProperties: { type: 'object' },
    },
  },
  required: ['fields', 'initial'],
  additionalProperties: false,
};

const lines = (maxItems: number, description: string): JsonSchema => ({
  type: 'array',
  maxItems,
  items: { type: 'string', maxLength: 200 },
  description,
});

const progress = {
  fields: {
    status: { enum: ['working', 'done'] },
    step: { type: 'string', maxLength: 200, description: 'The step of the procedure that you are on.' },
    finished: lines(40, 'The steps that are done. Merge old entries when it is full.'),
    facts: lines(30, 'What later steps need: paths, ids, totals, decisions.'),
  },
  initial: { status: 'working', step: '', finished: [], facts: [] },
  completion: { status: { const: 'done' } },
};

const instructions =
  "Follow the skill's procedure one step at a time. With each step, record your progress and what you learned in the " +
  'state, and do not redo what it lists as finished. Set /status to "done" only when the whole procedure is complete.';

/** The places in a schema that let a value grow without end. */
function unbounded(schema: unknown, path: string): string[] {
  if (!isRecord(schema)) return [`${path} has no schema`];
  if ('enum' in schema || 'const' in schema) return [];
  if (schema.type === undefined) return [`${path} needs a type or an enum`];
  return [schema.type].flat().flatMap((type) => {
    if (type === 'string') return 'maxLength' in schema ? [] : `${path} needs maxLength`;
    if (type === 'array')
      return 'maxItems' in schema ? unbounded(schema.items, `${path}/items`) : `${path} needs maxItems`;
    if (type !== 'object') return [];
    if (schema.additionalProperties !== false || 'patternProperties' in schema)
      return `${path} needs additionalProperties: false`;
    return Object.entries(schema.properties ?? {}).flatMap(([key, member]) =>
      unbounded(member, path + toPointer([key])),
    );
  });
}

function problemsOf({ fields, initial, completion = {} }: StateProposal): string[] {
  return [
    ...Object.entries(fields).flatMap(([name, schema]) => [
      ...(Object.hasOwn(progress.fields, name)
        ? [`/fields/${name} is one of the progress fields, which are there already`]
        : []),
      ...(Object.hasOwn(initial, name) ? [] : [`/initial/${name} is missing`]),
      ...unbounded(schema, toPointer(['fields', name])),
    ]),
    ...Object.keys({ ...initial, ...completion }).flatMap((name) =>
      Object.hasOwn(fields, name) ? [] : `${name} is not among the fields`,
    ),
  ];
}

/** The definition for a skill: bounded progress fields, and those of a proposal if there is one. */
export function generateStateDefinition(
  { name, source, stateBytes }: Pick<StateDefinition, 'name' | 'source'> & { stateBytes: number },
  proposed: unknown = { fields: {}, initial: {} },
): StateDefinition {
  const malformed = checkSchema(stateProposalSchema, proposed);
  const proposal = proposed as StateProposal;
  const problems = malformed.length > 0 ? describeProblems(malformed) : problemsOf(proposal).join('; ');
  if (problems) {
    throw new SkillhelmError('INVALID_PROPOSAL', `The proposal cannot be used: ${problems}.`, {
      remedy: 'Correct those places, and propose again.',
    });
  }
  const properties = { ...progress.fields, ...proposal.fields };
  const schema = { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
  const initial = { ...progress.initial, ...proposal.initial };
  const completion = { properties: { ...progress.completion, ...proposal.completion } };
  return parseStateDefinition({ format: 1, name, instructions, schema, initial, completion, source }, stateBytes);
}
