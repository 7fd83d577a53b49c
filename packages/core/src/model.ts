import type { Json, JsonSchema } from './json.ts';
import type { Artifact } from './results.ts';

export interface ToolCall {
  id: string;
  name: string;
  /** Arguments that were not valid JSON stay a string. */
  input: Json;
  /** What the provider wants back unchanged with this call, such as a thought signature. */
  providerData?: Json;
}

/** One message of the transcript. `media` are images and PDFs for the model; `ModelRequest.readMedia` gives their bytes. */
export type Message =
  | { role: 'user'; text: string; media?: readonly Artifact[] }
  | { role: 'assistant'; text: string; toolCalls: readonly ToolCall[]; providerData?: Json }
  | { role: 'tool'; callId: string; name: string; text: string; failed: boolean; media?: readonly Artifact[] };

export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

export interface ModelRequest {
  /** `summary`: the loop is compacting, and wants text that stands for the earlier messages. It is no step of the run. */
  purpose?: 'summary';
  instructions: string;
  /** Valid until the reply: copy it to keep it. */
  messages: readonly Message[];
  tools: readonly ToolDefinition[];
  /** The run's validated state, if it has one. The messages hold it too; this is for models that are functions. */
  state?: Json;
  signal: AbortSignal;
  /** Takes each piece of the reply's text as it arrives. */
  onText(text: string): void;
  /** The same for its reasoning, and for what it says on the way that is no part of its answer. */
  onReasoning?(text: string): void;
  /** Takes what the user should know, such as a setting that the provider ignores. */
  onWarning?(text: string): void;
  /** Present whenever a message holds media. */
  readMedia?(media: Artifact): Promise<Uint8Array>;
}

export interface Usage {
  /** All of the input, cached or not. */
  inputTokens: number;
  /** All of the output, with the reasoning. */
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteTokens?: number;
  reasoningTokens?: number;
  /** In US dollars. Absent where a price is unknown, and in a sum of which any part is. */
  cost?: number;
}

export interface ModelReply {
  text?: string;
  /** The loop gives an id to a call that has none, or one that was used before. */
  toolCalls?: readonly (Omit<ToolCall, 'id'> & { id?: string })[];
  usage?: Usage;
  /** The token limit ended the reply, so its tool calls may be incomplete. */
  truncated?: boolean;
  /** What the provider wants back unchanged with this message, such as signed reasoning. */
  providerData?: Json;
}

export interface Model {
  /** `PROVIDER/ID`, for the trace. */
  id: string;
  /** How many tokens a request may hold, with room left for the reply. `undefined` where that is unknown. It never rejects. */
  contextTokens?(): Promise<number | undefined>;
  /**
   * Throws a `SkillhelmError` that holds no key. The loop tries again when its `details.retryable` is true,
   * after `details.retryAfterMs` if that is given, and compacts harder on the code `MODEL_CONTEXT_FULL`.
   * When `signal` aborts, it rejects with the signal's reason.
   */
  reply(request: ModelRequest): Promise<ModelReply>;
}
