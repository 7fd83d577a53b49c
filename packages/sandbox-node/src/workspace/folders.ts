import { existsSync, mkdirSync, mkdtempSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { isInside } from '@skillhelm/core/internal';
import { nodeFiles } from '@skillhelm/core/node';
import type { Workspace } from '@skillhelm/sandbox-core';
import { workspaceAccess } from '@skillhelm/sandbox-core/internal';
import { confinedFiles } from './confined-files.ts';
import { bulkyFolders, relativeInside, walk } from './tree.ts';

/** Where a path leads, even if its end does not exist yet. */
function realLocation(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realLocation(dirname(path)), basename(path));
}

function ensureFolder(folder: string): string {
  try {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) mkdirSync(folder, { recursive: true });
    return realpathSync.native(folder).replaceAll(sep, '/');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new SkillhelmError('WORKSPACE_UNUSABLE', `${folder} is not a folder, and cannot be made one (${code}).`, {
      remedy: 'Name a folder that you can write to.',
      cause,
    });
  }
}

/**
 * A folder that belongs to one run, so that scripts write to it directly and no rules apply. Give the same `folder`
 * again to resume the run. Without one it is made in the system's temporary folder. The caller removes it.
 * @stable
 */
export function freshWorkspace(folder = mkdtempSync(join(tmpdir(), 'skillhelm-workspace-'))): Workspace {
  const path = ensureFolder(folder);
  return { files: confinedFiles(path), path, fresh: true };
}

/** @stable */
export interface NamedWorkspaceOptions {
  /** Further paths to hide, such as the journal's folder. Those outside the workspace are out of reach anyway. */
  hide?: readonly string[];
  /** Further paths to protect, such as skill roots and the configuration file. They need not exist. */
  protect?: readonly string[];
}

/**
 * A user's own folder, guarded by the workspace rules. Relative paths in `options` start at the working folder.
 * @stable
 */
export function namedWorkspace(folder: string, options: NamedWorkspaceOptions = {}): Workspace {
  const path = ensureFolder(folder);
  const inside = (other: string): string[] => {
    const spellings = [relativeInside(resolve(folder), resolve(other)), relativeInside(path, realLocation(other))];
    return [...new Set(spellings)].filter((inner) => inner !== undefined);
  };
  const hide = (options.hide ?? []).flatMap((other) => inside(resolve(other)));
  const protect = (options.protect ?? []).flatMap((other) => inside(resolve(other)));
  const belowSkillRoot = options.protect?.some((root) => relativeInside(realLocation(resolve(root)), path));
  const workspace = { files: nodeFiles(), path, hide, protect, belowSkillRoot };
  const leadsToRoot = (inner: string): boolean => protect.some((root) => isInside(inner, root));

  // Where `.env` or `.claude/skills/x` is a link, the rule has to cover what it leads to.
  walk(path, (inner, entry) => {
    const access = workspaceAccess(workspace, inner);
    if (access !== 'open' && entry.isSymbolicLink()) {
      const link = join(path, inner);
      (access === 'hidden' ? hide : protect).push(...inside(resolve(dirname(link), readlinkSync(link))));
    }
    return entry.isDirectory() && (leadsToRoot(inner) || (access !== 'hidden' && !bulkyFolders.has(entry.name)));
  });
  return workspace;
}
