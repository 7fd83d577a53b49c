export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type JsonSchema = Record<string, unknown>;

/** True for an object that is not an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Orders text by code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** JSON with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, member: unknown) =>
    isRecord(member) ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => compareText(a, b))) : member,
  );
}

/** The maximum nesting of untrusted JSON. Far more would overflow the stack of whatever checks, copies or writes the value. */
export const deepestJson = 200;

/** Whether a value nests further than `levels`. Check what comes from outside before you walk it. */
export function isTooDeep(value: unknown, levels = deepestJson): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels <= 0 || Object.values(value).some((member) => isTooDeep(member, levels - 1));
}

/** Gives `undefined` for text that is not JSON, or is too deep. */
export function parseJson(text: string): Json | undefined {
  try {
    const value = JSON.parse(text) as Json;
    return isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/**
 * Words an error of `jsonc-parser`, given its name. Of an invalid symbol it shows the first character, with its code
 * point since it may be invisible, and no more, since the rest may be a key without quotes.
 */
export function jsonSyntaxProblem(name: string, text: string, offset: number): string {
  const problem = name.replaceAll(/\B[A-Z]/g, ' $&').toLowerCase();
  const point = text.codePointAt(offset);
  if (name !== 'InvalidSymbol' || point === undefined) return problem;
  const symbol = String.fromCodePoint(point);
  const code = `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{C}\p{Z}]/u.test(symbol) ? `${problem} ${code}` : `${problem} ${symbol} (${code})`;
}
