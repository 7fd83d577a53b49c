import { createHash } from 'node:crypto';
import { isInside } from '@skillhelm/core';
import { hasName, isCredentialName } from '@skillhelm/sandbox-core';
import { pathCache } from '../guard/cache.ts';
import { linkOf, readSmallFile } from '../guard/paths.ts';
import type { Repository } from './repositories.ts';
import type { Git } from './run.ts';

/** Paths are relative to the work tree. */
export interface Index {
  /** Each path with its object's id. */
  ids: ReadonlyMap<string, string>;
  credentials: readonly string[];
  submodules: readonly string[];
}

const emptyIndex: Index = { ids: new Map(), credentials: [], submodules: [] };

function parseIndex(listing: string): Index {
  const ids = new Map<string, string>();
  const submodules: string[] = [];
  for (const line of listing.split('\0')) {
    if (line === '') continue;
    const tab = line.indexOf('\t');
    const path = line.slice(tab + 1);
    ids.set(path, line.slice(7, tab - 2));
    if (line.startsWith('160000')) submodules.push(path);
  }
  return { ids, submodules, credentials: [...ids.keys()].filter((path) => hasName(path, isCredentialName)) };
}

export type ReadIndex = (repository: Repository) => Promise<Index>;

/** Gives the same object while the entries are the same: `git status` rewrites the file without changing them. */
export function indexReader(git: Git): ReadIndex {
  const last = new Map<string, { listing: string; index: Index }>();
  const files = pathCache(async (file) => {
    const folder = file.slice(0, -'/index'.length);
    const listing = (await git([`--git-dir=${folder}`, '--work-tree=/', 'ls-files', '--stage', '-z'])) ?? '';
    const before = last.get(file);
    const index = before?.listing === listing ? before.index : parseIndex(listing);
    last.set(file, { listing, index });
    return index;
  });
  return async ({ folder, top }) => (top === undefined ? undefined : files.get(`${folder}/index`)) ?? emptyIndex;
}

/** What Git tracks, by absolute path. */
export interface Tracking {
  idOf(path: string): Promise<string | undefined>;
  holdsTracked(folder: string): Promise<boolean>;
}

export function trackingOf(
  repositories: readonly Repository[],
  read: ReadIndex,
  distrusted: ReadonlySet<string>,
): Tracking {
  async function* around(path: string): AsyncGenerator<[Index, string]> {
    for (const repository of repositories) {
      const { top, byGuest } = repository;
      if (!byGuest && top !== undefined && isInside(top, path)) yield [await read(repository), top];
    }
  }
  return {
    async idOf(path) {
      for await (const [{ ids }, top] of around(path)) {
        const id = ids.get(path.slice(top.length + 1));
        if (id !== undefined) return id;
      }
      return undefined;
    },
    async holdsTracked(folder) {
      for await (const [{ ids }, top] of around(folder)) {
        const prefix = `${folder.slice(top.length + 1)}/`;
        for (const path of ids.keys()) if (path.startsWith(prefix) && !distrusted.has(`${top}/${path}`)) return true;
      }
      return false;
    },
  };
}

/** The id that Git would give a small file or a link, in a repository whose ids are this long. */
export function blobId(path: string, length: number): string | undefined {
  const target = linkOf(path);
  const bytes = target === undefined ? readSmallFile(path) : Buffer.from(target);
  const hash = createHash(length === 64 ? 'sha256' : 'sha1');
  return bytes && hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
