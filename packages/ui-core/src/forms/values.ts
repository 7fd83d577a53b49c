// Between what a control holds and the JSON that it stands for.
import { canonicalJson, isRecord, mimeTypeOf, type Json } from '@skillhelm/core';
import type { Shape } from './shape.ts';

export type ChosenFile = { name: string; mimeType: string; base64: string };

/** Text as typed; a tick; the places of the chosen options; or a file. `undefined` is untouched. */
export type Draft = string | boolean | number[] | ChosenFile | undefined;

/** Neither member means that the field was left empty. */
export interface Reading {
  value?: Json;
  error?: string;
}

function toLocalTime(text: string): string {
  const date = new Date(text);
  if (Number.isNaN(date.getTime())) return '';
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, date.getSeconds() === 0 ? 16 : 19);
}

/** The default `today` of a date field, in the person's time zone, whose date may differ from the server's. */
export function localDefault({ kind, schema }: Shape): string | undefined {
  return kind === 'date' && schema['x-default'] === 'today' ? toLocalTime(new Date().toJSON()).slice(0, 10) : undefined;
}

function toFile(value: Json): ChosenFile | undefined {
  if (isRecord(value))
    return typeof value.base64 === 'string' ? { name: 'file', mimeType: '', base64: '', ...value } : undefined;
  if (typeof value !== 'string') return undefined;
  const [, mimeType = '', base64 = value] = /^data:([^;,]*)[^,]*,(.*)$/s.exec(value) ?? [];
  return { name: 'file', mimeType, base64 };
}

export function toDraft({ kind, choices }: Shape, value: Json | undefined): Draft {
  if (value === undefined || value === null) return undefined;
  if (kind === 'choice' || kind === 'choices') {
    const wanted = (kind === 'choices' && Array.isArray(value) ? value : [value]).map(canonicalJson);
    return choices.flatMap((choice, place) => (wanted.includes(canonicalJson(choice.value)) ? place : []));
  }
  if (kind === 'boolean') return value === true;
  if (kind === 'file') return toFile(value);
  if (kind === 'json' || typeof value !== 'string') return JSON.stringify(value, null, 2);
  if (kind === 'time') return /^[\d:]*/.exec(value)?.[0];
  return kind === 'date-time' ? toLocalTime(value) : value;
}

function readNumber(typed: string): Reading {
  const text = typed.normalize('NFKC').replace('−', '-');
  // "1,500" is a thousand and a half in one country and one and a half in the next.
  if (/^[-+]?[\d.]*,[\d.,]*$/.test(text)) return { error: 'Leave out commas, and use a point for decimals.' };
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
  if (!Number.isFinite(value)) return { error: 'Enter a number.' };
  if (/^[-+]?\d+$/.test(text) && !Number.isSafeInteger(value))
    return { error: 'This number is too long to be kept exactly.' };
  return { value };
}

function readDate(text: string): Reading {
  // Date would take 30 February as a day in March.
  const isReal = /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
  return isReal ? { value: text } : { error: 'Enter a date, such as 2030-12-31.' };
}

function readTime(text: string): Reading {
  if (!/^([01]\d|2[0-3])(:[0-5]\d){1,2}$/.test(text)) return { error: 'Enter a time, such as 14:30.' };
  return { value: text.length === 5 ? `${text}:00` : text };
}

function readFormatted(text: string, format: unknown): Reading {
  const value = text.trim();
  if (format === 'email') return /^[^\s@]+@[^\s@]+$/.test(value) ? { value } : { error: 'Enter an email address.' };
  if (format === 'uri')
    return URL.canParse(value) ? { value } : { error: 'Enter a full address, such as https://example.com.' };
  return { value: text };
}

function readTyped({ kind, schema }: Shape, text: string): Reading {
  if (text.trim() === '') return {};
  switch (kind) {
    case 'number':
      return readNumber(text.trim());
    case 'time':
      return readTime(text.trim());
    case 'date':
      return readDate(text.trim());
    case 'date-time':
      return readDate(text.trim().slice(0, 10)).error || Number.isNaN(Date.parse(text))
        ? { error: 'Enter a date and a time.' }
        : { value: new Date(text).toISOString() };
    case 'json':
      try {
        return { value: JSON.parse(text) as Json };
      } catch {
        return { error: 'Enter JSON, with text in double quotes.' };
      }
    default:
      return readFormatted(text, schema.format);
  }
}

/** Extensions and MIME types, as in HTML's `accept`. */
export function acceptedKinds({ schema: { accept, contentMediaType } }: Shape): string[] {
  return [accept ?? contentMediaType].flat().filter((kind) => typeof kind === 'string');
}

function readFile(shape: Shape, file: ChosenFile): Reading {
  const { name, base64 } = file;
  const mimeType = file.mimeType || mimeTypeOf(name);
  const kinds = acceptedKinds(shape).map((kind) => kind.toLowerCase());
  // Systems disagree on types: Windows calls a .csv an Excel sheet. So the extension's type counts too.
  const fits = (type: string): boolean =>
    kinds.some((kind) =>
      kind.startsWith('.')
        ? name.toLowerCase().endsWith(kind)
        : [type, type.replace(/\/.*/, '/*'), '*/*'].includes(kind),
    );
  const type = kinds.length === 0 ? mimeType : [mimeType, mimeTypeOf(name)].find(fits);
  if (type === undefined) return { error: `Choose a file of this kind: ${kinds.join(', ')}.` };

  const { properties, format } = shape.schema;
  if (!isRecord(properties)) return { value: format === 'data-url' ? `data:${type};base64,${base64}` : base64 };
  return {
    value: Object.fromEntries(Object.entries({ name, mimeType: type, base64 }).filter(([key]) => key in properties)),
  };
}

export function readDraft(shape: Shape, draft: Draft): Reading {
  if (draft === undefined) return {};
  if (typeof draft === 'string') return readTyped(shape, draft);
  if (typeof draft === 'boolean') return { value: draft };
  if (!Array.isArray(draft)) return readFile(shape, draft);
  const chosen = shape.choices.filter((_, place) => draft.includes(place)).map(({ value }) => value);
  if (chosen.length === 0) return {};
  return { value: shape.kind === 'choice' ? chosen[0] : chosen };
}
