// For Skillhelm's own packages. No part of the API: any release may change it.
export { deepestEvent } from './as-stored.ts';
export { startRun, applyEvent } from './reducer.ts';
export { artifactIfStored, checkClaimant, checkRunId, checkTopLevel, newRunId, type ClaimOptions } from './journal.ts';
export { artifactKey, fromEntry, runLog } from './layout.ts';
export { cancelRun, interruptedOperation, reconcile, recoverInterruptedCalls, settleUnknownCall } from './outcomes.ts';
export { unknownOperation, hasEnded, toRunResult, type Child, type PendingCall } from './run.ts';
export { checkPatch, unmetCompletion, parseStateDefinition, stateFileName } from './state/definition.ts';
export { patchSchema } from './state/patch.ts';
export { charactersPerToken, clearMessage, messageLength, requestText, resultText } from './transcript.ts';
export { addUsage, totalTokens } from './usage.ts';
export { checkArtifact, type RunWriter, type RunBlobs } from './writer.ts';
export { workspacePlace } from './workspace-place.ts';
export { eraseMemoriesOf } from './memories.ts';
