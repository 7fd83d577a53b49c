import {
  cleanRelativePath,
  isInside,
  resolveInside,
  SkillhelmError,
  type PathAccess,
  type Workspace,
} from '@skillhelm/core';
import { hasName, isCredentialName, isProtectedName, isSealedName } from './workspace-names.ts';

/** `approved-write` is a change that a person has seen and allowed. */
type PathUse = 'read' | 'write' | 'approved-write';

/** What a script or a file tool may do at a clean relative path. It follows no links. */
export async function workspaceAccess(workspace: Workspace, path: string): Promise<PathAccess> {
  if (workspace.fresh) return 'open';
  if (workspace.guard) return workspace.guard.access(path);
  if (hasName(path, isCredentialName)) return 'hidden';
  return hasName(path, isProtectedName) ? 'protected' : 'open';
}

async function checkAccess(workspace: Workspace, path: string, given: string, use: PathUse): Promise<void> {
  const access = await workspaceAccess(workspace, path);
  if (access === 'open') return;
  const refuse = (rule: string, remedy: string): SkillhelmError =>
    new SkillhelmError('PATH_PROTECTED', `${given} ${rule} in this workspace.`, { remedy });
  if (access === 'hidden') throw refuse('is hidden from scripts and tools', 'Use another path.');
  if (use === 'read') return;
  if (hasName(path, isSealedName)) throw refuse('can be neither changed nor created', 'Use another path.');
  if (use === 'write') {
    throw refuse('is read-only', 'Use another path, or change it with write_file or edit_file, which ask the user.');
  }
}

/** Where an untrusted path really is. Both the path as given and the place that its links lead to must be allowed. */
export async function resolveInWorkspace(workspace: Workspace, path: string, use: PathUse): Promise<string> {
  const root = (await workspace.files.realPath?.(workspace.path)) ?? workspace.path;
  // Scripts print absolute paths, and models hand them back.
  const relative = cleanRelativePath(isInside(root, path) ? `./${path.slice(root.length)}` : path);
  await checkAccess(workspace, relative, path, use);
  const real = await resolveInside(workspace, relative);
  const reached = workspace.files.realPath ? cleanRelativePath(`./${real.slice(root.length)}`) : relative;
  if (reached !== relative) await checkAccess(workspace, reached, path, use);
  return real;
}
