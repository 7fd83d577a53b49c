export { createTemporalRuns, temporalPlaceOf, type TemporalRuns, type TemporalRunsOptions } from './client.ts';
export type { WaitOptions } from './follow.ts';
export type { JournalledAgent, TemporalOptions, TemporalPlace } from './place.ts';
export type { Pacing } from './protocol.ts';
export { bundleWorkflow, startWorker, type RunWorker, type RunWorkerOptions } from './worker.ts';
