import { SkillhelmError, type Model } from '@skillhelm/core';
import { importPeer } from '@skillhelm/core/internal';
import { modelError } from './errors.ts';
import { fromLanguageModel, type LanguageModel, type LanguageModelOptions } from './language-model.ts';

type Variables = Readonly<Record<string, string | undefined>>;

/** @stable */
export interface OpenModelOptions extends Pick<LanguageModelOptions, 'settings' | 'silenceSeconds' | 'apiKey'> {
  baseUrl?: string;
  /** Where keys and endpoints are looked up: `process.env`, in Node. */
  env?: Variables;
  fetch?: typeof fetch;
}

interface Connection {
  baseURL?: string;
  apiKey?: string;
  fetch?: typeof fetch;
}

interface Provider {
  keyVariables: [usual: string, ...others: string[]];
  keyOptional?: true;
  baseUrl?(env: Variables): string | undefined;
  create(id: string, connection: Connection): Promise<LanguageModel>;
}

async function compatibleModel(
  name: string,
  id: string,
  { baseURL, ...connection }: Connection,
): Promise<LanguageModel> {
  if (!baseURL) {
    throw invalidOption(
      `The provider ${name} needs a base URL.`,
      'Give one, as in --base-url http://localhost:8080/v1',
    );
  }
  const sdk = await importPeer(
    '@ai-sdk/openai-compatible',
    `The provider ${name}`,
    () => import('@ai-sdk/openai-compatible'),
  );
  return sdk.createOpenAICompatible({ name, baseURL, includeUsage: true, ...connection }).chatModel(id);
}

/** OLLAMA_HOST is a host, a host and port, or a URL. */
function ollamaUrl(host = ''): string {
  const address = host.trim().replace(/\/+$/, '') || '127.0.0.1';
  const origin = address.includes('://') ? address : `http://${address}${/:\d+$/.test(address) ? '' : ':11434'}`;
  return origin.endsWith('/v1') ? origin : `${origin}/v1`;
}

const providers: Record<string, Provider> = {
  openai: {
    keyVariables: ['OPENAI_API_KEY'],
    baseUrl: (env) => env.OPENAI_BASE_URL,
    async create(id, connection) {
      const sdk = await importPeer('@ai-sdk/openai', 'The provider openai', () => import('@ai-sdk/openai'));
      const openai = sdk.createOpenAI(connection);
      // Every proxy and look-alike speaks Chat Completions, and few speak Responses.
      const isOpenAi = !connection.baseURL || new URL(connection.baseURL).hostname.endsWith('.openai.com');
      return isOpenAi ? openai.responses(id) : openai.chat(id);
    },
  },
  anthropic: {
    keyVariables: ['ANTHROPIC_API_KEY'],
    baseUrl: (env) => env.ANTHROPIC_BASE_URL,
    async create(id, connection) {
      const sdk = await importPeer('@ai-sdk/anthropic', 'The provider anthropic', () => import('@ai-sdk/anthropic'));
      // Anthropic's own tools take the URL without its version.
      const baseURL = connection.baseURL?.replace(/(\/v1)?$/, '/v1');
      return sdk.createAnthropic({ ...connection, baseURL })(id);
    },
  },
  google: {
    keyVariables: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
    async create(id, connection) {
      const sdk = await importPeer('@ai-sdk/google', 'The provider google', () => import('@ai-sdk/google'));
      return sdk.createGoogleGenerativeAI(connection)(id);
    },
  },
  ollama: {
    keyVariables: ['OLLAMA_API_KEY'],
    keyOptional: true,
    baseUrl: (env) => ollamaUrl(env.OLLAMA_HOST),
    create: (id, connection) =>
      compatibleModel('ollama', id, { ...connection, baseURL: ollamaUrl(connection.baseURL) }),
  },
  'openai-compatible': {
    // Not OPENAI_API_KEY, which would then go to whichever server is named.
    keyVariables: ['OPENAI_COMPATIBLE_API_KEY'],
    keyOptional: true,
    create: (id, connection) => compatibleModel('openai-compatible', id, connection),
  },
};

/** Every variable that a provider reads a key from. */
export const keyVariables: readonly string[] = Object.values(providers).flatMap((provider) => provider.keyVariables);

function invalidOption(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_OPTION', message, { remedy });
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
  return url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
}

/** The model that `PROVIDER/ID` names. It loads the provider's package, and makes no request. @stable */
export async function openModel(name: string, options: OpenModelOptions = {}): Promise<Model & { baseUrl?: string }> {
  const { env = {}, settings, silenceSeconds } = options;
  const [, providerName = '', id = ''] = /^([^/]+)\/(.+)$/.exec(name.trim()) ?? [];
  const provider = Object.hasOwn(providers, providerName) ? providers[providerName] : undefined;
  if (!provider) {
    const remedy = `Write PROVIDER/ID, where the provider is one of: ${Object.keys(providers).join(', ')}.`;
    throw invalidOption(`The model "${name}" names no known provider.`, remedy);
  }

  const keyVariable = provider.keyVariables.find((variable) => env[variable]?.trim()) ?? provider.keyVariables[0];
  const apiKey = (options.apiKey ?? env[keyVariable])?.trim() || undefined;
  if (!apiKey && !provider.keyOptional) {
    throw modelError('MODEL_KEY_MISSING', `${name} needs a key.`, { remedy: `Set ${keyVariable}.` });
  }
  if (apiKey && /[^ -~]/.test(apiKey)) {
    throw modelError('MODEL_AUTH', `The key for ${name} has a character that no key has.`, {
      remedy: `Copy ${keyVariable} again.`,
    });
  }

  const givenUrl = options.baseUrl ?? provider.baseUrl?.(env);
  const baseUrl = givenUrl ? cleanBaseUrl(givenUrl) : undefined;
  const languageModel = await provider.create(id, {
    baseURL: baseUrl,
    apiKey,
    fetch: options.fetch,
  });
  // The journal is the record of a run, so OpenAI need keep nothing for it to resume.
  const unstored = languageModel.provider === 'openai.responses' && {
    openai: { store: false, ...settings?.providerOptions?.openai },
  };
  const model = fromLanguageModel(languageModel, {
    id: `${providerName}/${id}`,
    settings: { ...settings, providerOptions: { ...settings?.providerOptions, ...unstored } },
    silenceSeconds,
    apiKey,
    keyVariable,
  });
  return { ...model, baseUrl };
}
