import {
  anthropicStream,
  chatStream,
  geminiStream,
  responsesStream,
  type ReplyPart,
} from '../../../test-support/provider-wire.ts';
import { openModel } from '../src/providers.ts';

/** Each provider, with one reply in its own wire format. */
export function providers(pieces: string[], { name, input }: { name: string; input: object }) {
  const parts: ReplyPart[] = [
    { thinking: 'Hm.', signature: 'SIGNED' },
    { text: pieces },
    { call: name, id: 'c1', input, signature: 'SIGNED' },
  ];
  const chat = { path: '/v1/chat/completions', stream: chatStream(parts), signs: false };
  const responses = { path: '/v1/responses', stream: responsesStream(parts), signs: true };
  const claude = { stream: anthropicStream(parts), signs: true };
  const gemini = { path: '/v1/models/gemini:streamGenerateContent?alt=sse', stream: geminiStream(parts), signs: true };

  const cases = [
    { name: 'openai/gpt-5', variable: 'OPENAI_API_KEY', ...responses },
    { name: 'azure/gpt-5', variable: 'AZURE_API_KEY', ...responses },
    { name: 'anthropic/claude', variable: 'ANTHROPIC_API_KEY', path: '/v1/messages', ...claude },
    { name: 'anthropic/gateway', variable: 'ANTHROPIC_AUTH_TOKEN', path: '/v1/messages', ...claude },
    { name: 'google/gemini', variable: 'GEMINI_API_KEY', ...gemini },
    { name: 'vertex/gemini', variable: 'GOOGLE_VERTEX_API_KEY', ...gemini },
    {
      name: 'openrouter/anthropic/claude',
      variable: 'OPENROUTER_API_KEY',
      ...chat,
      stream: chatStream(parts, undefined, true),
      signs: true,
    },
    { name: 'ollama/qwen3:4b', variable: 'OLLAMA_API_KEY', ...chat },
    { name: 'openai-compatible/org/model', variable: 'OPENAI_COMPATIBLE_API_KEY', ...chat },
  ];

  return cases.map((provider) => ({
    ...provider,
    openAt: (baseUrl: string, key: string) =>
      openModel(provider.name, { env: { [provider.variable]: `${key}\n` }, baseUrl }),
  }));
}
