import { compile } from '#compile-schema';
import type { JsonSchema } from '../json.ts';
import type { SchemaCheck, SchemaProblem } from './problems.ts';

export { describeProblems, type SchemaProblem } from './problems.ts';

const compiled = new WeakMap<JsonSchema, SchemaCheck>();

/** The problems of a value, or none. A schema is compiled once per object, so do not change it afterwards. @stable */
export function checkSchema(schema: JsonSchema, value: unknown): SchemaProblem[] {
  let check = compiled.get(schema);
  if (!check) {
    const { $schema, ...rules } = schema;
    check = compile(rules, typeof $schema === 'string' && $schema.includes('draft-0') ? '7' : '2020-12');
    compiled.set(schema, check);
  }
  return check(value);
}
