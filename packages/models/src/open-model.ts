import { host } from '#host';
import { defaultLimits, type Model } from '@skillhelm/core';
import type { AdapterOptions } from './adapter.ts';
import { withChatFallback } from './chat-fallback.ts';
import { modelError } from './errors.ts';
import { providerKeys, type ProviderName } from './key-variables.ts';
import type { LanguageModel, LanguageModelOptions } from './language-model.ts';
import { ollamaUrl, withinOllamaContext } from './ollama.ts';
import { invalidOption, providers } from './provider-list.ts';
import type { ModelSettings } from './settings.ts';

export interface OpenModelOptions extends Pick<LanguageModelOptions, 'settings' | 'silenceSeconds' | 'apiKey'> {
  baseUrl?: string;
  /** Where keys, endpoints and the proxy are looked up: `process.env`, in Node. */
  env?: Readonly<Record<string, string | undefined>>;
  fetch?: typeof fetch;
}

/** The message never repeats the URL, which may hold a key. */
function cleanBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw invalidOption('The base URL is not an HTTP address.', 'Write it in full, as in http://localhost:8080/v1');
  }
  if (url.username || url.password || url.search) {
    throw invalidOption(
      'The base URL has credentials or a query, which would be recorded with the run.',
      "Leave them out, and put the key in the provider's variable.",
    );
  }
  return url.origin + url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, '');
}

function findKey(
  name: string,
  provider: ProviderName,
  { env = {}, apiKey: given }: OpenModelOptions,
): Pick<LanguageModelOptions, 'apiKey' | 'keyVariable'> {
  const variables = providerKeys[provider];
  const keyVariable = (given === undefined && variables.find((variable) => env[variable]?.trim())) || variables[0];
  const apiKey = (given ?? env[keyVariable])?.trim() || undefined;
  if (!apiKey && !providers[provider].keyOptional) {
    throw modelError('MODEL_KEY_MISSING', `${name} needs a key.`, { remedy: `Set ${keyVariable}.` });
  }
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw modelError('MODEL_AUTH', `The key for ${name} has a character that no key has.`, {
      remedy: `Copy ${keyVariable} again.`,
    });
  }
  // A cloud's own credentials are in use then, and a key is not the remedy.
  const isCloud = provider === 'bedrock' || provider === 'vertex';
  return { apiKey, keyVariable: isCloud && !apiKey ? undefined : keyVariable };
}

/** The settings, with our defaults under the user's provider options. */
function settingsFor({ provider }: LanguageModel, settings: ModelSettings = {}): ModelSettings {
  const { reasoning = 'provider-default', providerOptions: given = {} } = settings;
  const providerOptions = { ...given };
  if (provider.endsWith('.responses')) {
    // The journal is the record of a run, so OpenAI need keep nothing for it to resume.
    const key = provider.startsWith('azure') && given.azure ? 'azure' : 'openai';
    providerOptions[key] = { store: false, ...given[key] };
  }
  // OpenRouter's package ignores the common setting.
  if (provider.startsWith('openrouter') && reasoning !== 'provider-default') {
    providerOptions.openrouter = { reasoning: { effort: reasoning }, ...given.openrouter };
  }
  return { ...settings, providerOptions };
}

function withWarning(model: Required<Model>, warning: string): Required<Model> {
  return {
    ...model,
    reply(request) {
      request.onWarning?.(warning);
      return model.reply(request);
    },
  };
}

/** The model that `PROVIDER/ID` names. It loads the provider's package, and makes no request. */
export async function openModel(name: string, options: OpenModelOptions = {}): Promise<Model & { baseUrl?: string }> {
  const { env = {}, silenceSeconds = defaultLimits.modelSilenceSeconds } = options;
  const [, prefix = '', id = ''] = /^([^/]+)\/(.+)$/.exec(name.trim()) ?? [];
  if (!Object.hasOwn(providers, prefix)) {
    const remedy = `Write PROVIDER/ID, where the provider is one of: ${Object.keys(providers).join(', ')}.`;
    throw invalidOption(`The model "${name}" names no known provider.`, remedy);
  }
  const provider = providers[prefix as ProviderName];
  const { apiKey, keyVariable } = findKey(name, prefix as ProviderName, options);
  const givenUrl = options.baseUrl ?? provider.baseUrl?.(env);
  const baseUrl = givenUrl ? cleanBaseUrl(givenUrl) : undefined;
  const connection = { baseURL: baseUrl, apiKey, fetch: options.fetch ?? (await host.proxyFetch(env)) };
  const [first, second] = await provider.create(id, connection, env, keyVariable);

  const { createAdapter } = await import('./adapter.ts');
  const common = {
    id: `${prefix}/${id}`,
    seller: { id: provider.seller, url: baseUrl },
    silenceSeconds,
    apiKey,
    keyVariable,
  };
  const adapt = (languageModel: LanguageModel, askServer?: AdapterOptions['askServer']): Required<Model> =>
    createAdapter(languageModel, { ...common, settings: settingsFor(languageModel, options.settings), askServer });

  let model: Required<Model>;
  if (prefix === 'ollama') {
    const server = { ...connection, baseURL: ollamaUrl(baseUrl), silenceSeconds };
    model = withinOllamaContext(id, server, (askServer) => adapt(first, askServer));
  } else {
    model = second ? withChatFallback(adapt(first), adapt(second)) : adapt(first);
  }
  if (prefix !== 'openrouter' && baseUrl && new URL(baseUrl).hostname === 'openrouter.ai') {
    model = withWarning(model, `Name the model openrouter/${id} to get prompt caching and to keep its reasoning.`);
  }
  return { ...model, baseUrl };
}
