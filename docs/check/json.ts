import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { problemAt, type Block, type Problem } from './page.ts';

export const jsonLanguages = new Set(['json', 'jsonc']);

const ajv = new Ajv({ strict: false, allErrors: true });
const fitsSchema = ajv.compile(createRequire(import.meta.url)('skillhelm/config.schema.json'));

/** A block is taken for `skillhelm.config.json`, unless its fence names something else after the language. */
export function jsonProblems(block: Block): Problem[] {
  if (!jsonLanguages.has(block.language)) return [];
  const errors: ParseError[] = [];
  const value: unknown = parse(block.text, errors, { disallowComments: block.language === 'json' });
  if (errors[0]) return [problemAt(block, `This is not JSON: ${printParseErrorCode(errors[0].error)}.`)];
  if (!['', 'skillhelm.config.json'].includes(block.label) || fitsSchema(value)) return [];
  const faults = ajv.errorsText(fitsSchema.errors, { dataVar: 'skillhelm.config.json' });
  return [problemAt(block, `${faults}. If this is another file, name it on the fence: \`\`\`json NAME`)];
}
