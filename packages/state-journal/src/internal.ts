// What the loop shares with the journal. It is no part of the public API, and may change in any release.
export { approvalKey } from './fold.ts';
export { cancelRun, reconcile, recoverInterruptedCalls, settleUnknownCall } from './outcomes.ts';
export { unknownOperation } from './run.ts';
export { checkPatch, unmetCompletion } from './state/definition.ts';
export { messageLength, resultText } from './transcript.ts';
export { artifactKey } from './layout.ts';
export { checkRunId } from './journal.ts';
export { checkArtifact } from './writer.ts';
