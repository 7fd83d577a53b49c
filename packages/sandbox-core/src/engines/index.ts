export { backgroundNotes } from './background.ts';
export { makeFolders, moveOnDisk, removeFromDisk } from './disk-trees.ts';
export { findOnDisk, kindOf, openFlags, type Disk, type DiskFolder, type DiskStats } from './disk.ts';
export type { Engine, EngineJob, EngineRequest, EngineResponse } from './job.ts';
export { addEntry, treeChanges, treeFile, type FileChange, type FileTree, type TreeEntry } from './tree.ts';
export { runPortableJob, type PortableGuest, type PortableJob } from './run-job.ts';
export { servingWheels } from '../wheels/channel.ts';
export { bytecodeFolder, declaredVariable, programsFolder } from '../wheels/places.ts';
export { parseFilename, pyodideAbi } from '../wheels/platform.ts';
