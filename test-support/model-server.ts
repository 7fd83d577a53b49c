import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ModelServerRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: ReturnType<typeof JSON.parse>;
}

export type Responder = (response: ServerResponse, request: ModelServerRequest) => void;

export interface ModelServer {
  /** Ends in `/v1`. */
  url: string;
  /** The flags that make a command use this server. */
  flags: string[];
  requests: ModelServerRequest[];
  close(): Promise<void>;
}

/** Server-sent events. `ending` says what becomes of the connection after them. */
export function events(items: readonly object[], ending: 'end' | 'drop' | 'stall' = 'end'): Responder {
  return (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(items.map((item) => `data: ${JSON.stringify(item)}\n\n`).join(''), () => {
      if (ending === 'end') response.end();
      if (ending === 'drop') response.socket?.end();
    });
  };
}

export function chatChunk(delta: object, finishReason: string | null = null): object {
  const usage = finishReason && { prompt_tokens: 11, completion_tokens: 7, total_tokens: 18 };
  return { id: 'chat', created: 1, model: 'test', choices: [{ index: 0, delta, finish_reason: finishReason }], usage };
}

/** A Chat Completions reply of text. */
export function says(...pieces: string[]): Responder {
  return events([...pieces.map((content) => chatChunk({ role: 'assistant', content })), chatChunk({}, 'stop')]);
}

/** A Chat Completions reply that calls one tool. A string is sent as the arguments, unchanged. */
export function calls(name: string, input: object | string): Responder {
  const call = { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) };
  const delta = { role: 'assistant', tool_calls: [{ index: 0, id: 'call_1', type: 'function', function: call }] };
  return events([chatChunk(delta), chatChunk({}, 'tool_calls')]);
}

export function refuses(status: number, message: string, headers: Record<string, string> = {}): Responder {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify({ type: 'error', error: { type: 'error', code: status, status: 'ERROR', message } }));
  };
}

/** A model's endpoint on loopback, for the length of the test. The last responder answers all further requests. */
export async function modelServer(...responders: Responder[]): Promise<ModelServer> {
  const requests: ModelServerRequest[] = [];
  const server = createServer((incoming, response) => {
    // Ollama's own API, which a test serves itself if it wants one.
    if (incoming.url?.startsWith('/api/')) return void response.writeHead(404).end();
    void json(incoming).then((body) => {
      const request = { path: incoming.url ?? '', headers: incoming.headers, body };
      (responders[requests.push(request) - 1] ?? responders.at(-1))?.(response, request);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  onTestFinished(close);
  return { url, flags: ['--model', 'openai-compatible/test', '--base-url', url], requests, close };
}
