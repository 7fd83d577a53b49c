import { compile } from '#compile-schema';
import { SkillhelmError } from '../errors.ts';
import type { JsonSchema } from '../json.ts';
import { invalidArguments, type SchemaCheck, type SchemaProblem } from './problems.ts';

export { describeProblems, invalidArguments, toPointer, type SchemaProblem } from './problems.ts';

const compiled = new WeakMap<JsonSchema, SchemaCheck>();

/** Read as JSON Schema, such an object would let anything pass. What Zod writes has the mark too, but hidden. */
function refuseLibrarySchema(schema: JsonSchema): void {
  if (typeof schema === 'boolean' || !('~standard' in schema)) return;
  if (Object.getPrototypeOf(schema) === Object.prototype && !Object.keys(schema).includes('~standard')) return;
  throw new SkillhelmError('INVALID_SCHEMA', "This takes a JSON Schema, and not a schema library's object.", {
    remedy: 'Convert it first, as with z.toJSONSchema(schema). Only defineTool takes the object itself.',
  });
}

/** The problems of a value, or none. A schema is compiled once per object, so do not change it afterwards. */
export function checkSchema(schema: JsonSchema, value: unknown): SchemaProblem[] {
  let check = compiled.get(schema);
  if (!check) {
    refuseLibrarySchema(schema);
    const { $schema, ...rules } = schema;
    check = compile(rules, typeof $schema === 'string' && $schema.includes('draft-0') ? '7' : '2020-12');
    compiled.set(schema, check);
  }
  return check(value);
}

/** Throws `INVALID_ARGUMENTS`, worded for a model, unless `input` matches. For a tool's own `parse`. */
export function checkArguments(tool: string, schema: JsonSchema, input: unknown): void {
  const problems = checkSchema(schema, input);
  if (problems.length > 0) throw invalidArguments(tool, problems);
}
