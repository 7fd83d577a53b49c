import type { Diagnostic, Files, Folder, Limits } from '@skillhelm/core';
import type { Contents } from '../contents.ts';
import type { Spool } from '../spool.ts';
import type { GitSource, InstallProgress, OfferedSkill, InstallSource } from '../types.ts';

export interface SkippedSubmodule {
  /** In the checkout's `files`, where it is an empty folder. */
  path: string;
  reason: string;
}

/** A commit or a package, readable until it is closed. */
export interface Checkout {
  folder: Folder;
  resolved: string;
  /** Grows as the folder is read, since a submodule is fetched when it is first looked into. */
  skipped?: readonly SkippedSubmodule[];
  close?(): Promise<void>;
}

/** The installer's operations that need git, npm or other processes. `pinned` is an earlier `resolved`. */
export interface Host {
  git?(source: GitSource, context: Context, pinned?: string): Promise<Checkout>;
  gitRefs?(source: GitSource, context: Context): Promise<Set<string>>;
  npm?(source: Extract<InstallSource, { type: 'npm' }>, context: Context, pinned?: string): Promise<Checkout>;
  /** Exchanges two paths in one step. Answers `false`, with nothing changed, where it cannot. */
  exchange?: (first: string, second: string) => Promise<boolean>;
  /** Makes the spool of one operation. By default everything waits in memory. */
  spool?: () => Spool;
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
  spool: Spool;
  /** Addresses that hold the credentials of locked sources. */
  sources?: readonly string[];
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
