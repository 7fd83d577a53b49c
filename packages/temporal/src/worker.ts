import { fileURLToPath } from 'node:url';
import { importPeer, toErrorInfo } from '@skillhelm/core';
import type { Worker, WorkerOptions as SdkWorkerOptions } from '@temporalio/worker';
import type { ActivityHost } from './activities.ts';
import { checkCount, resolvePlace, temporalPackages, temporalUnavailable } from './place.ts';
import type { TemporalOptions, TemporalPlace } from './place.ts';

export interface RunWorkerOptions extends TemporalOptions {
  /** How many runs it works on at once. By default 10. */
  slots?: number;
  /** Picks an agent on the same journal by what a run recorded, in place of `runtime`. A tenant's runs go to `runtime.forTenant`. */
  agentFor?: ActivityHost['agentFor'];
  /** Takes Temporal's warnings in place of its log. That log is the process's, so this must be the first worker. */
  onWarning?: (message: string) => void;
  /** Passed to Temporal's `Worker.create`: a `workflowBundle` from `bundleWorkflow`, an `identity`, interceptors. */
  sdk?: Partial<SdkWorkerOptions>;
}

export interface RunWorker extends Required<TemporalPlace> {
  /** Settles when the worker has stopped, and rejects if it failed. */
  readonly stopped: Promise<void>;
  /** Takes no more work, and hands each run on once its present step is stored. SIGTERM and SIGINT do the same. */
  drain(): Promise<void>;
}

// The same file from the sources and from the build.
const workflowsPath = fileURLToPath(new URL('../dist/workflow.js', import.meta.url));

const loadSdk = (): Promise<typeof import('@temporalio/worker')> =>
  importPeer(temporalPackages, 'A worker', () => import('@temporalio/worker'));

/** Builds the workflow bundle that a worker otherwise builds at each start. It suits only the installed version of Temporal's SDK. */
export async function bundleWorkflow(): Promise<{ code: string }> {
  const { bundleWorkflowCode, DefaultLogger } = await loadSdk();
  const { code } = await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger('ERROR') });
  return { code };
}

function routeLog(
  { Runtime, DefaultLogger }: typeof import('@temporalio/worker'),
  warn: (message: string) => void,
): void {
  Runtime.install({
    logger: new DefaultLogger('WARN', ({ message, meta }) => {
      const parts = [message, meta?.workflowId as unknown, meta?.error && toErrorInfo(meta.error).message];
      warn(parts.filter((part) => typeof part === 'string').join(': '));
    }),
    telemetryOptions: { logging: { filter: { core: 'WARN', other: 'ERROR' }, forward: {} } },
  });
}

/** Works on the runs of one task queue until it is drained. */
export async function startWorker(options: RunWorkerOptions): Promise<RunWorker> {
  const place = resolvePlace(options);
  const slots = checkCount('slots', options.slots ?? 10);
  const sdk = await loadSdk();
  const { createActivities } = await importPeer(temporalPackages, 'A worker', () => import('./activities.ts'));
  if (options.onWarning) routeLog(sdk, options.onWarning);

  const connection = await sdk.NativeConnection.connect({ ...options.credentials, address: place.address }).catch(
    (error: unknown) => Promise.reject(temporalUnavailable(place, error)),
  );
  const isDraining = (): boolean => worker.getState() !== 'RUNNING';
  let worker: Worker;
  try {
    await connection.workflowService
      .describeNamespace({ namespace: place.namespace })
      .catch((error: unknown) => Promise.reject(temporalUnavailable(place, error)));
    worker = await sdk.Worker.create({
      connection,
      namespace: place.namespace,
      taskQueue: place.taskQueue,
      activities: createActivities({ runtime: options.runtime, agentFor: options.agentFor, isDraining }),
      workflowBundle: options.sdk?.workflowBundle ?? (await bundleWorkflow()),
      maxConcurrentActivityTaskExecutions: slots,
      // By default a heartbeat is held back for most of its time-out, which leaves a busy worker little slack.
      maxHeartbeatThrottleInterval: '1 second',
      // The histories are short, so replaying one elsewhere is cheaper than waiting for a worker that is gone.
      stickyQueueScheduleToStartTimeout: '2 seconds',
      maxCachedWorkflows: Math.max(100, slots * 4),
      ...options.sdk,
    });
  } catch (error) {
    await connection.close();
    throw error;
  }

  const stopped = worker.run().finally(() => connection.close());
  return {
    ...place,
    stopped,
    drain() {
      if (!isDraining()) worker.shutdown();
      return stopped;
    },
  };
}
