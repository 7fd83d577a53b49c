import type {
  ActiveSkill,
  Artifact,
  Effect,
  ErrorInfo,
  Json,
  JsonSchema,
  Message,
  Question,
  Reconciliation,
  SkillIdentity,
  ToolCall,
  ToolDefinition,
  ToolResult,
  UnknownOperation,
  Usage,
} from '@skillhelm/core';
import type { Budget, ChildTotals, RunStart } from './events.ts';
import type { PatchOperation } from './state/types.ts';

export type RunStatus = 'running' | 'waiting' | 'blocked' | 'completed' | 'failed' | 'cancelled';

export type OpenQuestion = Question & { id: string };

export interface Answered {
  id: string;
  question: Question;
  answer: Json;
  attachment?: Artifact;
}

/** The run that does a call's work, as its parent knows it. */
export interface Child extends ChildTotals {
  runId: string;
  task: string;
  skills: ActiveSkill[];
  /** What blocks it. */
  operation?: UnknownOperation;
  /** What became of that, until the child is told. */
  reconciliation?: Reconciliation & { operationId: string };
}

/** A tool call that has no result yet. */
export interface PendingCall extends ToolCall {
  operationId: string;
  phase: 'requested' | 'started' | 'unknown';
  effect?: Effect;
  /** The arguments that it started with, where a hook or a form changed them. */
  amendedInput?: Json;
  patch?: PatchOperation[];
  /** Why its outcome is unknown. */
  error?: ErrorInfo;
  restartable?: false;
  /** When it last started, in milliseconds since 1970. */
  startedAt?: number;
  /** The files that it had changed when it parked, if that keeps it from starting again. */
  changed?: string[];
  answers: Answered[];
  openQuestion?: { id: string; question: Question };
  child?: Child;
  /** The transcript holds no reply that made it. */
  inTurn?: true;
}

/** From one user message, or one call made without a model, to its answer. Limits count within a turn. */
export interface Turn {
  kind: 'message' | 'call';
  /** The user's message as the model gets it. */
  request: string;
  media?: Artifact[];
  outputSchema?: JsonSchema;
  steps: number;
  /** Its children, theirs included. Their tokens and time count below. */
  descendants: number;
  tokens: number;
  workMs: number;
  /** How many replies in a row were the same as the last, itself included. */
  repeats: number;
  lastReply?: string;
  lastResult?: ToolResult;
}

/** A run's state, reduced from its events. The one that a listener gets changes in place while the run goes on. */
export interface Run {
  id: string;
  revision: number;
  status: RunStatus;
  start: RunStart;
  owner?: string;
  title: string;
  startedAt: number;
  updatedAt: number;
  /** The current turn, or the last. */
  turn: Turn;
  /** What a model gets under `history`. Under `state`, only the last reply and what followed it. */
  transcript: Message[];
  /** In characters. */
  transcriptLength: number;
  /** Messages that wait for the pending calls, since nothing may come between a call and its result. */
  heldMessages: Message[];
  /** Stands for the messages that compaction dropped. */
  summary: string;
  /** The names of the skills that the prompt lists. */
  shownSkills?: string[];
  /** A new array after each change. */
  activeSkills: readonly ActiveSkill[];
  /** Active skills that have changed since, with the digest last seen (none for one that is gone). */
  drift: { name: string; digest?: string }[];
  /** The keys of the permissions that a person granted for the rest of the run. */
  approvals: Set<string>;
  /** Those of them that were granted always, and so last only while a policy remembers them. */
  remembered: Set<string>;
  /** The reason why each revoked grant no longer holds, by its key. */
  lapsed: Map<string, string>;
  /** The answers of a call that was not restarted, which the call that continues its work may use. */
  inheritedAnswers: Answered[];
  /** The skills from elsewhere that were activated or whose scripts ran, by digest. */
  foreignSkills: Map<string, SkillIdentity>;
  /** Processes that its calls started may still be running. */
  hasBackground: boolean;
  /** What every request starts with. */
  prompt?: { instructions: string; tools: readonly ToolDefinition[] };
  /** The latest notices of how the catalog differs from the prompt's. */
  catalogNews: string[];
  /** A toolset's notices since its last result. A new array after each change. */
  untoldNotices: string[];
  /** The tokens that the provider counted in the last request, and the transcript's length then. */
  measured?: { tokens: number; length: number };
  state?: Json;
  /** The calls that have no result yet. */
  pending: PendingCall[];
  /** Each call's place in the run, from 1. */
  callNumbers: Map<string, number>;
  artifacts: Artifact[];
  attachments: Artifact[];
  /** Whether a caller was pointed to an artifact, and so needs a way to read one. */
  referencesArtifacts: boolean;
  budget?: Budget;
  /** With that of its children. */
  usage: Usage;
  /** Without that of the children that are still open. */
  settledUsage: Usage;
  output?: Json;
  error?: ErrorInfo;
}

