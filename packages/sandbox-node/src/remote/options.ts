/** @experimental */
export interface RemoteCommand {
  command: string;
  workingDirectory?: string;
  env?: Record<string, string>;
  abortSignal?: AbortSignal;
}

/** @experimental */
export interface RemoteProcess {
  readonly stdout: ReadableStream<Uint8Array>;
  readonly stderr: ReadableStream<Uint8Array>;
  wait(): PromiseLike<{ exitCode: number }>;
  kill(): PromiseLike<void>;
}

/** What the `remote` tier uses of the AI SDK's `Experimental_SandboxSession`. @experimental */
export interface RemoteMachine {
  run(options: RemoteCommand): PromiseLike<{ exitCode: number; stdout: string; stderr: string }>;
  spawn(this: void, options: RemoteCommand): PromiseLike<RemoteProcess>;
  readFile(options: { path: string; abortSignal?: AbortSignal }): PromiseLike<ReadableStream<Uint8Array> | null>;
  writeBinaryFile(options: { path: string; content: Uint8Array; abortSignal?: AbortSignal }): PromiseLike<void>;
  destroy?(): PromiseLike<void>;
  stop?(): PromiseLike<void>;
}

/** @experimental */
export interface RemoteSandboxOptions<Machine extends RemoteMachine = RemoteMachine> {
  /** Makes a new machine: at a session's first program, and again if that machine is lost. */
  create(): Machine | PromiseLike<Machine>;
  /** Ends a machine. By default its own `destroy`, or else its `stop`. */
  destroy?(machine: Machine): unknown;
  /** `closed` asserts that the machines have no network. With `open`, the default, every program is an external effect. */
  network?: 'open' | 'closed';
  /** Holds the workspace, the home folder and the skills on the machine. By default `/var/tmp/skillhelm`. */
  folder?: string;
}
