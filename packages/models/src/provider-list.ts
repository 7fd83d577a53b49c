import { importPeer, SkillhelmError } from '@skillhelm/core';
import { modelError } from './errors.ts';
import type { Variables } from './host/port.ts';
import { providerKeys, type ProviderName } from './key-variables.ts';
import type { LanguageModel } from './language-model.ts';
import { ollamaUrl } from './ollama.ts';

interface Connection {
  baseURL?: string;
  apiKey?: string;
  fetch?: typeof fetch;
}

/** The second is for a server that turns out not to speak the first. */
type Apis = [LanguageModel, LanguageModel?];

interface Provider {
  keyOptional?: true;
  /** Its name in the price list. Without one, the list is searched for the base URL. */
  seller?: string;
  baseUrl?(env: Variables): string | undefined;
  create(id: string, connection: Connection, env: Variables, keyVariable?: string): Promise<Apis>;
}

export function invalidOption(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_OPTION', message, { remedy });
}

function setting(provider: string, env: Variables, ...names: string[]): string {
  const value = names.map((name) => env[name]?.trim()).find(Boolean);
  if (value) return value;
  throw invalidOption(`The provider ${provider} needs ${names[0]}.`, `Set ${names[0]}.`);
}

async function compatibleModel(name: string, id: string, { baseURL, ...connection }: Connection): Promise<Apis> {
  if (!baseURL) {
    const remedy = 'Give one, as in --base-url http://localhost:8080/v1';
    throw invalidOption(`The provider ${name} needs a base URL.`, remedy);
  }
  const sdk = await importPeer(
    '@ai-sdk/openai-compatible',
    `The provider ${name}`,
    () => import('@ai-sdk/openai-compatible'),
  );
  return [sdk.createOpenAICompatible({ name, baseURL, includeUsage: true, ...connection }).chatModel(id)];
}

export const providers: Record<ProviderName, Provider> = {
  openai: {
    seller: 'openai',
    baseUrl: (env) => env.OPENAI_BASE_URL,
    async create(id, connection) {
      const sdk = await importPeer('@ai-sdk/openai', 'The provider openai', () => import('@ai-sdk/openai'));
      const openai = sdk.createOpenAI(connection);
      const isOpenAi = !connection.baseURL || new URL(connection.baseURL).hostname.endsWith('.openai.com');
      return isOpenAi ? [openai.responses(id)] : [openai.responses(id), openai.chat(id)];
    },
  },
  anthropic: {
    seller: 'anthropic',
    baseUrl: (env) => env.ANTHROPIC_BASE_URL,
    async create(id, { apiKey, ...connection }, _, keyVariable) {
      const sdk = await importPeer('@ai-sdk/anthropic', 'The provider anthropic', () => import('@ai-sdk/anthropic'));
      // Anthropic's own tools take the URL without its version.
      const baseURL = connection.baseURL?.replace(/(\/v1)?$/, '/v1');
      const key = keyVariable === 'ANTHROPIC_AUTH_TOKEN' ? { authToken: apiKey } : { apiKey };
      return [sdk.createAnthropic({ ...connection, ...key, baseURL })(id)];
    },
  },
  google: {
    seller: 'google',
    async create(id, connection) {
      const sdk = await importPeer('@ai-sdk/google', 'The provider google', () => import('@ai-sdk/google'));
      return [sdk.createGoogleGenerativeAI(connection)(id)];
    },
  },
  bedrock: {
    keyOptional: true,
    seller: 'aws',
    async create(id, connection, env) {
      const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
      if (!connection.apiKey && !(accessKeyId && secretAccessKey)) {
        const exported = 'eval "$(aws configure export-credentials --format env)"';
        const remedy = `Set ${providerKeys.bedrock[0]}, or for an AWS profile run: ${exported}`;
        throw modelError('MODEL_KEY_MISSING', `bedrock/${id} needs credentials.`, { remedy });
      }
      const sdk = await importPeer(
        '@ai-sdk/amazon-bedrock',
        'The provider bedrock',
        () => import('@ai-sdk/amazon-bedrock'),
      );
      const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined;
      const signing = { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN };
      return [sdk.createAmazonBedrock({ ...connection, ...signing, region })(id)];
    },
  },
  vertex: {
    keyOptional: true,
    seller: 'google',
    async create(id, { apiKey, ...connection }, env) {
      const isClaude = id.startsWith('claude');
      // Gemini with a key needs no project, and Claude takes no key.
      const needsProject = !connection.baseURL && (isClaude || !apiKey);
      const project = needsProject
        ? setting('vertex', env, 'GOOGLE_VERTEX_PROJECT', 'GOOGLE_CLOUD_PROJECT')
        : undefined;
      const location = env.GOOGLE_VERTEX_LOCATION || env.GOOGLE_CLOUD_LOCATION || 'global';
      const token = env.CLOUDSDK_AUTH_ACCESS_TOKEN?.trim();
      // Without a client, Google's library looks for the application default credentials.
      const authClient = { getAccessToken: async () => ({ token }) } as never;
      const place = { ...connection, project, location, ...(token && { googleAuthOptions: { authClient } }) };
      const peer = ['@ai-sdk/google-vertex', 'The provider vertex'] as const;
      if (isClaude) {
        const sdk = await importPeer(...peer, () => import('@ai-sdk/google-vertex/anthropic'));
        return [sdk.createGoogleVertexAnthropic(place)(id)];
      }
      const sdk = await importPeer(...peer, () => import('@ai-sdk/google-vertex'));
      return [sdk.createGoogleVertex({ ...place, apiKey })(id)];
    },
  },
  azure: {
    seller: 'azure',
    async create(id, connection, env) {
      const sdk = await importPeer('@ai-sdk/azure', 'The provider azure', () => import('@ai-sdk/azure'));
      const resourceName = connection.baseURL ? undefined : env.AZURE_RESOURCE_NAME;
      const azure = sdk.createAzure({ ...connection, resourceName });
      return [azure.responses(id), azure.chat(id)];
    },
  },
  openrouter: {
    seller: 'openrouter',
    async create(id, connection) {
      const sdk = await importPeer(
        '@openrouter/ai-sdk-provider',
        'The provider openrouter',
        () => import('@openrouter/ai-sdk-provider'),
      );
      return [sdk.createOpenRouter({ ...connection, compatibility: 'strict' }).chat(id, { usage: { include: true } })];
    },
  },
  ollama: {
    keyOptional: true,
    baseUrl: (env) => ollamaUrl(env.OLLAMA_HOST),
    create: (id, connection) =>
      compatibleModel('ollama', id, { ...connection, baseURL: ollamaUrl(connection.baseURL) }),
  },
  'openai-compatible': {
    keyOptional: true,
    create: (id, connection) => compatibleModel('openai-compatible', id, connection),
  },
};
