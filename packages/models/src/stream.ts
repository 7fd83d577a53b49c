// One request to a provider.
import type { LanguageModelV4, LanguageModelV4CallOptions, LanguageModelV4StreamPart } from '@ai-sdk/provider';
import { isRecord } from '@skillhelm/core';
import { modelError } from './errors.ts';

type OnPart = (part: LanguageModelV4StreamPart) => void;

const longestTimerMs = 2 ** 31 - 1;
// Hidden thinking and a long argument show as nothing but pings for minutes. A hung server can send them for ever.
const patienceWithPings = 5;

/** For a model that cannot stream. */
async function generateAtOnce(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
  onPart: OnPart,
): Promise<void> {
  const { content, finishReason, usage, warnings, providerMetadata } = await model.doGenerate(options);
  onPart({ type: 'stream-start', warnings });
  for (const [index, part] of content.entries()) {
    if (part.type === 'tool-call') onPart(part);
    if (part.type !== 'text' && part.type !== 'reasoning') continue;
    onPart({
      type: `${part.type}-delta`,
      id: String(index),
      delta: part.text,
      providerMetadata: part.providerMetadata,
    });
  }
  onPart({ type: 'finish', finishReason, usage, providerMetadata });
}

async function streamParts(model: LanguageModelV4, options: LanguageModelV4CallOptions, onPart: OnPart): Promise<void> {
  let reader: ReadableStreamDefaultReader<LanguageModelV4StreamPart>;
  try {
    reader = (await model.doStream(options)).stream.getReader();
  } catch (error) {
    const cannotStream = error instanceof Error && /UnsupportedFunctionality|: not implemented/i.test(String(error));
    if (!cannotStream || !model.doGenerate) throw error;
    return generateAtOnce(model, options, onPart);
  }
  // A reader, because Safari cannot iterate over a stream.
  for (let next = await reader.read(); !next.done; next = await reader.read()) onPart(next.value);
}

function signOf(part: LanguageModelV4StreamPart): 'progress' | 'ping' | undefined {
  if (part.type === 'raw') {
    return isRecord(part.rawValue) && ['ping', 'keepalive'].includes(part.rawValue.type as string) ? 'ping' : undefined;
  }
  if ('delta' in part && part.delta === '') return part.type === 'reasoning-delta' ? 'ping' : undefined;
  return 'progress';
}

/** Passes each part on, and fails when the reply makes no progress for `silenceSeconds`. */
export async function readStream(
  { id, languageModel, silenceSeconds }: { id: string; languageModel: unknown; silenceSeconds: number },
  options: LanguageModelV4CallOptions & { abortSignal: AbortSignal },
  onPart: OnPart,
): Promise<void> {
  const connection = new AbortController();
  // Not every provider heeds the signal, so the wait ends regardless.
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let streaming = false;
  let lastSign = performance.now();
  let lastProgress = lastSign;

  function fail(error: unknown): void {
    reject(error);
    connection.abort(error);
  }
  const followCaller = (): void => fail(options.abortSignal.reason);

  /** One timer that looks at the times, which costs less than a new timer for each part. */
  function watch(): void {
    const silentAt = lastSign + silenceSeconds * 1000;
    const hungAt = lastProgress + silenceSeconds * patienceWithPings * 1000;
    const leftMs = Math.min(silentAt, hungAt) - performance.now();
    if (leftMs > 0) return void (timer = setTimeout(watch, Math.min(leftMs, longestTimerMs)));
    const seconds = silenceSeconds * (silentAt <= hungAt ? 1 : patienceWithPings);
    fail(
      modelError('MODEL_STALLED', `${id} added nothing to its reply for ${seconds} seconds.`, { retryable: streaming }),
    );
  }

  function take(part: LanguageModelV4StreamPart): void {
    connection.signal.throwIfAborted();
    streaming = true;
    const sign = signOf(part);
    if (sign) lastSign = performance.now();
    if (sign === 'progress') lastProgress = lastSign;
    onPart(part);
  }

  options.abortSignal.throwIfAborted();
  options.abortSignal.addEventListener('abort', followCaller);
  watch();
  // Pings come only as raw chunks.
  const call = { ...options, includeRawChunks: true, abortSignal: connection.signal };
  streamParts(languageModel as LanguageModelV4, call, take).then(resolve, fail);
  try {
    await ended;
  } finally {
    clearTimeout(timer);
    options.abortSignal.removeEventListener('abort', followCaller);
  }
}
