import { compareText, joinPath, sha256, type Checkpoints, type Folder } from '@skillhelm/core';

interface Seen {
  stamp: string;
  digest?: string;
}

// File times are coarse, so only those of a file that has been still for this long will show its next change.
const settledMs = 50;
const unlisted = new Set(['.git', 'node_modules']);

/** For a workspace without checkpoints: finds changes by comparing listings, and keeps no content. */
export function listingChanges({ files, path: root }: Folder): Checkpoints['record'] {
  let last: Map<string, Seen> | undefined;

  return async () => {
    const found = new Map<string, Seen>();
    const written: string[] = [];
    const folders = (await files.stat(root)) ? ['.'] : [];
    for (const folder of folders) {
      // A folder can be closed to us, or go away while it is listed.
      for (const { name, kind } of await files.list(joinPath(root, folder)).catch(() => [])) {
        const path = joinPath(folder, name);
        if (kind === 'folder') {
          if (!unlisted.has(name)) folders.push(path);
          continue;
        }
        const info = kind === 'file' ? await files.stat(joinPath(root, path)) : undefined;
        const before = last?.get(path);
        const seen: Seen = { stamp: `${info?.size} ${info?.modifiedAt} ${info?.changedAt} ${info?.executable}` };
        const isRecent = info !== undefined && Date.now() - info.modifiedAt < settledMs;
        const hash = (): Promise<string | undefined> => files.read(joinPath(root, path)).then(sha256, () => undefined);
        const digest = isRecent || before?.digest ? await hash() : undefined;
        if (before?.stamp !== seen.stamp || (before.digest && before.digest !== digest)) written.push(path);
        found.set(path, isRecent ? { ...seen, digest } : seen);
      }
    }
    const removed = [...(last?.keys() ?? [])].filter((path) => !found.has(path));
    const changes = { written: last ? written.sort(compareText) : [], removed: removed.sort(compareText) };
    last = found;
    return changes;
  };
}
