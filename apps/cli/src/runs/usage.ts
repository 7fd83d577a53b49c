import type { Usage } from '@skillhelm/core';

export const count = (value: number): string => value.toLocaleString('en');

export function describeCost(cost: number): string {
  return cost > 0 && cost < 0.0001 ? '<$0.0001' : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
}

/** As in "12,000 tokens in (9,000 cached), 300 out, $0.0108". */
export function describeUsage(usage: Usage): string {
  function shares(...parts: [tokens: number | undefined, label: string][]): string {
    const shown = parts.flatMap(([tokens, label]) => (tokens ? `${count(tokens)} ${label}` : []));
    return shown.length > 0 ? ` (${shown.join(', ')})` : '';
  }
  const cache = shares([usage.cachedInputTokens, 'cached'], [usage.cacheWriteTokens, 'written to the cache']);
  const output = `${count(usage.outputTokens)} out${shares([usage.reasoningTokens, 'reasoning'])}`;
  const cost = usage.cost === undefined ? 'cost unknown' : describeCost(usage.cost);
  return `${count(usage.inputTokens)} tokens in${cache}, ${output}, ${cost}`;
}
