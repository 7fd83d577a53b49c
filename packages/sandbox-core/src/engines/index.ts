// What a caller of the engines needs: their jobs and their files.
export { servingWheels } from '../wheels/channel.ts';
export { bytecodeFolder, declaredVariable, programsFolder } from '../wheels/places.ts';
export type { ListedWheel, WheelSource, WheelSources } from '../wheels/source.ts';
export { backgroundNotes } from './background.ts';
export { findOnDisk, openFlags, type Disk, type DiskFolder, type DiskStats } from './disk.ts';
export type { Engine, EngineJob, EngineRequest, EngineResponse } from './job.ts';
export { runPortableJob, type PortableGuest, type PortableJob } from './run-job.ts';
export {
  addEntry,
  treeChanges,
  treeFile,
  type FileChange,
  type FileTree,
  type TreeEntry,
  type TreeFile,
} from './tree.ts';
