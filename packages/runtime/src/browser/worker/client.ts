import type { Agent, DriveOptions, Listener } from '@skillhelm/agent-loop';
import { runHandle, toolList } from '@skillhelm/agent-loop/internal';
import { SkillhelmError, type Prompter } from '@skillhelm/core';
import { lendFrame } from '@skillhelm/sandbox-browser';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { newRunId } from '@skillhelm/state-journal';
import type { Runtime } from '../../assemble.ts';
import { resolveAddress } from '../addresses.ts';
import type { RuntimeOptions } from '../create-runtime.ts';
import { openChannel } from './channel.ts';
import { receiveEvents } from './events.ts';
import { lendSource, lendTools } from './lending.ts';
import { handshake, type DriveMethod, type PageSide, type RemoteJournal, type WorkerSide } from './protocol.ts';

/** `sources` and `tools` stay on the page, and come after the Worker's own. */
export interface ConnectOptions extends Pick<
  RuntimeOptions,
  'assets' | 'prompter' | 'sources' | 'tools' | 'onNotice' | 'onProgress'
> {
  /** `false` lends the Worker no iframe. It must then ask for the `worker` tier, which is no security boundary. */
  lendFrame?: boolean;
}

/** What an MCP server or another loop needs of an agent stays in the Worker, where those would run. */
type RemoteAgent = Omit<Agent, 'activate' | 'tools' | 'toolNames' | 'openToolset' | 'releaseToolsets'>;

/** A runtime in a Worker, as the page sees it. A `Runtime` has all of this too. */
export interface RuntimeClient extends RemoteAgent, Pick<Runtime, 'trust'>, AsyncDisposable {
  readonly facade: Runtime['facade'];
  readonly journal: RemoteJournal;
  readonly sandbox: Pick<Sandbox, 'isolation'>;
  /** Ends the Worker. A run that is still at work rejects, and can be resumed later. */
  close(): Promise<void>;
}

const startSeconds = 60;

function workerFailed(reason: string): SkillhelmError {
  return new SkillhelmError('WORKER_FAILED', `The runtime's Worker did not start: ${reason}.`, {
    remedy: "Start it with { type: 'module' }, call serveRuntime() in it, and allow worker-src 'self'.",
  });
}

function untilServing(worker: Worker): Promise<void> {
  const settled = new AbortController();
  const { signal } = settled;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<void>((resolve, reject) => {
    timer = setTimeout(() => reject(workerFailed(`it was silent for ${startSeconds} seconds`)), startSeconds * 1000);
    worker.addEventListener('message', ({ data }) => data === handshake.ready && resolve(), { signal });
    worker.addEventListener('error', (event) => reject(workerFailed(event.message ?? 'it did not load')), { signal });
    worker.postMessage(handshake.hello);
  }).finally(() => {
    clearTimeout(timer);
    settled.abort();
  });
}

/** Only a plain object's own functions cross, and a prompter may be of a class. */
function lendPrompter(prompter: Prompter): Prompter {
  return { ask: prompter.ask.bind(prompter), reconcile: prompter.reconcile?.bind(prompter) };
}

function remoteAgent(remote: WorkerSide, listeners: Set<Listener>): RemoteAgent {
  function drive(
    runId: string,
    method: DriveMethod,
    args: unknown[],
    given: DriveOptions = {},
  ): ReturnType<Agent['run']> {
    const { onEvent, shouldPause = () => false, prompter, ...options } = given;
    return runHandle(runId, (emit) => {
      const receive = receiveEvents([onEvent, emit]);
      return remote.drive({
        method,
        args,
        options: { ...options, prompter: prompter && lendPrompter(prompter) },
        onEvent: (event, run) => receive(event, run).then(shouldPause),
        paused: shouldPause(),
      });
    });
  }

  return {
    run(prompt, given = {}) {
      const options = { ...given, runId: given.runId ?? newRunId() };
      return drive(options.runId, 'run', [prompt], options);
    },
    callTool(name, input, given = {}) {
      const options = { ...given, runId: given.runId ?? given.within ?? newRunId() };
      return drive(options.runId, 'callTool', [name, input], options);
    },
    send: (runId, message, options) => drive(runId, 'send', [runId, message], options),
    resume: (runId, options) => drive(runId, 'resume', [runId], options),
    reconcile: (runId, outcome, options) => drive(runId, 'reconcile', [runId, outcome], options),
    cancel: remote.cancel,
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Connects to a Worker that calls `serveRuntime`, and lends it this page's iframe. The client then owns the Worker. */
export async function connectRuntime(worker: Worker, options: ConnectOptions = {}): Promise<RuntimeClient> {
  const { prompter, sources = [], tools = [], onNotice, onProgress } = options;
  // The Worker would resolve a relative address against its own script.
  const assets = options.assets === undefined ? undefined : new URL(options.assets, location.href).href;
  const frame = options.lendFrame === false ? undefined : lendFrame({ assets });
  const { port1, port2 } = new MessageChannel();
  const channel = openChannel(port1);
  const listeners = new Set<Listener>();

  function end(): void {
    const remedy = 'Connect to a new Worker, and resume the run there.';
    channel.close(new SkillhelmError('WORKER_CLOSED', "The runtime's Worker was closed.", { remedy }));
    worker.terminate();
    frame?.close();
  }

  let remote: WorkerSide;
  try {
    await untilServing(worker);
    worker.postMessage(handshake.connect, frame ? [port2, frame.port] : [port2]);
    remote = (await channel.enter({
      assets,
      prompter: prompter && lendPrompter(prompter),
      sources: sources.map(lendSource),
      tools: toolList(tools).map(lendTools),
      onEvent: receiveEvents(listeners),
      onNotice,
      onProgress,
    } satisfies PageSide)) as WorkerSide;
  } catch (error) {
    end();
    throw error;
  }

  const agent = remoteAgent(remote, listeners);
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= remote.close().finally(end));
  return {
    ...agent,
    journal: remote.journal,
    trust: remote.trust,
    sandbox: { isolation: remote.isolation },
    facade: {
      ...remote.facade,
      run: (prompt, runOptions) => agent.run(prompt, runOptions),
      install: (source, addOptions) => remote.facade.install(resolveAddress(source), addOptions),
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
