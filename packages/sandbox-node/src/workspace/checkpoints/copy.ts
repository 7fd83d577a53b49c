import { mkdirSync } from 'node:fs';
import { SkillhelmError } from '@skillhelm/core';
import { restore } from './restore.ts';
import type { CheckpointStore } from './store.ts';
import { parentOf, Tree, type Entry } from './tree.ts';

/** Writes a tree into a folder that does not exist yet, and gives the paths whose contents no checkpoint holds. */
export async function writeTree(root: string, tree: Tree, store: CheckpointStore): Promise<string[]> {
  const entries = tree.entries();
  if (entries.length < tree.size) {
    throw new SkillhelmError('JOURNAL_CORRUPT', 'The stored workspace has a path that lies in no folder.', {
      remedy: 'Restore the journal from a backup, or delete the run.',
    });
  }
  const wanted = new Map<string, Entry>();
  const missing: string[] = [];
  for (const [path, entry] of entries) {
    if (entry.placeholder || (parentOf(path) !== '' && !wanted.has(parentOf(path)))) continue;
    const isHeld = !entry.omitted && (!entry.content || store.has(entry.content));
    if (isHeld) wanted.set(path, { ...entry, owner: undefined, mode: entry.mode & 0o1777 });
    else if (entry.omitted !== 'cache') missing.push(path.toWellFormed());
  }
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const obstacles = await restore({ root, store, tree: new Tree(), wanted });
  return [...missing, ...Array.from(obstacles.keys(), (path) => path.toWellFormed())].sort();
}
