// The subcommands of `runs` that take people's data out of the journal.
import { writeFile } from 'node:fs/promises';
import { fileFailed } from '@skillhelm/core';
import { InvalidArgumentError, type Command } from 'commander';
import { examples, type Cli } from '../cli.ts';
import { withJournal } from './journal.ts';

const unitMs: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

function ageMs(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([smhdw])$/.exec(text) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Give a number and one of s, m, h, d or w, such as 30d.');
  return Number(amount) * (unitMs[unit] ?? 0);
}

const listed = (verb: string, ids: readonly string[]): string =>
  ids.length > 0 ? `${verb}: ${ids.join(', ')}` : 'No run is that old.';

export function addHousekeeping(runs: Command, cli: Cli): void {
  runs
    .command('delete')
    .description('Delete runs, with their artifacts, their checkpoints and the workspaces that were made for them.')
    .argument('<run-id...>', 'the runs')
    .addHelpText('after', examples('runs delete ID'))
    .action((given: string[]) =>
      withJournal(cli, async (journal) => {
        const deleted = [...new Set(given)];
        // One mistyped id stops all, before anything is gone.
        for (const runId of deleted) await journal.events(runId, { limit: 1 });
        for (const runId of deleted) await journal.delete(runId);
        cli.output.result({ deleted }, () => listed('Deleted', deleted));
      }),
    );

  runs
    .command('prune')
    .description('Delete the runs that ended some time ago. Those that wait or are blocked stay.')
    .requiredOption('--older-than <age>', 'such as 12h, 30d or 4w', ageMs)
    .option('--dry-run', 'only list them')
    .addHelpText('after', examples('runs prune --older-than 30d --dry-run'))
    .action(({ olderThan, dryRun = false }: { olderThan: number; dryRun?: boolean }) =>
      withJournal(cli, async (journal) => {
        const deleted = await journal.prune({ before: Date.now() - olderThan, dryRun });
        cli.output.result({ deleted, dryRun }, () => listed(dryRun ? 'Would delete' : 'Deleted', deleted));
      }),
    );

  runs
    .command('export')
    .description("Write a run's events and artifacts as one JSON value.")
    .argument('<run-id>', 'the run')
    .option('--out <file>', 'a new file to write (default: standard output)')
    .addHelpText('after', examples('runs export ID --out run.json'))
    .action(async (runId: string, { out }: { out?: string }) => {
      const exported = await withJournal(cli, (journal) => journal.export(runId));
      const text = JSON.stringify(exported, undefined, 2);
      if (out === undefined) return cli.output.result(exported, () => text);
      await writeFile(out, `${text}\n`, { flag: 'wx', mode: 0o600 }).catch((cause: NodeJS.ErrnoException) => {
        throw fileFailed(out, cause.code === 'EEXIST' ? 'exists already' : `cannot be written (${cause.code})`, cause);
      });
      cli.output.result({ path: out }, () => `Wrote ${out}`);
    });
}
