import type {
  LanguageModelV2,
  LanguageModelV3,
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4FunctionTool,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { defaultLimits, SkillhelmError, type JsonSchema, type Model, type ToolDefinition } from '@skillhelm/core';
import { isRecord, untilAborted } from '@skillhelm/core/internal';
import { describeFailure, modelError } from './errors.ts';
import { toPrompt } from './prompt.ts';
import { createReplyBuilder } from './reply.ts';
import { holdBackCalls, withWrittenCalls } from './written-calls.ts';

/**
 * A language model of AI SDK 5 or later. Loosely typed, so that it need not come from our copy of the SDK's types.
 * @stable
 */
export interface LanguageModel {
  readonly specificationVersion: (LanguageModelV2 | LanguageModelV3 | LanguageModelV4)['specificationVersion'];
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

/** @stable */
export type ModelSettings = Pick<
  LanguageModelV4CallOptions,
  'maxOutputTokens' | 'temperature' | 'topP' | 'seed' | 'reasoning' | 'providerOptions'
>;

/** @stable */
export interface LanguageModelOptions {
  /** By default, the model's own provider and id. */
  id?: string;
  settings?: ModelSettings;
  /** How long the provider may send nothing. By default, the limit `modelSilenceSeconds`. */
  silenceSeconds?: number;
  /** Kept out of errors, should the server repeat it. Keys of well-known shapes are kept out anyway. */
  apiKey?: string;
  /** Named in the remedy for a refused key. */
  keyVariable?: string;
}

const longestTimerMs = 2 ** 31 - 1;

/**
 * llama.cpp turns schemas into a grammar, and refuses the whole request over a pattern that is not anchored at both ends.
 * The loop checks arguments against the full schema anyway.
 */
function withoutOpenPatterns(schema: JsonSchema): JsonSchema {
  const keep = (key: string, value: unknown): unknown =>
    key === 'pattern' && typeof value === 'string' && !/^\^.*\$$/s.test(value) ? undefined : value;
  return JSON.parse(JSON.stringify(schema, keep)) as JsonSchema;
}

function toFunctionTool(model: LanguageModel, tool: ToolDefinition): LanguageModelV4FunctionTool {
  const { name, description, inputSchema } = tool;
  // OpenAI's Responses API is strict unless told not to be, and then requires every optional argument.
  return {
    type: 'function',
    name,
    description,
    inputSchema: model.provider.endsWith('.chat') ? withoutOpenPatterns(inputSchema) : inputSchema,
    ...(model.provider.endsWith('.responses') && { strict: false }),
  };
}

/** For a model that cannot stream. */
async function* generateAtOnce(
  model: LanguageModelV4,
  options: LanguageModelV4CallOptions,
): AsyncGenerator<LanguageModelV4StreamPart> {
  const { content, finishReason, usage } = await model.doGenerate(options);
  for (const [index, part] of content.entries()) {
    if (part.type === 'tool-call') yield part;
    if (part.type !== 'text' && part.type !== 'reasoning') continue;
    yield { type: `${part.type}-delta`, id: String(index), delta: part.text, providerMetadata: part.providerMetadata };
  }
  yield { type: 'finish', finishReason, usage };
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
    if (!cannotStream) throw error;
    return yield* generateAtOnce(model, options);
  }
  // A reader, because Safari cannot iterate over a stream.
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

/**
 * Puts an AI SDK language model behind the `Model` port. It makes one request for each reply: the loop retries.
 * @stable
 */
export function fromLanguageModel(languageModel: LanguageModel, options: LanguageModelOptions = {}): Model {
  const { settings, silenceSeconds = defaultLimits.modelSilenceSeconds, apiKey, keyVariable } = options;
  const id = options.id ?? `${languageModel.provider.split('.')[0]}/${languageModel.modelId}`;
  let hasAnswered = false;

  return {
    id,
    async reply(request) {
      request.signal.throwIfAborted();
      const connection = new AbortController();
      const signal = AbortSignal.any([request.signal, connection.signal]);
      const shown = holdBackCalls((text) => request.onText(text));
      const reply = createReplyBuilder(id, (text) => shown.write(text));
      let streaming = false;
      let silence: ReturnType<typeof setTimeout> | undefined;

      function expectMore(): void {
        const message = `${id} sent nothing for ${silenceSeconds} seconds.`;
        const stall = (): void => connection.abort(modelError('MODEL_STALLED', message, { retryable: streaming }));
        clearTimeout(silence);
        silence = setTimeout(stall, Math.min(silenceSeconds * 1000, longestTimerMs));
      }

      async function read(): Promise<void> {
        expectMore();
        const parts = streamParts(languageModel as LanguageModelV4, {
          ...settings,
          prompt: toPrompt(id, request),
          ...(request.tools.length > 0 && { tools: request.tools.map((tool) => toFunctionTool(languageModel, tool)) }),
          // Events that the provider would drop, such as pings, still show that the server is alive.
          includeRawChunks: true,
          abortSignal: signal,
        });
        for await (const part of parts) {
          signal.throwIfAborted();
          streaming = true;
          expectMore();
          reply.add(part);
        }
      }

      try {
        // Not every provider heeds the signal, so the wait ends with it regardless.
        await untilAborted(read(), signal);
        hasAnswered = true;
        const whole = withWrittenCalls(reply.finish(), request.tools);
        shown.finish(whole.text ?? '');
        return whole;
      } catch (error) {
        request.signal.throwIfAborted();
        throw describeFailure(error, { model: id, hasAnswered, streaming, apiKey, keyVariable });
      } finally {
        clearTimeout(silence);
        connection.abort();
      }
    },
  };
}

/** Takes a `Model` as it is, and adapts an AI SDK language model. */
export function toModel(model: Model | LanguageModel, options?: LanguageModelOptions): Model {
  const given: Record<string, unknown> = isRecord(model) ? model : {};
  if (typeof given.reply === 'function') return model as Model;
  if (typeof given.doStream === 'function' && given.specificationVersion !== 'v1') {
    return fromLanguageModel(model as LanguageModel, options);
  }
  throw new SkillhelmError(
    'INVALID_OPTION',
    'The model is neither a Model nor a language model of AI SDK 5 or later.',
    {
      remedy: "Pass what a provider returns, such as openai('gpt-5'), and not the provider itself.",
    },
  );
}
