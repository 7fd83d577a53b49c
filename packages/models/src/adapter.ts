import { host } from '#host';
import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import {
  defaultLimits,
  untilAborted,
  type JsonSchema,
  type Model,
  type ModelReply,
  type ModelRequest,
  type SkillhelmError,
  type ToolDefinition,
  type Usage,
} from '@skillhelm/core';
import { dialectOf } from './dialect.ts';
import { describeFailure, hideKeys } from './errors.ts';
import type { PriceListEntry, Seller } from './host/port.ts';
import type { LanguageModel, LanguageModelOptions } from './language-model.ts';
import { selectMedia, type Selection } from './media/select.ts';
import { toPrompt } from './prompt.ts';
import { recoveryFrom } from './recovery.ts';
import { addRefusals, asJson, replyDataOf, type Refusals } from './reply-data.ts';
import { createReplyBuilder } from './reply.ts';
import type { ModelFacts } from './settings.ts';
import { readStream } from './stream.ts';
import { costAt } from './usage.ts';
import { holdBackCalls, withWrittenCalls } from './written-calls.ts';

export interface AdapterOptions extends LanguageModelOptions {
  id: string;
  /** Whose prices apply. By default, those of the model's provider. */
  seller?: Seller;
  /** What the server says of the model. It never rejects. */
  askServer?(): Promise<ModelFacts | undefined>;
}

interface Failure {
  error: SkillhelmError;
  /** Whether a part of the reply was passed on. */
  hasSpoken: boolean;
}

/** The price list's names, where they are not the AI SDK's. */
const sellers: Record<string, string> = { 'amazon-bedrock': 'aws', googleVertex: 'google', xai: 'x-ai' };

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

/** Hosted models set aside their longest reply, of up to 128,000 tokens, whatever the reply turns out to be. */
function roomForRequest(window: number, maxOutputTokens = 0): number {
  const usual = Math.min(128_000, window / (window > 100_000 ? 3 : 4));
  return Math.floor(window - Math.max(usual, Math.min(maxOutputTokens, window / 2)));
}

export function createAdapter(languageModel: LanguageModel, options: AdapterOptions): Required<Model> {
  const { id, silenceSeconds = defaultLimits.modelSilenceSeconds, apiKey, keyVariable } = options;
  const { models, ...settings } = options.settings ?? {};
  const own = models?.[id] ?? {};
  const dialect = dialectOf(languageModel);
  const maker = languageModel.provider.split('.')[0] ?? '';
  let listing: Promise<PriceListEntry | undefined> | undefined;
  let hasAnswered = false;

  function listed(): Promise<PriceListEntry | undefined> {
    const seller = options.seller ?? { id: sellers[maker] ?? maker };
    // A reply is worth more than its price.
    return (listing ??= host.lookUp(languageModel.modelId, seller).catch(() => undefined));
  }

  async function withCost(usage: Usage): Promise<Usage> {
    // A server that counts nothing has not worked for free.
    if (usage.inputTokens === 0) return usage;
    const cost = own.prices ? costAt(own.prices, usage) : (usage.cost ?? (await listed())?.costOf(usage));
    return cost === undefined ? usage : { ...usage, cost };
  }

  async function knownRefusals({ messages }: ModelRequest): Promise<Refusals> {
    const taken = own.media ?? (await options.askServer?.())?.media;
    let known: Refusals = { kinds: taken && (['image', 'pdf'] as const).filter((kind) => !taken.includes(kind)) };
    for (const message of messages) {
      const refused = replyDataOf(id, message)?.refused;
      if (refused) known = addRefusals(known, refused);
    }
    return known;
  }

  async function ask(request: ModelRequest, media: Selection, refused?: Refusals): Promise<ModelReply | Failure> {
    const { prompt, prefix } = await toPrompt(request, { model: id, dialect, media, unsigned: refused?.signatures });
    const tools = request.tools.map((tool) => toFunctionTool(languageModel, tool));
    const shown = holdBackCalls((text) => request.onText(text));
    const builder = createReplyBuilder(id, {
      onText: (text) => shown.write(text),
      onReasoning: (text) => request.onReasoning?.(text),
      onWarning: (text) => request.onWarning?.(hideKeys(text, apiKey)),
    });
    let streaming = false;
    let hasSpoken = false;
    try {
      const call = { ...settings, prompt, ...(tools.length > 0 && { tools }), abortSignal: request.signal };
      await readStream({ id, languageModel, silenceSeconds }, call, (part) => {
        streaming = true;
        hasSpoken ||= 'delta' in part;
        builder.add(part);
      });
      hasAnswered = true;
      const { reply, data } = builder.finish();
      const whole = withWrittenCalls(reply, request.tools);
      shown.finish(whole.text ?? '');
      const hasData = data.parts ?? data.options ?? refused;
      const stored = hasData && { providerData: asJson({ ...data, prefix, refused }) };
      return { ...whole, usage: await withCost(reply.usage), ...stored };
    } catch (error) {
      request.signal.throwIfAborted();
      return { error: describeFailure(error, { model: id, hasAnswered, streaming, apiKey, keyVariable }), hasSpoken };
    }
  }

  return {
    id,
    async contextTokens() {
      const served = await options.askServer?.();
      // A server cuts at its own size, whatever the user believes.
      const sizes = [own.contextWindow, served?.contextWindow].filter((size) => size !== undefined);
      const window = sizes.length > 0 ? Math.min(...sizes) : (await listed())?.contextWindow;
      return window ? roomForRequest(window, settings.maxOutputTokens) : undefined;
    },
    async reply(request) {
      request.signal.throwIfAborted();
      const known = await untilAborted(knownRefusals(request), request.signal);
      const warnings: string[] = [];
      let refused: Refusals | undefined;
      for (;;) {
        const media = await selectMedia(request, dialect, addRefusals(known, refused));
        const outcome = await ask(request, media, refused);
        if (!('error' in outcome)) {
          // Only the reply shows that what was left out was the cause.
          for (const warning of warnings) request.onWarning?.(`${id} ${warning}`);
          return outcome;
        }
        const recovery = !outcome.hasSpoken && recoveryFrom(outcome.error, request.messages, media, refused ?? {});
        if (!recovery) throw outcome.error;
        refused = addRefusals(refused ?? {}, recovery.refused);
        warnings.push(recovery.warning);
      }
    },
  };
}
