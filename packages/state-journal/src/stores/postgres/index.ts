import { importPeer, SkillhelmError } from '@skillhelm/core';
import type { Pool } from 'pg';
import { storeOver } from '../backend.ts';
import { journalCorrupt, journalTooNew, journalUnavailable } from '../errors.ts';
import { checkNamespace } from '../keys.ts';
import type { JournalStore } from '../port.ts';
import { postgresBackend } from './backend.ts';
import { queryOnce, type Database } from './connection.ts';
import { explainPostgresError } from './errors.ts';
import { createSchema, format, tableNames } from './schema.ts';

/** A `Pool` of the package `pg`. Its own type is not named, so that these declarations need no `@types/pg`. */
export interface PostgresPool {
  connect(): Promise<unknown>;
  readonly totalCount: number;
}

export type PostgresStoreOptions = (
  | { url: string; pool?: undefined }
  /** It stays yours to end, and needs room for two connections. */
  | { pool: PostgresPool; url?: undefined }
) & {
  namespace?: string;
  /** How long to wait for an answer and, with `url`, for a connection. By default 30. */
  timeoutSeconds?: number;
};

// An "@" or "#" after the host is the rest of a password that was not escaped, and must not reach a message.
const postgresUrl = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/;

function invalidOption(message: string, remedy: string): SkillhelmError {
  return new SkillhelmError('INVALID_OPTION', message, { remedy });
}

function invalidUrl(problem = 'is not valid'): SkillhelmError {
  const remedy = 'Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded.';
  return invalidOption(`The PostgreSQL URL ${problem}.`, remedy);
}

function checkOptions({ url, pool, timeoutSeconds = 30 }: PostgresStoreOptions): void {
  if ((url === undefined) === (pool === undefined)) {
    throw invalidOption('A PostgreSQL journal takes either a url or a pool.', 'Give exactly one of them.');
  }
  if (url !== undefined && !postgresUrl.test(url.trim())) throw invalidUrl();
  if (pool && !(((pool as Partial<Pool>).options?.max ?? 0) >= 2)) {
    throw invalidOption('The pool has no room for claims.', 'Give a pg.Pool with a max of 2 or more.');
  }
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 86_400)) {
    throw invalidOption(`The option timeoutSeconds is ${timeoutSeconds}.`, 'Give a number above 0, up to 86400.');
  }
}

async function checkServer(database: Database, location: string): Promise<void> {
  const [server] = await queryOnce<{ version: number; encoding: string }>(database, {
    text: `SELECT current_setting('server_version_num')::integer AS version, getdatabaseencoding() AS encoding`,
  });
  if (server && server.version >= 140_000 && server.encoding === 'UTF8') return;
  const reason = `it needs PostgreSQL 14 or later and UTF8, and has ${server?.version} and ${server?.encoding}`;
  throw journalUnavailable(location, reason, "Use a database made with ENCODING 'UTF8' on a current server.");
}

/** Changes nothing unless the schema is empty, so a worker needs no right to create tables once they are there. */
async function migrate(database: Database, location: string): Promise<void> {
  const tables = await queryOnce<{ name: string }>(database, { text: tableNames });
  if (tables.length === 0) await queryOnce(database, { text: createSchema });
  else if (!tables.some(({ name }) => name === 'journal_format')) {
    throw journalCorrupt(location, 'has a schema "skillhelm" that holds the tables of some other program');
  }
  const [row] = await queryOnce<{ version: number }>(database, {
    text: 'SELECT version FROM skillhelm.journal_format',
  });
  if (!row) throw journalCorrupt(location, 'has lost its format version');
  if (row.version > format) throw journalTooNew(location, row.version, format);
}

function describe(pg: typeof import('pg').default, pool: Pool): string {
  try {
    const { host, port, database } = new pg.Client(pool.options);
    return `postgres://${host}:${port}/${database}`;
  } catch (error) {
    // The URL can name certificate files. Any other message could quote it, password and all.
    const { path } = error as NodeJS.ErrnoException;
    throw invalidUrl(path && `names the file ${path}, which cannot be read`);
  }
}

/** A journal that workers on many machines share, in the schema `skillhelm` of a PostgreSQL database. */
export async function postgresStore(options: PostgresStoreOptions): Promise<JournalStore> {
  checkOptions(options);
  const namespace = checkNamespace(options.namespace);
  const timeoutMs = (options.timeoutSeconds ?? 30) * 1000;
  const { default: pg } = await importPeer('pg', 'A PostgreSQL journal', () => import('pg'));
  const pool =
    (options.pool as Pool | undefined) ??
    new pg.Pool({
      connectionString: options.url?.trim(),
      fallback_application_name: 'skillhelm',
      connectionTimeoutMillis: timeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      allowExitOnIdle: true,
      // The pool drops an idle connection that breaks, and the next call makes a new one.
    }).on('error', () => {});
  const close = async (): Promise<void> => (options.pool ? undefined : pool.end());
  const database = { pool, timeoutMs };
  const location = describe(pg, pool);
  try {
    await checkServer(database, location);
    await migrate(database, location);
  } catch (error) {
    await close();
    throw explainPostgresError(location, error);
  }
  return storeOver((name) => ({ ...postgresBackend(database, location, name), close }), namespace);
}
