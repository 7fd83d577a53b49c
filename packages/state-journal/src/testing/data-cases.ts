import type { Json } from '@skillhelm/core';
import type { StoreChange, JournalStore, KeyRange } from '../stores/port.ts';
import { append, outcome, type Cases } from './cases.ts';

const bytes = (...values: number[]): Uint8Array => Uint8Array.from(values);

function put(store: JournalStore, value: Json | undefined, revision?: number): Promise<void> {
  return store.commit({ records: [{ collection: 'c', key: 'k', value, revision }] });
}

// In ascending order of code points. JavaScript's own sort, or a locale's, gives another.
const oddKeys = ['', '"\\\'', 'B', 'NULL', 'a', 'a%', 'a_', 'ab', 'é', '\ud7ff', '\uffff', '😀', '😀a', '\u{10ffff}'];

export const dataCases: Cases = {
  async 'starts empty'(store, expect) {
    expect(await store.readLog('log')).toEqual([]);
    expect(await store.getRecord('c', 'k')).toBe(undefined);
    expect(await store.listRecords('c')).toEqual([]);
    expect(await store.getBlob('b')).toBe(undefined);
    await store.commit({});
    await append(store, 0, []);
    expect(await store.inventory()).toEqual({ logs: [], collections: [], blobs: [] });
  },
  async 'keeps entries in order and reads ranges of them'(store, expect) {
    const entries = Array.from({ length: 300 }, (_, index) => index);
    await append(store, 0, entries.slice(0, 2));
    await store.commit({ appends: [{ log: 'log2', revision: 0, entries: ['other'] }] });
    await append(store, 2, entries.slice(2));
    expect(await store.readLog('log')).toEqual(entries);
    expect(await store.readLog('log', { after: 9, limit: 2 })).toEqual([9, 10]);
    expect(await store.readLog('log', { after: 299, limit: 5 })).toEqual([299]);
    expect(await store.readLog('log', { after: 300 })).toEqual([]);
    expect(await store.readLog('log', { limit: 0 })).toEqual([]);
  },
  async 'gives back any JSON as it was, key order included'(store, expect) {
    const odd = JSON.parse('{"z":1,"__proto__":{"a":2},"a":[]}') as Json;
    const entries = [null, false, '', 'NULL', 'a\0b', '\ud800', '天气😀"\\\n', 1e300, 0.1, odd, 'x'.repeat(200_000)];
    await append(store, 0, entries);
    await put(store, entries);
    expect(JSON.stringify(await store.readLog('log'))).toBe(JSON.stringify(entries));
    expect(JSON.stringify((await store.getRecord('c', 'k'))?.value)).toBe(JSON.stringify(entries));
  },
  async 'appends only at the present revision'(store, expect) {
    expect(await outcome(append(store, 1, ['early']))).toBe('REVISION_CONFLICT');
    await append(store, 0, ['a', 'b']);
    for (const revision of [0, 1, 3]) expect(await outcome(append(store, revision, ['x']))).toBe('REVISION_CONFLICT');
    expect(await outcome(append(store, 1, []))).toBe('REVISION_CONFLICT');
    expect(await store.readLog('log')).toEqual(['a', 'b']);
  },
  async 'counts and checks the revisions of a record'(store, expect) {
    expect(await outcome(put(store, 'x', 1))).toBe('REVISION_CONFLICT');
    await put(store, 'one', 0);
    expect(await outcome(put(store, 'x', 0))).toBe('REVISION_CONFLICT');
    await put(store, 'two');
    await put(store, null, 2);
    expect(await store.getRecord('c', 'k')).toEqual({ key: 'k', value: null, revision: 3 });
    expect(await outcome(put(store, undefined, 2))).toBe('REVISION_CONFLICT');
    await put(store, undefined, 3);
    await put(store, undefined);
    expect((await store.inventory()).collections).toEqual([]);
    await put(store, 'again', 0);
    expect(await store.getRecord('c', 'k')).toMatchObject({ revision: 1 });
  },
  async 'restores a record at a given revision'(store, expect) {
    await store.commit({ records: [{ collection: 'c', key: 'k', value: 'copied', revision: 0, newRevision: 40 }] });
    await put(store, 'next', 40);
    expect(await store.getRecord('c', 'k')).toMatchObject({ revision: 41 });
  },
  async 'lists records by code point, with no wildcard in a prefix'(store, expect) {
    const records = oddKeys.toReversed().map((key) => ({ collection: 'c', key, value: key }));
    await store.commit({ records: [...records, { collection: 'c2', key: 'a', value: 0 }] });
    const keys = async (range?: KeyRange): Promise<string[]> =>
      (await store.listRecords('c', range)).map(({ key }) => key);
    expect(await keys()).toEqual(oddKeys);
    for (const [index, key] of oddKeys.entries()) {
      expect(await keys({ prefix: key })).toEqual(oddKeys.filter((other) => other.startsWith(key)));
      expect(await keys({ after: key, limit: 2 })).toEqual(oddKeys.slice(index + 1, index + 3));
    }
    expect(await keys({ prefix: 'a', after: 'B', limit: 1 })).toEqual(['a']);
    expect(await keys({ prefix: 'a', after: 'a%' })).toEqual(['a_', 'ab']);
    expect(await keys({ prefix: 'a', after: 'z' })).toEqual([]);
    expect(await keys({ limit: 0 })).toEqual([]);
  },
  async 'keeps blobs intact and reads ranges of them'(store, expect) {
    const large = Uint8Array.from({ length: 70_000 }, (_, index) => index % 256);
    const blobs = [
      { key: 'large', bytes: large },
      { key: 'view', bytes: large.subarray(5, 8) },
      { key: 'empty', bytes: bytes() },
    ];
    await store.commit({ blobs });
    expect((await store.getBlob('large'))?.join()).toBe(large.join());
    expect(await store.getBlob('view')).toEqual(bytes(5, 6, 7));
    expect(await store.getBlob('empty')).toEqual(bytes());
    expect(await store.getBlob('large', { offset: 257, length: 2 })).toEqual(bytes(1, 2));
    expect(await store.getBlob('view', { offset: 2 })).toEqual(bytes(7));
    expect(await store.getBlob('view', { offset: 9, length: 9 })).toEqual(bytes());
    expect(await store.getBlob('view', { length: 0 })).toEqual(bytes());
    await store.commit({ blobs: [{ key: 'large', bytes: bytes(9) }] });
    expect(await store.getBlob('large')).toEqual(bytes(9));
  },
  async 'deletes logs and blobs before it writes'(store, expect) {
    await store.commit({
      appends: ['log', 'log2', 'gone'].map((log) => ({ log, revision: 0, entries: ['old', 'old'] })),
      blobs: ['a_/1', 'a_/😀', 'ab/1', 'a_'].map((key) => ({ key, bytes: bytes(1) })),
    });
    await store.commit({
      deletes: { logs: ['log', 'gone', 'never'], blobPrefixes: ['a_/'] },
      appends: [{ log: 'log', revision: 0, entries: ['new'] }],
      blobs: [{ key: 'a_/2', bytes: bytes(2) }],
    });
    const { logs, blobs } = await store.inventory();
    expect(await store.readLog('log')).toEqual(['new']);
    expect(await store.readLog('gone')).toEqual([]);
    expect(logs.toSorted()).toEqual(['log', 'log2']);
    expect(blobs.toSorted()).toEqual(['a_', 'a_/2', 'ab/1']);
  },
  async 'applies the writes of one change in order'(store, expect) {
    await store.commit({
      appends: [0, 1].map((revision) => ({ log: 'log', revision, entries: [revision] })),
      records: [0, 1].map((revision) => ({ collection: 'c', key: 'k', value: revision, revision })),
      blobs: [0, 1].map((value) => ({ key: 'b', bytes: bytes(value) })),
    });
    expect(await store.readLog('log')).toEqual([0, 1]);
    expect(await store.getRecord('c', 'k')).toEqual({ key: 'k', value: 1, revision: 2 });
    expect(await store.getBlob('b')).toEqual(bytes(1));
  },
  async 'stores nothing of a change that fails'(store, expect) {
    await store.commit({
      appends: [{ log: 'log', revision: 0, entries: [1] }],
      blobs: [{ key: 'b', bytes: bytes(1) }],
    });
    const change: StoreChange = {
      deletes: { logs: ['log'], blobPrefixes: [''] },
      appends: [{ log: 'new', revision: 0, entries: [1] }],
      records: [0, 7].map((revision) => ({ collection: 'c', key: `k${revision}`, value: 1, revision })),
      blobs: [{ key: 'new', bytes: bytes(1) }],
    };
    expect(await outcome(store.commit(change))).toBe('REVISION_CONFLICT');
    expect(await store.inventory()).toEqual({ logs: ['log'], collections: [], blobs: ['b'] });
    expect(await store.readLog('log')).toEqual([1]);
  },
  async 'shares no memory with its caller'(store, expect) {
    const [value, content] = [[1], bytes(1)];
    await store.commit({
      appends: [{ log: 'log', revision: 0, entries: [value] }],
      records: [{ collection: 'c', key: 'k', value }],
      blobs: [{ key: 'b', bytes: content }],
    });
    const read = async (): Promise<unknown[]> => [
      (await store.readLog('log'))[0],
      (await store.getRecord('c', 'k'))?.value,
      await store.getBlob('b'),
    ];
    for (const list of [value, content, ...(await read())]) (list as number[]).fill(2);
    expect(await read()).toEqual([[1], [1], bytes(1)]);
  },
  async 'takes names of 1,024 bytes, and refuses those that not every store could keep'(store, expect) {
    const longest = Array.from({ length: 512 }, (_, index) => String.fromCodePoint(0x100 + index)).join('');
    const write = (key: string): Promise<void> => store.commit({ records: [{ collection: longest, key, value: 1 }] });
    await write(longest);
    for (const key of [`${longest}a`, 'a\0b', '\ud800']) expect(await outcome(write(key))).toBe('INVALID_KEY');
    expect(await store.listRecords(longest)).toEqual([{ key: longest, value: 1, revision: 1 }]);
  },
  async 'refuses work once it is closed'(store, expect) {
    await store.close();
    await store.close();
    expect(await outcome(append(store, 0, [1]))).toBe('JOURNAL_UNAVAILABLE');
    expect(await outcome(store.readLog('log'))).toBe('JOURNAL_UNAVAILABLE');
  },
};
