// Ollama cuts a prompt to its context size and says nothing. Its Chat Completions cannot set that size, so it is read.
import { untilAborted, type Model, type ModelRequest } from '@skillhelm/core';
import { modelError } from './errors.ts';
import type { ModelFacts } from './settings.ts';

interface Shown {
  capabilities?: string[];
  parameters?: string;
  remote_host?: string;
  model_info?: Record<string, unknown>;
}

export interface OllamaConnection {
  baseURL: string;
  apiKey?: string;
  fetch?: typeof fetch;
  silenceSeconds: number;
}

const leastDefault = 4096;
const comfortable = 16_384;
const enlarge = 'Start Ollama with a larger context, as in: OLLAMA_CONTEXT_LENGTH=64000 ollama serve';

/** Ollama's base URL. OLLAMA_HOST is a host, a host and port, or a URL. */
export function ollamaUrl(host = ''): string {
  const address = host.trim().replace(/\/+$/, '') || '127.0.0.1';
  const origin = address.includes('://') ? address : `http://${address}${/:\d+$/.test(address) ? '' : ':11434'}`;
  return origin.endsWith('/v1') ? origin : `${origin}/v1`;
}

async function readFacts(model: string, connection: OllamaConnection): Promise<ModelFacts | undefined> {
  const { baseURL, apiKey, fetch: send = fetch, silenceSeconds } = connection;
  async function call<Answer>(path: string, body?: object): Promise<Answer | undefined> {
    const response = await send(`${baseURL.slice(0, -'/v1'.length)}/api/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      signal: AbortSignal.timeout(Math.ceil(Math.min(silenceSeconds, 300) * 1000)),
    });
    const text = await response.text();
    return response.ok ? (JSON.parse(text) as Answer) : undefined;
  }

  const shown = await call<Shown>('show', { model });
  if (!shown) return undefined;
  const sees = shown.capabilities?.includes('vision') ?? true;
  const media = sees ? (['image'] as const) : [];
  const trained = Object.entries(shown.model_info ?? {}).find(([key]) => key.endsWith('.context_length'))?.[1];
  const isHosted = shown.remote_host !== undefined || new URL(baseURL).hostname === 'ollama.com';
  if (isHosted) return { media, contextWindow: Number(trained) || undefined };

  // The size depends on the machine's memory, and is known once the model is loaded, which an empty prompt does.
  if (!(await call('generate', { model, stream: false }))) return undefined;
  const running = await call<{ models?: { name: string; context_length?: number }[] }>('ps');
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const loaded = running?.models?.find(({ name }) => names.includes(name.toLowerCase()))?.context_length;
  const configured = Number(/^num_ctx\s+(\d+)/m.exec(shown.parameters ?? '')?.[1]);
  return { media, contextWindow: loaded || configured || leastDefault };
}

/** Few texts have fewer tokens than this, so a request that is over the size by it is over for sure. */
function leastTokens({ instructions, tools, messages }: ModelRequest): number {
  const calls = messages.flatMap((message) => (message.role === 'assistant' ? message.toolCalls : []));
  const definitions = tools.map(({ name, description, inputSchema }) => [name, description, inputSchema]);
  const structured = JSON.stringify([definitions, calls.map(({ input }) => input)]);
  return Math.round(
    messages.reduce((sum, { text }) => sum + text.length, instructions.length + structured.length) / 4.5,
  );
}

/** The model that `adapt` gives, kept within the context that the server has. */
export function withinOllamaContext(
  modelId: string,
  connection: OllamaConnection,
  adapt: (askServer: () => Promise<ModelFacts | undefined>) => Required<Model>,
): Required<Model> {
  let asking: Promise<ModelFacts | undefined> | undefined;
  async function askServer(): Promise<ModelFacts | undefined> {
    const facts = await (asking ??= readFacts(modelId, connection).catch(() => undefined));
    // A server that is down now may be up for the next request.
    if (!facts) asking = undefined;
    return facts;
  }
  const model = adapt(askServer);

  return {
    ...model,
    async reply(request) {
      request.signal.throwIfAborted();
      const size = (await untilAborted(askServer(), request.signal))?.contextWindow ?? Infinity;
      const has = `${model.id} has a context of ${size} tokens`;
      if (leastTokens(request) > size) {
        const message = `${has}, and the request has over ${leastTokens(request)}.`;
        // The user may now restart the server with more.
        asking = undefined;
        throw modelError('MODEL_CONTEXT_FULL', message, { remedy: enlarge });
      }
      if (size < comfortable) request.onWarning?.(`${has}, which few skills fit in. ${enlarge}`);
      const reply = await model.reply(request);
      const { inputTokens = 0, outputTokens = 0 } = reply.usage ?? {};
      if (inputTokens + outputTokens >= size) request.onWarning?.(`${has}, and it is full. ${enlarge}`);
      return reply;
    },
  };
}
