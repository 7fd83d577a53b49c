import type { ErrorInfo, Folder, Json, JsonSchema, Limits, SkillIdentity } from '@skillhelm/core';
import type { Clock } from './clock.ts';
import type { Broker } from './protocol.ts';
import type { Workspace, WorkspaceChanges } from './workspace.ts';

/** @stable */
export type Tier = 'os' | 'process' | 'iframe' | 'worker' | 'inline';

/** What a sandbox really holds a script to. `patched` stops a well-meaning script, but is no boundary. @stable */
export interface Isolation {
  tier: Tier;
  files: 'enforced' | 'none';
  network: 'enforced' | 'patched' | 'none';
}

/** @stable */
export type Language = 'python' | 'shell' | 'javascript' | 'typescript';

/** The part of an `OpenedSkill` that a sandbox needs. Its folder may be on a disk or only in memory. @stable */
export interface GuestSkill extends SkillIdentity {
  folder: Folder;
  files: readonly string[];
  /** Where a skill declares the programs and variables that it needs. */
  skill?: { metadata?: Record<string, unknown> };
}

/** `path` is relative to the skill's folder. @stable */
export type Program =
  | { kind: 'script'; skill: GuestSkill; path: string; language: Language; args: readonly string[]; stdin?: string }
  | { kind: 'typed'; skill: GuestSkill; path: string; input: Json; operationId: string }
  | { kind: 'shell'; command: string; skills: readonly GuestSkill[]; stdin?: string };

/** @stable */
export type ScriptLimits = Pick<
  Limits,
  'scriptSeconds' | 'scriptMemoryBytes' | 'scriptOutputBytes' | 'scriptProcesses' | 'artifactBytes'
>;

/** @stable */
export interface NetworkAccess {
  /**
   * Asked before each connection opens. It may wait for a person.
   * With `resolvedFrom`, `host` is a loopback or private address that this name, itself allowed, resolved to.
   */
  authorize(host: string, port: number, resolvedFrom?: string): Promise<boolean>;
  /** Awaited once every check has passed, and before the connection opens: the call is about to become external. */
  beforeConnect?(host: string, port: number): Promise<void>;
  /** Hears that the connection opened, before anything is sent over it. */
  onConnect?(host: string, port: number): void;
}

/** @stable */
export type OutputStream = 'stdout' | 'stderr';

/** @stable */
export interface ScriptCall {
  program: Program;
  /** The working folder, and the only place where what the guest writes is kept. */
  workspace: Workspace;
  limits: ScriptLimits;
  /** Ends the guest. `run` then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Measures `scriptSeconds`. The caller pauses it while a person is asked. */
  clock?: Clock;
  /** All that the guest gets besides the sandbox's own few. Nothing of the host's is passed on. */
  env?: Readonly<Record<string, string>>;
  /** Further folders of the host, which the guest may read at the same paths. */
  mounts?: readonly string[];
  /** Absent means no network. */
  network?: NetworkAccess;
  /** Answers a typed script's `context`, and a portable engine's HTTP requests. Absent means that every capability is off. */
  broker?: Broker;
  /** Takes output while the guest runs. */
  onOutput?(text: string, stream: OutputStream): void;
}

/** @stable */
export interface ScriptOutcome {
  /** `null` for a guest that the sandbox ended. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** What a typed script returned. */
  value?: Json;
  /** The limit that ended the guest, or what a typed script threw. */
  error?: ErrorInfo;
  changes: WorkspaceChanges;
}

/** What a typed script says of itself. @stable */
export interface TypedScript {
  description?: string;
  inputSchema: JsonSchema;
}

/** @stable */
export interface Sandbox {
  readonly isolation: Isolation;
  /** The kinds of program that it runs. */
  readonly runs: readonly Program['kind'][];
  /** Every call is put to a person, whatever the policy allows. */
  readonly forceApproval?: boolean;
  /** Where a guest sees the skill's folder: the value of `{baseDir}`. */
  locate(skill: GuestSkill): string;
  /** Reads a module's exports without running it. Gives `undefined` unless it is a typed script. */
  inspect(path: string, source: string): Promise<TypedScript | undefined>;
  /** Runs a program in a guest of its own. A script that fails is an outcome; one that cannot start is a throw. */
  run(call: ScriptCall): Promise<ScriptOutcome>;
  /** Ends every guest, and removes what the sandbox put on the disk. */
  close(): Promise<void>;
}

/** The skills that a program's guest may read. */
export function skillsOf(program: Program): readonly GuestSkill[] {
  return program.kind === 'shell' ? program.skills : [program.skill];
}
