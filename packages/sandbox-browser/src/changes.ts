// What a guest changed in its copy of the workspace, checked on the way back.
import { cleanRelativePath, isRecord, limitExceeded, makeFolder, resolveInside } from '@skillhelm/core/internal';
import type { ScriptLimits, Workspace, WorkspaceChanges } from '@skillhelm/sandbox-core';
import { workspaceAccess } from '@skillhelm/sandbox-core/internal';
import type { FileChange } from '@skillhelm/sandbox-core/internal/engines';
import { walk } from './files.ts';

function isChange(change: unknown): change is FileChange {
  if (!isRecord(change) || typeof change.path !== 'string') return false;
  return change.kind === 'file'
    ? change.bytes instanceof Uint8Array
    : change.kind === 'folder' || change.kind === 'removed';
}

/** Applies what a guest says that it changed, as far as the workspace's rules allow. */
export async function saveChanges(
  workspace: Workspace,
  claimed: unknown,
  { artifactBytes }: ScriptLimits,
): Promise<WorkspaceChanges> {
  const changes = (Array.isArray(claimed) ? claimed : []).filter(isChange);
  const tooLarge = changes.find((change) => change.kind === 'file' && change.bytes.length > artifactBytes);
  if (tooLarge) throw limitExceeded('artifactBytes', artifactBytes, tooLarge.path);

  const result: WorkspaceChanges = { written: [], removed: [], refused: [] };
  const isOpen = (path: string): boolean => path !== '.' && workspaceAccess(workspace, path) === 'open';
  for (const change of changes) {
    const path = cleanRelativePath(change.path);
    if (!isOpen(path)) {
      if (change.kind !== 'folder') result.refused.push(path);
      continue;
    }
    const real = await resolveInside(workspace, path);
    const present = (await workspace.files.stat(real))?.kind;
    if (change.kind === 'removed') {
      // A folder stays while it holds something that the guest may not remove, or never saw.
      const inside = await walk(workspace, path);
      if (!present || !inside.every(isOpen)) continue;
      await workspace.files.remove(real);
      if (present === 'file') result.removed.push(path);
    } else if (change.kind === 'file' && present === 'folder') {
      result.refused.push(path);
    } else if (change.kind === 'file') {
      await workspace.files.write(real, change.bytes, { executable: change.executable === true });
      result.written.push(path);
    } else if (!present) await makeFolder({ files: workspace.files, path: real });
  }
  return { written: result.written.sort(), removed: result.removed.sort(), refused: result.refused.sort() };
}
