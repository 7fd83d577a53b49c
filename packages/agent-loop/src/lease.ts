import {
  SkillhelmError,
  type ActiveSkill,
  type Limits,
  type Model,
  type Prompter,
  type PlanScope,
  type RunScope,
  type WorkspaceChanges,
  type SkillEntry,
  type Tool,
  type ToolSource,
} from '@skillhelm/core';
import type { LiveEvent, Run, RunWriter } from '@skillhelm/state-journal';
import type { Driver } from './driver.ts';
import type { AgentOptions, ToolNames } from './options.ts';
import type { HeldWorkspace } from './workspace.ts';

/** The agent's options, with their defaults filled in. */
export interface Setup extends AgentOptions {
  model?: Model;
  tools: readonly (Tool | ToolSource)[];
  limits: Limits;
  toolNames: ToolNames;
  /** The user's `limits.contextTokens` overrules the model's own. */
  setsContextTokens: boolean;
}

/** This process's lease on a run, from claim to release. Whatever must outlive it is in the run's state. */
export interface Lease {
  setup: Setup;
  run: Run;
  writer: RunWriter;
  /** Aborts when the run is cancelled. */
  signal: AbortSignal;
  prompter: Prompter | undefined;
  /** Settles when the person is free for the next question. */
  lastPrompt: Promise<unknown>;
  workspace?: Promise<HeldWorkspace>;
  /** What background processes changed between calls, until a result names it. */
  backgroundWork?: WorkspaceChanges;
  /** Made on first use, and given up with the workspace. */
  toolLease?: { handle: PlanScope['lease']; cleanUps: (() => Promise<void>)[] };
  emit: (event: LiveEvent) => void;
  shouldPause: () => boolean;
  trustAnswers?: boolean;
  /** The model's context, once the loop has asked. */
  contextTokens: number;
  /** The catalog when the model was last told of it. */
  knownSkills?: readonly SkillEntry[];
  driver: Driver;
  /** The lease that drives this one, if the run is a child. */
  parent?: Lease;
  /** Set where this is one call's view of a toolset's lease. */
  holder?: Lease;
  /** The model of someone else's loop makes the calls and reads their results. */
  servesModel?: boolean;
  /** A child has paused, so this run pauses too. */
  hasPaused?: boolean;
  /** The calls of children that write, which take turns: how many there are, and when the last is done. */
  writers?: { count: number; done: Promise<unknown> };
}

/** The lease of the top-level run, which owns the sandbox session, the grants and the budget of all its descendants. */
export function rootOf(lease: Lease): Lease {
  return lease.parent ? rootOf(lease.parent) : (lease.holder ?? lease);
}

/** Whether a model reads the results, and not a program. */
export function isForModel({ run, servesModel = false }: Lease): boolean {
  return run.turn.kind === 'message' || servesModel;
}

/** The skills whose rules hold in a run: its own, and those of the runs above it. */
export function skillsInForce({ run, parent }: Pick<Lease, 'run' | 'parent'>): readonly ActiveSkill[] {
  if (!parent) return run.activeSkills;
  const inherited = skillsInForce(parent).filter(
    ({ digest }) => !run.activeSkills.some((own) => own.digest === digest),
  );
  return [...inherited, ...run.activeSkills];
}

const depthOf = ({ parent }: Pick<Lease, 'parent'>): number => (parent ? depthOf(parent) + 1 : 0);

export function mayHaveChildren(lease: Pick<Lease, 'parent'>, { limits }: Setup): boolean {
  return limits.childRuns > 0 && depthOf(lease) < limits.childDepth;
}

export function scopeOf(lease: Pick<Lease, 'run' | 'parent' | 'signal'> & { setup?: Setup }): RunScope {
  const { run, parent, signal, setup } = lease;
  return {
    runId: run.id,
    ...(parent && { parentRunId: parent.run.id }),
    ...(run.owner !== undefined && { owner: run.owner }),
    ...(setup?.tenant !== undefined && { tenant: setup.tenant }),
    activeSkills: skillsInForce(lease),
    context: run.start.context,
    signal,
  };
}

export function modelOf({ model }: Setup): Model {
  if (model) return model;
  throw new SkillhelmError('MODEL_MISSING', 'This run needs a model, and none is set.', {
    remedy: 'Pass the option "model", or --model PROVIDER/ID on the command line.',
  });
}
