import type { Diagnostic, Files, Limits, OpenedSkill } from '@skillhelm/core';

/** Where skills come from, as the lock file records it. */
export type InstallSource =
  /** A folder, an archive or a `SKILL.md`. */
  | { type: 'path'; path: string }
  /** An archive, a `SKILL.md`, or a site with a well-known index. With `needsCredentials`, `url` lacks its token. */
  | { type: 'url'; url: string; needsCredentials?: true }
  | { type: 'git'; url: string; ref?: string; folder?: string }
  | { type: 'npm'; package: string; range?: string }
  /** Handed over in memory, so it cannot be fetched again. */
  | { type: 'bytes'; name?: string };

export type GitSource = Extract<InstallSource, { type: 'git' }>;

export type SourceInput = string | URL | Blob | ArrayBuffer | Uint8Array;

/** What a skill consists of, as lock files and packs both record it. */
export interface SkillManifest {
  name: string;
  digest: string;
  /** The digest of each file, by its path. */
  files: Record<string, string>;
  executables: string[];
}

export interface LockedSkill extends SkillManifest {
  source: InstallSource;
  /** The commit, or the package's version. */
  resolved?: string;
  /** The skill's folder within the source. */
  path: string;
  /** The name that it has at the source, if it was installed under an alias. */
  aliasOf?: string;
  /** The public key that signed its pack. */
  signer?: string;
}

/** A skill that is about to be installed. Its folder is a read-only copy of exactly what will be written. */
export interface StagedSkill extends OpenedSkill {
  locked: LockedSkill;
  /** Of all its files. */
  size: number;
  /** From reading it, then from the checks that have run so far. */
  diagnostics: readonly Diagnostic[];
}

/** Runs before anything is written. A diagnostic of severity `error`, or a throw, stops the whole install. */
export type InstallCheck = (skill: StagedSkill) => readonly Diagnostic[] | Promise<readonly Diagnostic[]>;

export interface SignaturePolicy {
  /** Each as `ed25519:` and the key in base64. */
  trustedKeys?: readonly string[];
  /** For whatever no trusted key has signed. The default is `warn` where there are trusted keys, else `allow`. */
  unsigned?: 'allow' | 'warn' | 'deny';
}

export interface InstallProgress {
  stage: 'fetch' | 'check' | 'write';
  /** A source or a skill. */
  subject: string;
  /** In bytes while fetching, else in skills. */
  done: number;
  total?: number;
  /** What git says of a fetch, such as `Receiving objects: 45% (450/1000)`. */
  detail?: string;
}

export interface InstallerOptions {
  files: Files;
  /** The folder that holds the skills and their lock file. Default: `.agents/skills`. */
  dir?: string;
  /** Where relative paths start. Default: `/`. */
  cwd?: string;
  checks?: readonly InstallCheck[];
  signatures?: SignaturePolicy;
  limits?: Partial<Limits>;
  fetch?: typeof fetch;
  onProgress?: (progress: InstallProgress) => void;
}

export interface ChangeOptions {
  /** Replaces a skill of the same name, or local edits, and moves them to a backup folder. */
  overwrite?: boolean;
  /** Sees the checked skills, and what was found about their source, before anything is written. `false` cancels. */
  confirm?: (skills: readonly StagedSkill[], diagnostics: readonly Diagnostic[]) => boolean | Promise<boolean>;
  signal?: AbortSignal;
}

export interface RefetchOptions extends ChangeOptions {
  /** Addresses of locked sources, each with the token or password that the lock file leaves out. */
  sources?: readonly string[];
}

export interface OfferedSkill {
  name: string;
  description: string;
  /** Its folder within the source. */
  path: string;
}

export interface AddOptions extends ChangeOptions {
  /** The skills to take, by name. Default: all that the source offers. Their dependencies come along. */
  skills?: readonly string[];
  /** Asked for the names when there are several skills and none was named. */
  choose?: (offered: readonly OfferedSkill[]) => readonly string[] | Promise<readonly string[]>;
  /** Another name for the one chosen skill. */
  alias?: string;
  /** Takes the skills of this plugin of a marketplace. */
  plugin?: string;
  /** The `sha256:` digest that an archive or a single file must have. */
  digest?: string;
}

export interface InstalledSkill {
  name: string;
  digest: string;
  /** Its folder. */
  path: string;
  status: 'added' | 'updated' | 'restored' | 'unchanged';
}

export interface InstallResult {
  installed: InstalledSkill[];
  diagnostics: Diagnostic[];
  /** Where overwritten folders were moved. */
  backups: string[];
}

export interface IntegrityProblem {
  code: 'SKILL_MISSING' | 'FILE_MISSING' | 'FILE_CHANGED' | 'FILE_ADDED' | 'EXECUTE_BIT_CHANGED';
  skill: string;
  /** Within the skill. */
  file?: string;
  message: string;
}

export interface Verification {
  ok: boolean;
  /** The names of the skills that were compared with the lock file. */
  checked: string[];
  problems: IntegrityProblem[];
}

/** Installs, updates and removes skills. Every change is atomic, and first completes one that was interrupted. */
export interface Installer {
  readonly dir: string;
  add(source: SourceInput, options?: AddOptions): Promise<InstallResult>;
  /** Takes the present content from each skill's source. With no names, of every skill. */
  update(names?: readonly string[], options?: RefetchOptions): Promise<InstallResult>;
  /** Makes the folder match the lock file, which it never changes. */
  restore(options?: RefetchOptions): Promise<InstallResult>;
  /** Installs and locks what a `skills-lock.json` of the `skills` command lists. */
  importLock(path: string, options?: ChangeOptions): Promise<InstallResult>;
  /** `force` also removes a skill with local edits, to a backup folder. */
  remove(
    names: readonly string[],
    options?: { force?: boolean },
  ): Promise<{ removed: { name: string; path: string }[]; backups: string[] }>;
  /** Compares the files with the lock file. With no names, of every skill. */
  verify(names?: readonly string[]): Promise<Verification>;
  list(): Promise<LockedSkill[]>;
}
