import type { StoreChange } from '../stores/port.ts';
import { append, mustClaim, outcome, type Cases } from './cases.ts';

const everyKind = (value: number): StoreChange => ({
  appends: [{ log: 'log', revision: 0, entries: [value] }],
  records: [{ collection: 'c', key: 'k', value, revision: 0 }],
  blobs: [{ key: 'b', bytes: Uint8Array.of(value) }],
});

export const sharingCases: Cases = {
  async 'lets one of several writers at a revision through'(store, expect) {
    const changes: ((writer: number) => StoreChange)[] = [
      (writer) => ({ appends: [{ log: 'log', revision: 0, entries: [writer] }] }),
      (writer) => ({ appends: [{ log: 'log', revision: 1, entries: [writer] }] }),
      (value) => ({ records: [{ collection: 'c', key: 'k', value, revision: 0 }] }),
      (value) => ({ records: [{ collection: 'c', key: 'k', value, revision: 1 }] }),
    ];
    for (const change of changes) {
      const outcomes = await Promise.all([1, 2, 3, 4].map((writer) => outcome(store.commit(change(writer)))));
      expect(outcomes.toSorted()).toEqual(['REVISION_CONFLICT', 'REVISION_CONFLICT', 'REVISION_CONFLICT', 'ok']);
    }
    expect((await store.readLog('log')).length).toBe(2);
  },
  async 'counts every one of several unchecked writes to a record'(store, expect) {
    const keys = ['a', 'b', 'c'];
    const write = (order: string[]): Promise<void> =>
      store.commit({ records: order.map((key) => ({ collection: 'c', key, value: 0 })) });
    await Promise.all([keys, keys.toReversed(), keys, keys.toReversed()].map(write));
    expect((await store.listRecords('c')).map(({ revision }) => revision)).toEqual([4, 4, 4]);
  },
  async 'keeps namespaces apart'(store, expect, openAnother) {
    const other = await openAnother('other');
    expect(other.namespace).toBe('other');
    await store.commit(everyKind(1));
    await mustClaim(store);
    expect(await other.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
    await mustClaim(other);
    await other.commit(everyKind(2));
    await other.commit({ deletes: { logs: ['log'], blobPrefixes: [''] } });
    expect(await store.readLog('log')).toEqual([1]);
    expect(await store.listRecords('c')).toEqual([{ key: 'k', value: 1, revision: 1 }]);
    expect(await store.getBlob('b')).toEqual(Uint8Array.of(1));
  },
  async 'gives other namespaces over its connection, if it has forNamespace'(store, expect) {
    if (!store.forNamespace) return;
    const [first, second] = [store.forNamespace('other'), store.forNamespace('other')];
    await first.commit(everyKind(1));
    await mustClaim(first);
    expect(await store.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
    expect(await second.claim('log')).toBe(undefined);
    await first.close();
    await mustClaim(second);
    expect(await second.readLog('log')).toEqual([1]);
    await store.close();
    expect(await outcome(second.readLog('log'))).toBe('JOURNAL_UNAVAILABLE');
  },
  async 'keeps data and epochs when it is opened again'(store, expect, openAnother) {
    const { epoch } = await mustClaim(store);
    await Promise.all([store.commit(everyKind(1)), store.close()]);
    const again = await openAnother();
    expect(await again.inventory()).toEqual({ logs: ['log'], collections: ['c'], blobs: ['b'] });
    expect(await again.readLog('log')).toEqual([1]);
    expect((await mustClaim(again)).epoch > epoch).toBe(true);
  },
  async 'shares logs and claims between stores'(store, expect, openAnother) {
    const other = await openAnother();
    const { epoch } = await mustClaim(store);
    await append(store, 0, ['first'], epoch);
    expect(await other.claim('log')).toBe(undefined);
    const taken = await mustClaim(other, true);
    expect(await outcome(append(store, 1, ['late'], epoch))).toBe('CLAIM_LOST');
    await append(other, 1, ['second'], taken.epoch);
    expect(await store.readLog('log')).toEqual(['first', 'second']);
    await taken.release();
    const claims = await Promise.all([store, other, store, other].map((claimant) => claimant.claim('log')));
    expect(claims.filter(Boolean).length).toBe(1);
  },
};
