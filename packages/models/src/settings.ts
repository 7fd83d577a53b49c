import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';

export type MediaKind = 'image' | 'pdf';

/** Your own figures for a model. Each replaces what the price list or the server says. */
export interface ModelFacts {
  /** In tokens, for a request and its reply together. */
  contextWindow?: number;
  /** In US dollars for a million tokens. Those for the cache default to `input`. */
  prices?: { input: number; output: number; cachedInput?: number; cacheWrite?: number };
  /** What the model can look at. By default both kinds are tried. */
  media?: readonly MediaKind[];
}

export interface ModelSettings extends Pick<
  LanguageModelV4CallOptions,
  'maxOutputTokens' | 'temperature' | 'topP' | 'seed' | 'reasoning' | 'providerOptions'
> {
  /** By `PROVIDER/ID`, so that a run which changes its model does not keep the other's prices. */
  models?: Record<string, ModelFacts>;
}
