// What every form of a report says in the same words.
import { oneLine, type Permission } from '@skillhelm/core';
import type { Estimate, EvaluationSummary } from '../types.ts';

export const percent = (value: number | null | undefined): string =>
  value === null || value === undefined ? 'no data' : `${Math.round(value * 100)}%`;

const points = (value: number): string => `${value < -0.005 ? '−' : '+'}${Math.abs(Math.round(value * 100))}`;

export function withInterval(estimate: Estimate | null | undefined): string {
  return estimate ? `${percent(estimate.value)} (${percent(estimate.low)} to ${percent(estimate.high)})` : 'no data';
}

export const duration = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);
export const count = (value: number): string => value.toLocaleString('en');

/** Whether the skill helps, in one sentence that claims no more than the interval allows. */
export function conclusion({ difference }: Pick<EvaluationSummary, 'difference'>): string {
  if (!difference) return 'Nothing was compared with a run without the skill.';
  const figures = `${points(difference.value)} points (95% interval ${points(difference.low)} to ${points(difference.high)})`;
  if (difference.low > 0) return `The skill helps: ${figures}.`;
  if (difference.high < 0) return `The skill does harm: ${figures}.`;
  return `These cases do not show whether the skill helps: ${figures}.`;
}

const flagFor: Partial<Record<Permission['kind'], string>> = {
  packages: '--allow-packages',
  network: '--allow-net',
  git: '--allow-git',
};

export function caveats({ judge, complete, declined = [] }: EvaluationSummary): string[] {
  return [
    ...declined.map(({ kind, summary }) => {
      const remedy = flagFor[kind] ? ` To allow it, pass ${flagFor[kind]}.` : '';
      return `A request was declined, which may have changed these results: ${oneLine(summary)}.${remedy}`;
    }),
    ...(judge ? [`Checks marked "model" were judged by ${judge}, which can be wrong.`] : []),
    ...(complete ? [] : ['Incomplete: cases were left out, or a run or a check has no result.']),
  ];
}
