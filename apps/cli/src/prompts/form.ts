import { isRecord, type Json, type JsonObject, type JsonSchema } from '@skillhelm/core';
import { checkSchema, describeProblems } from '@skillhelm/core/schema';
import type { Inputs } from './inputs.ts';

/** A word that is JSON counts as JSON only where the field takes no text. */
function readField(field: JsonSchema, typed: string): Json {
  if ([field.type].flat().includes('string')) return typed;
  try {
    return JSON.parse(typed) as Json;
  } catch {
    return field.type === 'array' ? typed.split(',').map((item) => item.trim()) : typed;
  }
}

interface Field {
  schema: JsonSchema;
  label: string;
  required: boolean;
  initial: Json | undefined;
}

async function askField(
  inputs: Inputs,
  root: JsonSchema,
  { schema, label, required, initial }: Field,
): Promise<Json | undefined> {
  if (isRecord(schema.properties) && required)
    return askObject(inputs, root, schema, isRecord(initial) ? initial : {}, `${label} › `);
  const message = [label, typeof schema.description === 'string' && `(${schema.description})`]
    .filter(Boolean)
    .join(' ');
  if (schema.type === 'boolean' && required) return inputs.confirm(message, initial === true);
  if (Array.isArray(schema.enum)) {
    const choices = (schema.enum as Json[]).map((value) => ({
      value,
      label: typeof value === 'string' ? value : JSON.stringify(value),
    }));
    return inputs.select<Json | undefined>(
      message,
      required ? choices : [{ value: undefined, label: '(leave out)' }, ...choices],
    );
  }

  const withDefinitions = { $schema: root.$schema, $defs: root.$defs, definitions: root.definitions, ...schema };
  const start = typeof initial === 'string' || initial === undefined ? initial : JSON.stringify(initial);
  const typed = await inputs.text(required ? message : `${message}, optional`, start, (text) => {
    if (text === '') return required ? 'This is needed.' : undefined;
    return describeProblems(checkSchema(withDefinitions, readField(schema, text))) || undefined;
  });
  return typed === '' ? undefined : readField(schema, typed);
}

function localDefault(field: JsonSchema): string | undefined {
  // Sweden writes dates as ISO 8601 does.
  return field.format === 'date' && field['x-default'] === 'today' ? new Date().toLocaleDateString('sv') : undefined;
}

async function askObject(
  inputs: Inputs,
  root: JsonSchema,
  schema: JsonSchema,
  values: JsonObject,
  prefix: string,
): Promise<JsonObject> {
  const entries: [string, Json][] = [];
  for (const [name, field] of Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>)) {
    const value = await askField(inputs, root, {
      schema: field,
      label: prefix + (typeof field.title === 'string' ? field.title : name),
      required: Array.isArray(schema.required) && schema.required.includes(name),
      initial: values[name] ?? (field.default as Json | undefined) ?? localDefault(field),
    });
    if (value !== undefined) entries.push([name, value]);
  }
  return Object.fromEntries(entries);
}

/** Asks for one field at a time, each checked as it is typed. */
export async function askForm(inputs: Inputs, schema: JsonSchema, values: JsonObject = {}): Promise<Json> {
  if (isRecord(schema.properties)) return askObject(inputs, schema, schema, values, '');
  return (await askField(inputs, schema, { schema, label: 'Value', required: true, initial: undefined })) ?? null;
}
