export * from '@skillhelm/core';
export * from '@skillhelm/runtime';
export type { Agent, CallOptions, Hooks, Listener, MessageOptions, ResumeOptions } from '@skillhelm/agent-loop';
export { openTelemetryListener } from '@skillhelm/agent-loop/telemetry';
export { bundleSource, catalogTools, createCatalog, folderSource, memorySource, siteSource } from '@skillhelm/catalog';
export type { Catalog, SearchResult } from '@skillhelm/catalog';
export { fromLanguageModel, type LanguageModel } from '@skillhelm/models';
export type { Sandbox, ScriptContext } from '@skillhelm/sandbox-core';
export { copyJournal, createHostedRuns, createJournal, createMemories, memoryStore } from '@skillhelm/state-journal';
export type {
  Journal,
  JournalStore,
  PatchOperation,
  Run,
  RunEvent,
  RunResult,
  RunStatus,
  RunSummary,
  StateDefinition,
} from '@skillhelm/state-journal';
