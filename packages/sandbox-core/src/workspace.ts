import { SkillhelmError, type Folder } from '@skillhelm/core';
import { cleanRelativePath, isInside, resolveInside } from '@skillhelm/core/internal';

/** A run's working folder. Unless it is `fresh`, it is taken to be someone's project, and guarded. @stable */
export interface Workspace extends Folder {
  /** Made for this run, so that nothing in it needs guarding. */
  fresh?: boolean;
  /** Further relative paths that can be neither read nor written, such as a journal. */
  hide?: readonly string[];
  /** Further relative paths that can be neither changed nor created, such as skill roots. */
  protect?: readonly string[];
  /** It lies below a skill root, so that a `SKILL.md` anywhere in it would be a new skill. */
  belowSkillRoot?: boolean;
}

/** Sorted paths, relative to the workspace. @stable */
export interface WorkspaceChanges {
  written: string[];
  removed: string[];
  /** Changes that were thrown away, since the workspace's rules forbid them. */
  refused: string[];
}

// Each of these, at any depth, makes some other program run code or load skills.
const protectedNames = new Set([
  '.git',
  '.agents',
  '.claude',
  '.claude.json',
  '.claude-plugin',
  '.codex',
  '.cursor',
  '.gemini',
  '.vscode',
  '.mcp.json',
  '.skillhelm',
  'skillhelm.config.json',
  'skillhelm-lock.json',
  'skills-lock.json',
]);
const protectedPaths = ['skills', '.github/skills'];

/** macOS and Windows take many spellings for one name: any case, trailing dots and spaces, a stream after a colon. */
function fold(path: string): string {
  // Every path of a workspace passes here before each script, and nearly all are plain ASCII.
  if (!/[^ -~]|:|[. ](\/|$)/.test(path)) return path.toLowerCase();
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{Cf}|:[^/]*|(?<=[^/. ])[. ]+(?=[/:]|$)/gu, '');
}

/** What a script or a file tool may do at a clean relative path. It follows no links. */
export function workspaceAccess(workspace: Workspace, path: string): 'hidden' | 'protected' | 'open' {
  if (workspace.fresh) return 'open';
  const folded = fold(path);
  const names = folded.split('/');
  const holds = (folder: string): boolean => folder === '.' || isInside(fold(folder), folded);
  if (names.some((name) => name.startsWith('.env')) || workspace.hide?.some(holds)) return 'hidden';
  if (names.some((name) => protectedNames.has(name))) return 'protected';
  if (workspace.belowSkillRoot && names.at(-1) === 'skill.md') return 'protected';
  return protectedPaths.some(holds) || workspace.protect?.some(holds) ? 'protected' : 'open';
}

function checkAccess(workspace: Workspace, path: string, given: string, use: 'read' | 'write'): void {
  const access = workspaceAccess(workspace, path);
  if (access === 'open' || (access === 'protected' && use === 'read')) return;
  const rule = access === 'hidden' ? 'is hidden from scripts and tools' : 'can be neither changed nor created';
  throw new SkillhelmError('PATH_PROTECTED', `${given} ${rule} in this workspace.`, { remedy: 'Use another path.' });
}

/** Where an untrusted path really is. Both the path as given and the place that its links lead to must be allowed. */
export async function resolveInWorkspace(workspace: Workspace, path: string, use: 'read' | 'write'): Promise<string> {
  const root = (await workspace.files.realPath?.(workspace.path)) ?? workspace.path;
  // Scripts print absolute paths, and models hand them back.
  const relative = cleanRelativePath(isInside(root, path) ? `./${path.slice(root.length)}` : path);
  checkAccess(workspace, relative, path, use);
  const real = await resolveInside(workspace, relative);
  if (workspace.files.realPath) checkAccess(workspace, cleanRelativePath(`./${real.slice(root.length)}`), path, use);
  return real;
}
