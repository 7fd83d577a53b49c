import { readdirSync, type Dirent, type Stats } from 'node:fs';
import { baseName, isInside } from '@skillhelm/core';
import { foldPath, isCredentialName, isProtectedName } from '@skillhelm/sandbox-core';
import { pathCache } from './cache.ts';
import { isCovered, readSmallFile, realPathOf, statOf } from './paths.ts';

/** What package managers fill. These are large, and the names in them are not the user's. */
export const packageFolders: ReadonlySet<string> = new Set(['node_modules', 'site-packages', 'dist-packages']);

/**
 * `repository` is a `.git` of any kind, or a bare repository. `special` is a socket or a pipe.
 * `odd` is a folder with a name in it that is not UTF-8.
 */
type Mark = 'credential' | 'protected' | 'link' | 'special' | 'repository' | 'unreadable' | 'odd';

/** The paths that the rules may concern, shallow ones first. */
export type Scan = Record<Mark, string[]> & { folders: number };

/** Git takes any folder with these for a repository. */
export function looksLikeGitFolder(entries: readonly Dirent[]): boolean {
  const has = (wanted: string): boolean => entries.some(({ name }) => name.toLowerCase() === wanted);
  return has('head') && (has('commondir') || (has('objects') && has('refs')));
}

/** `undefined` for a folder of ours that cannot be searched, which a guest can bring about and undo. */
export function listFolder(folder: string, stats: Stats): Dirent[] | undefined {
  if (!stats.isDirectory()) return [];
  const user = process.getuid?.() ?? 0;
  if (user !== 0 && stats.uid === user && (stats.mode & 0o500) !== 0o500) return undefined;
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Whether a path cannot be inspected: Node cannot spell a name that is not UTF-8, and the system limits a path's length. */
export function isBeyondReach(folder: string): boolean {
  return Buffer.byteLength(folder) > 3500 || (folder.includes('\uFFFD') && !statOf(folder));
}

export interface ScanOptions {
  root: string;
  /** Folders to stay out of. */
  skip: ReadonlySet<string>;
  /** A `SKILL.md` anywhere would be a new skill. */
  belowSkillRoot: boolean;
}

/** After the first scan, each costs one `lstat` for a folder that has not changed. */
export function scanner({ root, skip, belowSkillRoot }: ScanOptions): () => Scan {
  const listings = pathCache((folder, stats) => {
    const marks: [Mark, string][] = [];
    const folders: string[] = [];
    const entries = listFolder(folder, stats);
    if (!entries) marks.push(['unreadable', folder]);
    else if (looksLikeGitFolder(entries)) marks.push(['repository', folder]);
    if (entries?.some(({ name }) => name.includes('\uFFFD'))) marks.push(['odd', folder]);
    const parent = folder === root ? '' : foldPath(baseName(folder));
    const publicKeys = new Set(entries?.map(({ name }) => name).filter((name) => name.endsWith('.pub')));
    for (const entry of entries ?? []) {
      const name = foldPath(entry.name);
      const path = `${folder}/${entry.name}`;
      if (name === '.git') {
        marks.push(['repository', path]);
        continue;
      }
      const isLink = entry.isSymbolicLink();
      // A link such as `.github` decides what `.github/workflows` is.
      const leadsToProtected = isLink && isProtectedName('workflows', name);
      if (isProtectedName(name, parent) || leadsToProtected || (belowSkillRoot && name === 'skill.md')) {
        marks.push(['protected', path]);
      }
      // `ssh-keygen -f NAME` gives a private key any name, and puts `NAME.pub` beside it.
      const isKeyPair = publicKeys.has(`${entry.name}.pub`) && readSmallFile(path)?.includes('PRIVATE KEY');
      if (isCredentialName(name, parent) || isKeyPair) marks.push(['credential', path]);
      if (isLink) marks.push(['link', path]);
      else if (entry.isSocket() || entry.isFIFO()) marks.push(['special', path]);
      else if (entry.isDirectory() && !packageFolders.has(entry.name) && !skip.has(path)) folders.push(path);
    }
    return { marks, folders };
  });

  /** A link makes a folder among the packages look like one of the user's own, which they will enter and open. */
  function packageBehind(link: string): string | undefined {
    const end = realPathOf(link);
    if (end === undefined || !isInside(root, end) || isCovered(end, skip)) return undefined;
    const names = end.slice(root.length).split('/');
    // A link to a whole `node_modules` under that name is one too.
    return names.some((name) => packageFolders.has(name)) && !packageFolders.has(baseName(link)) ? end : undefined;
  }

  return () => {
    const scan: Scan = {
      credential: [],
      protected: [],
      link: [],
      special: [],
      repository: [],
      unreadable: [],
      odd: [],
      folders: 0,
    };
    const queue = new Set([root]);
    for (const folder of queue) {
      const listing = listings.get(folder);
      if (!listing) continue;
      for (const [mark, path] of listing.marks) {
        scan[mark].push(path);
        const target = mark === 'link' ? packageBehind(path) : undefined;
        if (target !== undefined) queue.add(target);
      }
      for (const inner of listing.folders) queue.add(inner);
    }
    listings.prune();
    scan.folders = queue.size;
    return scan;
  };
}
