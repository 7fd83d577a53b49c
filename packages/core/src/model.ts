import type { Json, JsonSchema } from './json.ts';

/** @stable */
export interface ToolCall {
  id: string;
  name: string;
  /** Arguments that were not valid JSON stay a string. */
  input: Json;
  /** What the provider wants back unchanged with this call, such as a thought signature. */
  providerData?: Json;
}

/** @stable */
export type Message =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; toolCalls: readonly ToolCall[]; providerData?: Json }
  | { role: 'tool'; callId: string; name: string; text: string; failed: boolean };

/** @stable */
export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: JsonSchema;
}

/** @stable */
export interface ModelRequest {
  instructions: string;
  /** Valid until the reply: copy it to keep it. */
  messages: readonly Message[];
  tools: readonly ToolDefinition[];
  /** The run's validated state, if it has one. The messages hold it too; this is for models that are functions. */
  state?: Json;
  signal: AbortSignal;
  /** Takes each piece of the reply's text as it arrives. */
  onText(text: string): void;
}

/** @stable */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** @stable */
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

/** @stable */
export interface Model {
  /** `PROVIDER/ID`, for the trace. */
  id: string;
  /**
   * Throws a `SkillhelmError` that holds no key. The loop tries again when its `details.retryable` is true,
   * after `details.retryAfterMs` if that is given, and compacts harder on the code `MODEL_CONTEXT_FULL`.
   * When `signal` aborts, it rejects with the signal's reason.
   */
  reply(request: ModelRequest): Promise<ModelReply>;
}
