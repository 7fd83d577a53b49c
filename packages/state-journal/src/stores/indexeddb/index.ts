import type { IDBPTransaction } from 'idb';
import { checkAppend, checkRecord, storeOver, type Backend, type EncodedChange } from '../backend.ts';
import { checkNamespace, compareCodePoints, type KeySpan } from '../keys.ts';
import type { Claim, JournalStore } from '../port.ts';
import { explainBrowserError, locationOf, openDatabase, storeNames, type Database, type Schema } from './database.ts';
import { acquireLock, isLockHeld } from './locks.ts';

type Transaction = IDBPTransaction<Schema, typeof storeNames, 'readwrite'>;

const utf8 = (key: string): BufferSource => new TextEncoder().encode(key);

/** Every key that starts with `path`. An array sorts after all other kinds of key. */
const below = (...path: string[]): IDBKeyRange => IDBKeyRange.bound(path, [...path, []]);

const within = (path: string[], { start, end }: KeySpan): IDBKeyRange =>
  IDBKeyRange.bound([...path, utf8(start)], [...path, utf8(end)], false, true);

async function write<Result>(db: Database, work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const transaction = db.transaction(storeNames, 'readwrite', { durability: 'strict' });
  const [result, end] = await Promise.allSettled([
    work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    }),
    transaction.done,
  ]);
  // When the browser aborts, for want of space say, only the transaction knows why.
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (end.status === 'rejected') throw end.reason;
  return result.value;
}

async function apply(transaction: Transaction, namespace: string, change: EncodedChange): Promise<void> {
  const logs = transaction.objectStore('logs');
  const entries = transaction.objectStore('entries');
  const records = transaction.objectStore('records');
  const blobs = transaction.objectStore('blobs');

  for (const log of change.deletedLogs) {
    await Promise.all([logs.delete([namespace, log]), entries.delete(below(namespace, log))]);
  }
  for (const span of change.deletedBlobs) await blobs.delete(within([namespace], span));
  for (const append of change.appends) {
    const { log, revision } = append;
    const head = await logs.get([namespace, log]);
    checkAppend(append, head?.revision ?? 0, head?.epoch);
    if (append.entries.length === 0) continue;
    await Promise.all([
      logs.put({ ...head, revision: revision + append.entries.length }, [namespace, log]),
      ...append.entries.map((entry, index) => entries.add(entry, [namespace, log, revision + index + 1])),
    ]);
  }
  for (const record of change.records) {
    const { collection, key, value } = record;
    const id: Schema['records']['key'] = [namespace, collection, utf8(key)];
    const revision = (await records.get(id))?.revision ?? 0;
    checkRecord(record, revision);
    if (value === undefined) await records.delete(id);
    else await records.put({ key, value, revision: record.newRevision ?? revision + 1 }, id);
  }
  for (const { key, bytes } of change.blobs) await blobs.put(bytes, [namespace, utf8(key)]);
}

async function claim(db: Database, id: Schema['logs']['key'], takeOver: boolean): Promise<Claim | undefined> {
  // A transaction cannot wait for a lock. So the lock is tested first, and the claim holds only if nobody came between.
  const seen = (await db.get('logs', id))?.lock;
  if (!takeOver && seen !== undefined && (await isLockHeld(seen))) return undefined;
  const lock = await acquireLock();
  let epoch: number | undefined;
  try {
    epoch = await write(db, async (transaction) => {
      const head = await transaction.objectStore('logs').get(id);
      if (!takeOver && head?.lock !== undefined && head.lock !== seen) return undefined;
      const next = ((await transaction.objectStore('skillhelm').get('lastEpoch')) ?? 0) + 1;
      await transaction.objectStore('skillhelm').put(next, 'lastEpoch');
      await transaction.objectStore('logs').put({ revision: head?.revision ?? 0, epoch: next, lock: lock.name }, id);
      return next;
    });
    return epoch === undefined ? undefined : { epoch, release: () => lock.release() };
  } finally {
    if (epoch === undefined) await lock.release();
  }
}

async function inventory(db: Database, namespace: string): ReturnType<JournalStore['inventory']> {
  const transaction = db.transaction(['logs', 'records', 'blobs']);
  const [logIds, heads, recordIds, blobIds] = await Promise.all([
    transaction.objectStore('logs').getAllKeys(below(namespace)),
    transaction.objectStore('logs').getAll(below(namespace)),
    transaction.objectStore('records').getAllKeys(below(namespace)),
    transaction.objectStore('blobs').getAllKeys(below(namespace)),
    transaction.done,
  ]);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return {
    logs: logIds.filter((_, index) => heads[index]?.revision).map(([, log]) => log),
    collections: [...new Set(recordIds.map(([, collection]) => collection))],
    blobs: blobIds.map(([, key]) => decoder.decode(key)),
  };
}

function indexedDbBackend(db: Database, namespace: string): Backend {
  const location = locationOf(db.name);
  return {
    location,
    commit: (change) => write(db, (transaction) => apply(transaction, namespace, change)),
    readLog: (log, after, limit) =>
      db.getAll('entries', IDBKeyRange.bound([namespace, log, after + 0.5], [namespace, log, after + limit + 0.5])),
    getRecord: (collection, key) => db.get('records', [namespace, collection, utf8(key)]),
    listRecords(collection, span, limit) {
      // IndexedDB takes a limit of 0 for none, and refuses an empty range.
      if (limit === 0 || compareCodePoints(span.start, span.end) >= 0) return [];
      return db.getAll('records', within([namespace, collection], span), limit);
    },
    getBlob: async (key, offset, length) =>
      (await db.get('blobs', [namespace, utf8(key)]))?.slice(offset, offset + length),
    claim: (log, takeOver) => claim(db, [namespace, log], takeOver),
    async isClaimed(log) {
      const lock = (await db.get('logs', [namespace, log]))?.lock;
      return lock !== undefined && isLockHeld(lock);
    },
    inventory: () => inventory(db, namespace),
    close: () => db.close(),
    explain: (error) => explainBrowserError(location, error),
  };
}

export interface IndexedDbStoreOptions {
  /** The database's name, by default `skillhelm`. */
  name?: string;
  namespace?: string;
}

/** A journal that the tabs and workers of one origin share. */
export async function indexedDbStore(options: IndexedDbStoreOptions = {}): Promise<JournalStore> {
  const namespace = checkNamespace(options.namespace);
  const db = await openDatabase(options.name ?? 'skillhelm');
  return storeOver((name) => indexedDbBackend(db, name), namespace);
}
