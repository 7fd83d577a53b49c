// A step is a scripted model's reply that calls one tool, in a 200-step run on SQLite with one skill active, among 100
// of which one is quarantined. The same loop runs with and without the governor, taking turns; a figure is the median
// of the ratios of those pairs. Verification runs in a process of its own, whose live heap is sampled after each page.
// The scan's flag rate is over the public SKILL.md files, without their scripts.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgent } from '@skillhelm/agent-loop';
import { createCatalog, memorySource } from '@skillhelm/catalog';
import { defineTool } from '@skillhelm/core';
import { createGovernance, openGovernor } from '@skillhelm/governance';
import { scanText } from '@skillhelm/governance/scan';
import { createJournal } from '@skillhelm/state-journal';
import { sqliteStore } from '@skillhelm/state-journal/sqlite';
import { readCorpus } from '../corpus.ts';
import { median, milliseconds, report } from '../figure.ts';

const steps = 200;
const scratch = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const freshPath = (): string => join(mkdtempSync(join(scratch, 'store')), 'journal.db');
const skills = Array.from({ length: 100 }, (_, n) => ({
  name: `skill-${n}`,
  description: `Does task ${n}.`,
  body: 'Work.',
}));
const work = defineTool({
  name: 'work',
  description: 'Does one step.',
  inputSchema: { type: 'object' },
  execute: () => 'x'.repeat(500),
});

async function timeStep(isGoverned: boolean, synchronous: 'full' | 'normal'): Promise<number> {
  const store = await sqliteStore({ path: freshPath(), synchronous });
  const catalog = await createCatalog({ sources: [memorySource(skills)] });
  const governor = isGoverned ? await openGovernor({ store, catalog }) : undefined;
  if (governor) await createGovernance({ governor }).quarantine('skill-99', { by: 'bench', reason: 'To be filtered.' });
  let n = 0;
  const agent = createAgent({
    catalog: governor?.catalog ?? catalog,
    policies: governor && [governor.policy],
    listeners: governor && [governor.listener],
    journal: createJournal(store),
    tools: [work],
    limits: { steps: steps + 1, contextTokens: Infinity },
    model: async () => (n < steps ? { toolCalls: [{ name: 'work', input: { n: n++ } }] } : { text: 'Done.' }),
  });
  const start = performance.now();
  const { status, error } = await agent.run('/skill-0 Go');
  const time = performance.now() - start;
  await store.close();
  if (status !== 'completed') throw new Error(`The run is ${status}: ${error?.message}`);
  return time / steps;
}

async function stepOverhead(synchronous: 'full' | 'normal'): Promise<void> {
  const pairs: { bare: number; governed: number }[] = [];
  for (let round = -3; round < 21; round++) {
    const pair = { bare: 0, governed: 0 };
    for (const who of round % 2 ? (['bare', 'governed'] as const) : (['governed', 'bare'] as const)) {
      pair[who] = await timeStep(who === 'governed', synchronous);
    }
    if (round >= 0) pairs.push(pair);
  }
  const added = median(pairs.map(({ bare, governed }) => governed / bare)) - 1;
  report({
    work: `Governance in a durable step (${synchronous === 'full' ? '`FULL`, our default' : '`NORMAL`'})`,
    ours: milliseconds(median(pairs.map(({ governed }) => governed))),
    peer: `without it ${milliseconds(median(pairs.map(({ bare }) => bare)))}`,
    result: `adds ${(added * 100).toFixed(1)}%`,
    target: synchronous === 'full' ? { text: 'at most 10%', met: added <= 0.1 } : undefined,
  });
}

async function logOf(entries: number): Promise<string> {
  const path = freshPath();
  const store = await sqliteStore({ path });
  const { ledger } = await openGovernor({ store, catalog: await createCatalog({ sources: [] }) });
  const event = { action: 'skill.used', actor: 'bench', skill: 'notes', digest: `sha256:${'0'.repeat(64)}` } as const;
  const events = Array.from({ length: 1000 }, (_, n) => ({
    ...event,
    details: { runId: `run-${n}`, outcome: 'succeeded' },
  }));
  for (let count = 0; count < entries; count += events.length) await ledger.transact(async () => ({ events }));
  await store.close();
  return path;
}

async function verification(): Promise<void> {
  const script = join(import.meta.dirname, '../governance/verify.ts');
  const output = execFileSync(process.execPath, ['--expose-gc', script, await logOf(10_000), await logOf(100_000)]);
  const [small, large] = JSON.parse(output.toString()) as [{ ms: number; heap: number }, { ms: number; heap: number }];
  const ratio = large.ms / small.ms;
  report({
    work: 'Verify an audit log of 100,000 entries',
    ours: milliseconds(large.ms),
    peer: `10,000 entries ${milliseconds(small.ms)}`,
    result: `${ratio.toFixed(1)}× as long`,
    target: { text: 'at most 12×', met: ratio <= 12 },
  });
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  report({
    work: 'Peak live heap of that verification',
    ours: megabytes(large.heap),
    peer: `10,000 entries ${megabytes(small.heap)}`,
    result: `${(large.heap / small.heap).toFixed(2)}×`,
    target: { text: 'constant (within 10%)', met: large.heap <= small.heap * 1.1 },
  });
}

function flagRate(): void {
  const corpus = readCorpus("the scan's flag rate");
  if (!corpus) return;
  const flagged = corpus.map(({ text }) => new Set(scanText(text).map(({ rule }) => rule)));
  const share = (count: number): string => `${((count / corpus.length) * 100).toFixed(1)}%`;
  const byRule = Map.groupBy(
    flagged.flatMap((rules) => [...rules]),
    (rule) => rule,
  );
  report({
    work: `Scan of ${corpus.length.toLocaleString('en')} public SKILL.md files`,
    ours: [...byRule]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([rule, { length }]) => `${rule} ${share(length)}`)
      .join(', '),
    result: `${share(flagged.filter(({ size }) => size > 0).length)} flagged`,
  });
}

try {
  await stepOverhead('full');
  await stepOverhead('normal');
  await verification();
  flagRate();
} finally {
  rmSync(scratch, { recursive: true });
}