/** A run that is `running` in its journal, but whose process is gone. */
export interface Interruption {
  revision: number;
  /** An external effect was cut off, so the run needs `reconcile`. Otherwise `resume` continues it. */
  blocked: boolean;
  /** The effect, if it was a child's, and the run's own call that led to it. */
  inChild?: { callId: string; operation: UnknownOperation };
  /** An earlier release left the run between two steps, and did not record whether it meant to. Only a person should resume it. */
  mayBePaused?: true;
}

/** A run in a list. */
export interface RunSummary {
  runId: string;
  status: RunStatus;
  title: string;
  owner?: string;
  /** The run that delegated this one. */
  parent?: string;
  startedAt: number;
  /** When the status or the owner last changed. */
  updatedAt: number;
  usage: Usage;
  interrupted?: Interruption;
}

/** A run's status and outcome, as plain data. */
export interface RunResult {
  runId: string;
  revision: number;
  status: RunStatus;
  /** The last answer: text, or a value if the turn had an output schema. `null` until the turn completes. */
  output: Json;
  error?: ErrorInfo;
  /** What a `waiting` run waits for. */
  question?: OpenQuestion;
  /** What a `blocked` run needs reconciled. */
  operation?: UnknownOperation;
  state?: Json;
  /** Active skills that changed after the run recorded them. */
  drifted: string[];
  artifacts: Artifact[];
  usage: Usage;
}

/** Whether the run is completed, failed or cancelled. */
export function hasEnded({ status }: Pick<Run, 'status'>): boolean {
  return status === 'completed' || status === 'failed' || status === 'cancelled';
}

/** What a person is asked to reconcile for this call. */
export function unknownOperation(call: PendingCall): UnknownOperation {
  const { operationId, name, input, amendedInput, error, child } = call;
  return child?.operation ?? { operationId, tool: name, input: amendedInput ?? input, reason: error?.message ?? '' };
}

export function toRunSummary({ id, status, title, owner, start, startedAt, updatedAt, usage }: Run): RunSummary {
  const { parent } = start;
  return {
    runId: id,
    status,
    title,
    ...(owner !== undefined && { owner }),
    ...(parent && { parent }),
    startedAt,
    updatedAt,
    usage,
  };
}

/** A run's state as the plain data that callers get. */
export function toRunResult(run: Run): RunResult {
  const open = run.pending.find((call) => call.openQuestion)?.openQuestion;
  const unknown = run.pending.find((call) => call.phase === 'unknown');
  return {
    runId: run.id,
    revision: run.revision,
    status: run.status,
    output: run.output ?? null,
    ...(run.error && { error: run.error }),
    ...(open && { question: { ...open.question, id: open.id } }),
    ...(unknown && { operation: unknownOperation(unknown) }),
    ...(run.state !== undefined && { state: run.state }),
    drifted: run.drift.map(({ name }) => name),
    artifacts: [...run.artifacts],
    usage: run.usage,
  };
}
