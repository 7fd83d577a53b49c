import { isRecord, type JsonSchema } from '@skillhelm/core';
import { checkSchema } from '@skillhelm/core/schema';
import type { TypedScript } from '../port.ts';
import { constantOf, unwrap } from './constants.ts';
import { declareJsDoc } from './jsdoc.ts';
import { nameOf, parseModule, type ParsedModule, type ParseModule, type SyntaxNode } from './syntax.ts';
import { schemaOfType, summaryOf } from './type-schema.ts';

const longestDescription = 1024;

function isUsable(schema: unknown): schema is JsonSchema {
  if (!isRecord(schema) || (schema.type ?? (schema.properties && 'object')) !== 'object') return false;
  try {
    checkSchema(schema, {});
    return true;
  } catch {
    return false;
  }
}

/** Adds what `{ rows, limit = 10 }` says: the members' names, and their defaults. */
function withPattern(module: ParsedModule, schema: JsonSchema, pattern: SyntaxNode | undefined): JsonSchema {
  const properties = new Map(Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>));
  for (const { key, value, computed } of pattern?.properties ?? []) {
    if (!key || computed) continue;
    const fallback = constantOf(module, (value as SyntaxNode).right);
    const guessed = ['string', 'number', 'boolean'].includes(typeof fallback) ? { type: typeof fallback } : {};
    const known = properties.get(nameOf(key)) ?? guessed;
    properties.set(nameOf(key), { ...known, ...(fallback !== undefined && { default: fallback }) });
  }
  return { ...schema, type: 'object', properties: Object.fromEntries(properties) };
}

/**
 * Reads a module's `run`, `inputSchema` and `description` from its syntax alone. Gives `undefined` for a module
 * that exports no `run`, and for one that reads its own command line, which makes it a command-line script.
 */
export function inspectScript(parse: ParseModule, path: string, source: string): TypedScript | undefined {
  const module = parseModule(parse, path, source);
  const runName = module.exports.get('run');
  if (runName === undefined || /\bprocess\.argv\b|\bimport\.meta\.main\b/.test(source)) return undefined;

  const exported = (name: string): unknown => constantOf(module, module.values.get(module.exports.get(name) ?? ''));
  const statement = module.statements.get(runName);
  const doc = statement && module.docOf(statement);

  function inferSchema(run: SyntaxNode | undefined): JsonSchema {
    const [first] = (run && unwrap(run).params) ?? [];
    const parameter = first?.type === 'AssignmentPattern' ? first.left : first;
    const documented = parseModule(parse, 'jsdoc.ts', declareJsDoc(module.docs, doc ?? '', '$Input'));
    const schema = parameter?.typeAnnotation
      ? schemaOfType(module, parameter.typeAnnotation)
      : schemaOfType(documented, documented.types.get('$Input'));
    // Providers want an object at the top, so a union there is left to the script to check.
    return withPattern(module, schema.type === 'object' ? schema : {}, parameter);
  }

  const declared = exported('inputSchema');
  const written = exported('description');
  const description = (typeof written === 'string' ? written : summaryOf(doc))?.slice(0, longestDescription);
  return {
    ...(description && { description }),
    inputSchema: isUsable(declared)
      ? { type: 'object', properties: {}, ...declared }
      : inferSchema(module.values.get(runName)),
  };
}
