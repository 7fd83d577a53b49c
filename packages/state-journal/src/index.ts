export type { AgentEvent, ChildTotals, ClearedMessage, LiveEvent, RunEvent, RunEventBody, RunStart } from './events.ts';
export { artifactKey, runLog } from './layout.ts';
export { applyEvent, startRun } from './reducer.ts';
export {
  createHostedRuns,
  type HostedContext,
  type HostedRuns,
  type HostedStart,
  type RunTicket,
} from './hosted-runs.ts';
export {
  artifactIfStored,
  checkRunId,
  checkTopLevel,
  createJournal,
  newRunId,
  type ClaimOptions,
  type DeleteOptions,
  type Journal,
  type RunExport,
} from './journal.ts';
export { createMemories, type Memories } from './memories.ts';
export { cancelRun, interruptedOperation, reconcile, recoverInterruptedCalls, settleUnknownCall } from './outcomes.ts';
export {
  hasEnded,
  toRunResult,
  unknownOperation,
  type Child,
  type Interruption,
  type OpenQuestion,
  type PendingCall,
  type Run,
  type RunResult,
  type RunStatus,
  type RunSummary,
} from './run.ts';
export { checkPatch, parseStateDefinition, stateFileName, unmetCompletion } from './state/definition.ts';
export { patchSchema } from './state/patch.ts';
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
export { charactersPerToken, resultText } from './transcript.ts';
export { addUsage } from './usage.ts';
export { workspacePlace, type WorkspacePlace } from './workspace-place.ts';
export type { RunFilter } from './listing.ts';
export type { Budget } from './events.ts';
export { checkArtifact, type RunWriter } from './writer.ts';
