import type { Artifact, Content } from '@skillhelm/core';

/** Gives text, or with `'bytes'` the bytes. */
export interface ReadFile {
  (path: string): Promise<string>;
  (path: string, as: 'bytes'): Promise<Uint8Array>;
}

/** The second argument of a typed script's `run`. The host serves each call, and may refuse it. */
export interface ScriptContext {
  /** The same each time that this call runs, so it serves as an idempotency key. */
  operationId: string;
  signal: AbortSignal;
  /** Reads from the skill's `references` folder. */
  readReference: ReadFile;
  /** Reads from the skill's `assets` folder. */
  readAsset: ReadFile;
  /** Reads from the workspace. */
  readFile: ReadFile;
  /** Writes to the workspace. */
  writeFile(path: string, content: Content): Promise<void>;
  /** Stores a file with the call's result. */
  writeArtifact(name: string, content: Content, options?: { mimeType?: string }): Promise<Artifact>;
  /** Asks the person. With nobody there the script starts again after the answer, so ask before acting. */
  confirm(message: string): Promise<boolean>;
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
}
