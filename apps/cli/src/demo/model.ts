// Stands in for a model when none is set. Its steps are fixed, but every figure comes from the scripts' results.
import { fromErrorInfo, type ErrorInfo, type Message, type Model, type ModelReply } from '@skillhelm/core';
import { scriptedModel, toolCall } from '@skillhelm/models/testing';
import { percent } from '../wording.ts';

interface Totals {
  rows: number;
  labels: string[];
  values: number[];
  total: number;
  notes: string[];
}

type Figures = [byMonth: Totals, byRegion: Totals];

const amount = (value = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
function finding({ labels, values }: Totals): string {
  const change = (values.at(-1) ?? 0) / (values[0] ?? 1) - 1;
  return `Monthly revenue ${change < 0 ? 'fell' : 'rose'} ${percent(Math.abs(change))} from ${labels[0]} to ${labels.at(-1)}`;
}

function markdownTable(heading: string, { labels, values, total }: Totals): string {
  const rows = labels.map((label, index) => `| ${label} | ${amount(values[index])} |`);
  return [`| ${heading} | Revenue |`, '|---|--:|', ...rows, `| **Total** | **${amount(total)}** |`].join('\n');
}

function report([byMonth, byRegion]: Figures): string {
  const sections = [
    `# ${finding(byMonth)}`,
    `Revenue was ${amount(byMonth.values[0])} in the first month and ${amount(byMonth.values.at(-1))} in the last. ` +
      `The largest region, ${byRegion.labels[0]}, brought ${percent((byRegion.values[0] ?? 0) / byRegion.total)} of the total.`,
    '![Revenue by month](chart.svg)',
    markdownTable('Month', byMonth),
    markdownTable('Region', byRegion),
    '## About the data',
    `\`sales.csv\` has ${byMonth.rows} rows of made-up sales. ${byMonth.notes.join(' ') || 'Nothing was left out.'}`,
  ];
  return `${sections.join('\n\n')}\n`;
}

function sumBy(column: string, text?: string): ModelReply {
  const args = ['sales.csv', '--by', column, '--sum', 'revenue'];
  return toolCall('run_skill_script', { skill: 'csv-summary', script: 'scripts/summarize.py', args }, text);
}

const steps: ((figures: Figures) => ModelReply | string)[] = [
  () => toolCall('activate_skill', { name: 'data-report' }, 'There is a skill for reports, so I will follow it.'),
  () => toolCall('activate_skill', { name: 'csv-summary' }),
  () => sumBy('date', 'First the figures, from the Python script.'),
  () => sumBy('region'),
  () => toolCall('activate_skill', { name: 'svg-chart' }),
  ([{ labels, values }]) =>
    toolCall(
      'svg-chart__draw',
      { title: 'Revenue by month', labels, values },
      'Now the chart, from the TypeScript one.',
    ),
  (figures) => toolCall('write_file', { path: 'report.md', content: report(figures) }),
  ([byMonth]) => `${finding(byMonth)}. The report is report.md, and its chart is chart.svg.`,
];

const afterTheEnd = 'The demo’s model is scripted, and its script ends here. Set a real model to go on.';

/** A call that a crash or a cancellation cut off is forgotten, and so made again. None of the demo's has an outside effect. */
function withoutCutOffCalls(messages: readonly Message[]): Message[] {
  const isCutOff = (message: Message | undefined): boolean =>
    message?.role === 'tool' &&
    message.failed === true &&
    /"code":"(TOOL_INTERRUPTED|RUN_CANCELLED)"/.test(message.text);
  return messages.filter(
    (message, place) => !isCutOff(message) && !(message.role === 'assistant' && isCutOff(messages[place + 1])),
  );
}

function figuresIn(messages: readonly Message[]): Figures {
  const results = messages.filter((message) => message.role === 'tool');
  const failure = results.find(({ failed }) => failed);
  if (failure) throw fromErrorInfo((JSON.parse(failure.text) as { error: ErrorInfo }).error);
  return results
    .filter(({ name }) => name === 'run_skill_script')
    .map(({ text }) => JSON.parse((JSON.parse(text) as { stdout: string }).stdout) as Totals) as Figures;
}

/** The scripted model that plays the demo. It needs no key. */
export function demoModel(): Model {
  return scriptedModel(
    (request) => {
      const messages = withoutCutOffCalls(request.messages);
      return steps[messages.filter(({ role }) => role === 'assistant').length]?.(figuresIn(messages)) ?? afterTheEnd;
    },
    { id: 'scripted/demo' },
  );
}
