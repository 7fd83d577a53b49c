// Reads files without harm to whoever else has them open.
import { closeSync, constants, fstatSync, openSync, readdirSync, readSync, type Stats } from 'node:fs';
import type { Cursor } from './cursor.ts';

const { O_NOCTTY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;
const chunkBytes = 1024 * 1024;

/** An open regular file. */
export interface Source {
  stats: Stats;
  /** From the start, and no more than `stats.size`. A chunk holds until the next is asked for. */
  chunks(): AsyncIterable<Uint8Array>;
  /** All of it, for a small file. It holds until the next read. */
  bytes(): Buffer;
  [Symbol.dispose](): void;
}

function statDescriptor(descriptor: number): Stats | undefined {
  try {
    return fstatSync(descriptor);
  } catch {
    return undefined;
  }
}

const keyOf = (stats: Stats | undefined): string => `${stats?.dev}:${stats?.ino}`;

/** The regular files that this process has open for reading. Windows has no such list, and no need of one. */
function listOpenFiles(except?: number): Map<string, number> {
  const found = new Map<string, number>();
  let names: string[] = [];
  try {
    names = readdirSync('/dev/fd');
  } catch {
    return found;
  }
  for (const descriptor of names.map(Number)) {
    const stats = descriptor === except ? undefined : statDescriptor(descriptor);
    if (!stats?.isFile()) continue;
    try {
      readSync(descriptor, Buffer.alloc(1), 0, 1, 0);
      found.set(keyOf(stats), descriptor);
    } catch {
      // It is open for writing alone, which no database is.
    }
  }
  return found;
}

/**
 * Gives a function that opens the file which `stats` describes, or gives nothing if another has taken its place.
 * Closing any descriptor of a file drops all the process's POSIX locks on it, which corrupts a SQLite database that
 * the host application has open. So a file that is open already is read through that descriptor, and not closed.
 */
export function sourceOpener(cursor: Cursor): (path: string, stats: Stats) => Source | undefined {
  let buffer = Buffer.alloc(0);
  let openFiles = new Map<string, number>();
  let listedAt = -1;

  return (path, expected) => {
    if (listedAt !== cursor.pauses) [openFiles, listedAt] = [listOpenFiles(), cursor.pauses];
    const key = keyOf(expected);
    const shared = openFiles.get(key);
    const borrowed = shared !== undefined && keyOf(statDescriptor(shared)) === key ? shared : undefined;
    const descriptor = borrowed ?? openSync(cursor.at(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    const stats = fstatSync(descriptor);
    const openedAt = cursor.pauses;

    function read(position: number, length: number): Buffer {
      if (buffer.length < length) buffer = Buffer.allocUnsafe(Math.max(length, buffer.length * 2));
      let filled = 0;
      for (let got = 1; got > 0 && filled < length; filled += got) {
        got = readSync(descriptor, buffer, filled, length - filled, position + filled);
      }
      if (borrowed !== undefined && keyOf(statDescriptor(borrowed)) !== key) {
        throw Object.assign(new Error('was closed while it was read'), { code: 'EBADF' });
      }
      return buffer.subarray(0, filled);
    }

    function close(): void {
      const wasOpenedMeanwhile = cursor.pauses !== openedAt && listOpenFiles(descriptor).has(key);
      if (borrowed === undefined && !wasOpenedMeanwhile) closeSync(descriptor);
    }

    if (!stats.isFile() || keyOf(stats) !== key) {
      close();
      return undefined;
    }
    return {
      stats,
      bytes: () => read(0, stats.size),
      async *chunks() {
        for (let position = 0; position < stats.size; position += chunkBytes) {
          yield read(position, Math.min(chunkBytes, stats.size - position));
          if (cursor.isDue()) await cursor.pause();
        }
      },
      [Symbol.dispose]: close,
    };
  };
}

/** The text of a regular file of at most `most` bytes. Anything else gives nothing. */
export function readSmallFile(cursor: Cursor, path: string, most: number): string | undefined {
  try {
    const stats = cursor.stat(path);
    using source = stats?.isFile() ? sourceOpener(cursor)(path, stats) : undefined;
    return source && source.stats.size <= most ? source.bytes().toString() : undefined;
  } catch {
    return undefined;
  }
}
