import { SkillhelmError, type Limits, type Model, type Prompter, type PlanScope, type RunScope } from '@skillhelm/core';
import type { LiveEvent, Run } from '@skillhelm/state-journal';
import type { RunWriter } from '@skillhelm/state-journal/internal';
import type { AgentOptions, ToolNames } from './options.ts';
import type { HeldWorkspace } from './workspace.ts';

/** The agent's options, with their defaults filled in. */
export interface Setup extends AgentOptions {
  model?: Model;
  limits: Limits;
  toolNames: ToolNames;
}

/** One stretch of work on a run, from its claim to its release. Whatever must outlive it is in the run. */
export interface Session {
  setup: Setup;
  run: Run;
  writer: RunWriter;
  /** Aborts when the run is cancelled. */
  signal: AbortSignal;
  prompter: Prompter | undefined;
  /** Settles when the person is free for the next question. */
  lastPrompt: Promise<unknown>;
  workspace?: Promise<HeldWorkspace>;
  /** Made on first use, and given up with the workspace. */
  lease?: { handle: PlanScope['lease']; cleanUps: (() => Promise<void>)[] };
  emit: (event: LiveEvent) => void;
  shouldPause: () => boolean;
}

export function scopeOf({ run, signal }: Pick<Session, 'run' | 'signal'>): RunScope {
  return { runId: run.id, activeSkills: run.activeSkills, context: run.start.context, signal };
}

export function modelOf({ model }: Setup): Model {
  if (model) return model;
  throw new SkillhelmError('MODEL_MISSING', 'This run needs a model, and none is set.', {
    remedy: 'Pass the option "model", or --model PROVIDER/ID on the command line.',
  });
}
