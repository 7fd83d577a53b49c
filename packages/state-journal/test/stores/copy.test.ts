import { expect, test } from 'vitest';
import { copyJournal } from '../../src/stores/copy.ts';
import { memoryStore } from '../../src/stores/memory.ts';
import type { StoreChange, JournalStore } from '../../src/stores/port.ts';
import { contentOf, fill } from './sample-data.ts';

const counts = { logs: 2, entries: 451, records: 450, blobs: 2 };

function beforeCommit(store: JournalStore, hook: (change: StoreChange) => unknown): JournalStore {
  return { ...store, commit: async (change) => store.commit((await hook(change), change)) };
}

test.each([0, 1, 3, 5, 7])('a copy that was cut off after %i commits is finished by another', async (commits) => {
  const [from, to] = [await fill(memoryStore()), memoryStore()];
  let left = commits;
  const failing = beforeCommit(to, () => left-- === 0 && Promise.reject(new Error('cut off')));
  await expect(copyJournal(from, failing)).rejects.toThrow('cut off');
  expect(await copyJournal(from, to)).toEqual(counts);
  expect(await contentOf(to)).toEqual(await contentOf(await fill(memoryStore())));
});

test.each<StoreChange>([
  { appends: [{ log: 'short', revision: 0, entries: ['other'] }] },
  { appends: [{ log: 'short', revision: 0, entries: [null, 'went on'] }] },
  { records: [{ collection: 'c', key: 'k449', value: 'other' }] },
  { blobs: [{ key: 'b3000', bytes: new Uint8Array(3000) }] },
])('copies nothing when the target differs under a shared name (%#)', async (change) => {
  const to = memoryStore();
  await to.commit(change);
  const before = await contentOf(to);
  await expect(copyJournal(await fill(memoryStore()), to)).rejects.toMatchObject({ code: 'JOURNAL_CONFLICT' });
  expect(await contentOf(to)).toEqual(before);
});

test('refuses a source with a live writer', async () => {
  const [from, to] = [await fill(memoryStore()), memoryStore()];
  await from.claim('short');
  await expect(copyJournal(from, to)).rejects.toMatchObject({ code: 'JOURNAL_BUSY' });
  expect((await to.inventory()).logs).toEqual([]);
});

test.each([
  ['short', 1],
  ['new', 0],
])('does not call a copy whole when the log %s was written meanwhile', async (log, revision) => {
  const from = await fill(memoryStore());
  const to = beforeCommit(
    memoryStore(),
    ({ records }) => records?.[0]?.key === 'k0' && from.commit({ appends: [{ log, revision, entries: [1] }] }),
  );
  await expect(copyJournal(from, to)).rejects.toMatchObject({ code: 'JOURNAL_BUSY' });
});
