import { fieldOf } from './fields.ts';

/** A key with the lines of its value, found by indentation alone, so also where the YAML is broken. */
export interface Entry {
  key: string;
  /** The indent and the key, as written. */
  head: string;
  /** The rest of the key's line. */
  rest: string;
  /** False for `name:notes`, and for a full-width colon or a no-break space. */
  separated: boolean;
  /** Indexes into the lines. Comments and blank lines after the value are left out; `end` is exclusive. */
  start: number;
  end: number;
}

const wellSeparated = /^("[^"]*"|'[^']*'|[^\s\-?:,[\]{}#&*!|>'"%@`<][^:]*):(?:[ \t]|$)/;
const badlySeparated = /^([\w-]+)[:：]/;

export function isBlankOrComment(line: string): boolean {
  return /^[ \t]*(?:#|$)/.test(line);
}

export function marginOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

export function readKey(line: string): Omit<Entry, 'start' | 'end'> | undefined {
  const margin = marginOf(line);
  const text = line.slice(margin.length);
  const proper = wellSeparated.exec(text);
  const loose = badlySeparated.exec(text);
  const match = loose && fieldOf(loose[1] ?? '') ? loose : proper;
  if (!match) return undefined;
  const written = match[1]?.trimEnd() ?? '';
  return {
    key: written.replace(/^(["'])(.*)\1$/, '$2'),
    head: margin + written,
    rest: text.slice(match[0].length).trim(),
    separated: proper !== null && proper[1] === match[1],
  };
}

/** The entries of the mapping that starts on the first line from `from` on. There are none if that line has no key. */
export function findEntries(lines: readonly string[], from = 0, to = lines.length): Entry[] {
  const entries: Entry[] = [];
  let indent: number | undefined;
  for (let index = from; index < to; index++) {
    const line = lines[index] ?? '';
    if (isBlankOrComment(line)) continue;
    indent ??= marginOf(line).length;
    const key = marginOf(line).length <= indent ? readKey(line) : undefined;
    const last = entries.at(-1);
    if (key) entries.push({ ...key, start: index, end: index + 1 });
    else if (last) last.end = index + 1;
    else break;
  }
  return entries;
}
