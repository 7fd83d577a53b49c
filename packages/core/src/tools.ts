import type { ByteRange } from './files/port.ts';
import type { Json } from './json.ts';
import type { ToolDefinition } from './model.ts';
import type { Decision, Permission } from './policy.ts';
import type { Question } from './questions.ts';
import type { Artifact, FileContent } from './results.ts';
import type { ActiveSkill, SkillIdentity } from './skills.ts';
import type { Workspace, WorkspaceChanges } from './workspace.ts';

/** What a call may do to the world, which decides what happens after a throw or a crash: see docs/durability.md. */
export type Effect = 'read' | 'idempotent' | 'workspace' | 'external';

/** The run that a tool is offered to. */
export interface RunScope {
  runId: string;
  /** The run that delegated this one. */
  parentRunId?: string;
  /** The run's owner, if it has one. */
  owner?: string;
  /** The tenant that the run belongs to. Two tenants may use the same run id. */
  tenant?: string;
  /** In a child, those of the runs above it come first. */
  activeSkills: readonly ActiveSkill[];
  /** The host's own value for this run: the user, say. */
  context: Json | undefined;
  signal: AbortSignal;
}

/** One process's lease on a run. All calls get the same object until the process releases the run. */
export interface RunLease {
  /** The lease is a toolset's, and is kept between calls. */
  outlastsCalls?: boolean;
  /** Registers a clean-up. They are awaited, latest first, when the process releases the run. */
  onRelease(cleanUp: () => Promise<void>): void;
  /** Whether the policies, or an answer that still holds, allow this without a question. */
  isGranted(permission: Permission): Promise<boolean>;
  /** Records durably that a process which outlived its call is about to connect. */
  recordConnection(host: string, port: number): Promise<void>;
}

/** The run that a call is planned in. */
export interface PlanScope extends RunScope {
  lease: RunLease;
  /** The result goes to a program, so it is not shortened: the call comes from `exec`, an MCP client or `callTool`. */
  direct?: boolean;
  /** The run's working folder, with its attached files. Made on first use. */
  workspace(): Promise<Workspace>;
}

export interface ToolContext extends PlanScope {
  /** The same each time that this call runs, so it serves as an idempotency key. */
  operationId: string;
  /** What the tool's `plan` gave when the call was approved. */
  plan?: CallPlan;
  /**
   * What the call has changed in the workspace. Unless the tool only reads, `workspace()` took a checkpoint, and this
   * takes the one after it. `working` says that processes which the call started are still running.
   */
  changes(options?: { working?: boolean }): Promise<WorkspaceChanges>;
  /**
   * Asks the person. With nobody there, `signal` aborts and this rejects: let that pass. The run parks, and after
   * the answer the call starts again with its answers on record. A `file` answer is `{name}`, in the workspace.
   */
  ask(question: Question): Promise<Json>;
  /** Asks the policy, and the person if need be, for what `plan` could not know. Parks like `ask`. */
  authorize(...permissions: Permission[]): Promise<Exclude<Decision, { verdict: 'ask' }>>;
  /** Revokes the run's grant, so that the next use of this permission needs approval. The question shows `reason`. */
  lapse(permission: Permission, reason: string): void;
  /** Records durably that the call is `external` from here on. Await it before the first connection opens. */
  becomeExternal(): Promise<void>;
  /** Makes skills active in the run if the call succeeds. */
  activate(skills: readonly ActiveSkill[]): void;
  /** Stores a file with the call's result. */
  saveArtifact(file: FileContent): Artifact;
  /** An attached file goes by its name too. */
  readArtifact(id: string, range?: ByteRange): Promise<Artifact & { bytes: Uint8Array }>;
  /** Shows output while the call runs. It is not journalled. */
  progress(text: string, stream?: 'stdout' | 'stderr'): void;
}

/** What a call is about to do, as far as that is known before it starts. */
export interface CallPlan {
  /** The skill that it activates, reads or runs. */
  skill?: SkillIdentity;
  permissions?: Permission[];
  /** Where this call differs from the tool as a whole. */
  effect?: Effect;
  /** `false`: after it parks with files changed, the call is not started again, and the model is told how far it got. */
  restartable?: boolean;
  /** The tool's own value, for `execute`. It is not journalled. */
  data?: Json;
}

export interface Tool<Input = never> extends ToolDefinition {
  effect: Effect;
  /** The `allowed-tools` entry that names it, if active skills may narrow it: `endpoint:NAME/TOOL`, `mcp#TOOL`, `Bash`. */
  allowedToolsEntry?: string;
  /** What other hosts call a tool with this job, such as `Read` or `Task`. A skill's `disallowed-tools` may use that name. */
  standsFor?: string;
  /** The tool that also runs this typed script, for a caller whose list of tools is fixed. */
  via?: { tool: string; skill: string; script: string };
  /** Replaces the limit `toolSeconds`. `Infinity` is for a tool that keeps its own time. */
  timeoutSeconds?: number;
  /** Its results reach the model whole, however large. For a tool that takes ranges itself. */
  inlineResult?: boolean;
  /** Who supplies a required argument that the model left out: by default the person, through a form. */
  missingArguments?: 'person' | 'model';
  /** Checks and converts arguments in place of `inputSchema`. Throws `INVALID_ARGUMENTS`. */
  parse?(input: Json): unknown;
  /** Runs before the policy and must change nothing. A throw fails the call before its intent is recorded. */
  plan?(input: Input, scope: PlanScope): CallPlan | Promise<CallPlan>;
  /** Gives any JSON value, or a `toolResult`. */
  execute(input: Input, context: ToolContext): unknown;
}

/** A source of tools that may change during a run: a skill's scripts, an MCP server's tools, a page's. */
export interface ToolSource {
  /** Asked before every step, so keep it cheap. The same skills must give the same tools in the same order. */
  tools(scope: RunScope): readonly Tool[] | Promise<readonly Tool[]>;
  /** Joins the system prompt. It is asked once for each run and recorded, so it may name the date. */
  instructions?(run: { namedFolder: string | undefined }): string | Promise<string>;
  /** Fetches an attachment for the loop, and connects only where `isGranted` agrees. */
  download?(
    url: string,
    scope: Pick<RunLease, 'isGranted'> & { signal: AbortSignal },
  ): Promise<{ content: Uint8Array; mimeType?: string }>;
}
