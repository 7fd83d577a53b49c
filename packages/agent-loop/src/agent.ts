import { SkillhelmError } from '@skillhelm/core';
import type { Json, Reconciliation, Tool, ToolResult, Toolset, ToolsetOptions } from '@skillhelm/core';
import {
  checkTopLevel,
  newRunId,
  parseStateDefinition,
  reconcile,
  toRunResult,
  workspacePlace,
  type Run,
  type RunResult,
  type RunStart,
} from '@skillhelm/state-journal';
import { checkBudget } from './budget.ts';
import { recordAnswer } from './calls/questions.ts';
import { loadChildren } from './children/load.ts';
import { noteDrift } from './drift.ts';
import { createDriver, type LeaseRequest } from './driver.ts';
import { runHandle, type RunHandle } from './handle.ts';
import type {
  AgentOptions,
  CallOptions,
  DriveOptions,
  Listener,
  MessageOptions,
  ResumeOptions,
  RunOptions,
  ToolNames,
} from './options.ts';
import { activate, invocationIn, skillsForUser, stateDefinitionOf } from './routing.ts';
import { modelOf, type Lease, type Setup } from './lease.ts';
import { resolveSetup } from './setup.ts';
import type { Toolsets } from './toolset/index.ts';
import { openTurn } from './turn.ts';

export interface AgentResult extends RunResult {
  /** The whole result of a call made with `callTool`, once it has one. */
  result?: ToolResult;
}

/**
 * A run that fails, waits or is blocked is a result. These methods reject only when they could not start
 * (a refused message, a busy run, an answer that does not fit) or when the journal fails.
 */
export interface Agent {
  run(prompt: string, options?: RunOptions): RunHandle<AgentResult>;
  /** The next message of a conversation whose last turn has ended. */
  send(runId: string, message: string, options?: MessageOptions): RunHandle<AgentResult>;
  /** Resumes a run after a crash, a pause, a failure or a question. */
  resume(runId: string, options?: ResumeOptions): RunHandle<AgentResult>;
  /** Records the outcome of the call that blocks a run, and resumes the run. */
  reconcile(
    runId: string,
    outcome: Reconciliation & { operationId?: string },
    options?: DriveOptions & Pick<ResumeOptions, 'takeOver'>,
  ): RunHandle<AgentResult>;
  /** One call without a model, through the same checks, policies and journal. */
  callTool(name: string, input: Json, options?: CallOptions): RunHandle<AgentResult>;
  /** Activates a skill as its user would, without a model. The output is its instructions. Not for a state run. */
  activate(name: string, options?: CallOptions & { arguments?: string }): RunHandle<AgentResult>;
  /** The tools that `callTool` finds, in a new run or within this one. */
  tools(options?: Pick<CallOptions, 'within'>): Promise<Tool[]>;
  /** The tools for a loop of your own, whose calls are the run `id`. Creates it, or reopens it. */
  openToolset(id?: string, options?: ToolsetOptions): Promise<Toolset>;
  /** Releases the runs that toolsets hold between calls. */
  releaseToolsets(): Promise<void>;
  readonly toolNames: Readonly<ToolNames>;
  /** Cancels a run's turn, in whichever process has the run. The turn cannot be resumed, but `send` starts a new one. */
  cancel(runId: string, reason?: string): Promise<AgentResult>;
  /** Listens to all runs of this agent, until the returned function is called. */
  listen(listener: Listener): () => void;
}

function toAgentResult(run: Run): AgentResult {
  const result = run.turn.kind === 'call' && run.turn.lastResult;
  // A call that failed has an output too, such as a command's stderr.
  const failed = result && run.status === 'failed' && { output: result.output ?? null };
  return { ...toRunResult(run), ...failed, ...(result && { result }) };
}

function checkReadyForTurn(run: Run): void {
  const isBetweenTurns = run.status !== 'running' || run.turn.kind === 'call';
  if (run.status !== 'cancelled' && run.pending.length === 0 && isBetweenTurns) return;
  throw new SkillhelmError('RUN_NOT_OPEN', `Run ${run.id} is ${run.status}, and cannot take anything new.`, {
    remedy:
      run.status === 'cancelled'
        ? 'Send it a message, or start a new run.'
        : 'Resume it, answer it or reconcile it first.',
  });
}

async function stateStart(
  prompt: string,
  { state, strategy }: RunOptions,
  setup: Setup,
): Promise<Pick<RunStart, 'state' | 'strategy'>> {
  const skill = typeof state === 'string' ? state : invocationIn(prompt, setup)?.name;
  const declared = skill === undefined ? undefined : await stateDefinitionOf(skill, setup);
  const definition = typeof state === 'object' ? parseStateDefinition(state, setup.limits.stateBytes) : declared;
  if (!definition && (state !== undefined || strategy === 'state')) {
    const problem =
      typeof state === 'string' ? `${state} is not a state skill` : 'The strategy "state" needs a state definition';
    throw new SkillhelmError('INVALID_STATE_DEFINITION', `${problem}.`, {
      remedy: 'Name a skill that has a skill-state.json; "skillhelm state generate" makes one.',
    });
  }
  return { state: definition, strategy: strategy ?? (definition ? 'state' : 'history') };
}

