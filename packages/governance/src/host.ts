import type { BaseOptions } from '@skillhelm/agent-loop';
import type { Catalog } from '@skillhelm/catalog';
import { SkillhelmError, type Limits, type Model, type OpenedSkill } from '@skillhelm/core';
import type { Governor } from './governor/governor.ts';

/** The members of a runtime that `propose` and `evaluate` use. */
export interface ModelHost {
  model: Model;
  limits: Limits;
  sandbox: { locate(skill: OpenedSkill): string };
  baseOptions(skills: Catalog): BaseOptions;
}

/** A runtime, or a governor alone for what needs no model. */
export type GovernanceHost = { governor: Governor } & (ModelHost | { model?: Model });

export function requireModel(host: GovernanceHost): ModelHost {
  if (host.model && 'baseOptions' in host) return host;
  throw new SkillhelmError('MODEL_MISSING', 'This needs a model, and none is set.', {
    remedy: 'Give the runtime the option "model", or pass --model PROVIDER/ID on the command line.',
  });
}
