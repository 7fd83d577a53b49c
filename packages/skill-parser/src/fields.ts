const textFields = [
  'name',
  'description',
  'license',
  'compatibility',
  'version',
  'argument-hint',
  'when_to_use',
] as const;
const otherFields = [
  'metadata',
  'allowed-tools',
  'disallowed-tools',
  'dependencies',
  'disable-model-invocation',
  'user-invocable',
] as const;

export type Field = (typeof textFields)[number] | (typeof otherFields)[number];

const withoutStyle = (key: string): string => key.toLowerCase().replaceAll(/[-_\s\u200B-\u200D\u2010-\u2015]/g, '');

const bySpelling = new Map<string, Field>(
  [...textFields, ...otherFields].flatMap((field) => [
    [field, field],
    [withoutStyle(field), field],
  ]),
);

/** The field that a top-level key means, however it is styled: `Name`, `allowed_tools`, `allowedTools`. */
export function fieldOf(key: string): Field | undefined {
  return bySpelling.get(key) ?? bySpelling.get(withoutStyle(key));
}

/** Where a value stands, as far as that changes how it is read. */
export type Place = 'root' | Field | 'metadata-value' | 'other';

export function placeOf(parent: Place, key: string): Place {
  if (parent === 'root') return fieldOf(key) ?? 'other';
  return parent === 'metadata' ? 'metadata-value' : 'other';
}

/** True where `1.10` and `true` are text. */
export function holdsText(place: Place): boolean {
  return (textFields as readonly Place[]).includes(place);
}

/** True where `1.10` is text. */
export function keepsDigits(place: Place): boolean {
  return place === 'metadata-value' || holdsText(place);
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
