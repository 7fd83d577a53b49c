import {
  checkAppend,
  checkRecord,
  storeOver,
  type Backend,
  type EncodedChange,
  type EncodedRecord,
} from './backend.ts';
import { checkNamespace, compareCodePoints, isInSpan } from './keys.ts';
import type { JournalStore } from './port.ts';

function memoryBackend(): Backend {
  const logs = new Map<string, string[]>();
  const collections = new Map<string, Map<string, EncodedRecord>>();
  const blobs = new Map<string, Uint8Array>();
  const epochs = new Map<string, number>();
  const heldEpochs = new Set<number>();
  let lastEpoch = 0;

  /** Everything that can fail, so that applying the change cannot stop halfway. */
  function check({ deletedLogs, appends, records }: EncodedChange): void {
    const lengths = new Map(deletedLogs.map((log) => [log, 0]));
    for (const append of appends) {
      const { log, revision, entries } = append;
      const epoch = deletedLogs.includes(log) ? undefined : epochs.get(log);
      checkAppend(append, lengths.get(log) ?? logs.get(log)?.length ?? 0, epoch);
      lengths.set(log, revision + entries.length);
    }
    const revisions = new Map<string, number>();
    for (const record of records) {
      const id = `${record.collection}\0${record.key}`;
      const revision = revisions.get(id) ?? collections.get(record.collection)?.get(record.key)?.revision ?? 0;
      checkRecord(record, revision);
      revisions.set(id, record.value === undefined ? 0 : (record.newRevision ?? revision + 1));
    }
  }

  function apply(change: EncodedChange): void {
    for (const log of change.deletedLogs) {
      logs.delete(log);
      epochs.delete(log);
    }
    for (const span of change.deletedBlobs) {
      for (const key of blobs.keys()) if (isInSpan(key, span)) blobs.delete(key);
    }
    for (const { log, entries } of change.appends) {
      const stored = logs.get(log) ?? [];
      for (const entry of entries) stored.push(entry);
      if (stored.length > 0) logs.set(log, stored);
    }
    for (const { collection, key, value, newRevision } of change.records) {
      const records = collections.get(collection) ?? new Map<string, EncodedRecord>();
      if (value === undefined) records.delete(key);
      else records.set(key, { key, value, revision: newRevision ?? (records.get(key)?.revision ?? 0) + 1 });
      if (records.size > 0) collections.set(collection, records);
      else collections.delete(collection);
    }
    for (const { key, bytes } of change.blobs) blobs.set(key, bytes);
  }

  const isClaimed = (log: string): boolean => heldEpochs.has(epochs.get(log) ?? 0);

  return {
    location: 'in memory',
    commit(change) {
      check(change);
      apply(change);
    },
    readLog: (log, after, limit) => logs.get(log)?.slice(after, after + limit) ?? [],
    getRecord: (collection, key) => collections.get(collection)?.get(key),
    listRecords: (collection, span, limit) =>
      Array.from(collections.get(collection)?.values() ?? [])
        .filter(({ key }) => isInSpan(key, span))
        .sort((a, b) => compareCodePoints(a.key, b.key))
        .slice(0, limit),
    getBlob: (key, offset, length) => blobs.get(key)?.slice(offset, offset + length),
    claim(log, takeOver) {
      if (!takeOver && isClaimed(log)) return undefined;
      const epoch = ++lastEpoch;
      epochs.set(log, epoch);
      heldEpochs.add(epoch);
      return { epoch, release: async () => void heldEpochs.delete(epoch) };
    },
    isClaimed,
    inventory: () => ({ logs: [...logs.keys()], collections: [...collections.keys()], blobs: [...blobs.keys()] }),
    close() {},
  };
}

/** A journal that ends with its process. Each call makes a separate one. */
export function memoryStore({ namespace }: { namespace?: string } = {}): JournalStore {
  const backends = new Map<string, Backend>();
  function backendOf(name: string): Backend {
    const backend = backends.get(name) ?? memoryBackend();
    backends.set(name, backend);
    return backend;
  }
  return storeOver(backendOf, checkNamespace(namespace));
}
