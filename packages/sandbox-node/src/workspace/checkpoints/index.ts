// For Skillhelm's own packages. No part of the API: any release may change it.
export { writeTree } from './copy.ts';
export { diffFrom } from './diff.ts';
export { openDiskStore } from './disk-store.ts';
export { indexAfter, treeBefore, undoneState, undoState } from './history.ts';
export { openJournalStore, type PersistedStore } from './journal-store.ts';
export { openRecorder, type Recorder } from './recorder.ts';
export { readContent, storedTree } from './store.ts';
export { undoFrom } from './undo.ts';
