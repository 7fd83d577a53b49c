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
  /** Why it could not be looked at. It is then not gone. */
  failure?: string;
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

const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));
// As the other side's disk may take it.
const folded = (path: string): string => path.normalize('NFC').toLowerCase();

/**
 * What is new comes first and what is gone last, so that a file which was moved is never in neither place, wherever
 * the copying stops. Only what is in the way of a change goes before it. `changed` has parents before their children.
 */
function inSafeOrder(changed: Difference[], gone: string[], baseline: Baseline): Difference[] {
  const goneNames = new Set(gone.map(folded));
  const replaced = new Set<string>();
  const isReplaced = (path: string): boolean =>
    replaced.has(folded(path)) || (path !== '' && isReplaced(parentOf(path)));
  for (const { path, found } of changed)
    if (found && (baseline.has(path) || goneNames.has(folded(path)))) replaced.add(folded(path));
  const { first = [], later = [] } = Object.groupBy(changed, ({ path }) => (isReplaced(path) ? 'later' : 'first'));
  const removals = gone.sort((a, b) => b.length - a.length).map((path) => ({ path }));
  const { inTheWay = [], last = [] } = Object.groupBy(removals, ({ path }) => (isReplaced(path) ? 'inTheWay' : 'last'));
  return [...first, ...inTheWay, ...later, ...last];
}

/** No link is followed. A path that `isBlank` counts as empty. */
export function scan(root: string, baseline: Baseline, scope: Scope, isBlank: (path: string) => boolean): Difference[] {
  const seen = new Set<string>();
  const closed: string[] = [];
  const changed: Difference[] = [];

  /** Gives whether it is a folder to look into. */
  function visit(path: string, deep: boolean): boolean {
    try {
      const stats = statOf(join(root, path));
      if (!stats && path !== scope.path && deep && path.includes('\uFFFD')) throw new Error('its name is not UTF-8');
      if (!stats || !(stats.isFile() || stats.isDirectory() || stats.isSymbolicLink())) return false;
      const blank = isBlank(path);
      const stamp = blank && !stats.isDirectory() ? 'blank' : stampOf(stats);
      seen.add(path);
      if (baseline.get(path) !== stamp) changed.push({ path, found: { stats, stamp, isBlank: blank } });
      if (blank || !stats.isDirectory()) return false;
      if (deep) for (const name of readdirSync(join(root, path))) visit(below(path, name), true);
      return true;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT') changed.push({ path, failure: code ?? message });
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
  return inSafeOrder(changed, gone, baseline);
}
