/** Where each provider's key is read from. The first variable that is set wins. */
export const providerKeys = {
  openai: ['OPENAI_API_KEY'],
  anthropic: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  google: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'GOOGLE_API_KEY'],
  bedrock: ['AWS_BEARER_TOKEN_BEDROCK'],
  vertex: ['GOOGLE_VERTEX_API_KEY'],
  azure: ['AZURE_API_KEY', 'AZURE_OPENAI_API_KEY'],
  openrouter: ['OPENROUTER_API_KEY'],
  ollama: ['OLLAMA_API_KEY'],
  // Not OPENAI_API_KEY, which would then go to whichever server is named.
  'openai-compatible': ['OPENAI_COMPATIBLE_API_KEY'],
} as const;

export type ProviderName = keyof typeof providerKeys;

const cloudSecrets = ['AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN', 'CLOUDSDK_AUTH_ACCESS_TOKEN'];

/** Every variable that a provider reads a secret from. */
export const keyVariables: readonly string[] = [...Object.values(providerKeys).flat(), ...cloudSecrets];
