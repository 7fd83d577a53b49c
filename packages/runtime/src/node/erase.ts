import { isSkillhelmError, SkillhelmError } from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import { eraseMemoriesOf } from '@skillhelm/state-journal/internal';
import type { Runtime } from '../assemble.ts';

type Host = Pick<Runtime, 'journal' | 'cancel'>;

const recordsAtOnce = 1000;

const unless =
  (...codes: string[]) =>
  (error: unknown): void => {
    if (!isSkillhelmError(error) || !codes.includes(error.code)) throw error;
  };

/** Erases an owner's data, and returns the ids of the deleted runs. */
export async function eraseOwner({ journal, cancel }: Host, owner: string): Promise<string[]> {
  // Without an owner, the filter below would match every run that has none.
  if (typeof owner !== 'string' || owner === '') {
    throw new SkillhelmError('INVALID_OPTION', `The owner is ${JSON.stringify(owner)}.`, {
      remedy: 'Give the owner that the runs were started with.',
    });
  }
  const erased: string[] = [];
  // Not by the index, which lacks what an earlier release has written since it was built.
  for (const { runId } of (await journal.list()).filter((run) => run.owner === owner)) {
    await journal
      .delete(runId)
      .catch(async (error: unknown) => {
        unless('RUN_BUSY')(error);
        await cancel(runId, 'Its owner was erased.');
        await journal.delete(runId);
      })
      .then(() => erased.push(runId), unless('RUN_NOT_FOUND'));
  }
  await eraseMemoriesOf(journal.store, owner);
  return erased;
}

/** Waits until the holders of running runs have ended their programs. One that hangs is fenced by `eraseNamespace`. */
export async function cancelRunning({ journal, cancel }: Host): Promise<void> {
  const running = await journal.list({ status: 'running' });
  await Promise.all(
    running.map(({ runId }) => cancel(runId, 'Its tenant was erased.').catch(unless('RUN_BUSY', 'RUN_NOT_FOUND'))),
  );
}

/** Erases a namespace. Deleting a log ends its claim, so whoever still holds a run can write no more. */
export async function eraseNamespace(store: JournalStore): Promise<void> {
  await store.commit({ deletes: { logs: (await store.inventory()).logs, blobPrefixes: [''] } });
  for (const collection of (await store.inventory()).collections) {
    for (;;) {
      const page = await store.listRecords(collection, { limit: recordsAtOnce });
      if (page.length === 0) break;
      await store.commit({ records: page.map(({ key }) => ({ collection, key, value: undefined })) });
    }
  }
}
