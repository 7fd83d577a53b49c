import { isSkillhelmError, untilAborted, type Tool } from '@skillhelm/core';
import { hasEnded, startRun, type ClaimOptions, type Run, type RunWriter } from '@skillhelm/state-journal';
import { cancelWithChildren } from './children/load.ts';
import { drive } from './loop.ts';
import { stopBackground, recover } from './recovery.ts';
import type { AgentEvent, DriveOptions, Listener } from './options.ts';
import type { Lease, Setup } from './lease.ts';
import { sleep, withinGrace } from './timing.ts';
import { createToolbox, type Toolbox } from './tools/toolbox.ts';
import { closeWorkspace } from './workspace.ts';

export interface LeaseRequest {
  /** Creates or claims the run. */
  open: (options: Pick<ClaimOptions, 'onCommit' | 'owner'>) => Promise<RunWriter>;
  /** Records what sets the run going. If it throws, nothing is stored. */
  begin: (lease: Lease) => unknown;
  options: DriveOptions;
  emit: (event: AgentEvent) => void;
  parent?: Lease;
  /** Takes the place of the loop, and itself looks for a request to cancel. */
  serve?: (lease: Lease, toolbox: Toolbox) => Promise<void>;
}

/** Takes and releases leases on runs, delivers their events to listeners, and passes on cancellation. */
export interface Driver {
  work(request: LeaseRequest): Promise<Run>;
  cancel(runId: string, reason?: string): Promise<Run>;
  /** Holds a run without working on it. The agent's listeners hear what is committed. */
  hold(open: LeaseRequest['open']): Promise<RunWriter>;
  release(writer: RunWriter): Promise<void>;
  listen(listener: Listener): () => void;
  /** What a call without a model is offered in this run, or in a new one. */
  tools(run?: Run): Promise<Tool[]>;
}

const cancelPollMs = 250;
const cancelPatienceMs = 30_000;

function reportListenerError(error: unknown): void {
  console.error('A Skillhelm listener failed:', error);
}

/** Gives a promise only if a listener does, which keeps the usual event cheap. */
function notify(listeners: Iterable<Listener | undefined>, event: AgentEvent, run: Run): Promise<unknown> | undefined {
  const waits: Promise<unknown>[] = [];
  for (const listener of listeners) {
    try {
      const outcome = listener?.(event, run);
      if (outcome instanceof Promise) waits.push(outcome.catch(reportListenerError));
    } catch (error) {
      reportListenerError(error);
    }
  }
  return waits.length > 0 ? Promise.all(waits) : undefined;
}

/** A cancellation that interrupts a hook or a policy before the loop starts is a result, like any other. */
async function beginOrCancel(lease: Lease, begin: LeaseRequest['begin']): Promise<void> {
  const { signal, writer, driver, setup } = lease;
  try {
    await begin(lease);
  } catch (error) {
    if (!signal.aborted || error !== signal.reason) throw error;
    await cancelWithChildren(driver, setup.journal, writer, typeof error === 'string' ? error : undefined);
  }
}

export function createDriver(setup: Setup): Driver {
  const { journal } = setup;
  const toolbox = createToolbox(setup);
  const listeners = new Set(setup.listeners);
  const held = new Map<string, AbortController>();

  async function hold(
    open: LeaseRequest['open'],
    owner?: string,
    own: (Listener | undefined)[] = [],
    signal = new AbortController().signal,
  ): Promise<RunWriter> {
    const writer: RunWriter = await open({
      owner,
      async onCommit(events) {
        for (const event of events) {
          const heard = notify([...listeners, ...own], event, writer.run);
          // A listener may itself be waiting for this run to be cancelled.
          if (heard) await untilAborted(heard, signal).catch(() => withinGrace(heard));
        }
      },
    });
    return writer;
  }

  async function work({ open, begin, options, emit, parent, serve }: LeaseRequest): Promise<Run> {
    const own = [options.onEvent, emit];
    const controller = new AbortController();
    const signal = options.signal ? AbortSignal.any([controller.signal, options.signal]) : controller.signal;
    const writer = await hold(open, options.owner, own, signal);
    const { run } = writer;
    const lease: Lease = {
      setup,
      run,
      writer,
      signal,
      prompter: options.prompter === undefined ? setup.prompter : (options.prompter ?? undefined),
      lastPrompt: Promise.resolve(),
      emit: (event) => void notify([...listeners, ...own], event, run),
      shouldPause: options.shouldPause ?? (() => false),
      contextTokens: setup.limits.contextTokens,
      trustAnswers: options.trustAnswers,
      driver,
      parent,
    };
    // A store that is away fails the run's next commit, so the poll need not report it.
    const poll = setInterval(() => {
      journal.cancelRequest(run.id).then(
        (request) => request && controller.abort(request.reason),
        () => {},
      );
    }, cancelPollMs);
    if (serve) clearInterval(poll);
    held.set(run.id, controller);

    try {
      await options.onClaim?.(run);
      await setup.admit?.(run, options);
      await recover(lease, options.defer);
      await beginOrCancel(lease, begin);
      if (!options.defer) await (serve ?? drive)(lease, toolbox);
      await stopBackground(lease);
      await writer.pause();
      return run;
    } finally {
      clearInterval(poll);
      if (held.get(run.id) === controller) held.delete(run.id);
      // Before the run is free, since its next holder gets the same folders.
      await closeWorkspace(lease);
      await writer.release();
      lease.emit({ type: 'run.released', runId: run.id });
    }
  }

  /** Whoever holds the run is asked to release it, and we wait for that. */
  async function claimToCancel(runId: string, reason: string | undefined): Promise<RunWriter> {
    for (let waitedMs = 0; ; waitedMs += cancelPollMs / 5) {
      try {
        return await hold((options) => journal.claim(runId, { ...options, anyOwner: true }));
      } catch (error) {
        if (!isSkillhelmError(error, 'RUN_BUSY') || waitedMs > cancelPatienceMs) throw error;
      }
      held.get(runId)?.abort(reason);
      if (waitedMs === 0) await journal.requestCancel(runId, reason === undefined ? {} : { reason });
      await sleep(cancelPollMs / 5);
    }
  }

  const driver: Driver = {
    work,
    hold,
    async release(writer) {
      await writer.release();
      await notify(listeners, { type: 'run.released', runId: writer.run.id }, writer.run);
    },
    tools(run = startRun({ type: 'run.started', format: 1, strategy: 'history', runId: '', revision: 1, at: 0 })) {
      const { signal } = new AbortController();
      return toolbox({
        setup,
        run: { ...run, turn: { ...run.turn, kind: 'call' } },
        signal,
        contextTokens: setup.limits.contextTokens,
      });
    },
    async cancel(runId, reason) {
      const writer = await claimToCancel(runId, reason);
      try {
        if (!hasEnded(writer.run) || writer.run.pending.length > 0)
          await cancelWithChildren(driver, journal, writer, reason);
        await writer.commit();
        await journal.requestCancel(runId, undefined);
        return writer.run;
      } finally {
        await driver.release(writer);
      }
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
  return driver;
}
