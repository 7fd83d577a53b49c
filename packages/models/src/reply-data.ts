// The `providerData` of replies and calls. It is stored in the journal, so its shape only ever gains members.
import type { LanguageModelV4ReasoningPart, SharedV4ProviderOptions } from '@ai-sdk/provider';
import { isRecord, type Json, type Message } from '@skillhelm/core';
import type { MediaKind } from './settings.ts';

export type StoredPart =
  | LanguageModelV4ReasoningPart
  /** The next `length` characters of the message's text. */
  | { type: 'answer'; length: number; providerOptions?: SharedV4ProviderOptions }
  /** What the model said on the way, which the message's text leaves out. */
  | { type: 'text'; text: string; providerOptions?: SharedV4ProviderOptions }
  /** The message's next call. */
  | { type: 'call' };

/** What the provider refused before it gave a reply. Later requests leave it out too, in whichever process. */
export interface Refusals {
  /** The signatures of all earlier replies. */
  signatures?: true;
  kinds?: MediaKind[];
  /** The provider's reason, by the file's id. */
  files?: Record<string, string>;
}

export interface ReplyData {
  /** Signatures hold for the model that made them, and a run may be resumed on another. */
  model: string;
  /** In the order of the reply. */
  parts?: StoredPart[];
  /** For the message as a whole. */
  options?: SharedV4ProviderOptions;
  /** The digest of the request that the reply's thinking is bound to. */
  prefix?: string;
  refused?: Refusals;
  /** Replies without `parts` have these two. */
  reasoning?: LanguageModelV4ReasoningPart[];
  textOptions?: SharedV4ProviderOptions;
}

export interface CallData {
  model: string;
  options: SharedV4ProviderOptions;
}

/** Drops the `undefined` members that provider metadata may have. */
export const asJson = (data: ReplyData | CallData): Json => JSON.parse(JSON.stringify(data)) as Json;

export function dataFrom<Data>(model: string, data: Json | undefined): Data | undefined {
  return isRecord(data) && data.model === model ? (data as Data) : undefined;
}

export function replyDataOf(model: string, message: Message): ReplyData | undefined {
  return message.role === 'assistant' ? dataFrom(model, message.providerData) : undefined;
}

export function addRefusals(earlier: Refusals, later: Refusals = {}): Refusals {
  const kinds = [...(earlier.kinds ?? []), ...(later.kinds ?? [])];
  const files = (earlier.files ?? later.files) && { ...earlier.files, ...later.files };
  return { signatures: earlier.signatures ?? later.signatures, kinds: kinds.length > 0 ? kinds : undefined, files };
}
