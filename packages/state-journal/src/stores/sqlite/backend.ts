import type Sqlite from 'better-sqlite3';
import { checkAppend, checkRecord, type Backend, type EncodedChange, type EncodedRecord } from '../backend.ts';
import type { Claim } from '../port.ts';
import { explainSqliteError } from './errors.ts';
import type { FileLock, FileLocks } from './locks.ts';
import { removeTraces } from './open.ts';

interface LogHead {
  id: number;
  epoch: number | undefined;
  lock: string | null;
  revision: number | null;
}

const ofLog = 'entries.id BETWEEN logs.id << 32 AND logs.id << 32 | 0xffffffff';
const isLog = 'namespace = ? AND name = ?';
const isRecord = 'namespace = ? AND collection = ? AND key = ?';

/** The backend of each namespace. They share the connection and its prepared statements. */
export function sqliteBackends(db: Sqlite.Database, locks: FileLocks): (namespace: string) => Backend {
  const rows = <Row>(sql: string): Sqlite.Statement<unknown[], Row> => db.prepare<unknown[], Row>(sql);
  const values = <Value>(sql: string): Sqlite.Statement<unknown[], Value> => rows<Value>(sql).pluck();

  const logHead = rows<LogHead>(`
    SELECT id, epoch, lock, (SELECT max(entries.id) FROM entries WHERE ${ofLog}) & 0xffffffff AS revision
    FROM logs WHERE ${isLog}`);
  const createLog = db.prepare('INSERT INTO logs (namespace, name) VALUES (?, ?)');
  const addEntry = db.prepare('INSERT INTO entries VALUES (? << 32 | ?, ?)');
  const readEntries = values<string>(`
    SELECT value FROM logs JOIN entries ON entries.id > logs.id << 32 | ? AND entries.id <= logs.id << 32 | 0xffffffff
    WHERE ${isLog} ORDER BY entries.id LIMIT ?`);
  const deleteEntries = db.prepare(`
    DELETE FROM entries WHERE id IN (SELECT entries.id FROM logs JOIN entries ON ${ofLog} WHERE ${isLog})`);
  const deleteLog = db.prepare(`DELETE FROM logs WHERE ${isLog}`);
  const nextEpoch = values<number>('UPDATE last_epoch SET epoch = epoch + 1 RETURNING epoch');
  const setClaim = db.prepare(`
    INSERT INTO logs (namespace, name, epoch, lock) VALUES (?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET epoch = excluded.epoch, lock = excluded.lock`);

  const recordRevision = values<number>(`SELECT revision FROM records WHERE ${isRecord}`);
  const getRecord = rows<EncodedRecord>(`SELECT key, value, revision FROM records WHERE ${isRecord}`);
  const listRecords = rows<EncodedRecord>(`
    SELECT key, value, revision FROM records WHERE namespace = ? AND collection = ? AND key >= ? AND key < ?
    ORDER BY key LIMIT ?`);
  const putRecord = db.prepare(`
    INSERT INTO records VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET revision = excluded.revision, value = excluded.value`);
  const deleteRecord = db.prepare(`DELETE FROM records WHERE ${isRecord}`);

  const getBlob = values<Uint8Array>(`
    SELECT coalesce(substr(bytes, ? + 1, ?), x'') FROM blobs WHERE namespace = ? AND key = ?`);
  const putBlob = db.prepare('INSERT INTO blobs VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET bytes = excluded.bytes');
  const deleteBlobs = db.prepare('DELETE FROM blobs WHERE namespace = ? AND key >= ? AND key < ?');

  function append(namespace: string, request: EncodedChange['appends'][number]): void {
    const head = logHead.get(namespace, request.log);
    checkAppend(request, head?.revision ?? 0, head?.epoch);
    if (request.entries.length === 0) return;
    const id = head?.id ?? createLog.run(namespace, request.log).lastInsertRowid;
    let { revision } = request;
    for (const entry of request.entries) addEntry.run(id, ++revision, entry);
  }

  /** Gives the number of things that it deleted. */
  const apply = db.transaction((namespace: string, change: EncodedChange): number => {
    let deleted = 0;
    for (const log of change.deletedLogs) {
      deleteEntries.run(namespace, log);
      deleted += deleteLog.run(namespace, log).changes;
    }
    for (const { start, end } of change.deletedBlobs) deleted += deleteBlobs.run(namespace, start, end).changes;
    for (const request of change.appends) append(namespace, request);
    for (const record of change.records) {
      const { collection, key, value, newRevision } = record;
      const revision = recordRevision.get(namespace, collection, key) ?? 0;
      checkRecord(record, revision);
      if (value === undefined) deleted += deleteRecord.run(namespace, collection, key).changes;
      else putRecord.run(namespace, collection, key, newRevision ?? revision + 1, value);
    }
    for (const { key, bytes } of change.blobs) putBlob.run(namespace, key, bytes);
    return deleted;
  });

  function claim(namespace: string, log: string, takeOver: boolean): Claim | undefined {
    let lock: FileLock | undefined;
    const take = db.transaction((): number | undefined => {
      const holder = logHead.get(namespace, log)?.lock;
      if (holder && locks.isHeld(holder) && !takeOver) return undefined;
      lock = locks.acquire();
      const epoch = nextEpoch.get();
      setClaim.run(namespace, log, epoch, lock.name);
      return epoch;
    });
    try {
      const epoch = take.immediate();
      return epoch === undefined ? undefined : { epoch, release: async () => lock?.release() };
    } catch (error) {
      lock?.release();
      throw error;
    }
  }

  const probeClaim = db.transaction((namespace: string, log: string): boolean => {
    const holder = logHead.get(namespace, log)?.lock;
    return !!holder && locks.isHeld(holder);
  });

  let hasDeleted = false;
  const inventory = db.transaction((namespace: string) => {
    const names = (sql: string): string[] => values<string>(sql).all(namespace);
    return {
      logs: names(`SELECT name FROM logs WHERE namespace = ? AND EXISTS (SELECT 1 FROM entries WHERE ${ofLog})`),
      collections: names('SELECT DISTINCT collection FROM records WHERE namespace = ?'),
      blobs: names('SELECT key FROM blobs WHERE namespace = ?'),
    };
  });

  return (namespace) => ({
    location: db.name,
    commit(change) {
      if (apply.immediate(namespace, change) === 0) return;
      hasDeleted = true;
      removeTraces(db, { rebuild: false });
    },
    readLog: (log, after, limit) => readEntries.all(after, namespace, log, limit),
    getRecord: (collection, key) => getRecord.get(namespace, collection, key),
    listRecords: (collection, { start, end }, limit) => listRecords.all(namespace, collection, start, end, limit),
    getBlob(key, offset, length) {
      const buffer = getBlob.get(offset, length, namespace, key);
      return buffer && new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
    },
    claim: (log, takeOver) => claim(namespace, log, takeOver),
    inventory: () => inventory(namespace),
    isClaimed: (log) => probeClaim.immediate(namespace, log),
    close() {
      if (hasDeleted) removeTraces(db, { rebuild: true });
      db.close();
    },
    explain: (error) => explainSqliteError(db.name, error),
  });
}
