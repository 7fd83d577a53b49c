// Finds what has changed in a folder since both sides last agreed on it.
import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';

/** One path and those above it. With `deep`, all below it too. */
export interface Scope {
  path: string;
  deep: boolean;
}

/** By relative path, the stamp of what the other side also has. The folder itself is `''`. */
export type Baseline = Map<string, string>;

export interface Difference {
  path: string;
  /** Absent for what is gone. */
  found?: { stats: Stats; stamp: string; isBlank: boolean };
}

export const everything: Scope = { path: '', deep: true };

/** Throws where it cannot tell, so that what is merely closed to us never counts as removed. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export function stampOf(stats: Stats): string {
  return stats.isDirectory() ? 'folder' : `${stats.ino} ${stats.mode} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

const below = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);
const isBelow = (folder: string, path: string): boolean => (folder ? path.startsWith(`${folder}/`) : path !== '');

/** What is gone comes first, from the inside out. No link is followed. A path that `isBlank` counts as empty. */
export function scan(root: string, baseline: Baseline, scope: Scope, isBlank: (path: string) => boolean): Difference[] {
  const seen = new Set<string>();
  const closed: string[] = [];
  const changed: Difference[] = [];

  /** Gives whether it is a folder to look into. */
  function visit(path: string, deep: boolean): boolean {
    try {
      const stats = statOf(join(root, path));
      if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) return false;
      const blank = isBlank(path);
      const stamp = blank && !stats.isDirectory() ? 'blank' : stampOf(stats);
      seen.add(path);
      if (baseline.get(path) !== stamp) changed.push({ path, found: { stats, stamp, isBlank: blank } });
      if (blank || !stats.isDirectory()) return false;
      if (deep) for (const name of readdirSync(join(root, path))) visit(below(path, name), true);
      return true;
    } catch {
      seen.add(path);
      closed.push(path);
      return false;
    }
  }

  const names = scope.path.split('/').filter(Boolean);
  let top = '';
  let isFolder = visit(top, scope.deep && names.length === 0);
  while (isFolder && names.length > 0) {
    top = below(top, names.shift() as string);
    isFolder = visit(top, scope.deep && names.length === 0);
  }
  const known = isFolder && !scope.deep ? [] : [...baseline.keys()];
  const gone = known.filter(
    (path) => !seen.has(path) && (path === top || isBelow(top, path)) && !closed.some((at) => isBelow(at, path)),
  );
  return [...gone.sort((a, b) => b.length - a.length).map((path) => ({ path })), ...changed];
}
