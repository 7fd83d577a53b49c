// Which control a JSON Schema gets. What fits none is edited as JSON, so that every schema can be answered.
import { isRecord, type Json, type JsonSchema } from '@skillhelm/core';

export type FieldKind =
  | 'text'
  | 'number'
  | 'boolean'
  | 'choice'
  | 'choices'
  | 'date'
  | 'time'
  | 'date-time'
  | 'file'
  | 'list'
  | 'group'
  | 'json';

export interface Choice {
  value: Json;
  label: string;
}

export interface Shape {
  kind: FieldKind;
  /** With references followed and wrappers taken off. */
  schema: JsonSchema;
  nullable: boolean;
  choices: Choice[];
  /** The references followed on the way here. Meeting one again means that the schema contains itself. */
  references: readonly string[];
}

function lookUp(root: JsonSchema, reference: string): unknown {
  if (reference !== '#' && !reference.startsWith('#/')) return undefined;
  const names = reference.split('/').slice(1);
  return names.reduce<unknown>(
    (found, name) =>
      (found as JsonSchema | undefined)?.[decodeURIComponent(name).replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const variantsOf = (schema: JsonSchema): JsonSchema[] => listOf(schema.oneOf ?? schema.anyOf).filter(isRecord);

function merge(base: JsonSchema, more: JsonSchema): JsonSchema {
  const merged = { ...base, ...more };
  if (isRecord(base.properties) && isRecord(more.properties))
    merged.properties = { ...base.properties, ...more.properties };
  return { ...merged, required: [...listOf(base.required), ...listOf(more.required)] };
}

function flatten(given: unknown, root: JsonSchema, references: string[]): JsonSchema {
  if (!isRecord(given)) return {};
  const { $ref, allOf, ...own } = given;
  const bases = listOf(allOf).slice();
  if (typeof $ref === 'string' && !references.includes($ref)) {
    references.push($ref);
    bases.unshift(lookUp(root, $ref));
  }
  const variants = variantsOf(own);
  const real = variants.filter(({ type }) => type !== 'null');
  if (real.length === 1) {
    bases.push(real[0]);
    Object.assign(own, { oneOf: undefined, anyOf: undefined, nullable: variants.length > 1 });
  }
  return [...bases.map((base) => flatten(base, root, references)), own].reduce(merge);
}

function choicesOf(schema: JsonSchema): Choice[] {
  const variants = variantsOf(schema).filter(({ type }) => type !== 'null');
  const titled = variants.length > 0 && variants.every((variant) => 'const' in variant);
  const plain = 'const' in schema ? [schema.const] : listOf(schema.enum);
  const values = (titled ? variants.map((variant) => variant.const) : plain) as Json[];
  const titles = titled ? variants.map(({ title }) => title) : listOf(schema.enumNames);
  return values.map((value, index) => {
    const label = titles[index] ?? value;
    return { value, label: typeof label === 'string' ? label : JSON.stringify(label) };
  });
}

function stringKind({ format, contentEncoding }: JsonSchema): FieldKind {
  if (format === 'date' || format === 'time' || format === 'date-time') return format;
  const isFile = contentEncoding === 'base64' || format === 'binary' || format === 'byte' || format === 'data-url';
  return isFile ? 'file' : 'text';
}

function kindOf(schema: JsonSchema): FieldKind {
  const types = [schema.type ?? (schema.properties ? 'object' : [])].flat().filter((type) => type !== 'null');
  const names = Object.keys(schema.properties ?? {});
  switch (types.length === 1 && types[0]) {
    case 'string':
      return stringKind(schema);
    case 'number':
    case 'integer':
      return 'number';
    case 'boolean':
      return 'boolean';
    case 'array':
      return isRecord(schema.items) && !schema.prefixItems ? 'list' : 'json';
    case 'object':
      if (names.includes('base64') && names.every((name) => ['name', 'mimeType', 'base64'].includes(name)))
        return 'file';
      return names.length > 0 ? 'group' : 'json';
    default:
      return 'json';
  }
}

export function shapeOf(given: unknown, root: JsonSchema, above: readonly string[]): Shape {
  const references = [...above];
  const schema = flatten(given, root, references);
  const nullable = schema.nullable === true || listOf(schema.type).includes('null');
  const shape = { schema, nullable, references, kind: kindOf(schema), choices: choicesOf(schema) };
  if (shape.choices.length > 0) return { ...shape, kind: 'choice' };
  const choices = shape.kind === 'list' ? choicesOf(flatten(schema.items, root, [])) : [];
  return choices.length > 0 ? { ...shape, kind: 'choices', choices } : shape;
}
