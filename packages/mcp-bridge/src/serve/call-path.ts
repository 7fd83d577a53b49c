import type { Catalog } from '@skillhelm/catalog';
import type { Json, JsonObject, Tool, ToolResult } from '@skillhelm/core';
import type { AgentEvent, Journal, RunResult } from '@skillhelm/state-journal';

export type CallOutcome = RunResult & { result?: ToolResult };

export interface CallOptions {
  /** A question parks the run, and goes to the client as elicitation. */
  prompter: null;
  within?: string;
  continues?: string;
  owner?: string;
  context?: Json;
  settings?: JsonObject;
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => unknown;
}

/** What the server needs of a runtime, which has all of it. @stable */
export interface CallPath {
  readonly catalog: Catalog;
  readonly journal: Journal;
  /** @internal */
  readonly storedSettings?: JsonObject;
  readonly toolNames: Readonly<Record<'search' | 'activate' | 'askUser' | 'updateState' | 'readArtifact', string>>;
  tools(options?: { within?: string }): Promise<Tool[]>;
  callTool(name: string, input: Json, options: CallOptions): Promise<CallOutcome>;
  activate(name: string, options: CallOptions & { arguments?: string }): Promise<CallOutcome>;
  resume(runId: string, options: CallOptions & { answer?: Json; questionId?: string }): Promise<CallOutcome>;
}
