import { dirname } from 'node:path';
import { baseName } from '@skillhelm/core';
import { identityOf, realPathOf, statOf } from './paths.ts';
import { isBeyondReach, listFolder } from './scan.ts';

/** Paths with their identities. A guest cannot rename what is mounted, but it can move the folders above. */
export type Pins = Map<string, string>;

function identityAt(path: string): string | undefined {
  const stats = statOf(path);
  return stats && realPathOf(dirname(path)) === dirname(path) ? identityOf(path, stats) : undefined;
}

/** Looks in every folder, also those that a scan leaves out. */
function search(root: string, lost: Pins): { moves: Map<string, string>; unreadable?: string } {
  const wanted = new Map([...lost].map(([path, identity]) => [`${baseName(path)}/${identity}`, path]));
  const names = new Set([...lost.keys()].map(baseName));
  const moves = new Map<string, string>();
  let unreadable: string | undefined;
  const queue = [root];
  for (const folder of queue) {
    if (moves.size === wanted.size) break;
    const stats = statOf(folder);
    const listed = stats ? listFolder(folder, stats) : [];
    const entries = isBeyondReach(folder) ? undefined : listed;
    if (!entries) unreadable ??= folder;
    for (const entry of entries ?? []) {
      const path = `${folder}/${entry.name}`;
      const old = names.has(entry.name) ? wanted.get(`${entry.name}/${identityAt(path)}`) : undefined;
      if (old !== undefined) moves.set(old, path);
      if (entry.isDirectory()) queue.push(path);
    }
  }
  return { moves, unreadable };
}

/**
 * Brings `pins` up to date: each follows its file, or passes to a file that was saved over it, or is dropped.
 * If one may have gone into a folder that cannot be searched, it is kept, and that folder is given.
 */
export function followPins(root: string, pins: Pins): string | undefined {
  const lost: Pins = new Map([...pins].filter(([path, identity]) => identityAt(path) !== identity));
  if (lost.size === 0) return undefined;
  const { moves, unreadable } = search(root, lost);
  const settled = [...lost.keys()].filter((path) => moves.has(path) || unreadable === undefined);
  for (const path of settled) pins.delete(path);
  for (const path of settled) {
    const place = moves.get(path) ?? path;
    const identity = identityAt(place);
    if (identity !== undefined) pins.set(place, identity);
  }
  return settled.length < lost.size ? unreadable : undefined;
}