async function resumeRun(lease: Lease, { answer, questionId, defer, budget }: ResumeOptions): Promise<void> {
  const { run, writer } = lease;
  if (budget !== undefined) writer.record({ type: 'budget.changed', budget: checkBudget(budget) });
  if (answer !== undefined) {
    const open = run.pending
      .map((call) => call.openQuestion)
      .find((asked) => asked && (questionId ?? asked.id) === asked.id);
    if (!open) {
      throw new SkillhelmError(
        'QUESTION_NOT_OPEN',
        `Run ${run.id} is ${run.status}, and is not waiting for that answer.`,
        {
          remedy: 'Resume it without an answer to see where it stands.',
        },
      );
    }
    await recordAnswer(lease, open, answer);
  }
  const hasWorkLeft = run.turn.kind === 'message' || run.pending.length > 0;
  if (run.status === 'failed' && hasWorkLeft) writer.record({ type: 'run.retried' });
  if (!defer && run.status !== 'completed' && run.status !== 'cancelled') await noteDrift(lease);
}

/** Creates an agent loop from ports that you supply. `createRuntime` supplies them all. */
export function createAgent(agentOptions: AgentOptions): Agent {
  const setup = resolveSetup(agentOptions);
  const { journal, catalog } = setup;
  const driver = createDriver(setup);
  // Loaded on first use, to keep it out of a page's first load.
  let toolsets: Promise<Toolsets> | undefined;

  function work(
    runId: string,
    options: DriveOptions,
    open: LeaseRequest['open'],
    begin: LeaseRequest['begin'],
  ): RunHandle<AgentResult> {
    return runHandle(runId, async (emit) => toAgentResult(await driver.work({ open, begin, options, emit })));
  }

  /** Every lease but a bare call starts on the skills as they are now. */
  function claimFresh(runId: string, takeOver?: boolean): LeaseRequest['open'] {
    return async (claimant) => {
      await catalog.refresh();
      return journal.claim(runId, { ...claimant, takeOver });
    };
  }

  function withoutModel(options: CallOptions, begin: LeaseRequest['begin']): RunHandle<AgentResult> {
    const { within, continues, runId = within ?? newRunId(), context, owner } = options;
    const open: LeaseRequest['open'] = async (claimant) => {
      for (const policy of setup.policies ?? []) await policy.sync?.();
      if (within) return journal.claim(within, claimant);
      const earlier = continues === undefined ? undefined : await journal.read(continues);
      if (earlier) checkTopLevel(earlier.id, earlier.start);
      const settings = earlier ? { ...options.settings, workspaceOf: workspacePlace(earlier).owner } : options.settings;
      const writer = await journal.create(runId, { strategy: 'history', context, settings, owner }, claimant);
      for (const skill of earlier?.activeSkills ?? []) writer.record({ type: 'skill.activated', skill, by: 'user' });
      return writer;
    };
    return work(runId, options, open, (lease) => {
      const { run } = lease;
      const isOpenStateRun = run.start.state && run.status === 'running' && run.pending.length === 0;
      if (within && !isOpenStateRun) checkReadyForTurn(run);
      return begin(lease);
    });
  }

  return {
    run(prompt, options = {}) {
      const { runId = newRunId(), context, settings, owner, state, spentBefore } = options;
      const open: LeaseRequest['open'] = async (claimant) => {
        if (!options.defer) modelOf(setup);
        await catalog.refresh();
        const budget = options.budget === undefined ? undefined : checkBudget(options.budget);
        const start = { instructions: setup.instructions, context, settings, owner, budget, spentBefore };
        return journal.create(runId, { ...start, ...(await stateStart(prompt, options, setup)) }, claimant);
      };
      return work(runId, options, open, (lease) =>
        openTurn(lease, prompt, options, typeof state === 'string' ? state : undefined),
      );
    },
    send: (runId, message, options = {}) =>
      work(runId, options, claimFresh(runId), async (lease) => {
        if (!options.defer) modelOf(setup);
        // A request that its sender never took back was meant for the turn that has ended.
        if (lease.run.status === 'cancelled') await journal.requestCancel(runId, undefined);
        else checkReadyForTurn(lease.run);
        if (!options.defer) await noteDrift(lease);
        await openTurn(lease, message, options);
      }),
    resume: (runId, options = {}) =>
      work(runId, options, claimFresh(runId, options.takeOver), (lease) => resumeRun(lease, options)),
    reconcile: (runId, outcome, options = {}) =>
      work(runId, options, claimFresh(runId, options.takeOver), async (lease) => {
        if (lease.run.pending.some(({ child, phase }) => child && phase === 'started'))
          await (await loadChildren()).raiseBlocks(lease);
        await reconcile(journal, lease.writer, outcome);
        if (!options.defer && lease.run.status === 'running') await noteDrift(lease);
      }),
    callTool: (name, input, options = {}) =>
      withoutModel(options, ({ run, writer }) => {
        writer.record({ type: 'tool.requested', call: { id: `direct_${run.revision}`, name, input } });
      }),
    activate: (name, options = {}) =>
      withoutModel(options, async (lease) => {
        const skills = await skillsForUser(lease, { name, arguments: options.arguments ?? '' });
        activate(lease, skills, 'user');
        const output = skills.map(({ instructions }) => instructions).join('\n\n');
        lease.writer.record({ type: 'run.completed', output });
      }),
    tools: async ({ within } = {}) => driver.tools(within === undefined ? undefined : await journal.read(within)),
    async openToolset(id = newRunId(), options = {}) {
      toolsets ??= import('./toolset/index.ts').then(({ createToolsets }) => createToolsets(setup, driver));
      return (await toolsets).open(id, options);
    },
    releaseToolsets: async () => (await toolsets)?.releaseIdle(),
    toolNames: setup.toolNames,
    cancel: async (runId, reason) => toAgentResult(await driver.cancel(runId, reason)),
    listen: (listener) => driver.listen(listener),
  };
}
