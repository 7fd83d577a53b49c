import { SkillhelmError, toBytes } from '@skillhelm/core';

// A namespace, a collection and a key together must fit one PostgreSQL index entry, and every store keeps
// to the same rules so that a journal can move between them.
const keyBytes = 1024;
const namespaceBytes = 255;
const unstorable = /[\0\p{Surrogate}]/u;

export function checkKey(key: string, longest = keyBytes): string {
  // One code unit takes at most three bytes, so a usual key need not be encoded.
  const fits = typeof key === 'string' && (key.length * 3 <= longest || toBytes(key).length <= longest);
  if (fits && !unstorable.test(key)) return key;
  const shown = JSON.stringify(typeof key === 'string' ? key.slice(0, 60) : key);
  throw new SkillhelmError('INVALID_KEY', `${shown} cannot name anything in a journal.`, {
    remedy: `Use well-formed text of at most ${longest} bytes, with no NUL character.`,
  });
}

export function checkNamespace(namespace = 'default'): string {
  return checkKey(namespace, namespaceBytes);
}

/** The order of UTF-8 bytes, which differs from JavaScript's own above U+D7FF. */
export function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** Keys from `start` up to, and without, `end`. */
export interface KeySpan {
  start: string;
  end: string;
}

const lastCodePoint = 0x10ffff;
const pastEveryKey = String.fromCodePoint(lastCodePoint).repeat(keyBytes / 4 + 1);

function pastPrefix(prefix: string): string {
  const points = Array.from(prefix, (character) => character.codePointAt(0) ?? 0);
  while (points.at(-1) === lastCodePoint) points.pop();
  const last = points.pop();
  if (last === undefined) return pastEveryKey;
  return String.fromCodePoint(...points, last === 0xd7ff ? 0xe000 : last + 1);
}

/** A prefix as a span, which an index can serve and in which no character is a wildcard. */
export function keySpan(prefix = '', after?: string): KeySpan {
  // No key holds U+0000, so U+0001 makes the next possible one.
  const next = after === undefined ? '' : `${checkKey(after)}\u0001`;
  return { start: compareCodePoints(checkKey(prefix), next) > 0 ? prefix : next, end: pastPrefix(prefix) };
}

export function isInSpan(key: string, { start, end }: KeySpan): boolean {
  return compareCodePoints(key, start) >= 0 && compareCodePoints(key, end) < 0;
}
