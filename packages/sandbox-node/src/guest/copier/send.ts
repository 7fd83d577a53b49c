// Turns a folder's changes into pieces that fit in messages.
import { closeSync, constants, openSync, readlinkSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Baseline, Difference } from './scan.ts';

export type Piece = { path: string } & (
  | { kind: 'gone' }
  | { kind: 'folder'; mode: number }
  | { kind: 'link'; target: string }
  | { kind: 'file'; mode: number; modified: number; base64: string; first: boolean; last: boolean }
  /** It could not be read. */
  | { kind: 'failed'; reason: string }
);

const batchBytes = 4 * 1024 * 1024;
// File times move in ticks. A file is read only once a further write would give it a new time.
const tickMilliseconds = 11;

function* piecesOf(root: string, { path, found, failure }: Difference): Iterable<Piece> {
  if (failure) throw new Error(failure);
  if (!found) return yield { path, kind: 'gone' };
  const { stats, isBlank } = found;
  if (stats.isSymbolicLink()) return yield { path, kind: 'link', target: readlinkSync(join(root, path)) };
  // Windows has no execute bit, and any file may be a script.
  const mode = process.platform === 'win32' ? 0o755 : stats.mode & 0o777;
  if (stats.isDirectory()) return yield { path, kind: 'folder', mode };
  const file = { path, kind: 'file', mode, modified: stats.mtimeMs } as const;
  if (isBlank) return yield { ...file, base64: '', first: true, last: true };
  const descriptor = openSync(join(root, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, batchBytes));
    for (let offset = 0, last = false; !last;) {
      const [first, length] = [offset === 0, readSync(descriptor, buffer)];
      offset += length;
      last = length === 0 || offset >= stats.size;
      yield { ...file, base64: buffer.toString('base64', 0, length), first, last };
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Splits changes into batches, and notes each path in the baseline as it goes. */
export async function* batchesOf(root: string, baseline: Baseline, changes: Difference[]): AsyncGenerator<Piece[]> {
  const newest = changes.reduce(
    (time, { found }) => Math.max(time, found?.stats.isFile() ? found.stats.ctimeMs : 0),
    0,
  );
  const wait = Math.min(newest + tickMilliseconds - Date.now(), tickMilliseconds);
  if (wait > 0) await pause(wait);
  let [batch, bytes] = [[] as Piece[], 0];
  for (const change of changes) {
    try {
      for (const piece of piecesOf(root, change)) {
        batch.push(piece);
        bytes += 200 + (piece.kind === 'file' ? piece.base64.length : 0);
        if (bytes < batchBytes) continue;
        yield batch;
        [batch, bytes] = [[], 0];
      }
      if (change.found) baseline.set(change.path, change.found.stamp);
      else baseline.delete(change.path);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT') batch.push({ path: change.path, kind: 'failed', reason: code ?? message });
    }
  }
  if (batch.length > 0) yield batch;
}
