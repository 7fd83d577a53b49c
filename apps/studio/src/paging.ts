import type { Page } from './contract.ts';

/** One page of a list. A start past the end gives the last page, since the list may have shrunk. */
export function pageOf<Item>(all: readonly Item[], wanted: number, size = 25): Page<Item> {
  const start = wanted < all.length ? wanted : Math.max(Math.ceil(all.length / size) - 1, 0) * size;
  return { items: all.slice(start, start + size), start, size, total: all.length };
}

/** Whether each typed word is somewhere in the fields. */
export function matches(typed: string | undefined, ...fields: (string | undefined)[]): boolean {
  const text = fields.join(' ').toLowerCase();
  return (typed ?? '')
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
