import type { Journal, RunStatus, RunSummary } from '@skillhelm/state-journal';
import { Option, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { positiveInteger } from '../flags.ts';
import { addHousekeeping } from '../runs/housekeeping.ts';
import { withJournal } from '../runs/journal.ts';
import { table } from '../terminal.ts';
import { localTime } from '../wording.ts';

type Status = RunStatus | 'interrupted';

const statuses: Status[] = ['running', 'interrupted', 'waiting', 'blocked', 'completed', 'failed', 'cancelled'];

function render(cli: Cli, runs: readonly RunSummary[]): string {
  if (runs.length === 0) return 'No runs.';
  const rows = runs.map(({ runId, status, interrupted, startedAt, usage, title }) => [
    runId,
    interrupted ? 'interrupted' : status,
    localTime(startedAt),
    String(usage.inputTokens + usage.outputTokens),
    title,
  ]);
  const listing = table([['RUN', 'STATUS', 'STARTED', 'TOKENS', 'REQUEST'], ...rows]);
  if (!runs.some(({ interrupted }) => interrupted)) return listing;
  return `${listing}\n\nThe process of an interrupted run has ended. Go on with: ${cli.commandLine('resume', 'RUN')}`;
}

async function listRuns(
  journal: Journal,
  { status, limit }: { status?: Status; limit?: number },
): Promise<RunSummary[]> {
  if (status !== 'interrupted') return journal.list({ status, limit });
  return (await journal.list({ status: 'running' })).filter(({ interrupted }) => interrupted).slice(0, limit);
}

export function define(command: Command, cli: Cli): void {
  addHousekeeping(command, cli);
  command
    .addOption(new Option('--status <status>', 'only the runs with this status').choices(statuses))
    .option('--limit <count>', 'only the newest', positiveInteger)
    .addHelpText('after', examples('runs', 'runs --status waiting --json'))
    .action(async (filter: { status?: Status; limit?: number }) => {
      const runs = await withJournal(cli, (journal) => listRuns(journal, filter));
      cli.output.result({ runs }, () => render(cli, runs));
    });
}
