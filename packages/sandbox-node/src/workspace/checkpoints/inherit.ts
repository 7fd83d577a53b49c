// A later run on the same folder starts from what the last one stored, so that it reads and copies only what changed.
import { linkSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './cursor.ts';
import { readLog, type Log } from './log.ts';
import type { StoredChange } from './store.ts';
import { Tree } from './tree.ts';

// Smaller packs are copied into the new run's own, so that their number does not grow with the runs.
const smallestSharedPack = 256 * 1024;

function share(from: string, to: string, pack: string, usedBytes: number): boolean {
  try {
    // A pack that is mostly out of use would keep a deleted run's files alive.
    if (usedBytes < statSync(join(from, pack)).size / 2) return false;
    linkSync(join(from, pack), join(to, pack));
    return true;
  } catch (error) {
    return errorCode(error) === 'EEXIST';
  }
}

/** `pointer` is a file that names the last run's folder. That run may be at work, damaged or gone. */
export async function inherit(pointer: string, folder: string): Promise<{ seed: StoredChange[]; base?: Log['base'] }> {
  let from: string;
  let log: Log;
  try {
    from = readFileSync(pointer, 'utf8');
    log = await readLog(from);
  } catch {
    return { seed: [] };
  }
  const entries = new Tree(log.checkpoints.flatMap(({ changes }) => changes)).entries();
  const used = new Map<string, number>();
  for (const [, { content, size }] of entries) {
    if (content?.pack) used.set(content.pack, (used.get(content.pack) ?? 0) + size);
  }
  const shared = new Set<string | undefined>();
  for (const [pack, bytes] of used)
    if (bytes >= smallestSharedPack && share(from, folder, pack, bytes)) shared.add(pack);
  if (shared.size === 0) return { seed: [] };
  const { base } = log;
  return {
    seed: entries.filter(([, { kind, content }]) => kind === 'folder' || shared.has(content?.pack)),
    base: base && share(from, folder, base.content.pack ?? '', base.size) ? base : undefined,
  };
}
