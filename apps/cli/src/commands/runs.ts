import type { RunStatus, RunSummary } from '@skillhelm/state-journal';
import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { addHousekeeping } from '../runs/housekeeping.ts';
import { withJournal } from '../runs/journal.ts';
import { table } from '../terminal.ts';
import { localTime } from '../wording.ts';

const statuses: RunStatus[] = ['running', 'waiting', 'blocked', 'completed', 'failed', 'cancelled'];

function render(runs: readonly RunSummary[]): string {
  if (runs.length === 0) return 'No runs.';
  const rows = runs.map(({ runId, status, startedAt, usage, title }) => [
    runId,
    status,
    localTime(startedAt),
    String(usage.inputTokens + usage.outputTokens),
    title,
  ]);
  return table([['RUN', 'STATUS', 'STARTED', 'TOKENS', 'REQUEST'], ...rows]);
}

export function define(command: Command, cli: Cli): void {
  addHousekeeping(command, cli);
  command
    .addOption(new Option('--status <status>', 'only the runs with this status').choices(statuses))
    .option('--limit <count>', 'only the newest', positiveInteger)
    .addHelpText('after', examples('runs', 'runs --status waiting --json'))
    .action(async (filter: { status?: RunStatus; limit?: number }) => {
      const runs = await withJournal(cli, (journal) => journal.list(filter));
      cli.output.result({ runs }, () => render(runs));
    });
}
