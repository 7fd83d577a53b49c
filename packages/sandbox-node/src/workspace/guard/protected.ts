import type { Stats } from 'node:fs';
import { posix } from 'node:path';
import { isInside } from '@skillhelm/core';
import { folderAbove, linkOf, statOf, trace } from './paths.ts';
import type { Scan } from './scan.ts';

/**
 * Names a place by its folder's identity, not by its path. So it is the same place after the folder is moved, or after
 * the user saves over the file, and another one in a new folder of the old name.
 */
export function placeKey(path: string): string {
  return `${statOf(posix.dirname(path))?.ino}/${posix.basename(path)}`;
}

/** The second key serves file systems whose folders do not keep their identities. */
export function keysOf(path: string, stats = statOf(path)): string[] {
  if (!stats) return [];
  const kind = stats.isDirectory() ? 'folder' : 'file';
  const shape = stats.isSymbolicLink() ? `link ${linkOf(path)}` : kind;
  return [`${placeKey(path)} ${shape}`, `${path} ${stats.ctimeMs}`];
}

/** A path that is protected whatever its name. It need not exist, and may pass links. */
export interface Watched {
  path: string;
  /** Only the user can have named it, so what it holds when it is first named is theirs. */
  byUser: boolean;
}

export interface ProtectedSearch {
  root: string;
  scan: Scan;
  watched: readonly Watched[];
  /** Whether a guest could write at a path. */
  inReach(this: void, path: string): boolean;
  /** The keys from before a guest's turn. Without them, everything is the user's. */
  known?: ReadonlySet<string>;
}

export interface ProtectedPaths {
  /** With links, which cannot be mounted. */
  paths: Map<string, Stats>;
  keys: string[];
  /** Where protected links and watched paths lead, whether or not anything is there. */
  targets: string[];
  /** What has appeared, with the keys that would make it known. */
  planted: Map<string, string[]>;
}

export function findProtected({ root, scan, watched, inReach, known }: ProtectedSearch): ProtectedPaths {
  const found: ProtectedPaths = { paths: new Map(), keys: [], targets: [], planted: new Map() };

  /** A planted link is not followed: what it leads to may be an ordinary file of the user's. */
  function add(path: string, isUsers: boolean): boolean {
    const stats = inReach(path) && !found.paths.has(path) ? statOf(path) : undefined;
    if (!stats) return true;
    const keys = keysOf(path, stats);
    if (known && !isUsers && !keys.some((key) => known.has(key))) {
      found.planted.set(path, keys);
      return false;
    }
    found.paths.set(path, stats);
    found.keys.push(...keys);
    if (stats.isSymbolicLink()) follow(path, isUsers);
    if (stats.isDirectory()) for (const link of scan.link) if (isInside(path, link)) add(link, isUsers);
    return true;
  }

  function follow(path: string, isUsers: boolean): void {
    const { links, end } = trace(path, root);
    if (!links.every((link) => add(link, isUsers))) return;
    found.targets.push(end);
    add(end, isUsers);
  }

  for (const path of scan.protected) if (!folderAbove(path, found.paths)) add(path, false);
  for (const { path, byUser } of watched) {
    const key = `watched ${path}`;
    found.keys.push(key);
    follow(path, byUser && !known?.has(key));
  }
  // Only the user can have written inside a protected folder.
  for (const path of found.planted.keys()) {
    if (found.paths.has(path) || folderAbove(path, found.paths)) found.planted.delete(path);
  }
  return found;
}
