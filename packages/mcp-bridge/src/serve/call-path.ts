import type { Catalog } from '@skillhelm/catalog';
import type { Json, JsonObject, Tool, ToolResult, Toolset, ToolsetOptions } from '@skillhelm/core';
import type { AgentEvent, Journal, RunResult } from '@skillhelm/state-journal';

export interface CallOutcome extends Pick<RunResult, 'runId' | 'status' | 'question' | 'error'> {
  /** Of a state run. */
  revision?: number;
  operation?: { reason: string };
  result?: ToolResult;
  notices?: string[];
}

/** The options of a call within a state run. */
export interface CallOptions {
  /** A question parks the run, and goes to the client as elicitation. */
  prompter: null;
  within?: string;
  owner?: string;
  context?: Json;
  settings?: JsonObject;
  onEvent?: (event: AgentEvent) => unknown;
}

/** The part of a runtime that the MCP server needs. */
export interface CallPath {
  readonly catalog: Catalog;
  readonly journal: Journal;
  /** JSON that each run records. */
  readonly settings?: object;
  readonly toolNames: Readonly<Record<'search' | 'activate' | 'askUser' | 'updateState' | 'readArtifact', string>>;
  openToolset(id?: string, options?: ToolsetOptions): Promise<Toolset>;
  tools(): Promise<Tool[]>;
  callTool(name: string, input: Json, options: CallOptions): Promise<CallOutcome>;
  resume(runId: string, options: CallOptions & { answer?: Json; questionId?: string }): Promise<CallOutcome>;
}
