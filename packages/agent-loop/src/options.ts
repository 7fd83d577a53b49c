import type { Catalog, CatalogToolNames, RenderOptions } from '@skillhelm/catalog';
import type {
  Attachment,
  EarlierMessage,
  Json,
  JsonObject,
  JsonSchema,
  Limits,
  Message,
  Model,
  Policy,
  Prompter,
  RemoteFile,
  RunScope,
  Tool,
  ToolSource,
  Workspace,
} from '@skillhelm/core';
import type { AgentEvent, Budget, Journal, Run, StateDefinition, WorkspacePlace } from '@skillhelm/state-journal';
import type { AiSdkTool } from './tools/ai-sdk.ts';

export type { AgentEvent };

/** Gets stored events once they are committed, and the run waits for it. An error in it does not stop the run. */
export type Listener = (event: AgentEvent, run: Readonly<Run>) => unknown;

/** Inspects a value. It returns nothing to let the value pass, and throws to refuse it. */
export type Hook<Value, Amended = Value> = (
  value: Value,
  scope: RunScope,
) => HookVerdict<Amended> | Promise<HookVerdict<Amended>>;
export type HookVerdict<Value> = { amend: Value } | { refuse: string } | undefined | void;

export interface Hooks {
  /** Sees a user's message before anything is stored. */
  input?: Hook<string>;
  /** Sees each call before its arguments are checked, and amends the arguments. It runs again when a call restarts. */
  toolCall?: Hook<{ name: string; input: Json }, Json>;
  /** Sees the final answer. The text has been streamed and journalled by then. */
  output?: Hook<Json>;
}

export interface ToolNames extends CatalogToolNames {
  askUser: string;
  updateState: string;
  readArtifact: string;
  delegate: string;
  remember: string;
  recall: string;
}

export interface AgentOptions {
  /** A plain function serves too. Without one, only `callTool` works. */
  model?: Model | Model['reply'];
  journal: Journal;
  catalog: Catalog;
  /** Skillhelm tools in an array, or AI SDK tools by name. An array may hold such a record too. */
  tools?: readonly (Tool | ToolSource | Record<string, AiSdkTool>)[] | Record<string, AiSdkTool>;
  policies?: readonly Policy[];
  /** Without one, a question parks the run. */
  prompter?: Prompter;
  hooks?: Hooks;
  listeners?: readonly Listener[];
  limits?: Partial<Limits>;
  /** The most that each run may spend. A run's own `budget` can only lower it. */
  budget?: Budget;
  /** The tenant's id, which is passed to tools, hooks and policies. */
  tenant?: string;
  /** The host's own instructions, placed before the catalog. */
  instructions?: string;
  /** Who picks a skill for a message that does not name one: the model, or the best match of a search. */
  routing?: 'model' | 'search';
  catalogPrompt?: Pick<RenderOptions, 'format' | 'budget' | 'location'>;
  /** Results of one search. By default 5. */
  searchLimit?: number;
  toolNames?: Partial<ToolNames>;
  /** `false` withholds the tool with which the model asks the person. */
  askUser?: boolean;
  /** Gives a run memory: the scopes that it may use, by the name that the model sees. `{ user: 'user:42' }` */
  memoryScopes?: (scope: RunScope) => Record<string, string>;
  /** Summarizes compacted messages. By default the run's model does. `false` gives a clipped line for each. */
  summarize?:
    | false
    | ((messages: readonly Message[], options: { previous: string; signal: AbortSignal }) => string | Promise<string>);
  /** Opens a run's working folder, and must give the same one when the run resumes. By default it is in memory. */
  workspace?: (run: {
    runId: string;
    settings: JsonObject | undefined;
    place: WorkspacePlace;
  }) => Workspace | Promise<Workspace>;
  /** Inspects each run once it is claimed, and removes the approvals that do not count here. A throw refuses the run. */
  admit?: (run: Run, options: DriveOptions) => Promise<void>;
}

/** The options of one lease on a run. */
export interface DriveOptions {
  /** Cancels the run. */
  signal?: AbortSignal;
  /** Asked between steps. `true` stops with the status `running`, to be resumed later or elsewhere. */
  shouldPause?: () => boolean;
  /** Records the message, answer or outcome, and leaves all work on it to a later `resume`. It needs no model. */
  defer?: boolean;
  /** Called once the run is held, before anything is recorded. A throw leaves the run as it was. */
  onClaim?: (run: Readonly<Run>) => unknown;
  /** Accepts the approvals in the journal whoever recorded them, as a worker must. */
  trustAnswers?: boolean;
  /** Replaces the agent's prompter. `null` parks the run on any question. */
  prompter?: Prompter | null;
  onEvent?: Listener;
  /** The owner of a new run. For an existing run that has an owner, it must match. */
  owner?: string;
}

export interface MessageOptions extends DriveOptions {
  /** Stored with the run, and placed in its workspace. */
  files?: readonly (Attachment | RemoteFile)[];
  /** Messages before this one that the run has not seen. The `input` hook sees each text. */
  history?: readonly EarlierMessage[];
  /** Makes the answer a value that matches this JSON Schema. */
  outputSchema?: JsonSchema;
}

export interface StartOptions {
  runId?: string;
  /** The host's own value, which reaches tools, hooks and policies. It is stored with the run. */
  context?: Json;
  /**
   * What the host needs to resume the run in another process. Never a key. A runtime keeps its own here too and acts
   * on them (`workspace`, `roots`, `model`), so put yours under one name of your own.
   */
  settings?: JsonObject;
}

export interface RunOptions extends MessageOptions, StartOptions {
  /** A state definition, or the name of a state skill. `/name` at the start of the prompt does the same. */
  state?: StateDefinition | string;
  /** By default `state` for a run that has state, else `history`. */
  strategy?: 'history' | 'state';
  /** The most that it may spend, over all its turns and children. */
  budget?: Budget;
  /** The usage of the runs that this one replaces, which counts against the budget. */
  spentBefore?: Run['usage'];
}

export interface ResumeOptions extends DriveOptions {
  /** For the question that the run waits on. `null` declines it. */
  answer?: Json;
  /** The question that was shown. If the run now waits on another, the answer is refused. */
  questionId?: string;
  /** Takes the run from a holder that is presumed dead. */
  takeOver?: boolean;
  /** Replaces the run's budget. What it has spent still counts. */
  budget?: Budget;
}

export interface CallOptions extends DriveOptions, StartOptions {
  /** Makes the call within this earlier run, with its workspace, state and active skills, and not in a new one. */
  within?: string;
  /** Makes it in a new run that takes over the workspace and active skills of this one, which may be stuck. */
  continues?: string;
}

/** The options that a runtime's agent has in common with others over the same sandbox. Each adds a journal. */
export interface BaseOptions extends Pick<
  AgentOptions,
  'model' | 'limits' | 'instructions' | 'catalog' | 'catalogPrompt'
> {
  tools: readonly ToolSource[];
  policies: readonly Policy[];
  workspace: NonNullable<AgentOptions['workspace']>;
}
