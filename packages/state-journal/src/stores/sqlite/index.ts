import { resolve } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import type Sqlite from 'better-sqlite3';
import { storeOver } from '../backend.ts';
import { checkNamespace } from '../keys.ts';
import type { JournalStore } from '../port.ts';
import { sqliteBackends } from './backend.ts';
import { explainSqliteError } from './errors.ts';
import { fileLocks } from './locks.ts';
import { loadDriver, openDatabase, prepareFile } from './open.ts';

export interface SqliteStoreOptions {
  /** A file on a local disk. It is created, with the folders above it, for this user alone. */
  path: string;
  namespace?: string;
  /** `full`, the default, survives power loss. `normal` is faster, and survives only the death of the process. */
  synchronous?: 'full' | 'normal';
}

function checkOptions({ path, synchronous = 'full' }: SqliteStoreOptions): void {
  if (typeof path !== 'string' || path === '' || path === ':memory:') {
    throw new SkillhelmError('INVALID_OPTION', `The journal's path is ${JSON.stringify(path)}.`, {
      remedy: 'Give the path of a file, or use memoryStore().',
    });
  }
  if (!['full', 'normal'].includes(synchronous)) {
    throw new SkillhelmError('INVALID_OPTION', `The option synchronous is ${JSON.stringify(synchronous)}.`, {
      remedy: 'Use "full" or "normal".',
    });
  }
}

/** A journal in one file, which any number of processes on this machine may share. */
export async function sqliteStore(options: SqliteStoreOptions): Promise<JournalStore> {
  checkOptions(options);
  const namespace = checkNamespace(options.namespace);
  const path = resolve(options.path);
  const Database = await loadDriver(path);
  let db: Sqlite.Database | undefined;
  try {
    db = await openDatabase(Database, prepareFile(path), options.synchronous ?? 'full');
    const locks = fileLocks(Database, db.name);
    const found = locks.list();
    // Probing clears away what killed holders left.
    if (found.length > 0) db.transaction(() => found.filter((name) => locks.isHeld(name))).immediate();
    return storeOver(sqliteBackends(db, locks), namespace);
  } catch (error) {
    db?.close();
    throw explainSqliteError(path, error);
  }
}
