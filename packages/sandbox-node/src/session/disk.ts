import { statfsSync, statSync } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';

type Watched = Record<'root' | 'home' | 'temporary', string> & { limits: { diskBytes: number } };

const sampleMilliseconds = 250;

function freeBytes(folders: readonly string[]): number {
  const oneForEachDisk = new Map(folders.map((folder) => [statSync(folder).dev, folder])).values();
  return [...oneForEachDisk]
    .map((folder) => statfsSync(folder))
    .reduce((sum, disk) => sum + disk.bavail * disk.bsize, 0);
}

async function bytesWrittenSince(path: string, since: number): Promise<number> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats) return 0;
  // File times are coarser than the clock.
  const isNew = Math.max(stats.mtimeMs, stats.birthtimeMs) > since - 20;
  if (!stats.isDirectory()) return isNew ? stats.blocks * 512 : 0;
  let sum = 0;
  for (const name of await readdir(path).catch(() => [])) sum += await bytesWrittenSince(join(path, name), since);
  return sum;
}

/**
 * Calls `onExceeded` once what was written to the session's folders is over `diskBytes`, and again if it grows on.
 * Walking them is slow, so that waits until the disk's free space has fallen far enough. Gives the function that stops it.
 */
export function watchDisk({ root, home, temporary, limits }: Watched, onExceeded: () => void): () => void {
  if (!Number.isFinite(limits.diskBytes)) return () => {};
  const folders = [root, home, temporary];
  const since = Date.now();
  const step = limits.diskBytes / 20;
  let mostFree = freeBytes(folders);
  let room = limits.diskBytes;
  let lastUsed = 0;
  let timer: NodeJS.Timeout | undefined;

  async function sample(): Promise<void> {
    const free = freeBytes(folders);
    mostFree = Math.max(mostFree, free);
    if (mostFree - free <= room) return;
    const used = (await Promise.all(folders.map((folder) => bytesWrittenSince(folder, since)))).reduce((a, b) => a + b);
    if (timer && used > limits.diskBytes && used > lastUsed) onExceeded();
    [mostFree, room, lastUsed] = [free, Math.max(limits.diskBytes - used, step), used];
  }

  function schedule(): void {
    // A folder that the user has removed cannot be measured, and is no reason to end the host.
    function next(): void {
      if (timer) schedule();
    }
    timer = setTimeout(() => void sample().then(next, next), sampleMilliseconds).unref();
  }

  schedule();
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
