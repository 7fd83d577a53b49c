import type { Enforcement, NetworkAccess, ScriptLimits, Workspace } from '@skillhelm/sandbox-core';
import type { Launch } from '../processes/guest-process.ts';
import type { Mount } from '../skill-folders.ts';
import type { Stage, WorkspaceView } from '../workspace/stage.ts';

/** One guest, before it is wrapped in a boundary. */
export interface GuestSpec {
  /** An interpreter's absolute path, and its arguments. */
  command: string[];
  /** The boundary adds `HOME` and `TMPDIR`. */
  env: Record<string, string>;
  workspace: WorkspaceView;
  /** All that the guest may read besides the workspace and the system's programs. */
  readOnly: Mount[];
  limits: ScriptLimits;
  /** Absent for a guest that speaks the protocol, whose connections are made by the broker. */
  network?: NetworkAccess;
}

/** What differs between the tiers that start a process. */
export interface Boundary {
  isolation: Enforcement;
  /** It can run the machine's own Python and Bash. */
  native: boolean;
  /** A guest sees each folder at its `target`. Otherwise it sees it at its `source`, and links are a way out. */
  mounts: boolean;
  /** Stages a guarded workspace without a copy, where it can. `folder` gives an empty one that lasts for the call. */
  overlay?(workspace: Workspace, root: string, folder: () => string): Promise<Stage | undefined>;
  launch(spec: GuestSpec): Launch | Promise<Launch>;
  close?(): Promise<void>;
}
