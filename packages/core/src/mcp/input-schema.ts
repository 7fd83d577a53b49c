// Providers take only a plain object at the top of a tool's schema, and refuse the whole request otherwise.
import { canonicalJson, isRecord, type JsonSchema } from '../json.ts';

interface Shape {
  /** Each argument's schemas, of which it must match one. */
  properties: Map<string, unknown[]>;
  required: string[];
}

const composition = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'enum', 'const'];
// References may form a cycle, or double at each level.
const mostSchemas = 500;
const longestRules = 2000;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const distinct = (values: unknown[]): unknown[] => [
  ...new Map(values.map((value) => [canonicalJson(value), value])).values(),
];

function resolve(root: JsonSchema, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const keys = reference.slice(2).split('/');
  return keys.reduce<unknown>(
    (within, key) => (within as JsonSchema | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}

/** Every argument that the schema knows, and those that it requires whichever branch is taken. */
function shapeOf(root: JsonSchema, schema: unknown, budget: { left: number }): Shape {
  if (!isRecord(schema) || budget.left-- <= 0) return { properties: new Map(), required: [] };
  const shapes = (schemas: unknown[]): Shape[] => schemas.filter(Boolean).map((part) => shapeOf(root, part, budget));
  const always = shapes([resolve(root, schema.$ref), ...listOf(schema.allOf)]);
  const choices = [shapes(listOf(schema.oneOf)), shapes(listOf(schema.anyOf))];

  const own = Object.entries(isRecord(schema.properties) ? schema.properties : {});
  const properties = new Map(own.map(([name, property]) => [name, [property as unknown]]));
  for (const part of always)
    for (const [name, forms] of part.properties) properties.set(name, properties.get(name) ?? forms);
  // A branch only narrows an argument that holds for all of them.
  const common = new Set(properties.keys());
  for (const branch of [...choices.flat(), ...shapes([schema.then, schema.else])]) {
    for (const [name, forms] of branch.properties) {
      if (!common.has(name)) properties.set(name, distinct([...(properties.get(name) ?? []), ...forms]));
    }
  }

  const inEvery = (branches: Shape[]): string[] =>
    branches[0]?.required.filter((name) => branches.every(({ required }) => required.includes(name))) ?? [];
  const required = [listOf(schema.required), ...always.map((part) => part.required), ...choices.map(inEvery)];
  return { properties, required: [...new Set(required.flat().map(String))] };
}

/** A reference into what was taken out of the schema would lead nowhere, so it allows any value. */
function withoutLostReferences(schema: JsonSchema): JsonSchema {
  const isLost = (key: string, value: unknown): boolean =>
    key === '$ref' && typeof value === 'string' && composition.some((word) => value.startsWith(`#/${word}/`));
  return JSON.parse(
    JSON.stringify(schema, (key, value: unknown) => (isLost(key, value) ? undefined : value)),
  ) as JsonSchema;
}

/**
 * The schema as one object with the arguments of all its branches. If it had to change, `rules` says in a sentence what
 * it no longer does, and the caller checks arguments against the original.
 */
export function flattenInputSchema(schema: JsonSchema): { inputSchema: JsonSchema; rules?: string } {
  const entries = Object.entries(schema);
  const removed = entries.filter(([key]) => composition.includes(key));
  if (removed.length === 0) return { inputSchema: { properties: {}, ...schema, type: 'object' } };

  const { properties, required } = shapeOf(schema, schema, { left: mostSchemas });
  const merged = Array.from(properties, ([name, forms]) => [name, forms.length === 1 ? forms[0] : { anyOf: forms }]);
  const inputSchema = withoutLostReferences({
    ...Object.fromEntries(entries.filter(([key]) => !composition.includes(key))),
    type: 'object',
    properties: Object.fromEntries(merged),
    required,
  });
  const rules = JSON.stringify(Object.fromEntries(removed));
  const branches = [...listOf(schema.oneOf), ...listOf(schema.anyOf)];
  const sets = branches.map((branch) => `(${shapeOf(schema, branch, { left: mostSchemas / 10 }).required.join(', ')})`);
  const inShort = sets.length > 0 ? `Give one of these sets of arguments: ${distinct(sets).join(' or ')}.` : '';
  return { inputSchema, rules: rules.length <= longestRules ? `The arguments must also match: ${rules}` : inShort };
}
