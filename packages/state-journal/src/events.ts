import type {
  ActiveSkill,
  Artifact,
  Effect,
  ErrorInfo,
  Json,
  JsonObject,
  JsonSchema,
  Question,
  Reconciliation,
  SkillIdentity,
  ToolCall,
  ToolDefinition,
  ToolResult,
  UnknownOperation,
  Usage,
} from '@skillhelm/core';
import type { PatchOperation, StateDefinition } from './state/types.ts';

/** The most that a run may spend, over all its turns and children. */
export interface Budget {
  /** Input and output together. */
  tokens?: number;
  /** In US dollars. */
  cost?: number;
}

export interface RunStart {
  /** What the model sees at each step: the transcript, or only the state and the last observation. */
  strategy: 'history' | 'state';
  /** The host's own instructions, placed before the catalog. */
  instructions?: string;
  /** The host's own value, which reaches tools and policies. */
  context?: Json;
  /** What the host needs to resume the run elsewhere: model, roots, grants. Never a key. */
  settings?: JsonObject;
  state?: StateDefinition;
  /** Who drives the run. It coordinates; it does not authenticate. */
  owner?: string;
  /** The run that delegated this one, and through which alone it is driven. */
  parent?: string;
  budget?: Budget;
  /** What the runs that this one was forked from had spent. It counts against the budget, and not in `usage`. */
  spentBefore?: Usage;
  /** Another loop makes its calls. Several may be open at once, and none waits for another's answer. */
  toolset?: true;
}

/** The message at `index` loses its media and gains `note`. With `whole`, it loses its text too. */
export interface ClearedMessage {
  index: number;
  note: string;
  whole?: true;
}

/** A child's totals so far, with those of its own children. */
export interface ChildTotals {
  childRevision: number;
  usage: Usage;
  workMs: number;
  descendants: number;
}

