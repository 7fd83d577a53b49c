import type { Attachment, EarlierMessage, Json, JsonSchema, Reconciliation, RemoteFile } from '@skillhelm/core';
import type { AgentEvent, Interruption, Run, RunEvent, RunFilter, RunSummary } from '@skillhelm/state-journal';
import type {
  ChangeRange,
  ChangeSet,
  Grant,
  InspectorClient,
  UndoOutcome,
  UndoRequest,
  WorkspaceItem,
} from './inspector.ts';

export type { AgentEvent };

export interface UserMessage {
  text: string;
  files?: readonly Attachment[];
  outputSchema?: JsonSchema;
  /** Passed on to the runtime, by a local client alone. */
  options?: ChatOptions & { runId?: string } & Pick<Run['start'], 'budget' | 'spentBefore'>;
}

interface ChatOptions {
  files?: readonly (Attachment | RemoteFile)[];
  history?: readonly EarlierMessage[];
}

/** What a person can do to a run that exists. */
export type RunAction =
  /** With `unlessSentAfter`, nothing happens if the run has this message after that revision. */
  | ({ type: 'send'; unlessSentAfter?: number } & UserMessage)
  | { type: 'answer'; questionId: string; answer: Json }
  | { type: 'resume' }
  | { type: 'reconcile'; operationId: string; reconciliation: Reconciliation }
  | { type: 'cancel'; reason?: string };

export interface SkillSummary {
  name: string;
  description: string;
}

export interface SkillMatches {
  skills: SkillSummary[];
  /** For an empty query, all skills. Otherwise at least as many as match by name. */
  total: number;
}

export interface FollowOptions {
  /** The last revision that the reader has. */
  after?: number;
  signal: AbortSignal;
  /** The connection dropped, and another is being tried. The next batch says that it is back. */
  onDrop?: () => void;
}

/** How an interface reaches runs, wherever they are. */
export interface RunClient {
  /** Gives the run's id once its message is stored. The run goes on by itself. A repeated key gives the same run. */
  start(message: UserMessage, options?: { idempotencyKey?: string }): Promise<string>;
  /** Settles once the action is taken or refused, not when the run next stops. */
  act(runId: string, action: RunAction): Promise<void>;
  /** Every stored event once and in order, with live ones between, until `signal` aborts. A batch may be empty. */
  follow(runId: string, options: FollowOptions): AsyncIterable<AgentEvent[]>;
  /** Newest first. `after` is the last run of the previous page. */
  listRuns(options?: Pick<RunFilter, 'limit' | 'after'>): Promise<RunSummary[]>;
  readArtifact(runId: string, artifactId: string): Promise<Uint8Array>;
  searchSkills(query: string, options?: { limit?: number }): Promise<SkillMatches>;
  /** Without it, an interface offers no workspace, undo or grants. */
  readonly inspector?: InspectorClient;
}

export interface DriveOptions {
  prompter: null;
  owner?: string;
  onEvent: (event: AgentEvent) => void;
}

type MessageOptions = DriveOptions & ChatOptions & { outputSchema?: JsonSchema };
type Awaitable<Value> = Value | Promise<Value>;

export interface SkillIndex {
  list(): Awaitable<readonly (SkillSummary & { userInvocable?: boolean })[]>;
  search(query: string, options: { limit: number }): Promise<readonly SkillSummary[]>;
}

/** What an interface needs of a runtime, whether that is in this thread or in a Worker. */
export interface RuntimeLike {
  run(prompt: string, options: MessageOptions & { runId: string; context?: Json }): Promise<unknown>;
  send(runId: string, message: string, options: MessageOptions): Promise<unknown>;
  resume(runId: string, options: DriveOptions & { answer?: Json; questionId?: string }): Promise<unknown>;
  reconcile(runId: string, outcome: Reconciliation & { operationId?: string }, options: DriveOptions): Promise<unknown>;
  cancel(runId: string, reason?: string): Promise<unknown>;
  /** Without it, a chat whose past was changed goes on in a new run, from its messages alone. */
  fork?(runId: string, options: { runId: string; revision?: number; owner?: string }): Promise<{ revision: number }>;
  listFiles?(runId: string, folder: string): Promise<WorkspaceItem[]>;
  readFile?(runId: string, path: string): Promise<Uint8Array>;
  diff?(runId: string, options: ChangeRange & { redact: boolean }): Promise<ChangeSet>;
  undo?(runId: string, options: UndoRequest & { owner?: string }): Promise<UndoOutcome>;
  readonly trust?: {
    list(): Promise<{ kind: string; name: string }[]>;
    revoke(subject: Pick<Grant, 'kind' | 'name'>): Promise<unknown>;
  };
  listen(listener: (event: AgentEvent) => void): () => void;
  readonly journal: {
    read(runId: string): Promise<Run>;
    events(runId: string, range: { after?: number; limit?: number }): Promise<RunEvent[]>;
    list(filter?: Pick<RunFilter, 'limit' | 'after' | 'owner' | 'idPrefix'>): Promise<RunSummary[]>;
    interruption?(runId: string): Promise<Interruption | undefined>;
    readArtifact(runId: string, artifactId: string): Promise<Uint8Array>;
  };
  /** For a handler whose `authorize` names a tenant. It must give the same object each time. */
  forTenant?(id: string): Promise<RuntimeLike>;
  readonly catalog?: SkillIndex;
  /** Stands in for the catalog, which a Worker's client lacks. */
  readonly facade?: { discover(query?: string, options?: { limit?: number }): Promise<readonly SkillSummary[]> };
}

export type RunSource = RunClient | RuntimeLike;

export function isStored(event: AgentEvent): event is RunEvent {
  return 'revision' in event;
}
