import {
  baseName,
  fileFailed,
  isInside,
  isSkillhelmError,
  joinPath,
  parentPath,
  SkillhelmError,
  type FileInfo,
  type PathAccess,
  type PlanScope,
  type Workspace,
} from '@skillhelm/core';
import type { SandboxSession } from '../../port.ts';
import { workspaceAccess } from '../../workspace.ts';
import type { Settings } from '../options.ts';

export const pathSchema = { type: 'string', description: 'Relative to the workspace, or absolute.' };

/** What one call of a file tool works with. */
export interface FileScope extends Pick<SandboxSession, 'files' | 'paths'> {
  settings: Settings;
  run: PlanScope;
  workspace: Workspace;
  /** Where the guest sees the workspace, links followed. */
  root: string;
  /** The values that are redacted from results. No excerpt may cut through one. */
  secrets: readonly string[];
}

/** A path that a model gave, resolved as the guest would resolve it. */
export interface Location {
  /** Tidied: relative to the workspace if it is written as being in there, and otherwise absolute. */
  shown: string;
  /** Absolute, with links followed. It need not exist. */
  real: string;
  /** `real`, relative to the workspace, if it is in there. */
  relative: string | undefined;
  /** The longest start of `real` that exists. */
  existing: string;
  info: FileInfo | undefined;
  isProtected: boolean;
}

export async function withFiles<Result>(
  settings: Settings,
  run: PlanScope,
  use: (scope: FileScope) => Promise<Result>,
): Promise<Result> {
  // For a tool that writes, this takes the checkpoint.
  const workspace = await run.workspace();
  return settings.withSession(run, async ({ files, paths }) => {
    const root = (await files.realPath?.(paths.workspace)) ?? paths.workspace;
    const secrets = (await settings.redactedValues?.(run)) ?? [];
    return use({ settings, run, workspace, files, paths, root, secrets });
  });
}

/** For `catch`: a path that cannot be looked at counts as absent. */
export function absent(error: unknown): undefined {
  if (!isSkillhelmError(error)) throw error;
  return undefined;
}

function relativeTo(folder: string, path: string): string | undefined {
  return isInside(folder, path) ? joinPath(`./${path.slice(folder.length)}`) : undefined;
}

/** The workspace's rule for an absolute path. It follows no links. */
export async function accessAt({ workspace, root }: FileScope, path: string): Promise<PathAccess> {
  const relative = relativeTo(root, path);
  return relative === undefined ? 'open' : workspaceAccess(workspace, relative);
}

/** Throws if the path, or the place that its links lead to, is hidden. */
export async function locate(scope: FileScope, given: string): Promise<Location> {
  const { files, paths, root } = scope;
  if (given.includes('\0')) throw fileFailed(JSON.stringify(given), 'a path cannot hold NUL');
  const written = given.replaceAll('\\', '/').replace(/^~(?=\/|$)/, () => paths.home);
  const absolute = joinPath(/^([A-Za-z]:)?\//.test(written) ? '' : paths.workspace, written);
  const inWorkspace = relativeTo(paths.workspace, absolute);
  const shown = inWorkspace ?? absolute;

  async function isProtected(path: string): Promise<boolean> {
    const access = await accessAt(scope, path);
    if (access !== 'hidden') return access === 'protected';
    throw new SkillhelmError('PATH_PROTECTED', `${shown} is hidden from scripts and tools in this workspace.`, {
      remedy: 'Do without it. The user can hand a variable to scripts with --env NAME.',
    });
  }

  let existing = inWorkspace === undefined ? absolute : joinPath(root, inWorkspace);
  const protectedAsWritten = await isProtected(existing);
  const info = await files.stat(existing);
  const missing: string[] = [];
  // Not by `stat`, which passes over a device, and so over a link to a hidden file.
  const resolve = async (path: string): Promise<string | undefined> =>
    files.realPath ? files.realPath(path).catch(absent) : (await files.stat(path)) && path;
  let resolved = await resolve(existing);
  for (; resolved === undefined && /\/./.test(existing); resolved = await resolve(existing)) {
    missing.unshift(baseName(existing));
    existing = parentPath(existing);
  }
  existing = resolved ?? existing;
  const real = joinPath(existing, ...missing);
  const relative = relativeTo(root, real);
  return { shown, real, relative, existing, info, isProtected: (await isProtected(real)) || protectedAsWritten };
}
