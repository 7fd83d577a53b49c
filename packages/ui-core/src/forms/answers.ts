// A submitted form as lines to read back.
import { canonicalJson, clip, isRecord, type Json, type JsonSchema } from '@skillhelm/core';
import { asksForSecret } from '../drafts.ts';
import { humanize, toText } from '../format.ts';
import { shapeOf } from './shape.ts';

const longestValue = 500;

/** A secret is masked, and a file is given by its name. */
export function answerLines(root: JsonSchema, answer: Json): [label: string, value: string][] {
  function linesOf(given: unknown, value: Json, labels: string[], name?: string): [string, string][] {
    const { kind, schema, choices } = shapeOf(given, root, []);
    const own = name === undefined ? [] : [typeof schema.title === 'string' ? schema.title : humanize(name)];
    const path = [...labels, ...own];
    const line = (text: string): [string, string][] => [[path.join(' › ') || 'Answer', clip(text, longestValue)]];
    const labelOf = (chosen: Json): string =>
      choices.find((choice) => canonicalJson(choice.value) === canonicalJson(chosen))?.label ?? toText(chosen);

    // The fields of `ask_user` have a name and no schema.
    const isNamedSecret = kind === 'text' && asksForSecret(`${humanize(name ?? '')} ${own.join('')}`);
    if (schema.writeOnly === true || schema.format === 'password' || isNamedSecret) return line('••••••••');
    if (kind === 'file') return line(isRecord(value) && typeof value.name === 'string' ? value.name : 'A file');
    if (kind === 'group' && isRecord(value)) {
      return Object.entries(schema.properties ?? {}).flatMap(([key, member]) =>
        Object.hasOwn(value, key) && value[key] !== null ? linesOf(member, value[key] ?? null, path, key) : [],
      );
    }
    if (kind === 'list' && Array.isArray(value))
      return value.flatMap((item, place) => linesOf(schema.items, item, [`${path.join(' › ')} ${place + 1}`.trim()]));
    if (kind === 'choices' && Array.isArray(value)) return line(value.map(labelOf).join(', ') || 'None');
    if (kind === 'boolean') return line(value ? 'Yes' : 'No');
    return line(labelOf(value));
  }
  return linesOf(root, answer, []);
}
