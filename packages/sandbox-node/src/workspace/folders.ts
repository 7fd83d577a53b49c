import { mkdirSync, mkdtempSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve, sep } from 'node:path';
import { SkillhelmError, type Workspace } from '@skillhelm/core';
import { confinedFiles } from './confined-files.ts';
import { createGuard } from './guard/guard.ts';
import { installationIn } from './guard/installation.ts';
import { absolute, trace } from './guard/paths.ts';
import { relativeInside } from './tree.ts';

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
 */
export function freshWorkspace(folder = mkdtempSync(join(tmpdir(), 'skillhelm-workspace-'))): Workspace {
  const path = ensureFolder(folder);
  return { files: confinedFiles(path), path, fresh: true };
}

export interface NamedWorkspaceOptions {
  /** Further paths to hide, such as the journal's folder. Those outside the workspace are out of reach anyway. */
  hide?: readonly string[];
  /** Further paths to protect, such as skill roots and the configuration file. They need not exist. */
  protect?: readonly string[];
  /**
   * Where the guard notes what it hides, and what it needs to clean up after a crash. Give every run the same one.
   * Without it, that knowledge ends with this object.
   */
  stateFolder?: string;
}

/** A user's own folder, guarded by the workspace rules. Relative paths in `options` start at the working folder. */
export function namedWorkspace(folder: string, options: NamedWorkspaceOptions = {}): Workspace {
  const path = ensureFolder(folder);
  /** Both as it is spelled and where it leads. */
  const inside = (other: string): string[] => {
    const spellings = [
      relativeInside(resolve(folder), resolve(other)),
      relativeInside(path, trace(absolute(other)).end),
    ];
    return [...new Set(spellings)].flatMap((inner) => (inner === undefined ? [] : posix.join(path, inner)));
  };
  const { hide = [], protect = [], stateFolder } = options;
  // It must be there to be hidden.
  if (stateFolder !== undefined && inside(stateFolder).length > 0) ensureFolder(stateFolder);
  const guarded = {
    root: path,
    hide: [...hide, ...(stateFolder === undefined ? [] : [stateFolder])].flatMap(inside),
    protect: protect.flatMap(inside),
    belowSkillRoot: protect.some((root) => relativeInside(trace(absolute(root)).end, path) !== undefined),
    installation: installationIn(path),
  };
  return { files: confinedFiles(path), path, guard: createGuard(guarded, stateFolder && resolve(stateFolder)) };
}
