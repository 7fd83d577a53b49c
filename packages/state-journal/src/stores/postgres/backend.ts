import { compareText } from '@skillhelm/core';
import type { QueryConfig } from 'pg';
import type { Backend, EncodedChange, EncodedRecord } from '../backend.ts';
import { claimsOf } from './claims.ts';
import { connect, queryOnce, stateOf, type Database } from './connection.ts';
import { commitUnconfirmed, explainPostgresError } from './errors.ts';
import { lockKey } from './schema.ts';

/** Writers that take rows in one order do not deadlock. The sort is stable, so writes to one name keep their order. */
function sortedBy<Item>(items: Item[], nameOf: (item: Item) => string): Item[] {
  return items.toSorted((a, b) => compareText(nameOf(a), nameOf(b)));
}

function commitStatement(namespace: string, change: EncodedChange): QueryConfig {
  const { deletedLogs, deletedBlobs, appends, records } = change;
  const [first] = appends;
  const size = deletedLogs.length + deletedBlobs.length + appends.length + records.length + change.blobs.length;
  if (first && size === 1) {
    const values = [namespace, first.log, first.revision, first.epoch, first.entries];
    return { name: 'skillhelm-append', text: 'SELECT skillhelm.append($1, $2, $3, $4, $5)', values };
  }

  const steps: object[] = [
    ...deletedLogs.toSorted().map((log) => ({ step: 'deleteLog', log })),
    ...deletedBlobs.map((span) => ({ step: 'deleteBlobs', ...span })),
    ...sortedBy(appends, ({ log }) => log).map((append) => ({ step: 'append', ...append })),
    ...sortedBy(records, ({ collection, key }) => `${collection}\0${key}`).map((item) => ({ step: 'record', ...item })),
  ];
  // The blobs travel as one binary value, so they need no encoding.
  const blobs = sortedBy(change.blobs, ({ key }) => key);
  let offset = 0;
  for (const { key, bytes } of blobs) {
    steps.push({ step: 'blob', key, offset, length: bytes.length });
    offset += bytes.length;
  }
  const values = [namespace, JSON.stringify(steps), Buffer.concat(blobs.map(({ bytes }) => bytes))];
  return { name: 'skillhelm-commit', text: 'SELECT skillhelm.commit($1, $2, $3)', values };
}

/** Whether the server said that it rolled back. A lost connection or a shutdown can also come after the commit. */
function wasRolledBack(error: unknown): boolean {
  return !/^(08|57P)/.test(stateOf(error) ?? '08');
}

const statements = {
  readLog: `
    SELECT value FROM skillhelm.entries
    WHERE log = (SELECT id FROM skillhelm.logs WHERE namespace = $1 AND name = $2) AND revision > $3
    ORDER BY revision LIMIT $4`,
  getRecord: 'SELECT key, value, revision FROM skillhelm.records WHERE namespace = $1 AND collection = $2 AND key = $3',
  listRecords: `
    SELECT key, value, revision FROM skillhelm.records
    WHERE namespace = $1 AND collection = $2 AND key >= $3 AND key < $4 ORDER BY key LIMIT $5`,
  getBlob: `
    SELECT substr(bytes, least($3, length(bytes)) + 1, least($4, length(bytes))) AS bytes
    FROM skillhelm.blobs WHERE namespace = $1 AND key = $2`,
  // Trying the lock would turn away whoever claims at that moment.
  isClaimed: `
    SELECT FROM skillhelm.logs JOIN pg_locks ON ((classid::bigint << 32) | objid::bigint) = ${lockKey('epoch')}
    WHERE namespace = $1 AND name = $2 AND locktype = 'advisory' AND objsubid = 1 AND mode = 'ShareLock'
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
  inventory: `
    SELECT 'logs' AS kind, name FROM skillhelm.logs WHERE namespace = $1 AND revision > 0
    UNION ALL SELECT DISTINCT 'collections', collection FROM skillhelm.records WHERE namespace = $1
    UNION ALL SELECT 'blobs', key FROM skillhelm.blobs WHERE namespace = $1`,
};

export function postgresBackend(database: Database, location: string, namespace: string): Omit<Backend, 'close'> {
  const claims = claimsOf(database);

  async function read<Row>(name: keyof typeof statements, ...values: unknown[]): Promise<Row[]> {
    await claims.restore();
    return queryOnce(database, { name: `skillhelm-${name}`, text: statements[name], values: [namespace, ...values] });
  }

  return {
    location,
    async commit(change) {
      const statement = commitStatement(namespace, change);
      await claims.restore();
      const connection = await connect(database);
      try {
        await connection.query(statement);
      } catch (error) {
        // It is not sent again, for it may have been stored.
        throw wasRolledBack(error) ? error : commitUnconfirmed(location, error);
      } finally {
        connection.release();
      }
    },
    readLog: async (log, after, limit) =>
      (await read<{ value: string }>('readLog', log, after, limit)).map(({ value }) => value),
    getRecord: async (collection, key) => (await read<EncodedRecord>('getRecord', collection, key))[0],
    listRecords: (collection, { start, end }, limit) => read('listRecords', collection, start, end, limit),
    async getBlob(key, offset, length) {
      const [row] = await read<{ bytes: Uint8Array }>('getBlob', key, offset, length);
      return row && new Uint8Array(row.bytes);
    },
    claim: (log, takeOver) => claims.claim(namespace, log, takeOver),
    isClaimed: async (log) => (await read('isClaimed', log)).length > 0,
    async inventory() {
      const names = { logs: [] as string[], collections: [] as string[], blobs: [] as string[] };
      for (const { kind, name } of await read<{ kind: keyof typeof names; name: string }>('inventory')) {
        names[kind].push(name);
      }
      return names;
    },
    explain: (error) => explainPostgresError(location, error),
  };
}
