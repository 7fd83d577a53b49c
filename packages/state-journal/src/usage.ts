import type { Usage } from '@skillhelm/core';

const optionalCounts = ['cachedInputTokens', 'cacheWriteTokens', 'reasoningTokens'] as const;

export const totalTokens = ({ inputTokens = 0, outputTokens = 0 }: Partial<Usage> = {}): number =>
  inputTokens + outputTokens;

/** Adds two usages. The sum has a cost only if each part that used tokens has one. */
export function addUsage(a: Usage, b: Partial<Usage> = {}): Usage {
  const sum: Usage = {
    inputTokens: a.inputTokens + (b.inputTokens ?? 0),
    outputTokens: a.outputTokens + (b.outputTokens ?? 0),
  };
  for (const name of optionalCounts) {
    if ((a[name] ?? b[name]) !== undefined) sum[name] = (a[name] ?? 0) + (b[name] ?? 0);
  }
  const isPriced = (part: Partial<Usage>): boolean => part.cost !== undefined || totalTokens(part) === 0;
  if ((a.cost ?? b.cost) !== undefined && isPriced(a) && isPriced(b)) sum.cost = (a.cost ?? 0) + (b.cost ?? 0);
  return sum;
}
