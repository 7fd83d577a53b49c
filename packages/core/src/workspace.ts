import type { Folder } from './files/port.ts';

/** A run's working folder. Programs work in it in place. */
export interface Workspace extends Folder {
  /** Made for this run, so that nothing in it needs guarding. Any other is taken to be someone's project. */
  fresh?: boolean;
  /** The rules of a folder that the user named. Without it, a folder that is not `fresh` is guarded by names alone. */
  guard?: WorkspaceGuard;
  /** Without them a call's changes are still reported, but cannot be undone. */
  checkpoints?: Checkpoints;
  /** Holds the guest's home folder and `/tmp` for as long as the run exists. Without it they end with the session. */
  privateFolder?: Folder;
  /** Called when this process releases the run. */
  close?(): Promise<void>;
}

/** Files and links, as sorted paths relative to the workspace. */
export interface WorkspaceChanges {
  written: string[];
  removed: string[];
}

/** Records a workspace by content. */
export interface Checkpoints {
  /**
   * Records the workspace as it is at this revision of the run, and gives what changed since the last checkpoint,
   * also one that another process took. `working` says that the run's programs may write from now on: what the
   * next checkpoint finds is then the run's doing, and otherwise someone else's.
   */
  record(mark: { revision: number; working: boolean }): Promise<WorkspaceChanges>;
  /** What a command could destroy for good, as a sentence for a person, going by the latest checkpoint. */
  uncovered(): Promise<string | undefined>;
  /**
   * For a workspace that follows its run: what the journal must store, or without bytes remove, with the next commit.
   * Each change is given once.
   */
  takeBlobs?(): ReadonlyMap<string, Uint8Array | undefined>;
}

/** `hidden` can be neither read nor written. `protected` is read-only. */
export type PathAccess = 'open' | 'protected' | 'hidden';

/** How a guest must see one existing path. */
export interface PathRule {
  /** Absolute, and free of links. Git's own folders may lie outside the workspace. */
  path: string;
  kind: 'file' | 'folder';
  access: PathAccess;
  /** Shown in place of a protected file's own text, such as Git's configuration without its tokens. */
  content?: string;
  /** Differs once the path is another file, which a mount on the old one does not cover. */
  identity: string;
}

export interface GuestRules {
  /** A folder comes before what it holds, and the last rule that covers a path counts. */
  paths: readonly PathRule[];
  /** Variables for every program, such as the user's name for Git. */
  env: Readonly<Record<string, string>>;
}

/** A path that a program made and a host would act on, and the harmless name that it has now. */
export interface RenamedPath {
  from: string;
  to: string;
}

/** Keeps a named folder's credentials from a guest, and a guest from planting what a host would run. */
export interface WorkspaceGuard {
  /** What a file tool may do at a clean relative path. It follows no links. */
  access(path: string): Promise<PathAccess>;
  /** Whether the folder holds a Git repository, or lies in one. */
  hasRepository(): Promise<boolean>;
  /** Git's folder, if it lies outside the workspace, where no checkpoint holds it. */
  repositoryOutside(): Promise<string | undefined>;
  /**
   * Called before each program: the rules for the folder as it is now. `git` opens Git's objects, refs and index.
   * `enforced` says that the operating system will hold the program to them.
   */
  rules(options: { git: boolean; enforced?: boolean }): Promise<GuestRules>;
  /**
   * A test for the relative paths that the run cannot have changed since this was last called. `background` says
   * that its programs go on under the latest rules.
   */
  takeOutOfReach(options: { background: boolean }): (path: string) => boolean;
  /** Renames the protected paths that appeared since `rules` was last called, also by a process that has died. */
  sweep(): Promise<RenamedPath[]>;
  /** A person approved this protected path as it is now, so `sweep` leaves it. */
  accept(path: string): Promise<void>;
  /** Removes what `rules` put into the folder, once no guest is left. `rules` may be called again. */
  release(): Promise<void>;
}
