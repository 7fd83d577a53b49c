import { existsSync } from 'node:fs';
import { SkillhelmError } from '@skillhelm/core';
import { copySqliteJournal, sqliteJournalPath } from '@skillhelm/runtime/node/journal';
import type { Command } from 'commander';
import { examples, usageError, type Cli } from '../cli.ts';
import { withoutPassword } from '../passwords.ts';

interface Flags {
  from?: string;
  toNamespace?: string;
}

async function copy(cli: Cli, url: string | undefined, flags: Flags): Promise<void> {
  const project = await cli.project();
  const { from: path = sqliteJournalPath(project), toNamespace = project.namespace } = flags;
  const journal = url ?? project.journal;
  if (journal === undefined)
    throw usageError('No target is named.', 'Give a postgres:// URL, or set SKILLHELM_JOURNAL.');
  if (!existsSync(path)) {
    throw new SkillhelmError('FILE_NOT_FOUND', `There is no SQLite journal at ${withoutPassword(path)}.`, {
      remedy: 'Run this in the project whose runs you mean, or name the file with --from.',
    });
  }

  const counts = await copySqliteJournal(
    { path, namespace: project.namespace },
    { ...project, journal, namespace: toNamespace },
  );
  const { logs, entries, records, blobs } = counts;
  cli.output.result(
    counts,
    () => `Copied ${logs} logs with ${entries} entries, ${records} records and ${blobs} blobs.`,
  );
}

export function define(command: Command, cli: Cli): void {
  const help = examples('journal copy postgres://app@db.example.com/skillhelm', 'journal copy --to-namespace acme');
  command
    .addHelpText('after', help)
    .command('copy')
    .description('Copy all that the SQLite journal holds in its namespace to PostgreSQL. The file stays as it is.')
    .argument('[url]', 'the target (default: --journal or SKILLHELM_JOURNAL)')
    .option('--from <file>', "the SQLite file (default: the project's)")
    .option('--to-namespace <name>', "the target's namespace (default: the source's)")
    .addHelpText('after', help)
    .action((url: string | undefined, flags: Flags) => copy(cli, url, flags));
}
