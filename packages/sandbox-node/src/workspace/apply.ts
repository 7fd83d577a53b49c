import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileFailed } from '@skillhelm/core/internal';
import type { Workspace, WorkspaceChanges } from '@skillhelm/sandbox-core';
import { workspaceAccess } from '@skillhelm/sandbox-core/internal';
import { entriesOf, isFileMark, type Snapshot } from './tree.ts';

/** What a guest did to its view of a workspace. */
export interface StagedChanges {
  /** Holds the new content. */
  source: string;
  /** New and changed paths, parents first. */
  changed: Snapshot;
  removed: readonly string[];
}

/**
 * Carries a guest's changes into the workspace at `root`, less those that its rules forbid.
 * No link is carried over: one could give a protected path a second name, or lead the host outside.
 */
export function applyChanges(workspace: Workspace, root: string, staged: StagedChanges): WorkspaceChanges {
  const changes: WorkspaceChanges = { written: [], removed: [], refused: [] };
  const isOpen = (path: string): boolean => workspaceAccess(workspace, path) === 'open';
  const present = (path: string): fs.Stats | undefined => fs.lstatSync(join(root, path), { throwIfNoEntry: false });

  /** Whether the path is free afterwards. A folder that holds something guarded stays. */
  function remove(path: string): boolean {
    const stats = present(path);
    if (!stats) return true;
    if (!isOpen(path)) {
      if (workspaceAccess(workspace, path) === 'protected') changes.refused.push(path);
      return false;
    }
    if (stats.isDirectory()) {
      const freed = entriesOf(join(root, path)).map(({ name }) => remove(`${path}/${name}`));
      if (freed.includes(false)) return false;
      fs.rmdirSync(join(root, path));
    } else {
      fs.unlinkSync(join(root, path));
      changes.removed.push(path);
    }
    return true;
  }

  /** Whether every folder down to `path` is a real one. Each is checked, since a write must never pass a link. */
  function isFolder(path: string): boolean {
    return path === '.' || (isFolder(posix.dirname(path)) && present(path)?.isDirectory() === true);
  }

  function makeFolder(path: string): boolean {
    if (isFolder(path)) return true;
    if (!isOpen(path) || !makeFolder(posix.dirname(path)) || !remove(path)) return false;
    fs.mkdirSync(join(root, path));
    return true;
  }

  function write(path: string): boolean {
    if (!isOpen(path) || !makeFolder(posix.dirname(path))) return false;
    if (present(path)?.isDirectory() && !remove(path)) return false;
    // By way of a new file, so that a crash leaves the old content or the new, and a hard link is not written through.
    const draft = join(dirname(join(root, path)), `.${randomUUID()}.tmp`);
    const { mode, atime, mtime } = fs.statSync(join(staged.source, path));
    try {
      fs.copyFileSync(join(staged.source, path), draft, fs.constants.COPYFILE_FICLONE);
      fs.chmodSync(draft, mode & 0o777);
      fs.utimesSync(draft, atime, mtime);
      fs.renameSync(draft, join(root, path));
    } finally {
      fs.rmSync(draft, { force: true });
    }
    changes.written.push(path);
    return true;
  }

  function apply(path: string, mark: string): boolean {
    if (isFileMark(mark)) return write(path);
    return mark === 'folder' && makeFolder(path);
  }

  try {
    for (const path of staged.removed) if (isFolder(posix.dirname(path))) remove(path);
    for (const [path, mark] of staged.changed) if (!apply(path, mark)) changes.refused.push(path);
  } catch (error) {
    throw fileFailed(root, `the script's changes could not all be saved (${(error as Error).message})`, error);
  }
  const refused = new Set(changes.refused);
  return {
    written: changes.written.sort(),
    removed: changes.removed.sort(),
    refused: [...refused].filter((path) => !refused.has(posix.dirname(path))).sort(),
  };
}
