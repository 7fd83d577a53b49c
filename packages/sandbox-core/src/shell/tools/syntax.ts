// Enough of a parser to find the operands of an operator in a jq or awk program.

/** A token, or brackets with what they hold. `space` is what came before it. */
export interface Item {
  space: string;
  text: string;
  inner?: Item[];
  closer?: string;
}

/** `token` has the space as its first group and the token as its second. Brackets that do not match are left for the tool to report. */
export function readItems(source: string, token: RegExp, closers: ReadonlyMap<string, string>): Item[] {
  const open: Item[] = [{ space: '', text: '', inner: [] }];
  for (const [, space = '', text = ''] of source.matchAll(token)) {
    const parent = open.at(-1)!;
    if (text === closers.get(parent.text)) open.pop()!.closer = space + text;
    else {
      const item = { space, text, ...(closers.has(text) && { inner: [] }) };
      parent.inner!.push(item);
      if (item.inner) open.push(item);
    }
  }
  return open[0]!.inner!;
}

export const brackets: [string, string][] = [
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
];

/** `inside` writes what the brackets hold. */
export function write({ space, text, inner, closer = '' }: Item, inside: (inner: Item[]) => string): string {
  return space + text + (inner ? inside(inner) : '') + closer;
}

export const asWritten = (items: Item[]): string => items.map((item) => write(item, asWritten)).join('');

/** The runs of items between separators, each with the separator that ends it. */
export function split(items: Item[], isSeparator: (item: Item, run: Item[]) => boolean): { run: Item[]; end?: Item }[] {
  const parts: { run: Item[]; end?: Item }[] = [{ run: [] }];
  for (const item of items) {
    const last = parts.at(-1)!;
    if (!isSeparator(item, last.run)) last.run.push(item);
    else {
      last.end = item;
      parts.push({ run: [] });
    }
  }
  return parts;
}
