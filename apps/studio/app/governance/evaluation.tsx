import { clip, type ResultBlock } from '@skillhelm/core';
import type { CaseResult, Estimate, EvaluationReport, EvaluationSummary, TriggerResult } from '@skillhelm/governance';
import { count, formatDuration, formatNumber } from '@skillhelm/ui-core/internal';
import { ResultBlocks } from '@skillhelm/ui-react';
import type { ReactNode } from 'react';
import { useApi } from '../lib/api.ts';
import { percent, shortDigest } from '../lib/format.ts';
import { href } from '../lib/route.ts';
import { Back, Badge, Heading, Stats, Time } from '../parts/layout.tsx';
import { Loaded } from '../parts/states.tsx';
import { Table, type Column } from '../parts/table.tsx';

type Rates = { label: string; withSkill: number; withoutSkill?: number | null };

const mostBars = 40;
const points = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(Math.round(share * 100))}`;

function stat(
  label: string,
  estimate: Estimate | null | undefined,
  show: (share: number) => string = percent,
): { label: string; value: string; note?: string } {
  if (!estimate) return { label, value: '–' };
  return { label, value: show(estimate.value), note: `95% interval: ${show(estimate.low)} to ${show(estimate.high)}` };
}

/** A missing rate is not zero, so the baseline is drawn only if every point has one. */
function ratesChart(kind: 'bar' | 'line', title: string, rates: Rates[]): ResultBlock {
  const baseline = rates.flatMap(({ withoutSkill }) => withoutSkill ?? []);
  const series = (name: string, shares: number[]): { name: string; values: number[] } => ({
    name,
    values: shares.map((share) => Math.round(share * 100)),
  });
  return {
    type: 'chart',
    kind,
    title,
    labels: rates.map(({ label }) => label),
    series: [
      series(
        'With the skill',
        rates.map(({ withSkill }) => withSkill),
      ),
      ...(baseline.length === rates.length ? [series('Without', baseline)] : []),
    ],
  };
}

function charts({ cases }: EvaluationReport, newestFirst: readonly EvaluationSummary[]): ResultBlock[] {
  const byCase = cases.flatMap(({ id, withSkill, withoutSkill }) =>
    withSkill === null ? [] : { label: id, withSkill, withoutSkill },
  );
  const overTime = newestFirst.toReversed().flatMap(({ digest, withSkill: { passRate }, withoutSkill }) =>
    passRate
      ? {
          label: shortDigest(digest).slice(0, 6),
          withSkill: passRate.value,
          withoutSkill: withoutSkill?.passRate?.value,
        }
      : [],
  );
  const caseTitle = byCase.length > mostBars ? `Pass rate of the first ${mostBars} cases (%)` : 'Pass rate by case (%)';
  return [
    ...(byCase.length > 0 ? [ratesChart('bar', caseTitle, byCase.slice(0, mostBars))] : []),
    ...(overTime.length > 1 ? [ratesChart('line', 'Pass rate over its evaluations (%)', overTime)] : []),
  ];
}

function faultsOf({ trials }: CaseResult): string[] {
  const faults = trials
    .filter(({ withSkill }) => withSkill)
    .flatMap(
      ({ error, checks }) =>
        error ??
        checks.filter(({ passed }) => passed === false).map(({ text, evidence }) => `Failed: ${text} (${evidence})`),
    );
  return [...new Set(faults)].slice(0, 4);
}

const caseColumns: Column<CaseResult>[] = [
  {
    title: 'Case',
    kind: 'main',
    cell: (result) => (
      <>
        <strong>{result.id}</strong> {clip(result.prompt, 200)}
        {faultsOf(result).map((fault) => (
          <small key={fault}>{clip(fault, 240)}</small>
        ))}
      </>
    ),
  },
  { title: 'With the skill', kind: 'number', cell: ({ withSkill }) => percent(withSkill) },
  { title: 'Without', kind: 'number', cell: ({ withoutSkill }) => percent(withoutSkill) },
];

const queryColumns: Column<TriggerResult>[] = [
  { title: 'Trigger query', kind: 'main', cell: ({ query }) => clip(query, 200) },
  { title: 'Should trigger', cell: ({ shouldTrigger }) => (shouldTrigger ? 'Yes' : 'No') },
  { title: 'Triggered', kind: 'number', cell: ({ rate }) => percent(rate) },
  {
    title: 'Result',
    cell: ({ passed }) => <Badge tone={passed ? 'good' : 'bad'}>{passed ? 'Passed' : 'Failed'}</Badge>,
  },
];

function Report({ report }: { report: EvaluationReport }): ReactNode {
  const { skill, digest, model, judge, repeats, at, complete, cases, queries, triggers } = report;
  const history = useApi('evaluations', { name: skill, start: 0 }).data?.items ?? [];
  return (
    <>
      <Heading title={skill} level="h2" badges={!complete && <Badge tone="warning">Incomplete</Badge>}>
        <span className="sh-mono">{shortDigest(digest)}</span> · {model}
        {judge && `, judged by ${judge}`} · {count(repeats, 'repeat')} · <Time at={at} />
      </Heading>
      <Stats
        stats={[
          stat('With the skill', report.withSkill.passRate),
          stat('Without', report.withoutSkill?.passRate),
          stat('Difference, in points', report.difference, points),
          { label: 'Tokens', value: formatNumber(report.totalTokens), note: `in ${formatDuration(report.totalMs)}` },
        ]}
      />
      <div className="charts">
        <ResultBlocks blocks={charts(report, history)} />
      </div>
      {cases.length > 0 && <Table label="Cases" columns={caseColumns} items={cases} />}
      {triggers && (
        <Stats stats={[stat('Trigger precision', triggers.precision), stat('Trigger recall', triggers.recall)]} />
      )}
      {queries.length > 0 && <Table label="Trigger queries" columns={queryColumns} items={queries} />}
    </>
  );
}

export function EvaluationView({ id }: { id: string }): ReactNode {
  return (
    <>
      <Back to={href('governance', 'evaluations')}>All evaluations</Back>
      <Loaded query={useApi('evaluation', { id })}>{(report) => <Report report={report} />}</Loaded>
    </>
  );
}
