export { continueChild, requestChild, startChild } from './call.ts';
export { withOpenDescendants } from './claims.ts';
export { inTurnToWrite } from './write-turns.ts';
