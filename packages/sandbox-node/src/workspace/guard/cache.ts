import type { Stats } from 'node:fs';
import { statOf } from './paths.ts';

export interface PathCache<Value> {
  /** `undefined` for a path that does not exist. */
  get(path: string): Value | undefined;
  /** Forgets the paths that were not asked for since the last call. */
  prune(): void;
}

/** Two changes within one tick of the file system's clock get the same time, so a time that recent proves nothing. */
function isSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 2100 : 25);
}

/** Keeps what `read` gave for a file or folder until its change time moves. */
export function pathCache<Value>(read: (path: string, stats: Stats) => Value): PathCache<Value> {
  const kept = new Map<string, { ino: number; ctimeMs: number; value: Value; used: boolean }>();
  return {
    get(path) {
      const stats = statOf(path);
      if (!stats) return undefined;
      const entry = kept.get(path);
      if (entry?.ino === stats.ino && entry.ctimeMs === stats.ctimeMs) {
        entry.used = true;
        return entry.value;
      }
      const ctimeMs = isSettled(stats) ? stats.ctimeMs : Number.NaN;
      const value = read(path, stats);
      kept.set(path, { ino: stats.ino, ctimeMs, value, used: true });
      return value;
    },
    prune() {
      kept.forEach((entry, path) => {
        if (entry.used) entry.used = false;
        else kept.delete(path);
      });
    },
  };
}
