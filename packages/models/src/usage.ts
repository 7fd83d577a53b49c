import type { LanguageModelV2Usage, LanguageModelV4Usage } from '@ai-sdk/provider';
import type { Usage } from '@skillhelm/core';
import type { ModelFacts } from './settings.ts';

/** Specification v2 has plain numbers where later ones have objects. */
function countsOf(usage: Partial<LanguageModelV4Usage | LanguageModelV2Usage>): Partial<Usage> {
  if (typeof usage.inputTokens !== 'object') return usage as Partial<LanguageModelV2Usage>;
  const { inputTokens: input, outputTokens: output } = usage as LanguageModelV4Usage;
  return {
    inputTokens: input.total,
    outputTokens: output.total,
    cachedInputTokens: input.cacheRead,
    cacheWriteTokens: input.cacheWrite,
    reasoningTokens: output.reasoning,
  };
}

export function toUsage(usage: LanguageModelV4Usage | LanguageModelV2Usage | undefined): Usage {
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens } = countsOf(usage ?? {});
  return {
    inputTokens: inputTokens ?? 0,
    outputTokens: outputTokens ?? 0,
    ...(cachedInputTokens ? { cachedInputTokens } : {}),
    ...(cacheWriteTokens ? { cacheWriteTokens } : {}),
    ...(reasoningTokens ? { reasoningTokens } : {}),
  };
}

export function costAt(prices: NonNullable<ModelFacts['prices']>, usage: Usage): number {
  const { input, output, cachedInput = input, cacheWrite = input } = prices;
  const { inputTokens, outputTokens, cachedInputTokens: read = 0, cacheWriteTokens: written = 0 } = usage;
  const uncached = Math.max(0, inputTokens - read - written);
  return (uncached * input + read * cachedInput + written * cacheWrite + outputTokens * output) / 1e6;
}
