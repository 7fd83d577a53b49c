// What the catalog's tools take: the schemas that a model sees, and the reading of what it sends.
import type { JsonSchema } from '@skillhelm/core';
import type { CatalogToolNames } from './types.ts';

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

const text = { type: 'string', minLength: 1 };
const count = { type: ['integer', 'null'], minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
// What is accepted: a provider that is not strict leaves out what is optional, and may add more.
const accepted = {
  search: { type: 'object', properties: { query: text }, required: ['query'] },
  activate: { type: 'object', properties: { name: text }, required: ['name'] },
  read: {
    type: 'object',
    properties: { name: text, path: text, offset: count, length: count },
    required: ['name', 'path'],
  },
};

interface Inputs {
  search: { query: string };
  activate: { name: string };
  read: { name: string; path: string; offset?: number | null; length?: number | null };
}

export function parserOf<Tool extends keyof Inputs>(
  names: CatalogToolNames,
  tool: Tool,
): (input: unknown) => Promise<Inputs[Tool]> {
  return async (input) => {
    // The checker takes longer to load than the whole catalog.
    (await import('./check-arguments.ts')).checkArguments(names[tool], accepted[tool], input);
    return input as Inputs[Tool];
  };
}
