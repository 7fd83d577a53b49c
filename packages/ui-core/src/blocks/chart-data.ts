import { clip } from '@skillhelm/core';
import { count, formatNumber } from '../format.ts';
import type { BlockOf } from '../view/props.ts';

export type Chart = BlockOf<'chart'>;

export interface Slice {
  label: string;
  value: number;
  share: number;
}

/** As many as the stylesheet has colours. */
export const colourCount = 8;

/** A value that is missing or not a number is a gap. */
export function pointsOf({ labels }: Chart, { values }: Chart['series'][number]): { place: number; value: number }[] {
  return values.slice(0, labels.length).flatMap((value, place) => (Number.isFinite(value) ? { place, value } : []));
}

/** Round steps that cover the values, and zero too if asked. */
export function ticksFor(values: readonly number[], withZero: boolean): number[] {
  let low = values.reduce((a, b) => Math.min(a, b), withZero ? 0 : Infinity);
  let high = values.reduce((a, b) => Math.max(a, b), withZero ? 0 : -Infinity);
  if (high - low <= Math.abs(high) * 1e-9) [low, high] = [Math.min(low, 0), Math.max(high, 0)];
  if (low === high) high = 1;
  const rough = Math.max(high / 5 - low / 5, 1e-300);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(14)));
}

/** The positive values of the first series. Past the number of colours, the smallest are summed. */
export function slicesOf(chart: Chart): Slice[] {
  const points = (chart.series[0] ? pointsOf(chart, chart.series[0]) : []).filter(({ value }) => value > 0);
  const sum = (parts: { value: number }[]): number => parts.reduce((total, { value }) => total + value, 0);
  let slices = points.map(({ place, value }) => ({ label: chart.labels[place] ?? '', value }));
  if (slices.length > colourCount) {
    const sorted = slices.toSorted((a, b) => b.value - a.value);
    const rest = sorted.slice(colourCount - 1);
    slices = [...sorted.slice(0, colourCount - 1), { label: count(rest.length, 'other'), value: sum(rest) }];
  }
  const total = sum(points);
  return slices.map((slice) => ({ ...slice, share: slice.value / total }));
}

export const formatShare = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

/** What the chart shows, for someone who cannot see it. */
export function describeChart(chart: Chart): string {
  const { kind, title, labels, series } = chart;
  const opening = `${{ bar: 'Bar', line: 'Line', pie: 'Pie' }[kind]} chart${title ? `: ${title}` : ''}.`;
  if (kind === 'pie')
    return `${opening} ${slicesOf(chart)
      .map(({ label, share }) => `${label} ${formatShare(share)}`)
      .join(', ')}.`;
  const ranges = series.slice(0, colourCount).flatMap((line) => {
    const sorted = pointsOf(chart, line).sort((a, b) => a.value - b.value);
    const [low, high] = [sorted[0], sorted.at(-1)].map(
      (point) => point && `${formatNumber(point.value)} (${clip(labels[point.place] ?? '', 60)})`,
    );
    return low ? `${line.name}: lowest ${low}, highest ${high}.` : [];
  });
  return [opening, ...ranges].join(' ');
}

export function chartToTable({ title, labels, series }: Chart): BlockOf<'table'> {
  const rows = labels.map((label, place) => [label, ...series.map(({ values }) => values[place] ?? null)]);
  return { type: 'table', title, columns: ['Label', ...series.map(({ name }) => name)], rows };
}
