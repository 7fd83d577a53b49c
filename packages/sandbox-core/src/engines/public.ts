// What a caller of the engines needs: their jobs and their files.
export type { Disk, DiskFolder, DiskStats } from './disk.ts';
export type { Engine, EngineJob, EngineRequest, EngineResponse } from './job.ts';
export {
  addEntry,
  treeChanges,
  treeFile,
  type FileChange,
  type FileTree,
  type TreeEntry,
  type TreeFile,
} from './tree.ts';
