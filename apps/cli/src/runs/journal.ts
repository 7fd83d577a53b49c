import { openJournal } from '@skillhelm/runtime/node/journal';
import type { Journal } from '@skillhelm/state-journal';
import type { Cli } from '../cli.ts';

/** Opens the journal for a command that reads or edits it without working on a run. */
export async function withJournal<Result>(cli: Cli, use: (journal: Journal) => Promise<Result>): Promise<Result> {
  const journal = await openJournal(await cli.project());
  try {
    return await use(journal);
  } finally {
    await journal.store.close();
  }
}
