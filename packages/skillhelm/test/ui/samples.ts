import type { Question, ResultBlock } from '@skillhelm/core';
import type { RunEvent } from '@skillhelm/state-journal';

const skill = {
  name: 'invoices',
  digest: `sha256:${'3f9a'.repeat(16)}`,
  origin: { kind: 'installed', label: 'acme/skills' },
} as const;

export const tripForm: Question = {
  kind: 'form',
  message: 'Plan the trip',
  skill,
  values: { city: 'Oslo' },
  schema: {
    type: 'object',
    properties: {
      city: { type: 'string', minLength: 2, description: 'Where you stay.' },
      nights: { type: 'integer', minimum: 1 },
      startDate: { type: 'string', format: 'date' },
      seat: { enum: ['aisle', 'window'] },
      meal: { enum: ['vegan', 'fish'] },
      extras: { type: 'array', items: { enum: ['wifi', 'lounge'] } },
      insured: { type: 'boolean' },
      guests: { type: 'array', items: { type: 'string' } },
      contact: { type: 'object', properties: { email: { type: 'string', format: 'email' } }, required: ['email'] },
      passport: { type: 'string', contentEncoding: 'base64' },
    },
    required: ['city', 'nights', 'startDate', 'seat', 'insured', 'contact'],
  },
};

export const authorization: Question = {
  kind: 'authorize',
  message: 'Allow run_skill_script?',
  skill,
  tool: 'run_skill_script',
  input: { script: 'send.py', args: ['report\u202Efdp.exe'] },
  permissions: [
    { kind: 'network', host: 'api.example.com', port: 443, summary: 'Connect to a host' },
    {
      kind: 'script',
      script: 'send.py',
      tier: 'process',
      filesEnforced: true,
      networkEnforced: false,
      summary: 'Run a script',
    },
  ],
};

export const protectedFile: Question = {
  kind: 'authorize',
  message: 'Change the protected file AGENTS.md?',
  tool: 'edit_file',
  input: { path: 'AGENTS.md', old: 'npm test', new: '<img src=x> pnpm test\u202E' },
  scopes: ['once', 'run', 'always'],
  permissions: [
    {
      kind: 'protected-file',
      path: 'AGENTS.md',
      summary: 'Change the protected file AGENTS.md',
      diff: '--- a/AGENTS.md\n+++ b/AGENTS.md\n@@ -1,2 +1,2 @@\n # Rules\r\n-Run npm test before each commit, and say in its message what you ran.\r\n+Run <img src=x> pnpm test\u202E before each commit, and say in its message what you ran.\r\n',
    },
  ],
};

const months = 'January February March April May June July August September October November December'.split(' ');

export const blocks: ResultBlock[] = [
  {
    type: 'markdown',
    text: '# Sales\n\nUp **12%** &amp; rising, see [the source](https://example.com/q3) and `sales.csv`.\n\n- North\n- [x] South\n\n> Unaudited.\n\n| Region | EUR |\n|---|--:|\n| North | 1,200 |\n\n```python\nprint("total")\n```',
  },
  {
    type: 'table',
    title: 'Orders',
    columns: ['Item', 'Price'],
    rows: Array.from({ length: 60 }, (_, at) => [at === 0 ? '=1+1' : `Item ${at}`, at - 1.5]),
  },
  {
    type: 'chart',
    kind: 'bar',
    title: 'Profit',
    labels: ['North', 'South', 'East', 'West'],
    series: [
      { name: '2025', values: [1200, -300, 800, 450] },
      { name: '2026', values: [1500, 200, 950, 700] },
    ],
  },
  {
    type: 'chart',
    kind: 'line',
    title: 'Visits',
    labels: months,
    series: [{ name: 'Web', values: months.map((_, at) => 20_000 + at * 900 + (at % 3) * 1700) }],
  },
  {
    type: 'chart',
    kind: 'pie',
    title: 'Costs',
    labels: ['Rent', 'Staff', 'Travel'],
    series: [{ name: 'EUR', values: [25, 60, 15] }],
  },
  { type: 'json', value: { total: 3 } },
];

/** A run of `length` events, which calls one tool again and again. */
export function longRun(length: number): RunEvent[] {
  const bodies: object[] = [
    { type: 'run.started', format: 1, strategy: 'history' },
    { type: 'user.message', text: 'Check every order' },
  ];
  for (let step = 0; bodies.length < length; step++) {
    const callId = `c${step}`;
    const result =
      step === 7
        ? { status: 'failed', error: { code: 'GONE', message: 'Order 7 is gone.' } }
        : { status: 'ok', output: { step } };
    const usage = { inputTokens: 1200, outputTokens: 30 };
    bodies.push(
      {
        type: 'model.replied',
        model: 'm',
        text: `Order ${step} is next.`,
        toolCalls: [{ id: callId, name: 'check', input: { step } }],
        usage,
        durationMs: 800,
      },
      { type: 'tool.started', callId, effect: 'read' },
      { type: 'tool.finished', callId, result, durationMs: 12 },
    );
  }
  return bodies
    .slice(0, length)
    .map((body, at) => ({ ...body, runId: 'long', revision: at + 1, at: 1_800_000_000_000 + at * 300 }) as RunEvent);
}

export const manySkills = (length: number) =>
  Array.from({ length }, (_, at) => ({
    name: `skill-${at}`,
    description: at === 9000 ? 'Merges PDF files.' : `Does job number ${at}.`,
  }));
