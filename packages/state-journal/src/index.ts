export type { AgentEvent, ChildTotals, ClearedMessage, LiveEvent, RunEvent, RunEventBody, RunStart } from './events.ts';
export {
  createHostedRuns,
  type HostedContext,
  type HostedRuns,
  type HostedStart,
  type RunTicket,
} from './hosted-runs.ts';
export { createJournal, type Journal, type RunExport } from './journal.ts';
export { createMemories, type Memories } from './memories.ts';
export type { Interruption, OpenQuestion, Run, RunResult, RunStatus, RunSummary } from './run.ts';
export type { PatchOperation, StateDefinition } from './state/types.ts';
export { copyJournal, type CopyCounts } from './stores/copy.ts';
export { memoryStore } from './stores/memory.ts';
export type {
  StoreChange,
  Claim,
  JournalStore,
  KeyRange,
  LogAppend,
  RecordWrite,
  StoredRecord,
} from './stores/port.ts';
export type { WorkspacePlace } from './workspace-place.ts';
export type { RunFilter } from './listing.ts';
export type { Budget } from './events.ts';
