// The host's side of the folders that follow a run, by the machine's paths and under the workspace's rules.
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { sep } from 'node:path';
import type { View } from '../guest/view.ts';
import { entriesOf } from '../workspace/tree.ts';
import { follows, rootsOf, type Entry } from './listing.ts';
import type { Machine, MachinePaths } from './machine.ts';

/** A path as the machine last had it. With the stamps, neither side reads a file that has not changed. */
export interface Synced extends Entry {
  hostStamp?: string;
  /** A program wrote it, so it counts against `diskBytes`. */
  byGuest?: boolean;
}

export type SyncedTree = Map<string, Synced>;

export interface Link {
  machine: Machine;
  synced: SyncedTree;
  diskBytes: number;
  /** As of the last pull. */
  outOfReach?: string;
}

// A file that changed this recently could change again and keep its times.
const settledMilliseconds = 2000;

export const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** A folder's mode counts only when the folder is made, as by a rename. */
export const isSame = (a: Entry | undefined, b: Entry | undefined): boolean =>
  a?.kind === b?.kind && a?.content === b?.content && (a?.kind === 'folder' || a?.mode === b?.mode);

/** Nothing for what is missing, hidden, unreadable or no plain file. A file's `content` is set only if `known` has it. */
function statOnHost(view: View, path: string, known: Synced | undefined): Synced | undefined {
  try {
    const host = view.locate(path, 'read');
    const stats = lstatSync(host);
    if (stats.isDirectory())
      return { kind: 'folder', mode: process.platform === 'win32' ? 0o755 : (stats.mode & 0o777) | 0o700, size: 0 };
    if (stats.isSymbolicLink())
      return { kind: 'link', mode: 0, size: 0, content: readlinkSync(host).replaceAll(sep, '/') };
    if (!stats.isFile()) return undefined;
    const { ino, size, mtimeMs, ctimeMs } = stats;
    const hostStamp = Date.now() - ctimeMs > settledMilliseconds ? `${ino}:${size}:${mtimeMs}:${ctimeMs}` : undefined;
    // Windows keeps no modes.
    const mode = process.platform === 'win32' ? known?.mode || 0o755 : (stats.mode & 0o777) | 0o400;
    const content = hostStamp !== undefined && hostStamp === known?.hostStamp ? known.content : undefined;
    return { kind: 'file', mode, size, hostStamp, content };
  } catch {
    return undefined;
  }
}

export function readOnHost(view: View, path: string): Buffer | undefined {
  try {
    return view.resolve(path) === path ? readFileSync(view.locate(path, 'read')) : undefined;
  } catch {
    return undefined;
  }
}

/** With its `content`, where that is needed to compare it with `known`. */
export function entryOnHost(view: View, path: string, known: Synced | undefined): Synced | undefined {
  const entry = statOnHost(view, path, known);
  if (entry?.kind !== 'file' || entry.content !== undefined || known?.kind !== 'file') return entry;
  const bytes = entry.size === known.size ? readOnHost(view, path) : undefined;
  return { ...entry, content: bytes && hashOf(bytes) };
}

/** Parents come before their children. */
export function listHost(view: View, paths: MachinePaths, synced: SyncedTree): SyncedTree {
  const found: SyncedTree = new Map();
  const folders = rootsOf(paths);
  for (const folder of folders) {
    for (const { name } of entriesOf(view.locate(folder, 'read'))) {
      const path = `${folder}/${name}`;
      const entry = follows(paths, path) ? entryOnHost(view, path, synced.get(path)) : undefined;
      if (entry) found.set(path, entry);
      if (entry?.kind === 'folder') folders.push(path);
    }
  }
  return found;
}
