import type { Agent, AgentResult, DriveOptions } from '@skillhelm/agent-loop';
import { isSkillhelmError, type JsonObject } from '@skillhelm/core';
import { hasEnded, type RunStart } from '@skillhelm/state-journal';
import { ApplicationFailure, Context } from '@temporalio/activity';
import { tenantOf, type JournalledAgent } from './place.ts';
import type { Activities, Delivery, Progress } from './protocol.ts';
import { checkWorkspace, failRun } from './workspaces.ts';

export interface ActivityHost {
  runtime: JournalledAgent;
  agentFor?: (settings: JsonObject) => Agent | Promise<Agent>;
  isDraining(): boolean;
}

type HeldOptions = DriveOptions & { takeOver?: boolean };

// No retry can fix these. The workflow fails, and `resume` starts another.
const lasting = new Set(['RUN_NOT_FOUND', 'RUN_OWNED', 'JOURNAL_CORRUPT', 'TENANT_NOT_FOUND', 'INVALID_TENANT']);
const refusals = new Set([
  'INVALID_ANSWER',
  'INVALID_OPTION',
  'LIMIT_EXCEEDED',
  'OPERATION_NOT_FOUND',
  'QUESTION_NOT_OPEN',
  'RESULT_CONFLICT',
]);

/** Leaves a run that has ended as it is: `resume` would take a failed one up again. */
class AlreadyEnded extends Error {
  readonly progress: Progress;
  constructor({ status, revision }: Progress) {
    super('The run has ended.');
    this.progress = { status, revision };
  }
}

/** Heartbeats until `work` settles, and gives our errors their code in Temporal. */
async function asActivity<Result>(work: (context: Context) => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const beat = setInterval(() => context.heartbeat(), (context.info.heartbeatTimeoutMs ?? 30_000) / 6);
  try {
    return await work(context);
  } catch (error) {
    if (!isSkillhelmError(error)) throw error;
    const { code: type, message, remedy } = error;
    throw ApplicationFailure.create({ type, message: `${message} ${remedy}`, nonRetryable: lasting.has(type) });
  } finally {
    clearInterval(beat);
  }
}

/** Throws if Temporal has given up on this attempt. Unlike `context.heartbeat`, it waits for the server's word. */
function confirmAttempt({ client, info }: Context): Promise<void> {
  return client.activity.heartbeat(info.taskToken);
}

function isWellFormed(delivery: Delivery): boolean {
  if (delivery.kind === 'reconcile') return typeof delivery.operationId === 'string';
  return typeof delivery.questionId === 'string' && delivery.answer !== undefined;
}

export function createActivities(host: ActivityHost): Activities {
  // An argument that was left out may arrive as null.
  const runtimeOf = async (tenant?: string): Promise<JournalledAgent> =>
    typeof tenant === 'string' ? tenantOf(host.runtime, tenant) : host.runtime;

  /**
   * The claim fences every earlier holder. Confirming the attempt under the claim covers the other order, in which a
   * worker stood still before it claimed: either it learns that it was replaced, or its replacement claims after it.
   */
  async function holding(
    context: Context,
    { runId, tenant }: { runId: string; tenant?: string },
    work: (agent: Agent, options: HeldOptions) => Promise<AgentResult>,
  ): Promise<Progress> {
    const runtime = await runtimeOf(tenant);
    const { journal } = runtime;
    const [first] = await journal.events(runId, { limit: 1 });
    const { settings = {}, owner } = first as RunStart;
    const picked = runtime === host.runtime ? await host.agentFor?.(settings) : undefined;
    const agent: Agent & { settings?: object } = picked ?? runtime;
    const cancellation = new AbortController();
    let isCancelRequested = false;

    const options: HeldOptions = {
      owner,
      prompter: null,
      // Nobody is at a worker: its clients record the answers.
      trustAnswers: true,
      // Only a request in the journal cancels. A time-out or a shutdown leaves the run to another worker.
      signal: cancellation.signal,
      async onClaim(run) {
        const [request] = await Promise.all([journal.cancelRequest(runId), confirmAttempt(context)]);
        isCancelRequested = request !== undefined;
        if (hasEnded(run)) throw new AlreadyEnded(run);
        checkWorkspace(run, agent.settings as JsonObject | undefined);
        if (request) cancellation.abort(request.reason);
      },
    };

    async function takeOverIfRetried(error: unknown): Promise<AgentResult> {
      if (!isSkillhelmError(error, 'RUN_BUSY') || context.info.attempt === 1) throw error;
      await confirmAttempt(context);
      return work(agent, { ...options, takeOver: true });
    }

    async function endWithoutWork(error: unknown): Promise<Progress> {
      if (error instanceof AlreadyEnded) return error.progress;
      if (isSkillhelmError(error, 'WORKSPACE_REFUSED')) return failRun(journal, runId, error);
      throw error;
    }

    const { status, revision } = await work(agent, options).catch(takeOverIfRetried).catch(endWithoutWork);
    if (isCancelRequested && hasEnded({ status })) await journal.requestCancel(runId, undefined);
    return { status, revision };
  }

  return {
    advanceRun: (runId, steps, tenant) =>
      asActivity((context) => {
        let taken = 0;
        const shouldPause = (): boolean => host.isDraining() || context.cancellationSignal.aborted || taken++ >= steps;
        return holding(context, { runId, tenant }, (agent, options) =>
          agent.resume(runId, { ...options, shouldPause }),
        );
      }),

    // It only records. Were the work part of it, a retry would say "retry" again, of a call that has run since.
    deliverToRun: (runId, delivery, tenant) =>
      asActivity(async (context) => {
        if (!isWellFormed(delivery)) return { refused: 'INVALID_OPTION' };
        try {
          const progress = await holding(context, { runId, tenant }, (agent, options) =>
            delivery.kind === 'answer'
              ? agent.resume(runId, {
                  ...options,
                  defer: true,
                  answer: delivery.answer,
                  questionId: delivery.questionId,
                })
              : agent.reconcile(runId, delivery, { ...options, defer: true }),
          );
          return hasEnded(progress) ? { refused: 'RUN_NOT_OPEN' } : {};
        } catch (error) {
          if (!isSkillhelmError(error) || !refusals.has(error.code)) throw error;
          context.log.warn(`Run ${runId} refused a signal: ${error.code}`);
          return { refused: error.code };
        }
      }),

    requestRunCancel: async (runId, reason, tenant) =>
      (await runtimeOf(tenant)).journal.requestCancel(runId, typeof reason === 'string' ? { reason } : {}),
  };
}
