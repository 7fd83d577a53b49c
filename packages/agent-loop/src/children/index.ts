export { raiseBlocks } from './blocked.ts';
export { continueChild, requestChild, startChild } from './call.ts';
export { withOpenDescendants } from './claims.ts';
export { withWriteLock } from './write-lock.ts';
