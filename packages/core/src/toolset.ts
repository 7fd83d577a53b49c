/// <reference lib="esnext.disposable" preserve="true" />
import type { ErrorInfo } from './errors.ts';
import type { Attachment } from './files/attachment.ts';
import type { Json, JsonObject } from './json.ts';
import type { ToolDefinition } from './model.ts';
import type { Prompter, Question } from './questions.ts';
import type { Artifact, ResultBlock } from './results.ts';
import type { Tool } from './tools.ts';

export interface ToolsetOptions {
  /** Replaces the runtime's prompter. With `null`, a question makes its call wait. */
  prompter?: Prompter | null;
  /** The owner of a new toolset. For an existing toolset that has an owner, it must match. */
  owner?: string;
  /** The host's own value, which reaches tools, hooks and policies. It is stored when the toolset is created. */
  context?: Json;
  /** As for a run. They are stored when the toolset is created. */
  settings?: JsonObject;
  /**
   * For a server, whose clients list the tools and shorten results themselves. `instructions` and `tools` are empty,
   * and the run is created by the first call, or by the first after it was deleted.
   */
  served?: boolean;
}

export interface ToolsetCallOptions {
  /** Names the call. Making it again under that id, with the same arguments, gives its recorded result. */
  callId?: string;
  /** Ends this call alone. */
  signal?: AbortSignal;
  /** Takes a program's output while it runs. */
  onProgress?: (text: string, stream: 'stdout' | 'stderr') => void;
}

/** A call that waits for a person. */
export interface WaitingCall {
  name: string;
  input: Json;
  question: Question & { id: string };
}

export interface ToolsetResult {
  /** `unknown`: the call may or may not have taken effect. `waiting`: it has a `question`. */
  status: 'ok' | 'failed' | 'unknown' | 'waiting';
  /** Also of a call that failed, such as a command's exit code and stderr. */
  output: Json;
  /** Set unless the status is `ok`. */
  error?: ErrorInfo;
  question?: WaitingCall['question'];
  /** What to give the model: the output, the error and the notices. */
  text: string;
  /** What happened between calls, such as the end of background processes. */
  notices: string[];
  blocks: ResultBlock[];
  /** The files that the call made. `readArtifact` gives their bytes. */
  artifacts: Artifact[];
  /** Images and PDFs for the model to look at. */
  media: Artifact[];
}

/**
 * Skills and a sandbox for an agent loop of your own. Its calls are one run: they share a workspace, a sandbox session,
 * the active skills and approvals.
 */
export interface Toolset extends AsyncDisposable {
  /** The id of its run. */
  readonly id: string;
  /** For the system prompt: the sandbox, and the skills as they were when the toolset was opened. */
  readonly instructions: string;
  /** No call changes this list. A skill's typed scripts are called through `run_skill_script`. */
  readonly tools: readonly ToolDefinition[];
  /**
   * A call that fails or waits is a result. Calls may overlap: reads run together, and the others in order.
   * The same call as one that waits, or whose outcome is unknown, takes that one up.
   */
  call(this: void, name: string, input?: Json, options?: ToolsetCallOptions): Promise<ToolsetResult>;
  /**
   * For a framework that approves a call before it makes it. Runs nothing. If the call needs an approval that no
   * prompter can give, it is recorded as waiting, and this gives the question.
   */
  check(this: void, name: string, input?: Json): Promise<WaitingCall['question'] | undefined>;
  /** Oldest first, also those of an earlier process. */
  waiting(this: void): Promise<WaitingCall[]>;
  /** Resumes the call that waits for this answer. `null` declines any question. */
  answer(
    this: void,
    questionId: string,
    answer: Json,
    options?: Omit<ToolsetCallOptions, 'callId'>,
  ): Promise<ToolsetResult>;
  /** Activates a skill as its user would, and gives its instructions. */
  activate(this: void, name: string, options?: { arguments?: string }): Promise<string>;
  /** Puts files in the workspace. One whose name is taken by another file gets a number. */
  addFiles(this: void, files: readonly Attachment[]): Promise<Artifact[]>;
  readArtifact(this: void, artifactId: string): Promise<Uint8Array>;
  /** What can be called now, with the typed scripts of active skills. */
  currentTools(this: void): Promise<Tool[]>;
  /** Waits for the calls under way, ends background processes and releases the run. A later call claims it again. */
  close(this: void): Promise<void>;
}
