import type { LanguageModelV2, LanguageModelV3, LanguageModelV4 } from '@ai-sdk/provider';
import { isRecord, SkillhelmError, type Model } from '@skillhelm/core';
import type { ModelSettings } from './settings.ts';

/** A language model of AI SDK 5 or later. Loosely typed, so that it need not come from our copy of the SDK's types. */
export interface LanguageModel {
  readonly specificationVersion: (LanguageModelV2 | LanguageModelV3 | LanguageModelV4)['specificationVersion'];
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

export interface LanguageModelOptions {
  /** By default, the model's own provider and id. */
  id?: string;
  settings?: ModelSettings;
  /** How long the provider may add nothing to its reply. By default, the limit `modelSilenceSeconds`. */
  silenceSeconds?: number;
  /** Kept out of errors, should the server repeat it. Keys of well-known shapes are kept out anyway. */
  apiKey?: string;
  /** Named in the remedy for a refused key. */
  keyVariable?: string;
}

/** Adapts an AI SDK language model to the `Model` port. The loop retries transient failures. */
export function fromLanguageModel(languageModel: LanguageModel, options: LanguageModelOptions = {}): Model {
  const id = options.id ?? `${languageModel.provider.split('.')[0]}/${languageModel.modelId}`;
  let adapter: Required<Model> | undefined;
  // On first use, to keep it out of a page's first load.
  async function load(): Promise<Required<Model>> {
    const { createAdapter } = await import('./adapter.ts');
    return (adapter ??= createAdapter(languageModel, { ...options, id }));
  }
  return {
    id,
    contextTokens: () =>
      load().then(
        (model) => model.contextTokens(),
        () => undefined,
      ),
    reply: async (request) => (adapter ?? (await load())).reply(request),
  };
}

/** Takes a `Model` as it is, and adapts an AI SDK language model. */
export function toModel(model: Model | LanguageModel, options?: LanguageModelOptions): Model {
  const given: Record<string, unknown> = isRecord(model) ? model : {};
  if (typeof given.reply === 'function') return model as Model;
  if (typeof given.doStream === 'function' && given.specificationVersion !== 'v1') {
    return fromLanguageModel(model as LanguageModel, options);
  }
  throw new SkillhelmError(
    'INVALID_OPTION',
    'The model is neither a Model nor a language model of AI SDK 5 or later.',
    {
      remedy: "Pass what a provider returns, such as openai('gpt-5'), and not the provider itself.",
    },
  );
}
