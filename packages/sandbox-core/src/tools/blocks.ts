import { isRecord, type Artifact, type Json, type ResultBlock } from '@skillhelm/core';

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

/** `media` holds what `writeArtifact` gave. A member of that name with anything else in it is the script's own data. */
function namedArtifacts(media: unknown, saved: readonly Artifact[]): Artifact[] | undefined {
  if (!Array.isArray(media)) return undefined;
  const found = media.flatMap((item) => saved.find(({ id }) => isRecord(item) && item.id === id) ?? []);
  return found.length === media.length ? found : undefined;
}

/** Splits a typed script's return value into text for the model, media for the model, and blocks for a person. */
export function splitResult(
  value: Json,
  saved: readonly Artifact[],
): { result: Json; blocks: ResultBlock[]; media: Artifact[] } {
  if (isRecord(value) && ('blocks' in value || 'media' in value)) {
    const { blocks, output, media: named = [], ...others } = value;
    const media = namedArtifacts(named, saved);
    if (media && (blocks === undefined || listOf(blocks, isBlock)) && Object.keys(others).length === 0) {
      const hasParts = blocks !== undefined || output !== undefined || media.length > 0;
      if (hasParts) return { result: output ?? blocks ?? null, blocks: (blocks ?? []) as ResultBlock[], media };
    }
  }
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return { result: value, blocks: items.every(isBlock) ? items : [], media: [] };
}
