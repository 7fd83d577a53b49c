import type { Json, Permission } from '@skillhelm/core';

/** One thing that must hold after a run. All but `judged` are exact. */
export type EvalCheck = { text: string } & (
  | { type: 'judged' }
  /** On the answer or, with `path`, on that file. `contains` ignores letter case. */
  | { type: 'contains' | 'not_contains' | 'equals' | 'regex'; value: string; path?: string }
  | { type: 'file_exists'; path: string }
  | { type: 'tool_called' | 'tool_not_called'; value: string }
  | { type: 'completed' }
);

export interface EvalCase {
  id: string;
  prompt: string;
  expectedOutput?: string;
  /** Paths in the skill, of files that are put in the workspace. */
  files: string[];
  checks: EvalCheck[];
}

export interface TriggerQuery {
  query: string;
  shouldTrigger: boolean;
}

export interface EvalSuite {
  cases: EvalCase[];
  triggers: TriggerQuery[];
}

export interface CheckResult {
  text: string;
  method: 'exact' | 'model';
  /** `null` where the judge gave no verdict. */
  passed: boolean | null;
  evidence: string;
}

/** One run of one case. */
export interface Trial {
  withSkill: boolean;
  /** The model could not be reached. Such a trial says nothing of the skill, and counts for no rate. */
  error?: string;
  output: Json;
  toolsCalled: string[];
  checks: CheckResult[];
  tokens: number;
  durationMs: number;
}

/** An estimate with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface ArmSummary {
  /** `null` where nothing was graded. */
  passRate: Estimate | null;
  trials: number;
  /** Means for one trial, without the judge's share. */
  tokens: number;
  durationMs: number;
}

export interface TriggerSummary {
  /** `null` where the skill never triggered. */
  precision: Estimate | null;
  /** `null` where no query should trigger it. */
  recall: Estimate | null;
}

export interface EvaluationSummary {
  id: string;
  skill: string;
  digest: string;
  at: number;
  model: string;
  /** Absent where every check was exact. */
  judge?: string;
  repeats: number;
  /** False where cases were left out, or a trial or a check has no result. It then counts for no approval. */
  complete: boolean;
  withSkill: ArmSummary;
  withoutSkill: ArmSummary | null;
  /** The pass rate with the skill, less that without. */
  difference: Estimate | null;
  triggers: TriggerSummary | null;
  /** Runs of trigger queries that could not reach the model. Absent where there were none. */
  lostTriggerRuns?: number;
  /** The permissions that the cases' runs asked for, which nobody was there to give. Absent where there were none. */
  declined?: Pick<Permission, 'kind' | 'summary'>[];
  /** Of the whole evaluation, the judge and the trigger queries included. */
  totalTokens: number;
  totalMs: number;
}

export interface TriggerResult extends TriggerQuery {
  /** The share of the repeats in which the model activated the skill. From one half on, it triggered. */
  rate: number;
  passed: boolean;
}

export interface CaseResult {
  id: string;
  prompt: string;
  /** Pass rates. */
  withSkill: number | null;
  withoutSkill: number | null;
  trials: Trial[];
}

export interface EvaluationReport extends EvaluationSummary {
  format: 1;
  cases: CaseResult[];
  queries: TriggerResult[];
}
