import { expect, onTestFinished, test, vi } from 'vitest';
import { createHostedRuns, createJournal, memoryStore } from '../src/index.ts';

async function journalWith(runs: [runId: string, owner: string | undefined, at: number][]) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const journal = createJournal(memoryStore());
  for (const [runId, owner, at] of runs) {
    vi.setSystemTime(at);
    const writer = await journal.create(runId, { strategy: 'history', owner });
    await writer.commit();
    await writer.release();
  }
  const ids = async (filter: object) => (await journal.list(filter)).map(({ runId }) => runId);
  return { journal, ids };
}

test('pages give each run once, newest first, with and without an owner, while runs are deleted', async () => {
  const order = ['new', 'z', 'r_', 'r10', 'r1', 'r-', 'Z', 'old'];
  const at = (runId: string) => ({ new: 1000, old: 99 })[runId] ?? 100;
  for (const owner of ['ada', undefined]) {
    const { journal } = await journalWith(order.toSorted().map((runId) => [runId, 'ada', at(runId)]));
    const seen: string[] = [];
    for (let page = await journal.list({ owner, limit: 3 }); page.length > 0;) {
      seen.push(...page.map(({ runId }) => runId));
      await journal.delete(page.at(-1).runId);
      page = await journal.list({ owner, limit: 3, after: page.at(-1) });
    }
    expect(seen).toEqual(order);
  }
});

test('owners whose names begin alike are kept apart, and a run follows a hand-over', async () => {
  const long = 'é'.repeat(2000);
  const owners = ['ada', 'ada"/', `${long}1`, `${long}2`];
  const { journal, ids } = await journalWith([
    ...owners.map((owner, index) => [`r${index}`, owner, index]),
    ['none', undefined, 9],
  ]);
  expect(await Promise.all(owners.map((owner) => ids({ owner, limit: 1 })))).toEqual([['r0'], ['r1'], ['r2'], ['r3']]);
  await createHostedRuns(journal).handOver({ runId: 'r0', owner: 'ada' }, { owner: 'bob' });
  expect([await ids({ owner: 'ada' }), await ids({ owner: 'bob' })]).toEqual([[], ['r0']]);
  expect(await journal.store.listRecords('runs-by-owner')).toHaveLength(4);
});

test('runs that a release without the index wrote are found', async () => {
  const { journal, ids } = await journalWith([['r', 'ada', 1]]);
  const [{ key }] = await journal.store.listRecords('runs-by-owner');
  await journal.store.commit({ records: [{ collection: 'runs-by-owner', key, value: undefined }] });
  expect(await ids({ owner: 'ada' })).toEqual(['r']);
});
