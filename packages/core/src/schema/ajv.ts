import { Ajv, type ErrorObject } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { JsonSchema } from '../json.ts';
import { invalidSchema, toPointer, type SchemaCheck, type SchemaProblem } from './problems.ts';

// Formats are annotations here, as 2020-12 has them. Skipping the meta-schema saves most of the start-up time.
const options = {
  allErrors: true,
  strict: false,
  validateFormats: false,
  validateSchema: false,
  meta: false,
  ownProperties: true,
  logger: false,
} as const;

function toProblem({ instancePath, keyword, params, message = 'is not valid' }: ErrorObject): SchemaProblem {
  const below = (key: unknown): string => instancePath + toPointer([String(key)]);
  switch (keyword) {
    case 'required':
      return { path: below(params.missingProperty), keyword, message: 'is required' };
    case 'additionalProperties':
      return { path: below(params.additionalProperty), keyword, message: 'is not a known property' };
    case 'enum':
      return { path: instancePath, keyword, message: `must be one of ${JSON.stringify(params.allowedValues)}` };
    case 'const':
      return { path: instancePath, keyword, message: `must be ${JSON.stringify(params.allowedValue)}` };
    default:
      return { path: instancePath, keyword, message };
  }
}

export function compile(schema: JsonSchema, draft: '7' | '2020-12'): SchemaCheck {
  // An instance of its own, because one that is shared keeps every schema for good and confuses equal ids.
  const validate = blamingSchema(() => new (draft === '7' ? Ajv : Ajv2020)(options).compile(schema));
  return (value) => blamingSchema(() => (validate(value) ? [] : (validate.errors ?? []).map(toProblem)));
}

/** Some faults of a schema show only when a value meets it, such as a `$ref` that leads to itself. */
function blamingSchema<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw invalidSchema(cause);
  }
}
