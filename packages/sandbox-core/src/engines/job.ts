import type { WheelSources } from '../wheels/source.ts';
import type { Disk } from './disk.ts';
import type { FileTree } from './tree.ts';

export interface EngineRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: Uint8Array;
}

export interface EngineResponse {
  url: string;
  status: number;
  statusText: string;
  headers: Record<string, string>;
  body: Uint8Array;
}

/** One run of an interpreter. */
export interface EngineJob {
  /** What follows `python3` or `bash` on a command line: usually a script's path and its arguments. */
  args: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  stdin: Uint8Array;
  /** Called when the script reads `stdin`. */
  onInput?(this: void): void;
  /** Holds the script's changes when the run ends. */
  files: FileTree;
  /** Real folders, which the script works in as it goes. With it, `files` holds only the engine's own. */
  disk?: Disk;
  /** Folders in which nothing can be changed. */
  readOnly: readonly string[];
  onOutput(this: void, bytes: Uint8Array, stream: 'stdout' | 'stderr'): void;
  /** Sends the requests of `curl` and of Python's `http.client`. Without it they fail. */
  fetch?(this: void, request: EngineRequest): Promise<EngineResponse>;
  /** Where `pip` gets packages. */
  wheels?: WheelSources;
  /** Hears a shell's working folder and exported variables as it ends. Nested shells report too, so the last counts. */
  onExit?(this: void, state: Pick<EngineJob, 'cwd' | 'env'>): void;
}

/** Runs a job, and resolves to its exit code. */
export type Engine = (job: EngineJob) => Promise<number>;
