import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importPeer } from '@skillhelm/core';
import type Sqlite from 'better-sqlite3';
import { journalCorrupt, journalTooNew, journalUnavailable } from '../errors.ts';
import { codeOf, isBusy } from './errors.ts';

export type Driver = typeof Sqlite;

const format = 1;
const applicationId = 0x534b484a; // "SKHJ"
const smallestDatabase = 512;
const busyMs = 15_000;
// Checking every page takes milliseconds up to this size. In a larger journal, damage shows when it is read.
const checkedBytes = 8 * 1024 * 1024;
// Rebuilding a larger journal could keep other writers waiting for longer than they will.
const rebuiltBytes = 256 * 1024 * 1024;

// An entry's id is its log's id in the upper 32 bits and its revision in the lower. That needs no index,
// so a usual commit writes a single page.
const schema = `
  CREATE TABLE logs (
    id INTEGER PRIMARY KEY, namespace TEXT NOT NULL, name TEXT NOT NULL, epoch INTEGER, lock TEXT,
    UNIQUE (namespace, name)
  ) STRICT;
  CREATE TABLE entries (id INTEGER PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE records (
    namespace TEXT NOT NULL, collection TEXT NOT NULL, key TEXT NOT NULL, revision INTEGER NOT NULL, value TEXT NOT NULL,
    UNIQUE (namespace, collection, key)
  ) STRICT;
  CREATE TABLE blobs (namespace TEXT NOT NULL, key TEXT NOT NULL, bytes BLOB NOT NULL, UNIQUE (namespace, key)) STRICT;
  CREATE TABLE last_epoch (epoch INTEGER NOT NULL) STRICT;
  INSERT INTO last_epoch VALUES (0);
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${format};
`;

export async function loadDriver(path: string): Promise<Driver> {
  // On an older Node the native module does not throw: it takes the process down.
  if (Number.parseInt(process.versions.node, 10) < 22) {
    const reason = `SQLite needs Node 22.18 or later, and this is ${process.versions.node}`;
    throw journalUnavailable(path, reason, 'Upgrade Node.');
  }
  return (await importPeer('better-sqlite3', 'A SQLite journal', () => import('better-sqlite3'))).default;
}

/** Never opens a file that exists: closing it would drop every lock that this process has on it. */
export function createPrivateFile(path: string): void {
  try {
    fs.closeSync(fs.openSync(path, 'wx', 0o600));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Gives the real path, so that all who reach the journal through links agree on where its locks are. */
export function prepareFile(path: string): string {
  fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  createPrivateFile(path);
  const real = fs.realpathSync(path);
  const stats = fs.statSync(real);
  if (!stats.isFile()) throw journalUnavailable(path, 'it is not a file', 'Give a path such as DIR/journal.sqlite.');
  // SQLite would take a file of one byte for an empty one, and overwrite it.
  if (stats.size > 0 && stats.size < smallestDatabase) throw journalCorrupt(path, 'is not a Skillhelm journal');
  fs.accessSync(real, fs.constants.R_OK | fs.constants.W_OK);
  fs.accessSync(dirname(real), fs.constants.W_OK);
  return real;
}

/** Only reads. Throws for anything but a sound journal of our format or an empty database. */
function inspect(db: Sqlite.Database): 'empty' | 'journal' {
  const owner = db.pragma('application_id', { simple: true });
  const version = db.pragma('user_version', { simple: true }) as number;
  if (owner === 0 && version === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get()) return 'empty';
  if (owner !== applicationId) throw journalCorrupt(db.name, 'is a database of some other program');
  if (version > format) throw journalTooNew(db.name, version, format);
  if (fs.statSync(db.name).size <= checkedBytes && db.pragma('quick_check(1)', { simple: true }) !== 'ok') {
    throw journalCorrupt(db.name, 'is damaged');
  }
  return 'journal';
}

function inspectReadOnly(Database: Driver, path: string): 'empty' | 'journal' {
  const db = new Database(path, { readonly: true, timeout: busyMs });
  try {
    return db.transaction(inspect)(db);
  } finally {
    db.close();
  }
}

function openOnce(Database: Driver, path: string, synchronous: string): Sqlite.Database {
  // A connection that may write folds a left-over write-ahead log into the file, even one that we then refuse.
  const foundReadOnly = fs.existsSync(`${path}-wal`) ? inspectReadOnly(Database, path) : undefined;
  const db = new Database(path, { timeout: busyMs });
  try {
    const isEmpty = (foundReadOnly ?? db.transaction(inspect)(db)) === 'empty';
    if (isEmpty) fs.chmodSync(path, 0o600);
    db.pragma('journal_mode = WAL');
    db.pragma(`synchronous = ${synchronous}`);
    // Without this, macOS leaves a synced write in the drive's cache.
    db.pragma(`fullfsync = ${synchronous === 'full'}`);
    db.pragma('secure_delete = ON');
    db.pragma('journal_size_limit = 8388608');
    if (isEmpty) db.transaction(() => inspect(db) === 'empty' && db.exec(schema)).immediate();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export async function openDatabase(Database: Driver, path: string, synchronous: string): Promise<Sqlite.Database> {
  const deadline = performance.now() + busyMs;
  for (;;) {
    try {
      return openOnce(Database, path, synchronous);
    } catch (error) {
      // When several processes switch a new file to WAL at once, SQLite fails all but one without waiting.
      if (!isBusy(error) || performance.now() > deadline) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}

/**
 * Deleting overwrites rows, but their earlier versions stay in the write-ahead log, and moving rows between pages leaves
 * stray pieces that only a rebuild removes. Both are skipped when someone is in the way or the disk is full.
 */
export function removeTraces(db: Sqlite.Database, { rebuild }: { rebuild: boolean }): void {
  db.pragma('busy_timeout = 250');
  try {
    if (rebuild && fs.statSync(db.name).size <= rebuiltBytes) db.exec('VACUUM');
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // The deletion itself is durable, and must not be reported as failed.
  } finally {
    db.pragma(`busy_timeout = ${busyMs}`);
  }
}