/** The events of journal format 1. A run is these and nothing else. */
export type RunEventBody =
  | ({ type: 'run.started'; format: 1 } & RunStart)
  /** Opens a turn. The model gets the text with `hint` (the skills that match it, say) and the attachments in `media`. */
  | {
      type: 'user.message';
      text: string;
      attachments?: Artifact[];
      media?: Artifact[];
      outputSchema?: JsonSchema;
      hint?: string;
    }
  /** Something that the runtime tells the model. */
  | { type: 'notice'; code: string; text: string }
  /** What every request holds from here on: the sources' instructions with the catalog, and these tools among others. */
  | { type: 'prompt.recorded'; instructions?: string; tools: ToolDefinition[] }
  /** The skills that the model has been told of, so that a later turn can be told what changed. */
  | { type: 'catalog.shown'; skills: string[] }
  /** `by: 'model'` follows the call that delivered the instructions. */
  | { type: 'skill.activated'; skill: ActiveSkill; by: 'model' | 'user' | 'search' }
  | { type: 'skill.drifted'; name: string; recordedDigest: string; digest?: string }
  | {
      type: 'model.replied';
      model: string;
      text: string;
      /** As it was streamed, for people to read. What the model gets back is in `providerData`. */
      reasoning?: string;
      toolCalls: ToolCall[];
      usage?: Usage;
      truncated?: boolean;
      providerData?: Json;
      durationMs: number;
    }
  /**
   * A call that no model of ours made: from `exec`, an MCP client or a host's own model. It opens a turn, unless it is
   * made `inTurn` for the user's message, and then the model gets its result as a message.
   */
  | { type: 'tool.requested'; call: ToolCall; inTurn?: true }
  /** The intent, committed before the tool runs. `input` is there if it was amended; `patch` is adopted on success. */
  | {
      type: 'tool.started';
      callId: string;
      effect: Effect;
      input?: Json;
      skill?: SkillIdentity;
      patch?: PatchOperation[];
      restartable?: false;
    }
  | { type: 'tool.escalated'; callId: string }
  /** The call stopped to wait for an answer. It starts again after it, unless it is not restartable and `changed` files. */
  | { type: 'tool.parked'; callId: string; changed?: string[] }
  /** `operation` is the one that blocks the call's child. */
  | { type: 'tool.unknown'; callId: string; error: ErrorInfo; operation?: UnknownOperation }
  /** With `operationId`, the outcome and `result` are for that operation of the call's child. */
  | { type: 'tool.reconciled'; callId: string; outcome: Reconciliation['outcome']; operationId?: string; result?: Json }
  /** The call's work is this child's. It is committed before the child is made, so a restart finds the same one. */
  | { type: 'child.started'; callId: string; childId: string; task: string; skills: ActiveSkill[] }
  /** `foreignSkills` are those that the child has brought to the shared sandbox session since its last report. */
  | ({ type: 'child.progressed'; callId: string; foreignSkills?: SkillIdentity[] } & ChildTotals)
  /** Every call gets exactly one. `reported` marks a result that we were told of and did not observe. */
  | { type: 'tool.finished'; callId: string; result: ToolResult; durationMs?: number; reported?: true }
  /** Processes outlive their calls from here on, or no longer do. */
  | { type: 'background.changed'; running: boolean }
  /** A process that outlived its call is about to connect to this host for the first time. */
  | { type: 'background.connected'; host: string; port: number }
  /** The next use of the permission with this key is a question, which gives `reason`. */
  | { type: 'grant.lapsed'; key: string; reason: string }
  | { type: 'question.asked'; questionId: string; callId: string; question: Question }
  /** For a `file` question, `answer` is `{name}` and the file is `attachment`. */
  | { type: 'question.answered'; questionId: string; answer: Json; attachment?: Artifact }
  | { type: 'state.patched'; patch: PatchOperation[] }
  /** A file that belongs to no result: one that a host stored, or a result too large for the transcript. */
  | { type: 'artifact.saved'; artifact: Artifact }
  /**
   * Messages are `cleared`, then the first `dropped` give way to `opening`, which holds `summary`.
   * `usage` and `durationMs` are those of writing the summary.
   */
  | {
      type: 'context.compacted';
      dropped: number;
      summary: string;
      cleared?: ClearedMessage[];
      opening?: string;
      usage?: Usage;
      durationMs?: number;
    }
  | { type: 'budget.changed'; budget: Budget }
  | { type: 'run.handed-over'; owner: string; note?: string }
  /** Ends a turn. A later `user.message` opens another. */
  | { type: 'run.completed'; output: Json }
  | { type: 'run.failed'; error: ErrorInfo }
  /** Takes up a failed run where it stopped. */
  | { type: 'run.retried' }
  | { type: 'run.cancelled'; reason?: string };

/** `revision` counts from 1 within the run; `at` is in milliseconds since 1970. */
export type RunEvent = RunEventBody & { runId: string; revision: number; at: number };

/** An event that listeners see while it happens, and that is never stored. */
export type LiveEvent = { runId: string } & (
  | { type: 'model.started' }
  | { type: 'model.text'; text: string }
  /** A piece of the model's reasoning, or of what it says on the way that is no part of its answer. */
  | { type: 'model.reasoning'; text: string }
  /** Something that the user should know, such as a setting that the provider ignores. */
  | { type: 'model.warning'; text: string }
  /** The text and the reasoning so far are void. */
  | { type: 'model.retrying'; attempt: number; delayMs: number; error: ErrorInfo }
  | { type: 'tool.progress'; callId: string; text: string; stream: 'stdout' | 'stderr' }
  /** This process has stopped working on the run, whatever its status. */
  | { type: 'run.released' }
  /** Only for those who follow a run through a client: its process or tab is gone, and someone has taken it again. */
  | { type: 'run.interrupted'; inChild?: { callId: string; operation: UnknownOperation } }
  | { type: 'run.resumed' }
);

/** What a listener hears: a stored event, which has a `revision`, or a live one. */
export type AgentEvent = RunEvent | LiveEvent;
