// One request to a provider.
import type { LanguageModelV4, LanguageModelV4CallOptions, LanguageModelV4StreamPart } from '@ai-sdk/provider';
import { isRecord, untilAborted } from '@skillhelm/core/internal';
import { modelError } from './errors.ts';

const longestTimerMs = 2 ** 31 - 1;
// Hidden thinking and a long argument show as nothing but pings for minutes. A hung server can send them for ever.
const patienceWithPings = 5;

/** For a model that cannot stream. */
async function* generateAtOnce(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
): AsyncGenerator<LanguageModelV4StreamPart> {
  const { content, finishReason, usage, warnings, providerMetadata } = await model.doGenerate(options);
  yield { type: 'stream-start', warnings };
  for (const [index, part] of content.entries()) {
    if (part.type === 'tool-call') yield part;
    if (part.type !== 'text' && part.type !== 'reasoning') continue;
    yield { type: `${part.type}-delta`, id: String(index), delta: part.text, providerMetadata: part.providerMetadata };
  }
  yield { type: 'finish', finishReason, usage, providerMetadata };
}

async function* streamParts(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
): AsyncGenerator<LanguageModelV4StreamPart> {
  let reader: ReadableStreamDefaultReader<LanguageModelV4StreamPart>;
  try {
    reader = (await model.doStream(options)).stream.getReader();
  } catch (error) {
    const cannotStream = error instanceof Error && /UnsupportedFunctionality|: not implemented/i.test(String(error));
    if (!cannotStream || !model.doGenerate) throw error;
    return yield* generateAtOnce(model, options);
  }
  // A reader, because Safari cannot iterate over a stream.
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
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
  onPart: (part: LanguageModelV4StreamPart) => void,
): Promise<void> {
  const connection = new AbortController();
  const abortSignal = AbortSignal.any([options.abortSignal, connection.signal]);
  let streaming = false;

  function watchdog(seconds: number): { restart(): void; stop(): void } {
    const message = `${id} added nothing to its reply for ${seconds} seconds.`;
    const stall = (): void => connection.abort(modelError('MODEL_STALLED', message, { retryable: streaming }));
    const start = (): ReturnType<typeof setTimeout> => setTimeout(stall, Math.min(seconds * 1000, longestTimerMs));
    let timer = start();
    const stop = (): void => clearTimeout(timer);
    function restart(): void {
      stop();
      timer = start();
    }
    return { restart, stop };
  }
  const [silence, pings] = [watchdog(silenceSeconds), watchdog(silenceSeconds * patienceWithPings)];

  async function read(): Promise<void> {
    // Pings come only as raw chunks.
    const parts = streamParts(languageModel as LanguageModelV4, { ...options, includeRawChunks: true, abortSignal });
    for await (const part of parts) {
      abortSignal.throwIfAborted();
      streaming = true;
      const sign = signOf(part);
      if (sign) silence.restart();
      if (sign === 'progress') pings.restart();
      onPart(part);
    }
  }

  try {
    // Not every provider heeds the signal, so the wait ends with it regardless.
    await untilAborted(read(), abortSignal);
  } finally {
    silence.stop();
    pings.stop();
    connection.abort();
  }
}
