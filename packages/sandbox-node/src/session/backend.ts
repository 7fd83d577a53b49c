import type { WorkspaceGuard } from '@skillhelm/core';
import type { Sandbox, SandboxSession, SessionOptions } from '@skillhelm/sandbox-core';
import type { Scratch } from '../processes/scratch.ts';

/** What all sessions of one sandbox share. */
export interface SandboxServices {
  scratch: Scratch;
  /** Keeps portable Python's snapshot and downloaded packages. */
  cacheFolder: string;
  /** Further folders of the host, which every guest may read at the same paths. */
  readOnly: readonly string[];
}

/** A session's options, and its folders on the host. They exist, and their paths are free of links. */
export interface SessionPlace extends SessionOptions {
  /** The workspace, or the mirror of one that is not on a disk. */
  root: string;
  home: string;
  temporary: string;
  /** Holds a clean copy of each mounted skill, under the last name of its `skillPath`. */
  skills: string;
  /** Further folders that the guest may read at the same paths: the sandbox's and the session's own. */
  shown: readonly string[];
  /** Empty, and removed with the session. */
  scratch: string;
  /** Absent for a fresh workspace. A backend calls only `rules` and `access`. */
  guard?: WorkspaceGuard;
}

export type BackendSession = Omit<SandboxSession, 'mount'>;

/** The part of a Node sandbox that differs between tiers. */
export interface Backend extends Pick<Sandbox, 'isolation' | 'runs' | 'describe' | 'imageId'> {
  /** Where a guest sees the skills, if not in `/skills`. */
  skillsFolder?: string;
  open(place: SessionPlace): BackendSession | Promise<BackendSession>;
  /** Called once every session is closed. */
  close?(): Promise<void>;
}
