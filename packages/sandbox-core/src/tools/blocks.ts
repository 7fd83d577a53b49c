import type { Json, ResultBlock } from '@skillhelm/core';
import { isRecord } from '@skillhelm/core/internal';

const listOf = (value: unknown, passes: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(passes);
const isText = (value: unknown): boolean => typeof value === 'string';
const isSeries = (value: unknown): boolean =>
  isRecord(value) && isText(value.name) && listOf(value.values, (item) => typeof item === 'number');

function isBlock(value: unknown): value is ResultBlock {
  if (!isRecord(value) || !isText(value.title ?? '')) return false;
  switch (value.type) {
    case 'markdown':
      return isText(value.text);
    case 'json':
      return 'value' in value;
    case 'table':
      return listOf(value.columns, isText) && listOf(value.rows, Array.isArray);
    case 'chart': {
      const known = value.kind === 'bar' || value.kind === 'line' || value.kind === 'pie';
      return known && listOf(value.labels, isText) && listOf(value.series, isSeries);
    }
    default:
      return false;
  }
}

/** Parts what a typed script returned into what the model reads and what a person sees. */
export function splitResult(value: Json): { result: Json; blocks: ResultBlock[] } {
  if (isRecord(value) && listOf(value.blocks, isBlock)) {
    const { blocks, output, ...others } = value;
    if (Object.keys(others).length === 0) return { result: output ?? blocks ?? null, blocks: blocks as ResultBlock[] };
  }
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return { result: value, blocks: items.every(isBlock) ? items : [] };
}
