// SQLite keeps programs apart with file locks and shared memory, and WebAssembly has neither. Left alone, it would take
// another program's write-ahead log or journal for one that a crash left, play it back and delete it.
import { isInside } from '@skillhelm/core';
import { findOnDisk, openFlags, systemError, withOpenFile, type Disk } from '../engines/disk.ts';

export interface SqliteGuard {
  /** Each throws `EBUSY` where going on could damage a database that another program has open. */
  beforeOpen(path: string, flags: number): void;
  beforeChange(path: string): void;
  beforeUnlink(path: string): void;
}

const companion = /-(wal|shm|journal)$/;
// A journal that holds nothing is empty, or starts with this many zeros.
const headerBytes = 28;

export function guardSqlite(disk: Disk, warn: (text: string) => void): SqliteGuard {
  const created = new Set<string>();
  const warned = new Set<string>();

  function refuse(database: string): never {
    if (!warned.has(database)) {
      warn(
        `${database} is open in another program, or one was ended while it was. The portable Python engine cannot ` +
          'share a database safely. Close that program, use the os sandbox, or copy the database with its -wal or ' +
          '-journal file to /tmp and read the copy.\n',
      );
    }
    warned.add(database);
    throw systemError('EBUSY', 'Resource busy', database);
  }

  const isBlank = (path: string): boolean =>
    withOpenFile(disk, { path, flags: openFlags.read }, (file) =>
      disk.read(file, headerBytes, 0).every((byte) => !byte),
    );

  /** Our index of the log stays in memory, so anything in its file is another program's. That one also deletes it. */
  function beforeChange(path: string): void {
    const database = path.replace(companion, '');
    if (!created.has(`${database}-wal`)) return;
    const index = `${database}-shm`;
    const exists = findOnDisk(disk, index) !== undefined;
    if (created.has(index) ? !exists || !isBlank(index) : exists) refuse(database);
  }

  return {
    beforeChange,
    beforeOpen(path, flags) {
      // SQLite sets this flag on all that it opens. A script that only copies these files does not.
      if (!(flags & openFlags.noFollow) || !companion.test(path) || created.has(path)) return;
      if (!disk.folders.some((folder) => folder.shared && isInside(folder.path, path))) return;
      if (findOnDisk(disk, path) && !(path.endsWith('-journal') && isBlank(path))) refuse(path.replace(companion, ''));
      if (flags & openFlags.create) created.add(path);
    },
    beforeUnlink(path) {
      if (!created.has(path)) return;
      beforeChange(path);
      created.delete(path);
    },
  };
}
