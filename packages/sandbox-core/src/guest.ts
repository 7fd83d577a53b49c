// The guest's half of the protocol. It imports only types, so that a sandbox needs to hand a guest just this one file.
import type { Artifact, Content, ErrorInfo, Json } from '@skillhelm/core';
import type { OutputStream } from './port.ts';
import type { Capability, Channel, GuestMessage, GuestRequest, HostMessage, Job, JobResult } from './protocol.ts';
import type { ReadFile, ScriptContext } from './script-context.ts';

/** The host's interface, as a job sees it. */
export interface Host {
  signal: AbortSignal;
  write(content: string | Uint8Array, stream: OutputStream): void;
  request(capability: GuestRequest, input: Json): Promise<Json>;
}

interface StandardResult {
  value?: unknown;
  issues?: readonly { message: string }[];
}

export interface TypedModule {
  run?: (input: unknown, context: ScriptContext) => unknown;
  inputSchema?: { '~standard'?: { validate(input: unknown): StandardResult | Promise<StandardResult> } };
}

async function encode(content: Content): Promise<string> {
  const isContent =
    typeof content === 'string' || [Uint8Array, ArrayBuffer, Blob].some((kind) => content instanceof kind);
  if (!isContent) {
    const details = { code: 'INVALID_CONTENT', remedy: 'Pass a string, a Uint8Array or a Blob.' };
    throw Object.assign(new TypeError('The content is not text or bytes.'), details);
  }
  const bytes = new Uint8Array(await new Blob([content as Blob]).arrayBuffer());
  let binary = '';
  for (let start = 0; start < bytes.length; start += 0x2000) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 0x2000));
  }
  return btoa(binary);
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

function describeError(error: unknown): ErrorInfo {
  if (!(error instanceof Error)) return { code: 'SCRIPT_FAILED', message: String(error) };
  const { code, remedy } = error as Partial<ErrorInfo>;
  // Only the host's errors have a remedy. Node's own codes, such as ENOENT, are not ours to report.
  return code && remedy ? { code, message: error.message, remedy } : { code: 'SCRIPT_FAILED', message: error.message };
}

/** `fetch` by way of the host, which checks every connection. */
export function brokeredFetch(host: Host): ScriptContext['fetch'] {
  return async (input, init) => {
    const request = new Request(input, init);
    const { signal, url, method, redirect } = request;
    const body = new Uint8Array(await request.arrayBuffer());
    signal.throwIfAborted();
    const sent = { url, method, redirect, headers: [...request.headers], base64: await encode(body) };
    const reply = (await new Promise<unknown>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      host.request('fetch', sent).then(resolve, reject);
    })) as ResponseInit & { url: string; base64: string };
    const response = new Response(reply.base64 ? decode(reply.base64) : null, reply);
    return Object.defineProperty(response, 'url', { value: reply.url });
  };
}

function createContext(host: Host, operationId: string): ScriptContext {
  const reader = (capability: Capability): ReadFile =>
    (async (path: string, as?: 'bytes') => {
      const bytes = decode((await host.request(capability, { path })) as string);
      return as === 'bytes' ? bytes : new TextDecoder().decode(bytes);
    }) as ReadFile;
  return {
    operationId,
    signal: host.signal,
    readReference: reader('readReference'),
    readAsset: reader('readAsset'),
    readFile: reader('readFile'),
    async writeFile(path, content) {
      await host.request('writeFile', { path, base64: await encode(content) });
    },
    async writeArtifact(name, content, { mimeType = '' } = {}) {
      return (await host.request('writeArtifact', {
        name,
        mimeType,
        base64: await encode(content),
      })) as unknown as Artifact;
    },
    confirm: async (message) => (await host.request('confirm', { message })) === true,
    fetch: brokeredFetch(host),
  };
}

/** Calls a loaded typed script. */
export async function runTyped(
  module: TypedModule,
  { input, operationId }: { input: Json; operationId: string },
  host: Host,
): Promise<JobResult> {
  if (typeof module.run !== 'function') throw new Error('The script exports no function named "run".');
  const { value, issues } = (await module.inputSchema?.['~standard']?.validate(input)) ?? { value: input };
  if (issues) {
    const message = `The script refused its input: ${issues.map((issue) => issue.message).join('; ')}`;
    return { exitCode: 1, error: { code: 'INVALID_ARGUMENTS', message, remedy: 'Call it again with other input.' } };
  }
  const result = await module.run(value, createContext(host, operationId));
  return { exitCode: 0, value: JSON.parse(JSON.stringify(result) ?? 'null') as Json };
}

const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Text where that loses nothing, since it is shorter. */
function asOutput(content: string | Uint8Array): { text: string } | { base64: string } {
  if (typeof content === 'string') return { text: content };
  try {
    return { text: strictDecoder.decode(content) };
  } catch {
    return { base64: btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join('')) };
  }
}

/** Waits for the one job of this guest, does it with `work`, and reports how it ended. */
export function serveJob(
  channel: Channel<GuestMessage, HostMessage>,
  work: (job: Job, host: Host) => Promise<JobResult>,
): void {
  const ending = new AbortController();
  const waiting = new Map<number, (reply: { value?: Json; error?: ErrorInfo }) => void>();
  let lastId = 0;

  const host: Host = {
    signal: ending.signal,
    write: (content, stream) => channel.send({ type: 'output', stream, ...asOutput(content) }),
    request: (capability, input) =>
      new Promise((resolve, reject) => {
        waiting.set(++lastId, ({ value = null, error }) => {
          if (error) reject(Object.assign(new Error(error.message), error));
          else resolve(value);
        });
        channel.send({ type: 'request', id: lastId, capability, input });
      }),
  };

  async function start(job: Job): Promise<void> {
    const result = await work(job, host).catch((error: unknown) => ({ exitCode: 1, error: describeError(error) }));
    channel.send({ type: 'done', ...result });
  }

  channel.listen((message) => {
    if (message.type === 'start') void start(message.job);
    else if (message.type === 'abort') ending.abort();
    else {
      waiting.get(message.id)?.(message);
      waiting.delete(message.id);
    }
  });
}
