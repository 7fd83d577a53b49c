import { isRecord } from '@skillhelm/core';
import { traces } from './spellings.ts';

/** A variable's name, and a value that it has or had. */
export type Secret = readonly [name: string, value: string];

/** Replaces the values of variables with `[redacted NAME]`. What it gives is to be shown, and never to become a file. */
export interface Redactor {
  /** Every text that it replaces. */
  readonly values: readonly string[];
  text(text: string): string;
  /** Every string, key and number of a JSON value. */
  json<Value>(value: Value): Value;
  /** For output that need not be UTF-8. */
  bytes(bytes: Uint8Array): Uint8Array;
  /** For text in pieces. It holds back what could be the start of a value until the next piece, or the end. */
  stream(emit: (text: string) => void): { write(text: string): void; end(): void };
  /** The name of a secret that a file holds, in UTF-8 or UTF-16. */
  nameIn(bytes: Uint8Array): string | undefined;
  /** A marker in this text that stands for one of the secrets. */
  markerIn(text: string): string | undefined;
}

const markerOf = (name: string): string => `[redacted ${name}]`;
const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function anyOf(texts: Iterable<string>): RegExp {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  return new RegExp(
    longestFirst.map((text) => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|') || '(?!)',
    'g',
  );
}

/** A secret with an empty value only makes its marker known. */
export function createRedactor(secrets: readonly Secret[]): Redactor {
  const names = new Map(secrets.flatMap(([name, value]) => traces(value).map((trace) => [trace, name] as const)));
  const values = [...names.keys()];
  const longest = Math.max(0, ...values.map(({ length }) => length));
  const byFirstUnit = Map.groupBy(values, (value) => value[0]);
  const markers = secrets.map(([name]) => markerOf(name));
  // A marker matches too and stays, so that redacting twice does no more than once.
  const pattern = anyOf([...values, ...markers]);
  const byteNames = new Map(
    (['utf8', 'utf16le'] as const).flatMap((encoding) =>
      // Without a last NUL, UTF-16 matches in either byte order.
      Array.from(names, ([value, name]) => {
        const bytes = Buffer.from(value, encoding).toString('latin1');
        return [bytes.endsWith('\0') ? bytes.slice(0, -1) : bytes, name] as const;
      }),
    ),
  );
  const bytePattern = anyOf(byteNames.keys());

  const text = (original: string): string =>
    original.replaceAll(pattern, (found) => (names.has(found) ? markerOf(names.get(found)!) : found));

  function json(value: unknown): unknown {
    if (typeof value === 'string') return text(value);
    if (typeof value === 'number') return names.has(String(value)) ? text(String(value)) : value;
    if (Array.isArray(value)) return value.map(json);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [text(key), json(member)]));
  }

  /** Where the end of `pending` might yet become a value, without cutting through a whole one. */
  function undecidedFrom(pending: string): number {
    let cut = Math.max(0, pending.length - longest);
    const mayGrow = (tail: string): boolean =>
      byFirstUnit.get(tail[0])?.some((secret) => secret !== tail && secret.startsWith(tail)) ?? false;
    while (cut < pending.length && !mayGrow(pending.slice(cut))) cut++;
    const straddling = [...pending.matchAll(pattern)].find(({ 0: found, index }) => index + found.length > cut);
    return Math.min(cut, straddling?.index ?? cut);
  }

  return {
    values,
    text,
    json: json as Redactor['json'],
    bytes(original) {
      if (values.length === 0) return original;
      const units = asBuffer(original).toString('latin1');
      const redacted = units.replaceAll(bytePattern, (found) => markerOf(byteNames.get(found)!));
      return new Uint8Array(Buffer.from(redacted, 'latin1'));
    },
    nameIn(bytes) {
      if (values.length === 0) return undefined;
      const [found] = asBuffer(bytes).toString('latin1').matchAll(bytePattern);
      return found && byteNames.get(found[0]);
    },
    markerIn: (original) => markers.find((marker) => original.includes(marker)),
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
