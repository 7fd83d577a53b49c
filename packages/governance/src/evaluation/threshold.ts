import type { ErrorInfo } from '@skillhelm/core';
import type { Estimate, EvaluationReport } from './types.ts';

/** The rates that an evaluation must reach, from 0 to 1. */
export interface Thresholds {
  passRate?: number;
  /** For precision and for recall. */
  triggers?: number;
}

// A mean of thirds can fall short of the threshold that it equals.
export const reaches = (rate: number, threshold: number): boolean => rate >= threshold - 1e-9;

/** The reasons why a report misses its thresholds. A figure that the report lacks counts as missed. */
export function checkThresholds(report: EvaluationReport, thresholds: Thresholds): ErrorInfo | undefined {
  const problems: string[] = [];
  function check(what: string, estimate: Estimate | null | undefined, least: number | undefined): void {
    if (!least) return;
    if (!estimate) problems.push(`There is no ${what}.`);
    else if (!reaches(estimate.value, least)) {
      problems.push(
        `The ${what} is ${Math.floor(estimate.value * 1000) / 10}%, below ${Math.round(least * 1000) / 10}%.`,
      );
    }
  }
  check('pass rate', report.withSkill.passRate, thresholds.passRate);
  check('trigger precision', report.triggers?.precision, thresholds.triggers);
  check('trigger recall', report.triggers?.recall, thresholds.triggers);
  const undecided = report.cases
    .flatMap(({ trials }) => trials)
    .filter(({ withSkill, error, checks }) => withSkill && (error || checks.some(({ passed }) => passed === null)));
  if (thresholds.passRate && undecided.length > 0) problems.push(`Runs without a full result: ${undecided.length}.`);
  if (thresholds.triggers && report.lostTriggerRuns)
    problems.push(`Trigger runs without a result: ${report.lostTriggerRuns}.`);
  if (problems.length === 0) return undefined;
  return { code: 'THRESHOLD_MISSED', message: problems.join(' '), remedy: 'Read the failed checks in the report.' };
}
