import type { Limits, OpenedSkill, PlanScope, SkillEntry, SkillOpener } from '@skillhelm/core';
import type { Capabilities } from '../broker.ts';
import type { NetworkAccess, Program, Sandbox, SandboxSession } from '../port.ts';
import type { RunResources } from './sessions.ts';
import type { SandboxShare } from './slots.ts';

export interface ScriptToolNames {
  run: string;
  shell: string;
  read: string;
  write: string;
  edit: string;
  list: string;
  search: string;
  fetch: string;
}

export const defaultNames = {
  run: 'run_skill_script',
  shell: 'shell',
  read: 'read_file',
  write: 'write_file',
  edit: 'edit_file',
  list: 'list_files',
  search: 'search_files',
  fetch: 'fetch_url',
};

/** A program that is about to start. */
export interface ProgramSetUp {
  program: Program;
  /** A script's own skill, or for a command the active ones. They are mounted. */
  skills: readonly OpenedSkill[];
  session: SandboxSession;
  /** Asks the policy, and the person if need be, whether packages may be downloaded. */
  authorizePackages(this: void): Promise<boolean>;
  /** Shows the person what is being done. */
  progress(this: void, text: string): void;
  signal: AbortSignal;
}

export interface ScriptToolsOptions {
  sandbox: Sandbox;
  catalog: SkillOpener & { list(): readonly SkillEntry[] };
  limits?: Partial<Limits>;
  /** Shares the limit `sandboxes` fairly between tenants. */
  share?: SandboxShare;
  capabilities?: Capabilities;
  toolNames?: Partial<ScriptToolNames>;
  /** By default each connection and download is put to the policy. `false` refuses them all unasked, and offers no `fetch_url`. */
  network?: boolean;
  /** The host's own loopback ports that the user granted by address. */
  hostPorts?: NetworkAccess['hostPorts'];
  /** Makes the `fetch` behind `context.fetch` and `fetch_url`. The default asks `network` first, and follows no redirect. */
  createFetch?(network: NetworkAccess): (url: string, init: RequestInit) => Promise<Response>;
  /** Throws for a program that is known to fail, before anyone is asked about it. */
  check?(program: Program, scope: PlanScope): Promise<void>;
  /** The secrets that a program gets as variables. It must change nothing. */
  secrets?(program: Program, skills: readonly OpenedSkill[], scope: PlanScope): Promise<Record<string, string>>;
  /** Takes secrets out of a program's output, before it is cut to size. */
  redact?(output: Uint8Array, scope: PlanScope): Promise<Uint8Array>;
  /** The values that a wrapper redacts from results. The file tools cut no range or excerpt through one. */
  redactedValues?(scope: PlanScope): readonly string[] | Promise<readonly string[]>;
  /** Installs what the skills declare, and gives the program's variables, and sentences for the model. */
  setUp?(work: ProgramSetUp): Promise<{ env?: Record<string, string>; notes?: string[] }>;
  /** A remedy for a program that printed this, such as how to get a missing module. */
  explain?(output: string): string | undefined;
  /** A note for a program that failed, whatever it printed, such as which secrets it did not get. */
  explainFailure?(program: Program, skills: readonly OpenedSkill[], scope: PlanScope): Promise<string | undefined>;
}

/** The options with their defaults filled in. */
export interface Settings extends ScriptToolsOptions {
  limits: Limits;
  toolNames: ScriptToolNames;
  /** Lends the run's session, which opens on first use and does not close for idleness meanwhile. */
  withSession<Result>(
    this: void,
    scope: PlanScope,
    use: (session: SandboxSession, state: RunResources) => Promise<Result>,
  ): Promise<Result>;
}
