import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { SkillhelmError } from './errors.ts';
import { isRecord, type JsonObject, type JsonSchema } from './json.ts';
import { invalidArguments, toPointer } from './schema/problems.ts';
import { isToolName } from './tool-names.ts';
import type { Effect, Tool } from './tools.ts';

type StandardSchema<Input> = StandardSchemaV1<unknown, Input> & StandardJSONSchemaV1<unknown, Input>;

export interface ToolOptions<Input> extends Omit<Tool<Input>, 'inputSchema' | 'effect' | 'parse'> {
  /** JSON Schema, or a Standard Schema that can write itself as one (Zod 4.2, ArkType). By default, no arguments. */
  inputSchema?: StandardSchema<Input> | JsonSchema;
  /** The default is `external`, which is never retried automatically. */
  effect?: Effect;
}

const effects: readonly Effect[] = ['read', 'idempotent', 'workspace', 'external'];

function invalidTool(name: string, problem: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_TOOL', `The tool ${JSON.stringify(name)} ${problem}.`, { remedy });
}

function fromStandardSchema(name: string, schema: StandardSchema<unknown>): Pick<Tool, 'inputSchema' | 'parse'> {
  const standard = schema['~standard'];
  if (!standard.jsonSchema) {
    const problem = 'has a schema that cannot write itself as JSON Schema';
    throw invalidTool(name, problem, 'Use a library with Standard JSON Schema, such as Zod 4.2, or pass JSON Schema.');
  }
  return {
    inputSchema: standard.jsonSchema.input({ target: 'draft-07' }),
    async parse(input) {
      const result = await standard.validate(input);
      if (!result.issues) return result.value;
      const problems = result.issues.map(({ message, path = [] }) => ({
        path: toPointer(path.map((segment) => String(isRecord(segment) ? segment.key : (segment as PropertyKey)))),
        keyword: 'schema',
        message,
      }));
      throw invalidArguments(name, problems);
    },
  };
}

/** Defines a tool of the host. Its `effect` is `external` by default. */
export function defineTool<Input = JsonObject>(options: ToolOptions<Input>): Tool<Input> {
  const { name, effect = 'external', inputSchema = { type: 'object', properties: {} } } = options;
  if (!isToolName(name)) throw invalidTool(name, 'has a name that providers refuse', 'Use 1 to 64 of A-Z a-z 0-9 _ -.');
  if (!effects.includes(effect)) throw invalidTool(name, `has the effect "${effect}"`, `Use ${effects.join(', ')}.`);
  const input =
    '~standard' in inputSchema ? fromStandardSchema(name, inputSchema as StandardSchema<Input>) : { inputSchema };
  return { ...options, ...input, effect };
}
