import { homedir } from 'node:os';
import { posix } from 'node:path';
import { baseName, isInside } from '@skillhelm/core';
import { foldPath } from '@skillhelm/sandbox-core';
import { absolute, realPathOf, statOf, textOf } from '../guard/paths.ts';

export interface Repository {
  /** What makes Git find it: a `.git` of any kind, or the folder of a bare repository. */
  marker: string;
  /** Holds its `HEAD` and its index. */
  folder: string;
  /** Holds its objects, refs, hooks and configuration. Another folder only for a linked worktree. */
  common: string;
  /** The work tree, unless it is bare. */
  top?: string;
  /** A guest of this run made it, so it is writable without a grant, and checked after each command. */
  byGuest: boolean;
}

/** Where a file that holds one path, perhaps a relative one, points. Git strips only line ends from it. */
export function pointedTo(file: string, prefix = ''): string | undefined {
  const text = textOf(file);
  if (!text?.startsWith(prefix)) return undefined;
  const target = text.slice(prefix.length).replace(/[\r\n]+$/, '');
  // Not normalised, since `link/..` is not where it seems.
  return realPathOf(/^(\/|[A-Za-z]:)/.test(target) ? target : `${posix.dirname(file)}/${target}`);
}

const isGitFolder = ({ folder, common }: Pick<Repository, 'folder' | 'common'>): boolean =>
  statOf(`${folder}/HEAD`) !== undefined && statOf(`${common}/objects`) !== undefined;

/** `undefined` for a `.git` file or link that leads nowhere. */
export function repositoryAt(marker: string, byGuest: boolean): Repository | undefined {
  const folder = statOf(marker)?.isFile() ? pointedTo(marker, 'gitdir: ') : realPathOf(marker);
  if (folder === undefined) return undefined;
  const top = foldPath(baseName(marker)) === '.git' ? posix.dirname(marker) : undefined;
  return { marker, folder, common: pointedTo(`${folder}/commondir`) ?? folder, top, byGuest };
}

/** The repository that Git finds from `root`. One of dotfiles, whose work tree is the home folder, is left out. */
export function enclosingRepository(root: string, from = root): Repository | undefined {
  const home = realPathOf(homedir()) ?? absolute(homedir());
  for (let top = from; top !== posix.dirname(top); top = posix.dirname(top)) {
    if (top !== root && isInside(top, home)) return undefined;
    const repository = repositoryAt(`${top}/.git`, false);
    if (!repository || !isGitFolder(repository)) continue;
    // Anyone can put a `.git` into a shared folder such as /tmp.
    const isOurs = top === root || statOf(repository.marker)?.uid === statOf(root)?.uid;
    return isOurs ? repository : undefined;
  }
  return undefined;
}

/**
 * Whether a guest may be shown a repository's folders. A `.git` file in a download can point anywhere, so one outside
 * the workspace must belong to the enclosing repository, or name this work tree as its own.
 */
export function mayBeShown(repository: Repository, root: string, enclosing: Repository | undefined): boolean {
  const { marker, folder, common } = repository;
  const isNear = (path: string): boolean =>
    isInside(root, path) || (enclosing !== undefined && isInside(enclosing.common, path));
  if (!isGitFolder(repository)) return false;
  if (isNear(folder) && isNear(common)) return true;
  return isInside(`${common}/worktrees`, folder) && pointedTo(`${folder}/gitdir`) === marker;
}
