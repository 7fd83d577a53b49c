import { compareText } from '@skillhelm/core';
import { invalidParams } from './invalid-params.ts';

// The SDK's client stops after 64 pages, and this keeps 10,000 skills well within them.
const defaultPageSize = 250;

const cursorMark = 'after:';

/** A page of items that are sorted by name. The cursor is a name, so a change between two pages repeats nothing. */
export function pageOf<Item extends { name: string }>(
  items: readonly Item[],
  cursor: string | undefined,
  size = defaultPageSize,
): { items: Item[]; nextCursor?: string } {
  if (cursor !== undefined && !cursor.startsWith(cursorMark)) throw invalidParams('This server gave no such cursor.');
  const after = cursor?.slice(cursorMark.length);
  const rest = after === undefined ? items : items.filter(({ name }) => compareText(name, after) > 0);
  return { items: rest.slice(0, size), ...(rest.length > size && { nextCursor: cursorMark + rest[size - 1]?.name }) };
}
