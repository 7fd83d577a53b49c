import { closeSync, futimesSync, mkdirSync, openSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Limits } from '@skillhelm/core';
import { errorCode } from './cursor.ts';
import { inherit } from './inherit.ts';
import { logFormat, logPath, readLog, type Line, type Log } from './log.ts';
import { Packs, smallFileBytes, syncData, writeAll } from './packs.ts';
import { needsReading, toStored, type CheckpointStore, type StoredChange, type StoredCheckpoint } from './store.ts';
import { isSameWithLinks, type Change, type Entry, type Omission } from './tree.ts';

export interface DiskStoreOptions {
  /** The run's own. Removing it removes the checkpoints. */
  folder: string;
  /** A file that all runs on one workspace share, through which each finds the one before it. */
  pointer?: string;
  limits: Pick<Limits, 'checkpointFileBytes' | 'checkpointBytes'>;
}

export const heartbeatMs = 250;
const largestInlineTree = 500;

const sum = (entries: readonly Entry[]): number => entries.reduce((total, { size }) => total + size, 0);

function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    return Infinity;
  }
}

/** The changes that turn `base` into `wanted`. */
function difference(base: readonly StoredChange[], wanted: readonly StoredChange[]): StoredChange[] {
  const left = new Map(base);
  const differing = wanted.filter(([path, entry]) => {
    const other = left.get(path);
    left.delete(path);
    const isUntouched = entry?.kind === 'folder' || entry?.ctime === other?.ctime;
    const isStoredAlike = entry?.content?.pack === other?.content?.pack && entry?.omitted === other?.omitted;
    return !(isUntouched && isStoredAlike && isSameWithLinks(entry ?? undefined, other ?? undefined));
  });
  return [...differing, ...Array.from(left.keys(), (path): StoredChange => [path, null])];
}

export async function openDiskStore({ folder, pointer, limits }: DiskStoreOptions): Promise<CheckpointStore> {
  const log = await readLog(folder);
  const packs = new Packs(folder);
  const waiting: StoredCheckpoint[] = [];
  let hasFirstLine = log.checkpoints.length > 0;
  let base: Log['base'];
  let descriptor: number | undefined;
  let needsSync = false;
  let failure: string | undefined;
  let heartbeat: NodeJS.Timeout | undefined;
  let isWorking = false;

  function learn(changes: readonly StoredChange[]): void {
    for (const [, entry] of changes) if (entry?.content) packs.learn(entry.content, entry.size);
  }
  for (const { changes } of log.checkpoints) learn(changes);

  function makeFolder(): void {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch {
      // The first write fails too, and is reported.
    }
  }

  function beat(): void {
    try {
      if (isWorking && descriptor !== undefined) futimesSync(descriptor, new Date(), new Date());
    } catch {
      // After a crash, later changes then count as someone else's, which undo leaves alone.
    }
  }

  async function firstLine(checkpoint: StoredCheckpoint): Promise<Line> {
    const { changes } = checkpoint;
    const delta = base && difference(base.entries, changes);
    if (base && delta && delta.length < changes.length / 4) {
      return { format: logFormat, ...checkpoint, base: { content: base.content, size: base.size }, changes: delta };
    }
    if (base) rmSync(join(folder, base.content.pack ?? ''), { force: true });
    base = undefined;
    if (changes.length <= largestInlineTree) return { format: logFormat, ...checkpoint };
    const bytes = Buffer.from(JSON.stringify(changes));
    async function* chunks(): AsyncIterable<Uint8Array> {
      yield bytes;
    }
    return { format: logFormat, ...checkpoint, base: await new Packs(folder).keepLarge({ chunks }, 0), changes: [] };
  }

  function writePointer(path: string): void {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, folder);
    } catch {
      // The next run then copies the files itself.
    }
  }

  async function save(checkpoint: StoredCheckpoint): Promise<void> {
    if (!hasFirstLine) makeFolder();
    const line = hasFirstLine ? checkpoint : await firstLine(checkpoint);
    descriptor ??= openSync(logPath(folder), 'a', 0o600);
    // The contents must be on the disk before a line that names them is.
    if (needsSync) await packs.sync(!hasFirstLine);
    writeAll(descriptor, Buffer.from(`\n${JSON.stringify(line)}`));
    if (!hasFirstLine && pointer) writePointer(pointer);
    [hasFirstLine, base] = [true, undefined];
  }

  return {
    stored: log.checkpoints,
    aliveAt: log.aliveAt,
    async seed() {
      makeFolder();
      const inherited = pointer ? await inherit(pointer, folder) : { seed: [] };
      base = inherited.base;
      learn(inherited.seed);
      return inherited.seed;
    },
    admit(changes: readonly Change[]) {
      // A content that is on its way from one name to another is stored already, and needs no room.
      const stamp = ({ ino, size, mtime }: Entry): string => `${ino} ${size} ${mtime}`;
      const files = changes.map(({ after }) => after).filter(needsReading);
      if (files.length === 0) return;
      const stored = new Set(changes.flatMap(({ before }) => (before?.content ? stamp(before) : [])));
      for (const file of files) if (file.size > limits.checkpointFileBytes) file.omitted = 'checkpointFileBytes';
      const wanted = files.filter((file) => !file.omitted && !stored.has(stamp(file)));
      const total = sum(wanted);
      const allowed = limits.checkpointBytes - packs.bytes;
      // Checkpoints must not be what fills the disk.
      let room = Math.min(allowed, total > smallFileBytes ? freeBytes(folder) / 2 : Infinity);
      if (total <= room) return;
      const reason: Omission = room < allowed ? 'disk' : 'checkpointBytes';
      // A person is about to be asked anyway, and should not wait for gigabytes to be copied first.
      for (const file of wanted.sort((a, b) => a.size - b.size)) {
        if (file.size <= Math.min(room, smallFileBytes)) room -= file.size;
        else Object.assign(file, { omitted: reason }, reason === 'disk' && { ctime: 0 });
      }
    },
    async keep(source) {
      if (source.stats.size > smallFileBytes) return packs.keepLarge(source, source.stats.size);
      const bytes = source.bytes();
      return { content: packs.keepBytes(bytes), size: bytes.length };
    },
    has: () => true,
    read: (content, size) => packs.read(content, size),
    async append(checkpoint) {
      waiting.push(toStored(checkpoint));
      needsSync ||=
        checkpoint.undo !== undefined ||
        checkpoint.changes.some(
          ({ before, after }) => !isSameWithLinks(before, after) || before?.omitted !== after?.omitted,
        );
      isWorking = checkpoint.next !== 'outside';
      if (isWorking) heartbeat ??= setInterval(beat, heartbeatMs).unref();
      try {
        for (let next = waiting[0]; next; next = waiting[0]) {
          await save(next);
          waiting.shift();
        }
        if (needsSync && descriptor !== undefined) await syncData(descriptor);
        [needsSync, failure] = [false, undefined];
      } catch (error) {
        failure = errorCode(error) ?? String(error);
      }
    },
    unsaved: () => failure,
    close() {
      clearInterval(heartbeat);
      if (descriptor !== undefined) closeSync(descriptor);
      heartbeat = descriptor = undefined;
      packs.close();
    },
  };
}
