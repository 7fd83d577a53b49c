// Runs in Temporal's deterministic sandbox. It only decides when a worker should look at the run: the journal decides the rest.
// Histories in flight replay against this code, so guard any change in the order of its commands with `patched`.
import {
  CancellationScope,
  condition,
  continueAsNew,
  defineQuery,
  defineSignal,
  proxyActivities,
  proxyLocalActivities,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import type { Activities, Answer, Outcome, Progress, WakeCause, WorkflowInput } from './protocol.ts';

const retry = { initialInterval: '1 second', maximumInterval: '15 seconds' } as const;

// A parked run looks at its journal this often, which finds an answer whose signal was lost, or that the run was deleted.
const lookAgainAfter = '1 day';

export async function skillhelmRun(input: WorkflowInput): Promise<Progress> {
  const { runId, tenant, heartbeatSeconds, stepsPerActivity, activitiesPerWorkflow, inbox = [] } = input;
  // The run's own limits bound a step, and the heartbeat finds a worker that is gone.
  const timeouts = { heartbeatTimeout: heartbeatSeconds * 1000, startToCloseTimeout: '7 days' } as const;
  const { advanceRun, deliverToRun } = proxyActivities<Activities>({ ...timeouts, retry });
  // Local, so that it need not wait for a slot behind the very work that it is to stop.
  const { requestRunCancel } = proxyLocalActivities<Activities>({ startToCloseTimeout: '1 minute', retry });

  let progress: Progress = { status: 'running', revision: 0 };
  let refused: string | undefined;
  let isWoken = false;
  let cancelsUnderWay = 0;

  async function cancel(reason?: string): Promise<void> {
    cancelsUnderWay++;
    await CancellationScope.nonCancellable(() => requestRunCancel(runId, reason, tenant));
    cancelsUnderWay--;
    isWoken = true;
  }

  setHandler(defineSignal<[WakeCause]>('wake'), () => void (isWoken = true));
  setHandler(defineSignal<[Answer]>('answer'), (answer) => void inbox.push({ ...answer, kind: 'answer' }));
  setHandler(defineSignal<[Outcome]>('reconcile'), (outcome) => void inbox.push({ ...outcome, kind: 'reconcile' }));
  setHandler(defineSignal<[{ reason?: string }?]>('cancel'), (request) => cancel(request?.reason));
  setHandler(defineQuery('progress'), () => ({ ...progress, refused }));
  void CancellationScope.current().cancelRequested.catch(() => cancel('Its workflow was cancelled.'));

  const hasNews = (): boolean => isWoken || inbox.length > 0;

  return CancellationScope.nonCancellable(async () => {
    for (let activities = 1; ; activities++) {
      const delivery = inbox.shift();
      if (delivery) ({ refused } = await deliverToRun(runId, delivery, tenant));
      isWoken = false;
      progress = await advanceRun(runId, stepsPerActivity, tenant);

      const isParked = progress.status === 'waiting' || progress.status === 'blocked';
      if (isParked) await condition(hasNews, lookAgainAfter);
      await condition(() => cancelsUnderWay === 0);
      if (!isParked && progress.status !== 'running' && !hasNews()) return progress;
      if (activities >= activitiesPerWorkflow || workflowInfo().continueAsNewSuggested) {
        return continueAsNew<typeof skillhelmRun>({ ...input, inbox });
      }
    }
  });
}
