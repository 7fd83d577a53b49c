// Marks stretch with the width while text keeps its size: both are placed in percent, and only the marks are scaled.
import { clip } from '@skillhelm/core';
import {
  chartToTable,
  colourCount,
  describeChart,
  formatShare,
  pointsOf,
  slicesOf,
  ticksFor,
  type Chart as Block,
} from '../blocks/chart-data.ts';
import { formatNumber } from '../format.ts';
import { createToggle, disclosure, type Toggle } from '../view/controls.ts';
import type { PartProps } from '../view/props.ts';
import { h, part, type Child, type Part } from '../view/tree.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });
const mostDots = 40;
// How many characters fit along the axis. The stylesheet shows the row that suits the width.
const axisCharacters = { narrow: 36, wide: 68 };

const round = (value: number): number => Number(value.toFixed(3));
const colour = (index: number): string => `sh-series-${index % colourCount}`;

function formatTick(value: number): string {
  const size = Math.abs(value);
  return size >= 1e15 || (size > 0 && size < 1e-4) ? value.toExponential(1) : compact.format(value);
}

function legend(entries: { label: string; note?: string }[]): Child {
  const items = entries.map(({ label, note }, index) =>
    h(
      'li',
      {},
      h('span', { class: `sh-swatch ${colour(index)}` }),
      label,
      note && h('span', { class: 'sh-muted' }, note),
    ),
  );
  return h('ul', { class: 'sh-legend', 'aria-label': 'Legend' }, items);
}

function labelRow(labels: readonly string[], width: keyof typeof axisCharacters): Child {
  const room = axisCharacters[width];
  const longest = labels.reduce((most, label) => Math.max(most, label.length), 1);
  // A few categories all keep a label, however short. A long row is thinned, as dates can be.
  const wanted = Math.min(longest, labels.length <= 8 ? 3 : 10) + 1;
  const step = Math.ceil((labels.length * wanted) / room);
  const length = Math.floor((room * step) / labels.length) - 1;
  const texts = labels.flatMap((label, place) =>
    place % step === 0
      ? h('text', { x: `${round(((place + 0.5) * 100) / labels.length)}%`, y: '100%', dy: 20 }, clip(label, length))
      : [],
  );
  return h('g', { class: `sh-axis-x sh-${width}` }, texts);
}

function plot(chart: Block): Child {
  const { kind, labels, series } = chart;
  const lines = series.map((line) => pointsOf(chart, line));
  const values = lines.flat().map(({ value }) => value);
  if (values.length === 0) return undefined;
  const ticks = ticksFor(values, kind === 'bar');
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number): number => round(100 - ((value - low) / (high - low)) * 100);
  const band = 100 / labels.length;
  const x = (place: number): number => round((place + 0.5) * band);
  const bar = Math.min((band * 0.72) / series.length, 14);

  const marks = lines.map((points, index) => {
    const steps = points.map(({ place, value }, at) => {
      if (kind === 'line') return `${points[at - 1]?.place === place - 1 ? 'L' : 'M'}${x(place)} ${y(value)}h0`;
      const left = x(place) + (index - series.length / 2 + 0.04) * bar;
      return `M${round(left)} ${y(0)}V${y(value)}h${round(bar * 0.92)}V${y(0)}z`;
    });
    return h('path', { class: `sh-${kind} ${colour(index)}`, d: steps.join('') });
  });
  const dots = lines.map((points, index) =>
    points.map(({ place, value }) =>
      h('circle', { class: colour(index), cx: `${x(place)}%`, cy: `${y(value)}%`, r: 3 }),
    ),
  );
  const grid = ticks.map((tick) => [
    h('line', { class: tick === 0 ? 'sh-zero' : undefined, x1: 0, x2: '100%', y1: `${y(tick)}%`, y2: `${y(tick)}%` }),
    h('text', { x: -8, y: `${y(tick)}%`, dy: 4 }, formatTick(tick)),
  ]);
  const gutter = Math.max(...ticks.map((tick) => formatTick(tick).length));

  return [
    h(
      'div',
      { class: 'sh-plot', style: { paddingLeft: `${gutter + 1.5}ch` } },
      h(
        'svg',
        { role: 'img', 'aria-label': describeChart(chart) },
        h('g', { class: 'sh-axis-y' }, grid),
        h('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }, marks),
        kind === 'line' && values.length <= mostDots && h('g', { class: 'sh-dots' }, dots),
        labelRow(labels, 'narrow'),
        labelRow(labels, 'wide'),
      ),
    ),
    legend(series.map(({ name }) => ({ label: name }))),
  ];
}

function pie(chart: Block): Child {
  const slices = slicesOf(chart);
  if (slices.length === 0) return undefined;
  const at = (turn: number): string =>
    `${round(Math.sin(turn * 2 * Math.PI) * 50)} ${round(-Math.cos(turn * 2 * Math.PI) * 50)}`;
  let turned = 0;
  const wedges = slices.map(({ share }, index) => {
    // Two arcs, since one cannot be a full circle.
    const rim = `${at(turned)}A50 50 0 0 1 ${at(turned + share / 2)}A50 50 0 0 1 ${at(turned + share)}`;
    turned += share;
    return h('path', { class: colour(index), d: slices.length === 1 ? `M${rim}z` : `M0 0L${rim}z` });
  });
  return h(
    'div',
    { class: 'sh-pie' },
    h('svg', { viewBox: '-51 -51 102 102', role: 'img', 'aria-label': describeChart(chart) }, wedges),
    legend(
      slices.map(({ label, value, share }) => ({ label, note: `${formatNumber(value)} · ${formatShare(share)}` })),
    ),
  );
}

export const Chart: Part<PartProps['Chart'], Toggle> = {
  model: createToggle,
  view: ({ block }, toggle) =>
    h(
      'figure',
      { class: 'sh-chart' },
      block.title && h('figcaption', {}, block.title),
      (block.kind === 'pie' ? pie(block) : plot(block)) ?? h('p', { class: 'sh-empty' }, 'No values to draw.'),
      disclosure(toggle, 'sh-chart-data', 'Data', () => part('Table', { block: chartToTable(block) })),
    ),
};
