import { isUtf8 } from 'node:buffer';
import { isRecord } from '@skillhelm/core/internal';

/** Replaces the values of variables with `[redacted NAME]`. */
export interface Redactor {
  /** Every spelling that it replaces. */
  values: readonly string[];
  text(text: string): string;
  /** Every string, key and number of a JSON value. */
  json<Value>(value: Value): Value;
  /** Binary content keeps its length, with asterisks in place of a value. */
  bytes(bytes: Uint8Array): Uint8Array;
  /** For text in pieces. It holds back what could be the start of a value until the next piece, or the end. */
  stream(emit: (text: string) => void): { write(text: string): void; end(): void };
}

// Below this, a value such as 1 or en would blot out unrelated text, and is no secret anyway.
export const shortestSecret = 4;

/** As scripts commonly print it: without its line end, inside JSON, inside a URL. Stored workspaces rely on the order. */
export function spellings(value: string): string[] {
  return [value.trim(), JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed())];
}

export function createRedactor(variables: Readonly<Record<string, string>>): Redactor {
  const secrets = Object.entries(variables).filter(([, value]) => value.trim().length >= shortestSecret);
  const names = new Map(secrets.flatMap(([name, value]) => spellings(value).map((spelling) => [spelling, name])));
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length);
  const alternatives = longestFirst.map((secret) => secret.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(alternatives.join('|') || '(?!)', 'g');

  const text = (original: string): string => original.replaceAll(pattern, (found) => `[redacted ${names.get(found)}]`);

  function json(value: unknown): unknown {
    if (typeof value === 'string') return text(value);
    if (typeof value === 'number') return names.has(String(value)) ? text(String(value)) : value;
    if (Array.isArray(value)) return value.map(json);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [text(key), json(member)]));
  }

  /** Where the end of `pending` might yet become a value, without cutting through a whole one. */
  function undecidedFrom(pending: string): number {
    let cut = Math.max(0, pending.length - (longestFirst[0]?.length ?? 0));
    const mayGrow = (tail: string): boolean =>
      longestFirst.some((secret) => secret !== tail && secret.startsWith(tail));
    while (cut < pending.length && !mayGrow(pending.slice(cut))) cut++;
    const straddling = [...pending.matchAll(pattern)].find(({ 0: found, index }) => index + found.length > cut);
    return Math.min(cut, straddling?.index ?? cut);
  }

  return {
    values: longestFirst,
    text,
    json: json as Redactor['json'],
    bytes(original) {
      const copy = Buffer.from(original);
      if (isUtf8(copy)) return new TextEncoder().encode(text(copy.toString()));
      for (const secret of longestFirst) {
        for (let at = copy.indexOf(secret); at >= 0; at = copy.indexOf(secret, at + 1)) {
          copy.fill('*', at, at + Buffer.byteLength(secret));
        }
      }
      return new Uint8Array(copy);
    },
    stream(emit) {
      let pending = '';
      function release(length: number): void {
        if (length > 0) emit(text(pending.slice(0, length)));
        pending = pending.slice(length);
      }
      return {
        write(piece) {
          pending += piece;
          release(undecidedFrom(pending));
        },
        end: () => release(pending.length),
      };
    },
  };
}
