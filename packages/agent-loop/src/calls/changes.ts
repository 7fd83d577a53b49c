import {
  joinPath,
  type Effect,
  type FileInfo,
  type Folder,
  type ToolContext,
  type WorkspaceChanges,
} from '@skillhelm/core';
import { rootOf, type Lease } from '../lease.ts';
import { checkpoint, checkpointAfterWork, noChanges, openWorkspace } from '../workspace.ts';

/** The checkpoints around one call. A call that never opens the workspace, or only reads, has none. */
export interface CallChanges {
  open: ToolContext['workspace'];
  finish: ToolContext['changes'];
}

const pathsShown = 50;

function merged(earlier: WorkspaceChanges, later: WorkspaceChanges): WorkspaceChanges {
  const union = (old: string[], undone: string[], added: string[]): string[] => {
    const gone = new Set(undone);
    return [...new Set([...old.filter((path) => !gone.has(path)), ...added])].sort();
  };
  return {
    written: union(earlier.written, later.removed, later.written),
    removed: union(earlier.removed, later.written, later.removed),
  };
}

function noteBackgroundWork(lease: Lease, changes: WorkspaceChanges): void {
  const root = rootOf(lease);
  if (root.run.hasBackground) root.backgroundWork = merged(root.backgroundWork ?? noChanges, changes);
}

/** Adds what processes wrote between calls and no result has named yet. */
export function withBackgroundWork(lease: Lease, changes: WorkspaceChanges): WorkspaceChanges {
  const root = rootOf(lease);
  const { backgroundWork } = root;
  root.backgroundWork = undefined;
  return backgroundWork ? merged(backgroundWork, changes) : changes;
}

export function watchChanges(lease: Lease, effect: Effect): CallChanges {
  let before: Promise<unknown> | undefined;
  let after: Promise<WorkspaceChanges> | undefined;
  return {
    async open() {
      if (after) before = after = undefined;
      if (effect !== 'read')
        await (before ??= checkpoint(lease, true).then((found) => noteBackgroundWork(lease, found)));
      return openWorkspace(lease);
    },
    async finish({ working } = {}) {
      // The root holds the processes. A child keeps its own note, so that it can be told when they have ended.
      for (const { run, writer } of working === undefined ? [] : [lease, rootOf(lease)]) {
        if (working !== run.hasBackground) writer.record({ type: 'background.changed', running: working === true });
      }
      after ??= before?.then(
        () => checkpointAfterWork(lease),
        () => noChanges,
      );
      const own = (await after) ?? noChanges;
      // A tool that says whether processes go on also reports what they did.
      return working === undefined ? own : withBackgroundWork(lease, own);
    },
  };
}

export function shortened(paths: readonly string[]): string[] {
  const more = paths.length - pathsShown;
  return more > 0 ? [...paths.slice(0, pathsShown), `… and ${more} more`] : [...paths];
}

// What tools keep for themselves, and make again at no cost.
const caches =
  /^(home\/\.(cache|npm|python-\w+|claude|agents|codex)|tmp\/(\.skillhelm-|pip-|node-compile-cache|background-).*)$/;

/** The files with content below a folder that were written since a time. */
async function writtenSince({ files, path: root }: Folder, since: number): Promise<string[]> {
  const written: string[] = [];
  const folders = ['.'];
  for (const folder of folders) {
    for (const { name, kind } of await files.list(joinPath(root, folder)).catch(() => [])) {
      const path = joinPath(folder, name);
      if (kind === 'link' || caches.test(path)) continue;
      const info = kind === 'file' ? await files.stat(joinPath(root, path)) : undefined;
      if (kind === 'folder') folders.push(path);
      else if (info && info.size > 0 && info.modifiedAt >= since) written.push(path);
    }
  }
  return written;
}

/**
 * What a second start of a call that began at `since` could double: in the workspace, Git's history, the home folder
 * and /tmp. An empty file, as `curl URL > file` leaves, is no such work.
 */
export async function workThatWouldRepeat(
  lease: Lease,
  { written, removed }: WorkspaceChanges,
  since: number,
): Promise<string[] | undefined> {
  const { files, path, privateFolder } = await openWorkspace(lease);
  const infoOf = (name: string): Promise<FileInfo | undefined> =>
    files.stat(joinPath(path, name)).catch(() => undefined);
  const changed = [...removed];
  for (const name of written) if ((await infoOf(name))?.size !== 0) changed.push(name);
  if (((await infoOf('.git/logs/HEAD'))?.modifiedAt ?? 0) >= since) changed.push("Git's history");
  for (const name of privateFolder ? await writtenSince(privateFolder, since) : [])
    changed.push(name.replace(/^home/, '~').replace(/^tmp/, '/tmp'));
  return changed.length > 0 ? shortened(changed) : undefined;
}
