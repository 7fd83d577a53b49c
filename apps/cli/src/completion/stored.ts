import { existsSync } from 'node:fs';
import { sqliteJournalPath } from '@skillhelm/runtime/node/journal';
import type { Cli } from '../cli.ts';
import { withJournal } from '../runs/journal.ts';
import type { Choice } from './values.ts';

/** Pressing Tab makes no journal. */
async function hasJournal(cli: Cli): Promise<boolean> {
  const project = await cli.project();
  return project.journal !== undefined || existsSync(sqliteJournalPath(project));
}

export async function runs(cli: Cli): Promise<Choice[]> {
  const newest = (await hasJournal(cli)) ? await withJournal(cli, (journal) => journal.list({ limit: 200 })) : [];
  return newest.map(({ runId, status, interrupted, title }) => [
    runId,
    `${interrupted ? 'interrupted' : status}: ${title}`,
  ]);
}

export async function candidates(cli: Cli): Promise<Choice[]> {
  if (!(await hasJournal(cli))) return [];
  const { openGovernance } = await import('../governing/common.ts');
  return (await (await openGovernance(cli)).candidates()).map(({ name, kind }) => [name, kind]);
}
