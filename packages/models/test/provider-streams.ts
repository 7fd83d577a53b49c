import { chatChunk } from '../../../test-support/model-server.ts';
import { openModel } from '../src/providers.ts';

const block = (index: number, content_block: object, ...deltas: object[]) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
];

const candidate = (part: object, more = {}) => ({
  candidates: [{ content: { role: 'model', parts: [part] }, ...more }],
});

const item = (output_index: number, item: object, ...deltas: object[]) => [
  { type: 'response.output_item.added', output_index, item },
  ...deltas,
  { type: 'response.output_item.done', output_index, item },
];

/** Each provider, with one reply in its own wire format. */
export function providers(pieces: string[], call: { name: string; input: object }) {
  const written = JSON.stringify(call.input);
  const chat = [
    ...pieces.map((content) => chatChunk({ role: 'assistant', content })),
    chatChunk({
      tool_calls: [{ index: 0, id: 'c1', type: 'function', function: { name: call.name, arguments: written } }],
    }),
    chatChunk({}, 'tool_calls'),
  ];

  const anthropic = [
    { type: 'message_start', message: { id: 'm', model: 'test', role: 'assistant', usage: { input_tokens: 11 } } },
    ...block(
      0,
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: 'Hm.' },
      { type: 'signature_delta', signature: 'SIGNED' },
    ),
    ...block(1, { type: 'text', text: '' }, ...pieces.map((text) => ({ type: 'text_delta', text }))),
    ...block(
      2,
      { type: 'tool_use', id: 'c1', name: call.name, input: {} },
      { type: 'input_json_delta', partial_json: written },
    ),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 7 } },
    { type: 'message_stop' },
  ];

  const google = [
    ...pieces.map((text) => candidate({ text })),
    {
      ...candidate(
        { functionCall: { name: call.name, args: call.input }, thoughtSignature: 'SIGNED' },
        { finishReason: 'STOP' },
      ),
      usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 7 },
    },
  ];

  const responses = [
    { type: 'response.created', response: { id: 'r', created_at: 1, model: 'gpt-5' } },
    ...item(0, { type: 'reasoning', id: 'rs', encrypted_content: 'SIGNED' }),
    ...item(
      1,
      { type: 'message', id: 'ms' },
      ...pieces.map((delta) => ({
        type: 'response.output_text.delta',
        item_id: 'ms',
        output_index: 1,
        delta,
      })),
    ),
    ...item(2, {
      type: 'function_call',
      id: 'fc',
      call_id: 'c1',
      name: call.name,
      arguments: written,
      status: 'completed',
    }),
    { type: 'response.completed', response: { usage: { input_tokens: 11, output_tokens: 7 } } },
  ];

  const cases = [
    { name: 'openai/gpt-5', variable: 'OPENAI_API_KEY', path: '/v1/responses', stream: responses, signs: true },
    { name: 'openai/proxied', variable: 'OPENAI_API_KEY', path: '/v1/chat/completions', stream: chat },
    { name: 'anthropic/claude', variable: 'ANTHROPIC_API_KEY', path: '/v1/messages', stream: anthropic, signs: true },
    {
      name: 'google/gemini',
      variable: 'GEMINI_API_KEY',
      path: '/v1/models/gemini:streamGenerateContent?alt=sse',
      stream: google,
      signs: true,
    },
    { name: 'ollama/qwen3:4b', variable: 'OLLAMA_API_KEY', path: '/v1/chat/completions', stream: chat },
    {
      name: 'openai-compatible/org/model',
      variable: 'OPENAI_COMPATIBLE_API_KEY',
      path: '/v1/chat/completions',
      stream: chat,
    },
  ];

  return cases.map((provider) => ({
    ...provider,
    openAt(this: void, url: string, key: string) {
      const { name, variable, stream } = provider;
      const env = { [variable]: `${key}\n` };
      if (stream !== responses) return openModel(name, { env, baseUrl: url });
      // Only OpenAI's own address gets the Responses API, so its requests are turned to the test's server.
      return openModel(name, {
        env,
        fetch: (target, init) => fetch(new URL(new URL(target as string).pathname, url), init),
      });
    },
  }));
}
