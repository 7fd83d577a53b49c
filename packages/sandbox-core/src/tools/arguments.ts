import { isRecord, parseJson, type Json, type JsonObject, type JsonSchema, type Tool } from '@skillhelm/core';
import { checkArguments } from '@skillhelm/core/schema';

/**
 * A closed schema with a type for every member, as strict providers want it. Such a provider writes `null` for a
 * member that it leaves out, so that is taken as absent. `coerce` then corrects what small models get wrong.
 */
export function closedArguments(
  name: string,
  properties: Record<string, JsonSchema>,
  required: string[],
  coerce: (input: JsonObject) => JsonObject = (input) => input,
): Pick<Tool, 'name' | 'inputSchema' | 'parse' | 'missingArguments'> {
  const inputSchema = { type: 'object', properties, required, additionalProperties: false };
  return {
    name,
    inputSchema,
    missingArguments: 'model',
    parse(given: Json) {
      const input = isRecord(given)
        ? coerce(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)))
        : given;
      checkArguments(name, inputSchema, input);
      return input;
    },
  };
}

/** Coerces a script call's arguments. Small models write `args` as one string or with bare numbers, and hosts give `input` as a value. */
export function coerceArguments({ args = [], input, ...rest }: JsonObject): JsonObject {
  const words = (line: string): Json =>
    Array.from(line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g), ([word, double, single]) => double ?? single ?? word);
  let list = args;
  if (typeof args === 'string') list = (args.startsWith('[') ? parseJson(args) : undefined) ?? words(args);
  return {
    ...rest,
    args: Array.isArray(list) ? list.map((arg) => (typeof arg === 'string' ? arg : JSON.stringify(arg))) : list,
    ...(input !== undefined && input !== '' && { input: typeof input === 'string' ? input : JSON.stringify(input) }),
  };
}
