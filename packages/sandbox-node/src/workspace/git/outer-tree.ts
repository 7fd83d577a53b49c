import { baseName, isInside } from '@skillhelm/core';
import { foldPath, isCredentialName } from '@skillhelm/sandbox-core';
import { pathCache, type PathCache } from '../guard/cache.ts';
import { packageFolders } from '../guard/scan.ts';
import { entriesOf } from '../tree.ts';
import type { Repository } from './repositories.ts';
import { blobId, type Index } from './tracking.ts';

const mostHidden = 500;

interface Listing {
  folders: string[];
  /** `matters` is false for plain files and packages, which are shown where there are too many to hide. */
  untracked: { path: string; matters: boolean }[];
}

function listings(
  { folder: gitFolder, common, marker }: Repository,
  top: string,
  root: string,
  tracked: Set<string>,
): PathCache<Listing> {
  const holders = new Set<string>();
  for (const path of [...tracked, root, gitFolder, common]) {
    for (
      let end = path.lastIndexOf('/');
      end > top.length && !holders.has(path.slice(0, end));
      end = path.lastIndexOf('/', end - 1)
    ) {
      holders.add(path.slice(0, end));
    }
  }
  return pathCache((folder) => {
    const listing: Listing = { folders: [], untracked: [] };
    for (const entry of entriesOf(folder)) {
      const path = `${folder}/${entry.name}`;
      if ([root, marker, gitFolder, common].includes(path) || entry.isSymbolicLink()) continue;
      if (entry.isDirectory() && holders.has(path)) listing.folders.push(path);
      else if (!entry.isFile()) listing.untracked.push({ path, matters: !packageFolders.has(entry.name) });
      else if (!tracked.has(path))
        listing.untracked.push({
          path,
          matters: isCredentialName(foldPath(entry.name), foldPath(baseName(folder))),
        });
    }
    return listing;
  });
}

/**
 * For a workspace below its repository's top. Git takes a missing file for a deleted one, so the rest of the work tree
 * is shown, less what Git does not track. Gives the paths to hide, or `undefined` if they are too many.
 */
export function outerTree(
  root: string,
): (repository: Repository, index: Index, distrusted: ReadonlySet<string>) => string[] | undefined {
  let last: { index: Index; doubted: string; folders: PathCache<Listing> } | undefined;

  return (repository, index, distrusted) => {
    const top = repository.top ?? root;
    const doubted = [...distrusted].filter((path) => {
      const id = isInside(top, path) && !isInside(root, path) ? index.ids.get(path.slice(top.length + 1)) : undefined;
      return id !== undefined && id !== blobId(path, id.length);
    });
    if (last?.index !== index || last.doubted !== doubted.join('\0')) {
      const tracked = new Set([...index.ids.keys()].map((path) => `${top}/${path}`));
      for (const path of doubted) tracked.delete(path);
      last = { index, doubted: doubted.join('\0'), folders: listings(repository, top, root, tracked) };
    }

    const untracked: Listing['untracked'] = [];
    const queue = [top];
    for (const folder of queue) {
      const listing = last.folders.get(folder);
      for (const inner of listing?.folders ?? []) queue.push(inner);
      for (const entry of listing?.untracked ?? []) untracked.push(entry);
    }
    const hidden = untracked.length > mostHidden ? untracked.filter(({ matters }) => matters) : untracked;
    return hidden.length > mostHidden ? undefined : hidden.map(({ path }) => path);
  };
}
