import type { Verdict } from '@skillhelm/validator';
import type { EvaluationSummary } from './evaluation/types.ts';
import type { VersionUsage } from './governor/records.ts';

export interface ScorePart {
  part: 'validation' | 'evaluation' | 'triggering' | 'runs';
  /** From 0 to 1. `null` is no data, which is not 0. */
  value: number | null;
  weight: number;
  /** What the value rests on, for a person. */
  basis: string;
}

export interface Score {
  name: string;
  digest: string;
  /** The weighted mean of the parts that have data. `null` while only validation has any. */
  overall: number | null;
  parts: ScorePart[];
}

const warningCost = 0.1;

/** `evaluations` are of this version, newest first. */
export function scoreParts(
  validation: Verdict,
  evaluations: readonly EvaluationSummary[],
  usage: VersionUsage,
): Pick<Score, 'overall' | 'parts'> {
  const errors = validation.diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = validation.diagnostics.filter(({ severity }) => severity === 'warning').length;
  const graded = evaluations.find(({ complete, withSkill }) => complete && withSkill.passRate);
  const triggers = evaluations.find(({ triggers, lostTriggerRuns }) => triggers?.recall && !lostTriggerRuns)?.triggers;
  const [precision, recall] = [triggers?.precision?.value ?? 0, triggers?.recall?.value ?? 0];
  const decided = usage.succeeded + usage.failed;

  const parts: ScorePart[] = [
    {
      part: 'validation',
      value: validation.valid ? Math.max(0, 1 - warnings * warningCost) : 0,
      weight: 1,
      basis: `errors: ${errors}, warnings: ${warnings}`,
    },
    {
      part: 'evaluation',
      value: graded?.withSkill.passRate?.value ?? null,
      weight: 4,
      basis: graded
        ? `trials: ${graded.withSkill.trials}, with ${graded.model}`
        : 'no complete evaluation of this version',
    },
    {
      part: 'triggering',
      value: triggers ? (2 * precision * recall) / (precision + recall || 1) : null,
      weight: 2,
      basis: triggers ? 'F1 of precision and recall' : 'no complete run of trigger queries',
    },
    {
      part: 'runs',
      value: decided > 0 ? usage.succeeded / decided : null,
      weight: 3,
      basis: decided > 0 ? `${usage.succeeded} of ${decided} succeeded` : 'no run of this version has an outcome',
    },
  ];
  const known = parts.filter(({ value }) => value !== null);
  const total = (of: (part: ScorePart) => number): number => known.reduce((sum, part) => sum + of(part), 0);
  const overall =
    known.length > 1 ? total(({ value, weight }) => (value ?? 0) * weight) / total(({ weight }) => weight) : null;
  return { overall, parts };
}
