// A reload is a page's everyday crash, so a runtime in a page resumes its interrupted runs by itself.
import type { DriveOptions } from '@skillhelm/agent-loop';
import { runHandle } from '@skillhelm/agent-loop/internal';
import { isSkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { Interruption } from '@skillhelm/state-journal';
import type { CommonOptions, Runtime } from '../assemble.ts';

// The first look leaves the app time to add its listeners and servers. Later ones find the runs of a tab that closed.
const firstLookMs = 1000;
const lookEveryMs = 5000;

interface Takeover {
  /** Gives whether the run was taken, by this runtime or by another. */
  claimed: Promise<boolean>;
  done: Promise<unknown>;
  isWanted: boolean;
}

export function withAutoResume(runtime: Runtime, onNotice: CommonOptions['onNotice']): Runtime {
  const { journal } = runtime;
  const takeovers = new Map<string, Takeover>();
  /** A run that stops again where it stopped before, on a full disk say, is left to the person. */
  const triedAt = new Map<string, number>();
  let timer = setTimeout(look, firstLookMs);
  let isClosed = false;

  async function resume(runId: string, revision: number, onClaim: () => void): Promise<void> {
    const { owner, turn } = await journal.read(runId);
    // A call without a model has a caller, who is gone and alone knows whether it is still wanted.
    if (turn.kind === 'call') return;
    const movedOn = new Error('Another tab has worked on the run.');
    await runtime
      .resume(runId, {
        owner,
        shouldPause: () => takeovers.get(runId)?.isWanted ?? false,
        onClaim(run) {
          onClaim();
          if (run.revision !== revision) throw movedOn;
        },
      })
      .catch((error: unknown) => {
        if (error !== movedOn && !isSkillhelmError(error, 'RUN_BUSY')) throw error;
        triedAt.delete(runId);
        onClaim();
      });
  }

  async function takeOver(runId: string, { revision, mayBePaused }: Interruption): Promise<boolean> {
    if (mayBePaused) return false;
    const earlier = takeovers.get(runId);
    if (earlier || isClosed || triedAt.get(runId) === revision) return earlier?.claimed ?? false;
    triedAt.set(runId, revision);
    const claim = Promise.withResolvers<boolean>();
    const done = resume(runId, revision, () => claim.resolve(true))
      .catch((error: unknown) => {
        const { code, message } = toErrorInfo(error);
        if (!isClosed) onNotice?.({ code, message: `Run ${runId} could not be resumed: ${message}` });
      })
      .finally(() => {
        takeovers.delete(runId);
        claim.resolve(false);
      });
    takeovers.set(runId, { claimed: claim.promise, done, isWanted: false });
    return claim.promise;
  }

  function look(): void {
    timer = setTimeout(look, lookEveryMs);
    // A journal that is away says so to whoever uses it next.
    journal.list({ status: 'running' }).then(
      (runs) => runs.forEach(({ runId, interrupted }) => interrupted && void takeOver(runId, interrupted)),
      () => {},
    );
  }

  /** The app's own call gets the run at the next step, with its own options, in place of `RUN_BUSY`. */
  function handOver<Options extends DriveOptions>(
    runId: string,
    options: Options,
    drive: (options: Options) => ReturnType<Runtime['resume']>,
  ): ReturnType<Runtime['resume']> {
    const takeover = takeovers.get(runId);
    if (!takeover) return drive(options);
    takeover.isWanted = true;
    return runHandle(runId, async (emit) => {
      const cancel = (): void => void runtime.cancel(runId).catch(() => {});
      options.signal?.addEventListener('abort', cancel);
      await takeover.done;
      options.signal?.removeEventListener('abort', cancel);
      return drive({ ...options, onEvent: (event, run) => (emit(event), options.onEvent?.(event, run)) });
    });
  }

  function close(): Promise<void> {
    isClosed = true;
    clearTimeout(timer);
    return runtime.close();
  }

  return {
    ...runtime,
    resume: (runId, options = {}) => handOver(runId, options, (given) => runtime.resume(runId, given)),
    reconcile: (runId, outcome, options = {}) =>
      handOver(runId, options, (given) => runtime.reconcile(runId, outcome, given)),
    journal: {
      ...journal,
      // An interface that follows the run need not wait for the next look.
      async interruption(runId) {
        const found = await journal.interruption(runId);
        return found && !(await takeOver(runId, found)) ? found : undefined;
      },
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
