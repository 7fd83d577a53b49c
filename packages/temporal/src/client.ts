/// <reference lib="esnext.disposable" preserve="true" />
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent, DriveOptions, MessageOptions, ResumeOptions, RunOptions } from '@skillhelm/agent-loop';
import {
  importPeer,
  isRecord,
  isSkillhelmError,
  SkillhelmError,
  toErrorInfo,
  type JsonObject,
  type Reconciliation,
} from '@skillhelm/core';
import { toRunResult, type Journal, type Run, type RunResult } from '@skillhelm/state-journal';
import type { Client, Connection } from '@temporalio/client';
import { followRun, type Diagnosis, type WaitOptions } from './follow.ts';
import { checkCount, resolvePlace, temporalUnavailable, tenantOf, workflowIdOf } from './place.ts';
import type { JournalledAgent, TemporalOptions, TemporalPlace } from './place.ts';
import { workflowType, type Pacing, type WakeCause, type WorkflowInput } from './protocol.ts';

export interface TemporalRunsOptions extends TemporalOptions, Partial<Pacing> {}

/** Less what only the process that does the work can use. */
type Remote<Options> = Omit<Options, Exclude<keyof DriveOptions, 'owner'> | 'takeOver'>;

/**
 * The methods of an agent, for runs that workers execute. Each checks and records its part in the journal, signals
 * the run's workflow, and gives where the run stands without waiting for a worker.
 */
export interface TemporalRuns extends AsyncDisposable {
  run(prompt: string, options?: Remote<RunOptions>): Promise<RunResult>;
  send(runId: string, message: string, options?: Remote<MessageOptions>): Promise<RunResult>;
  /** Answers a question, resumes a failed run, or gives a run whose workflow is gone a new one. */
  resume(runId: string, options?: Remote<ResumeOptions>): Promise<RunResult>;
  reconcile(
    runId: string,
    outcome: Reconciliation & { operationId?: string },
    options?: Remote<DriveOptions>,
  ): Promise<RunResult>;
  cancel(runId: string, reason?: string): Promise<RunResult>;
  /** Like the runtime's `fork`, but workers execute the copy. */
  fork(runId: string, options?: { runId?: string; revision?: number; owner?: string }): Promise<RunResult>;
  /** Waits until the run has ended, waits for a person or is blocked. */
  wait(runId: string, options?: WaitOptions): Promise<RunResult>;
  /** The same for a tenant's runs, over this connection. Workers serve them from the same queue. */
  forTenant(id: string): Promise<TemporalRuns>;
  /** The runtime's. With these, an HTTP handler can be given this object in place of a runtime. */
  readonly journal: Journal;
  readonly listen: Agent['listen'];
  readonly catalog?: JournalledAgent['catalog'];
  /** Closes the connection, unless this is a tenant's. */
  close(): Promise<void>;
}

/** Where a run was submitted to, if it was. */
export function temporalPlaceOf({ start }: Pick<Run, 'start'>): (Required<TemporalPlace> & Pacing) | undefined {
  const recorded = start.settings?.temporal;
  return isRecord(recorded) ? (recorded as unknown as Required<TemporalPlace> & Pacing) : undefined;
}

function resolvePacing({
  heartbeatSeconds = 30,
  stepsPerActivity = 25,
  activitiesPerWorkflow = 200,
}: Partial<Pacing>): Pacing {
  return {
    heartbeatSeconds: checkCount('heartbeatSeconds', heartbeatSeconds),
    stepsPerActivity: checkCount('stepsPerActivity', stepsPerActivity),
    activitiesPerWorkflow: checkCount('activitiesPerWorkflow', activitiesPerWorkflow),
  };
}

const busyPollMs = 100;
const deadlineMs = 30_000;

/** Creates a Temporal client for runs. It connects at once, so that nothing is recorded if Temporal is unreachable. */
export async function createTemporalRuns(options: TemporalRunsOptions): Promise<TemporalRuns> {
  const place = resolvePlace(options);
  const pacing = resolvePacing(options);
  const { namespace } = place;
  const sdk = await importPeer('@temporalio/client', 'A run on Temporal', () => import('@temporalio/client'));
  const connection = sdk.Connection.lazy({ ...options.credentials, address: place.address });
  const close = (): Promise<void> => connection.close();
  const inTime = <Result>(call: () => Promise<Result>): Promise<Result> =>
    connection.withDeadline(Date.now() + deadlineMs, call);
  try {
    await connection.ensureConnected();
    await inTime(() => connection.workflowService.describeNamespace({ namespace }));
  } catch (error) {
    await close();
    throw temporalUnavailable(place, error);
  }
  const client = new sdk.Client({ connection, namespace });
  return runsOf(options.runtime, { sdk, connection, client, place, pacing, inTime }, close);
}

interface Link {
  sdk: typeof import('@temporalio/client');
  connection: Connection;
  client: Client;
  place: Required<TemporalPlace>;
  pacing: Pacing;
  inTime<Result>(this: void, call: () => Promise<Result>): Promise<Result>;
}

/** A run's workspace is in the journal, so an HTTP handler can serve its files without a worker. */
function fileMethodsOf(runtime: object): object {
  return Object.fromEntries(
    ['listFiles', 'readFile', 'diff', 'undo'].map((name) => [name, Reflect.get(runtime, name)]),
  );
}

