import type { SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { LanguageModel } from './language-model.ts';

/** How a provider's API differs from the others, where the AI SDK leaves that to its caller. */
export interface Dialect {
  /** Otherwise a tool's media follow its result, in a user message. */
  mediaInResults: boolean;
  /** Before specification v4, a file's data has no wrapper. */
  wrapsFileData: boolean;
  /** A thinking block holds only behind the instructions, tools and messages that it first followed. */
  bindsThinking: boolean;
  cacheMark: SharedV4ProviderOptions;
  mostFiles: number;
  mostPdfs: number;
  mostPdfBytes: number;
  /** Base64 adds a third, and the text needs room too. */
  mostMediaBytes: number;
}

// Providers that cache by themselves ignore it, and OpenRouter reads it too.
const anthropicMark = { anthropic: { cacheControl: { type: 'ephemeral' } } };

export function dialectOf({ provider, modelId, specificationVersion }: LanguageModel): Dialect {
  const isCurrent = specificationVersion === 'v4';
  const isAnthropic = /anthropic/i.test(provider);
  const isResponses = provider.endsWith('.responses');
  const isGemini3 = provider.startsWith('google') && /gemini-(?![12]\b)/.test(modelId);
  const isBedrock = provider === 'amazon-bedrock';
  // A request may have 32 MB at Anthropic, 50 at OpenAI, and 20 at Gemini and Bedrock.
  const mostMediaBytes = provider.startsWith('anthropic') || isResponses ? 20e6 : 12e6;
  // Bedrock refuses a cache point for a model that has no cache.
  const hasCachePoints = isBedrock && /claude-(?!3-(haiku|sonnet|opus|5-sonnet))/.test(modelId);
  return {
    mediaInResults: isCurrent && (isAnthropic || isResponses || isGemini3),
    wrapsFileData: isCurrent,
    bindsThinking: /claude-(?!([a-z]+-)?[34]\b)/.test(modelId),
    cacheMark: hasCachePoints ? { bedrock: { cachePoint: { type: 'default' } } } : anthropicMark,
    mostFiles: isBedrock ? 20 : 100,
    mostPdfs: isBedrock ? 5 : 100,
    mostPdfBytes: isBedrock && !/nova|claude-(?!3)/.test(modelId) ? 4.5e6 : mostMediaBytes,
    mostMediaBytes,
  };
}
