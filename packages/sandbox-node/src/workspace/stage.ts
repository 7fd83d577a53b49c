import * as fs from 'node:fs';
import { join } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { joinPath } from '@skillhelm/core/internal';
import type { Workspace, WorkspaceChanges } from '@skillhelm/sandbox-core';
import { resolveInWorkspace, workspaceAccess } from '@skillhelm/sandbox-core/internal';
import { applyChanges } from './apply.ts';
import { bulkyFolders, isFileMark, relativeInside, reopen, snapshot, walk, type Snapshot } from './tree.ts';

/** How one guest's workspace is put together. */
export interface WorkspaceView {
  /** The folder of the host that the guest works in. */
  source: string;
  /** Where the guest sees it, if the boundary can show a folder at another path. */
  target: string;
  /** `source` stays untouched, and the guest's writes go to `upper`. */
  overlay?: { upper: string; work: string };
  /** Relative paths, to be shown from the real workspace and read-only. */
  readOnly: string[];
  /** Relative paths, to be covered. */
  masked: { path: string; isFolder: boolean }[];
}

export interface Stage {
  view: WorkspaceView;
  /** The guest works in the workspace itself. */
  direct: boolean;
  /** Brings the guest's changes home. Unless the stage is `direct`, the guest must have ended. */
  collect(): Promise<WorkspaceChanges>;
}

const mostCopied = { files: 50_000, bytes: 2 * 1024 ** 3 };

function compare(before: Snapshot, after: Snapshot): { changed: Snapshot; removed: string[] } {
  return {
    changed: new Map([...after].filter(([path, mark]) => before.get(path) !== mark)),
    removed: [...before.keys()].filter((path) => !after.has(path)),
  };
}

export function directStage(root: string, before: Snapshot): Stage {
  return {
    view: { source: root, target: root, readOnly: [], masked: [] },
    direct: true,
    async collect() {
      const { changed, removed } = compare(before, snapshot(root));
      return {
        written: [...changed.keys()].filter((path) => isFileMark(changed.get(path))).sort(),
        removed: removed.filter((path) => before.get(path) !== 'folder').sort(),
        refused: [],
      };
    },
  };
}

/** Finds what the rules cover among the paths that exist below `start`. */
export function survey(workspace: Workspace, root: string, start = '.'): Pick<WorkspaceView, 'readOnly' | 'masked'> {
  const found: Pick<WorkspaceView, 'readOnly' | 'masked'> = { readOnly: [], masked: [] };
  walk(join(root, start), (inner, entry) => {
    const path = start === '.' ? inner : `${start}/${inner}`;
    const access = workspaceAccess(workspace, path);
    if (access === 'open' || entry.isSymbolicLink()) return true;
    if (access === 'hidden') found.masked.push({ path, isFolder: entry.isDirectory() });
    // Deeper ones are left to the filter on the way back: a mount each would make every start slow.
    else if (!path.includes('/')) found.readOnly.push(path);
    return access !== 'hidden' && entry.name !== '.git';
  });
  return found;
}

/** The file that a link leads to, if the guest may read it. */
function linkedFile(workspace: Workspace, root: string, link: string): string | undefined {
  if (!fs.existsSync(link)) return undefined;
  const real = fs.realpathSync.native(link);
  const inner = relativeInside(root, real);
  const visible = inner !== undefined && workspaceAccess(workspace, inner) !== 'hidden';
  return visible && fs.statSync(real).isFile() ? real : undefined;
}

function tooLarge(root: string): SkillhelmError {
  const size = `${mostCopied.files} files or ${mostCopied.bytes / 1024 ** 3} GiB`;
  return new SkillhelmError('WORKSPACE_UNUSABLE', `${root} holds over ${size}, too much to copy for a script.`, {
    remedy: 'Name a smaller folder, or install bubblewrap 0.11 or later, which needs no copy.',
  });
}

/** The guest works in `copy`, an empty folder, which gets no hidden file and no link. */
export function copyStage(workspace: Workspace, root: string, copy: string): Stage {
  const files: { path: string; source: string }[] = [];
  const readOnly: string[] = [];
  let bytes = 0;
  walk(root, (path, entry) => {
    if (workspaceAccess(workspace, path) === 'hidden') return false;
    if (entry.isDirectory()) {
      fs.mkdirSync(join(copy, path));
      if (bulkyFolders.has(entry.name)) readOnly.push(path);
      return !bulkyFolders.has(entry.name);
    }
    const source = entry.isFile() ? join(root, path) : linkedFile(workspace, root, join(root, path));
    if (source === undefined) return false;
    files.push({ path, source });
    bytes += fs.statSync(source, { throwIfNoEntry: false })?.size ?? 0;
    if (files.length > mostCopied.files || bytes > mostCopied.bytes) throw tooLarge(root);
    return false;
  });
  for (const { path, source } of files) {
    try {
      fs.cpSync(source, join(copy, path), { preserveTimestamps: true, mode: fs.constants.COPYFILE_FICLONE });
    } catch (error) {
      // What the user cannot read, or has just removed, is not there for the script either.
      if (!['EACCES', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }

  const before = snapshot(copy);
  const shown = readOnly.filter((path) => !path.endsWith('.git'));
  return {
    view: {
      source: copy,
      target: root,
      readOnly,
      masked: shown.flatMap((path) => survey(workspace, root, path).masked),
    },
    direct: false,
    async collect() {
      reopen(copy);
      const { changed, removed } = compare(before, snapshot(copy));
      // The guest never saw what these hold, so it cannot have meant to remove it.
      const seen = (path: string): boolean => !readOnly.some((left) => `${left}/`.startsWith(`${path}/`));
      return applyChanges(workspace, root, { source: copy, changed, removed: removed.filter(seen) });
    },
  };
}

/** For a workspace that is not on a disk: the guest works in `copy`, an empty folder. */
export async function memoryStage(workspace: Workspace, copy: string): Promise<Stage> {
  const { files } = workspace;
  const folders = (await files.stat(workspace.path)) ? ['.'] : [];
  for (const folder of folders) {
    for (const { name, kind } of await files.list(joinPath(workspace.path, folder))) {
      const path = joinPath(folder, name);
      if (workspaceAccess(workspace, path) === 'hidden' || kind === 'link') continue;
      if (kind === 'file') fs.writeFileSync(join(copy, path), await files.read(joinPath(workspace.path, path)));
      else {
        fs.mkdirSync(join(copy, path));
        folders.push(path);
      }
    }
  }

  const direct = directStage(copy, snapshot(copy));
  return {
    view: direct.view,
    direct: false,
    async collect() {
      reopen(copy);
      const { written, removed } = await direct.collect();
      const isOpen = (path: string): boolean => workspaceAccess(workspace, path) === 'open';
      for (const path of removed.filter(isOpen)) await files.remove(joinPath(workspace.path, path));
      for (const path of written.filter(isOpen)) {
        await files.write(await resolveInWorkspace(workspace, path, 'write'), fs.readFileSync(join(copy, path)));
      }
      const refused = [...written, ...removed].filter((path) => !isOpen(path)).sort();
      return { written: written.filter(isOpen), removed: removed.filter(isOpen), refused };
    },
  };
}