function runsOf(runtime: JournalledAgent, link: Link, close: () => Promise<void>): TemporalRuns {
  const { journal, tenant } = runtime;
  const { sdk, connection, client, place, pacing, inTime } = link;
  const { namespace } = place;
  const ofTenants = new WeakMap<JournalledAgent, TemporalRuns>();

  async function submitted(runId: string): Promise<{ run: Run; taskQueue: string; pacing: Pacing }> {
    const run = await journal.read(runId);
    const recorded = temporalPlaceOf(run);
    if (recorded) return { run, taskQueue: recorded.taskQueue, pacing: resolvePacing(recorded) };
    throw new SkillhelmError('RUN_NOT_SUBMITTED', `Run ${runId} was not started on Temporal.`, {
      remedy: 'Go on with it where its workspace is, without Temporal.',
    });
  }

  async function wake(runId: string, cause: WakeCause, to: { taskQueue: string; pacing: Pacing }): Promise<void> {
    const input: WorkflowInput = { runId, tenant, ...to.pacing };
    const workflow = { workflowId: workflowIdOf(journal, runId), taskQueue: to.taskQueue, args: [input] };
    try {
      await inTime(() =>
        client.workflow.signalWithStart(workflowType, { ...workflow, signal: 'wake', signalArgs: [cause] }),
      );
    } catch (error) {
      throw temporalUnavailable(place, error, `Run ${runId} has it on record: resume the run when Temporal is back.`);
    }
  }

  /** A worker holds a run for a moment after it has parked it, or until its time-out if it hangs just then. */
  async function record(runId: string, cause: WakeCause, write: () => Promise<RunResult>): Promise<RunResult> {
    const to = await submitted(runId);
    const giveUpAt = Date.now() + to.pacing.heartbeatSeconds * 2000;
    for (; ; await sleep(busyPollMs)) {
      const result = await write().catch((error: unknown) => {
        const willPass = isSkillhelmError(error, 'RUN_BUSY') && to.run.status !== 'running' && Date.now() < giveUpAt;
        if (!willPass) throw error;
      });
      if (!result) continue;
      await wake(runId, cause, to);
      return result;
    }
  }

  async function diagnose(run: Run): Promise<Diagnosis> {
    try {
      const handle = client.workflow.getHandle(workflowIdOf(journal, run.id));
      const { status, taskQueue, raw } = await inTime(() => handle.describe());
      if (status.name !== 'RUNNING') return { ended: `is ${status.name.toLowerCase().replaceAll('_', ' ')}` };
      const failure = raw.pendingActivities?.[0]?.lastFailure?.message;
      if (failure) return { delay: `A worker failed, and the run is tried again: ${failure}` };
      const queue = { namespace, taskQueue: { name: taskQueue } };
      const { pollers } = await inTime(() => connection.workflowService.describeTaskQueue(queue));
      return pollers.length > 0 ? {} : { delay: `No worker serves the task queue ${taskQueue} yet.` };
    } catch (error) {
      if (error instanceof sdk.WorkflowNotFoundError) return { ended: 'does not exist' };
      return { delay: toErrorInfo(temporalUnavailable(place, error)).message };
    }
  }

  const onWorkers: JsonObject = { carryWorkspace: true, temporal: { ...place, ...pacing } };

  return {
    ...fileMethodsOf(runtime),
    async run(prompt, runOptions = {}) {
      const settings = { ...runOptions.settings, ...onWorkers };
      const result = await runtime.run(prompt, { ...runOptions, settings, defer: true });
      await wake(result.runId, 'message', { taskQueue: place.taskQueue, pacing });
      return result;
    },
    send: (runId, message, messageOptions) =>
      record(runId, 'message', () => runtime.send(runId, message, { ...messageOptions, defer: true })),
    resume: (runId, resumeOptions = {}) =>
      record(runId, resumeOptions.answer === undefined ? 'resume' : 'answer', async () => {
        const run = await journal.read(runId);
        const hasNothingToRecord =
          resumeOptions.answer === undefined && !resumeOptions.budget && run.status !== 'failed';
        return hasNothingToRecord ? toRunResult(run) : runtime.resume(runId, { ...resumeOptions, defer: true });
      }),
    reconcile: (runId, outcome, driveOptions) =>
      record(runId, 'reconcile', () => runtime.reconcile(runId, outcome, { ...driveOptions, defer: true })),
    async cancel(runId, reason) {
      const to = await submitted(runId);
      // If the holder hangs, the request stays in the journal, and the worker that takes over finds it.
      return runtime.cancel(runId, reason).finally(() => wake(runId, 'cancel', to));
    },
    async fork(runId, forkOptions) {
      if (runtime.fork) return runtime.fork(runId, { ...forkOptions, settings: onWorkers });
      throw new SkillhelmError('NOT_SUPPORTED', 'This runtime cannot fork.', { remedy: 'Use one from createRuntime.' });
    },
    wait: (runId, waitOptions = {}) => followRun(journal, runId, diagnose, waitOptions),
    async forTenant(id) {
      const own = await tenantOf(runtime, id);
      const runs = ofTenants.get(own) ?? runsOf(own, link, async () => {});
      ofTenants.set(own, runs);
      return runs;
    },
    journal,
    listen: (listener) => runtime.listen(listener),
    catalog: runtime.catalog,
    close,
    [Symbol.asyncDispose]: close,
  };
}
