import type { ErrorInfo } from '@skillhelm/core';
import type { GuestMessage, HostMessage } from '@skillhelm/sandbox-core';
import type { FileChange } from '@skillhelm/sandbox-core/engines';

export const guestPaths = { workspace: '/workspace', home: '/home/guest', temporary: '/tmp' };

/** The files that a guest may ask the page to fetch. */
export const engineAssets = [
  'typescript.js',
  'inspect.js',
  'shell.js',
  'python.js',
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
] as const;

export type EngineAsset = (typeof engineAssets)[number];

/** Files that only the page reads: the hashes of Pyodide's builds, and the wheels that the app has bundled, by package. */
export const pyodideLock = 'pyodide-lock.json';
export const bundleList = 'wheels.json';

export const defaultIndex = 'https://pypi.org/simple/';

/** `pythonShell` is the shell with Python ready as well. */
export type EngineName = 'typescript' | 'shell' | 'python' | 'pythonShell';

export interface GuestFile {
  /** Absolute. */
  path: string;
  /** Absent for a folder. */
  bytes?: Uint8Array;
  executable: boolean;
  modifiedAt: number;
  /** It is protected, with all that it holds. */
  readOnly?: boolean;
}

export interface SkillModule {
  path: string;
  source: string;
}

/** The resources that a guest can request from the page, since it has no network and no files of its own. */
export interface HostResources {
  asset(name: EngineAsset): Blob;
  pythonSnapshot(): Blob;
  /** A file of the skill, for a typed script to import. */
  module(path: string): SkillModule;
  /** All of the session's files, for a command-line script. */
  files(): GuestFile[];
  /** Ends a command-line script's work. The paths are relative to the root. */
  save(changes: FileChange[]): void;
}

/** Work of the sandbox itself, not of a script. A guest that does such a task never gets a job. */
export type InternalTask = { name: 'pythonSnapshot' } | { name: 'inspect'; path: string; source: string };

export type ToGuest =
  | HostMessage
  /** Load this now, as the job will probably need it. */
  | { type: 'prepare'; engine: EngineName }
  | { type: 'limitMemory'; bytes: number }
  | { type: 'task'; task: InternalTask }
  | { type: 'supplied'; id: number; value?: unknown; error?: ErrorInfo };

export type FromGuest =
  | GuestMessage
  | { type: 'supply'; id: number; name: keyof HostResources; input: unknown }
  | { type: 'outOfMemory' }
  | { type: 'taskDone'; value?: unknown; error?: ErrorInfo };

/** To the frame. `start` comes with the port that the new worker will talk on. */
export type ToFrame = { type: 'start'; id: string; source: string } | { type: 'end'; id: string };

export type FromFrame = { type: 'ready' } | { type: 'failed'; id: string };
