import { SkillhelmError, type PathRule } from '@skillhelm/core';
import type { SessionLimits } from '@skillhelm/sandbox-core';
import type { AgentSettings, Notice } from '../guest/agent/messages.ts';
import type { Egress } from '../network/egress.ts';
import type { Mount } from '../session/paths.ts';

/** One guest, before it is wrapped in a boundary. */
export interface GuestSpec {
  /** The command that starts the agent with these settings. */
  command(settings: Pick<AgentSettings, 'folder' | 'ownsNamespace' | 'relay'>): string[];
  workspace: Mount;
  /** The home folder and `/tmp`. */
  writable: Mount[];
  /** All that the guest may read besides those and the system's programs. */
  readOnly: Mount[];
  rules: readonly PathRule[];
  limits: SessionLimits;
  /** An empty folder of the host's, which goes with the guest. */
  scratch: string;
  egress?: Egress;
}

/** A command that is wrapped in its boundary. */
export interface Launch {
  command: readonly string[];
  env: Record<string, string>;
  /** Bubblewrap reads this from descriptor 3, and reports the first process of its namespace on descriptor 4. */
  arguments?: readonly string[];
  /** How many of its processes belong to the boundary, and so do not count against the session. */
  ownProcesses: number;
  /** The variables that lead programs out, and the package gateway's address. `proxy` is as the agent found it. */
  network?(proxy: string | undefined): { env: Record<string, string>; gatewayUrl: string };
  /** Written to it before any message. */
  input?: string;
  onNotice?(this: void, notice: Notice, reply: (notice: Notice) => void): void;
  /** For a command that is only a client, whose end would not be the guest's. */
  kill?(this: void): Promise<unknown>;
  /** Called once its processes have ended. */
  release(this: void, exitCode?: number | null): void;
}

/** What makes the `os` tier on one kind of system. */
export interface Boundary {
  /** A guest sees each folder at its `target`. Otherwise it sees it at its `source`. */
  mounts: boolean;
  /** A guest has a loopback of its own. */
  ownLoopback: boolean;
  launch(spec: GuestSpec): Launch | Promise<Launch>;
  close?(): Promise<void>;
}

export function unavailable(reason: string, remedy: string): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', `The os sandbox cannot start: ${reason}`, { remedy });
}
