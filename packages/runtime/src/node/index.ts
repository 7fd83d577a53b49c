export { openCatalog, type OpenCatalogOptions } from './catalog.ts';
export { createRuntime, type NodeRuntime, type RuntimeOptions } from './create-runtime.ts';
export { openJournal } from './journal.ts';
export { openProject, type Config, type Project, type ProjectOptions } from './project.ts';
export type { RunSettings } from './settings.ts';
export type { McpServerSettings } from '../config/schema.ts';
export type { DiffOptions, RunDiff, RunPoint, UndoOptions, UndoResult } from './changes.ts';
export type { ForkOptions } from './fork.ts';
export type { FileChange } from '@skillhelm/sandbox-node/internal/checkpoints';
