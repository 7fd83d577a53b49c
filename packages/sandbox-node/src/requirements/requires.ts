import { isRecord } from '@skillhelm/core';

const names = (value: unknown): string[] =>
  [value].flat().flatMap((entry) => (typeof entry === 'string' ? entry.split(/[\s,]+/).filter(Boolean) : []));

/** `requires`, under `metadata` or under a host's name in it. Of each list in `programs`, any one will do. */
export function declaredRequirements(metadata: Record<string, unknown> = {}): {
  programs: string[][];
  variables: string[];
} {
  const sections = [metadata, ...Object.values(metadata)].filter(isRecord);
  const blocks = sections.map(({ requires }) => requires).filter(isRecord);
  const programs = blocks.flatMap(({ bins, anyBins }) => [...names(bins).map((name) => [name]), names(anyBins)]);
  return {
    // Skills ask for uv in order to start their Python scripts, which we do ourselves.
    programs: programs.filter((choices) => choices.length > 0 && !choices.includes('uv')),
    variables: [...new Set(blocks.flatMap(({ env }) => names(env)))],
  };
}
