import type {
  ErrorInfo,
  Files,
  Folder,
  Json,
  JsonSchema,
  Limits,
  RenamedPath,
  SkillIdentity,
  Workspace,
} from '@skillhelm/core';
import type { Broker } from './protocol.ts';

export type Tier = 'os' | 'container' | 'remote' | 'process' | 'iframe' | 'worker' | 'inline';

/** The restrictions that a sandbox really enforces. `patched` stops a well-meaning script, but is no boundary. */
export interface Enforcement {
  tier: Tier;
  files: 'enforced' | 'patched' | 'none';
  network: 'enforced' | 'patched' | 'none';
}

export type Language = 'python' | 'shell' | 'javascript' | 'typescript';

/** The part of an `OpenedSkill` that a sandbox needs. Its folder may be on a disk or only in memory. */
export interface SkillFiles extends SkillIdentity {
  folder: Folder;
  files: readonly string[];
  /** Where a skill declares the programs and variables that it needs. */
  skill?: { metadata?: Record<string, unknown> };
}

/**
 * `path` is relative to the skill's folder, and the skill must be mounted. A script starts at the workspace's top.
 * A `shell` command starts with the working folder and the exported variables that the last one with its `shellId` left.
 */
export type Program = {
  /** All that the program gets besides the sandbox's own. Nothing of the host's is passed on, and none of this is kept. */
  env?: Readonly<Record<string, string>>;
  /** It may write Git's history in a named folder. */
  git?: boolean;
} & (
  | { kind: 'script'; skill: SkillFiles; path: string; language: Language; args: readonly string[]; stdin?: string }
  | { kind: 'typed'; skill: SkillFiles; path: string; input: Json; operationId: string }
  | { kind: 'shell'; command: string; stdin?: string; shellId?: string }
);

/** The limits on all of a session's processes together. Whoever spawns a process enforces its time limit. */
export type SessionLimits = Pick<
  Limits,
  'scriptMemoryBytes' | 'scriptOutputBytes' | 'scriptProcesses' | 'diskBytes' | 'artifactBytes'
>;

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
  /** Hears why a connection did not open, which a program seldom passes on. */
  onFailure?(error: ErrorInfo): void;
  /** Asked before each request to a package registry. It may wait for a person. Absent means no packages. */
  authorizePackages?(): Promise<boolean>;
  /** The host's own loopback ports that lead out of a session which has a loopback of its own. */
  hostPorts?: readonly number[] | 'all';
}

export interface SessionOptions {
  workspace: Workspace;
  limits: SessionLimits;
  /** Absent means no network. */
  network?: NetworkAccess;
  /** Folders that this session alone may read, at their own paths: its tenant's packages, say. A tier may ignore them. */
  readOnly?: readonly Folder[];
}

export type OutputStream = 'stdout' | 'stderr';

export interface ProcessOptions {
  /** Takes all output up to the process's exit. */
  onOutput?(this: void, bytes: Uint8Array, stream: OutputStream): void;
  /** Answers a typed script's `context`, and a portable engine's HTTP requests. Absent means that every capability is off. */
  broker?: Broker;
  /** Hears of a wait that is not the program's doing, such as the download of its interpreter. */
  onWait?(this: void, wait: Promise<unknown>): void;
}

export interface ProcessExit {
  /** `null` for a process that was killed, or that a limit ended. */
  exitCode: number | null;
  /** What a typed script returned. */
  value?: Json;
  /** The limit that ended it, or what a typed script threw. */
  error?: ErrorInfo;
  /** Other processes of the session are still running. */
  background?: boolean;
  /** What it made in a named folder that a host would act on. */
  renamed?: RenamedPath[];
  /** What the model should know, in whole sentences: where later output goes, or that earlier processes were ended. */
  notes?: string[];
}

export interface SandboxProcess {
  /** A program that fails is a result. It rejects for one that cannot start, and with `SANDBOX_CLOSED` for one that `close` ended. */
  readonly exit: Promise<ProcessExit>;
  /** Ends it and its children. What it wrote until then stays. */
  kill(): void;
}

/** One run's sandbox session: its files, processes and network. Two sessions share nothing writable. */
export interface SandboxSession {
  readonly enforced: Enforcement;
  /** Where the guest sees the workspace, its home folder and its temporary folder. */
  readonly paths: { workspace: string; home: string; temporary: string };
  /** What the guest sees, by absolute path. A link is followed as the guest would follow it. */
  readonly files: Files;
  /** Shows a skill read-only, in place of another version of it, and gives the folder that `Sandbox.locate` names. */
  mount(skill: SkillFiles): Promise<string>;
  spawn(program: Program, options?: ProcessOptions): SandboxProcess;
  /** Ends all its processes. The workspace and its `privateFolder` stay. */
  close(): Promise<void>;
}

/** The metadata that a typed script declares. */
export interface TypedScript {
  description?: string;
  inputSchema: JsonSchema;
}

export interface Sandbox {
  /** What its sessions enforce at best. */
  readonly isolation: Enforcement;
  /** The kinds of program that it runs. */
  readonly runs: readonly Program['kind'][];
  /** The container image that its programs come from, for which packages are then installed. */
  readonly imageId?: string;
  /** For a fallback tier: a sentence that tells the user how to get the stronger tier. */
  readonly upgrade?: string;
  /** Where a guest sees the skill's folder: the value of `{baseDir}`. The same in every session and process. */
  locate(skill: SkillFiles): string;
  /** Reads a module's exports without running it. Gives `undefined` unless it is a typed script. */
  inspect(path: string, source: string): Promise<TypedScript | undefined>;
  /** A few sentences for the model's system prompt: what is installed, and how to get packages. */
  describe?(): Promise<string>;
  /** Cheap: a guest starts only when it is needed. */
  open(options: SessionOptions): Promise<SandboxSession>;
  /** Removes the copies of skills that it keeps for later sessions. */
  clearCache?(): Promise<void>;
  /** Closes every session, and removes what the sandbox put on the disk. */
  close(): Promise<void>;
}

/** Whether the tier runs native programs behind our own boundary, with its own loopback, the package gateway and Git's rules. */
export function isNativeTier({ tier }: Pick<Enforcement, 'tier'>): boolean {
  return tier === 'os' || tier === 'container';
}

/** Whether programs may reach a network that we do not see, so that each is an outside effect. */
export function hasUnseenNetwork({ tier, network }: Enforcement): boolean {
  return tier === 'remote' && network !== 'enforced';
}

/** Where a built-in sandbox shows a skill. The `remote` tier puts its own folder in front. */
export function skillPath({ name }: Pick<SkillFiles, 'name'>): string {
  return `/skills/${name.replaceAll(/[^\p{L}\p{N}_-]/gu, '_')}`;
}
