import type { Diagnostic, Files, Folder, Limits } from '@skillhelm/core';
import type { Contents } from '../contents.ts';
import type { InstallProgress, OfferedSkill, InstallSource } from '../types.ts';

/** A commit or a package, readable until it is closed. */
export interface Checkout {
  folder: Folder;
  resolved: string;
  /** Their paths in the folder's `files`, where there is nothing. */
  submodules?: string[];
  close?(): Promise<void>;
}

/** What only a machine with git, npm and other processes can do. `pinned` is an earlier `resolved`. */
export interface Host {
  git?(source: Extract<InstallSource, { type: 'git' }>, context: Context, pinned?: string): Promise<Checkout>;
  npm?(source: Extract<InstallSource, { type: 'npm' }>, context: Context, pinned?: string): Promise<Checkout>;
  /** Exchanges two paths in one step. Answers `false`, with nothing changed, where it cannot. */
  exchange?: (first: string, second: string) => Promise<boolean>;
  /** Files keep the execute bit that they were written with. */
  hasExecuteBits?: boolean;
  /** Runs `work` while nobody else changes the folder. */
  exclusive<Result>(dir: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result>;
}

/** What one operation of an installer works with. Both paths are absolute. */
export interface Context {
  files: Files;
  dir: string;
  cwd: string;
  limits: Limits;
  host: Host;
  fetch: typeof fetch;
  progress: (progress: InstallProgress) => void;
  signal?: AbortSignal;
}

export interface Offer extends OfferedSkill {
  /** Taken only when asked for by name. */
  hidden?: boolean;
  signer?: string;
  read(): Promise<Contents>;
}

export interface Offers {
  /** In order of precedence. Names may repeat. */
  offers: Offer[];
  diagnostics: Diagnostic[];
}

export interface OpenedSource extends Offers {
  source: InstallSource;
  resolved?: string;
}
