import type { AgentResult } from '@skillhelm/agent-loop';
import type { Runtime } from '../../assemble.ts';
import { createRuntime, type RuntimeOptions } from '../create-runtime.ts';
import { openChannel } from './channel.ts';
import { sendEvents } from './events.ts';
import { borrowSource, borrowTools } from './lending.ts';
import { handshake, type PageSide, type RemoteDrive, type WorkerSide } from './protocol.ts';

function drive(runtime: Runtime, { method, args, options, onEvent, paused }: RemoteDrive): Promise<AgentResult> {
  // The run waits for each stored event, so the page's answer is here before the next step.
  const relay = sendEvents(async (event, run) => void (paused = await onEvent(event, run)));
  const start = runtime[method] as (...args: unknown[]) => Promise<AgentResult>;
  return start(...args, { ...options, onEvent: relay, shouldPause: () => paused });
}

function toBoth<Value>(...handlers: (((value: Value) => void) | undefined)[]): (value: Value) => void {
  return (value) => handlers.forEach((handler) => handler?.(value));
}

async function open(options: RuntimeOptions, page: PageSide, frame: MessagePort | undefined): Promise<WorkerSide> {
  const runtime = await createRuntime({
    ...options,
    frame,
    assets: page.assets ?? options.assets,
    prompter: page.prompter ?? options.prompter,
    sources: [...(options.sources ?? []), ...page.sources.map(borrowSource)],
    tools: [...[options.tools ?? []].flat(), ...page.tools.map(borrowTools)],
    listeners: [...(options.listeners ?? []), sendEvents(page.onEvent)],
    onNotice: toBoth(options.onNotice, page.onNotice),
    onProgress: toBoth(options.onProgress, page.onProgress),
  });
  const { store: _store, ...journal } = runtime.journal;
  return {
    drive: (request) => drive(runtime, request),
    cancel: (runId, reason) => runtime.cancel(runId, reason),
    journal,
    facade: runtime.facade,
    trust: runtime.trust,
    isolation: runtime.sandbox.isolation,
    close: () => runtime.close(),
  };
}

/** Call it in a Worker. The runtime opens when the page calls `connectRuntime`, which also gets any error. */
export function serveRuntime(options: RuntimeOptions | (() => RuntimeOptions | Promise<RuntimeOptions>) = {}): void {
  addEventListener('message', ({ data, ports: [port, frame] }: MessageEvent) => {
    if (data === handshake.hello) postMessage(handshake.ready);
    if (data !== handshake.connect || !port) return;
    openChannel(port, async (page: PageSide) =>
      open(typeof options === 'function' ? await options() : options, page, frame),
    );
  });
  postMessage(handshake.ready);
}
