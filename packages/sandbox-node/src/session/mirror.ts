// Programs need a real folder, so a workspace that is not on a disk is copied to one before each, and back after it.
import type { Files, Folder, WorkspaceGuard } from '@skillhelm/core';
import { isInside, joinPath, makeFolder } from '@skillhelm/core/internal';
import { freshWorkspace } from '../workspace/folders.ts';
import { entriesOf } from '../workspace/tree.ts';

export interface Mirror {
  pull(): Promise<void>;
  /** Carries back only what differs from the last `pull`, so that what the host wrote meanwhile stays. */
  push(): Promise<void>;
  /** The guest's files, with the workspace itself at `seenAt`. */
  over(guest: Files, seenAt: string): Files;
}

/** Each path below the folder, parents first, with the bytes of a file. Links are left out. */
async function contents({ files, path }: Folder): Promise<Map<string, Uint8Array | undefined>> {
  const found = new Map<string, Uint8Array | undefined>();
  const folders = (await files.stat(path)) ? ['.'] : [];
  for (const folder of folders) {
    for (const { name, kind } of await files.list(joinPath(path, folder))) {
      const inner = joinPath(folder, name);
      if (kind === 'folder') folders.push(inner);
      if (kind !== 'link') found.set(inner, kind === 'file' ? await files.read(joinPath(path, inner)) : undefined);
    }
  }
  return found;
}

type Contents = Awaited<ReturnType<typeof contents>>;

async function applyDifference(before: Contents, after: Contents, { files, path }: Folder): Promise<void> {
  for (const [inner, bytes] of after) {
    const [at, old] = [joinPath(path, inner), before.get(inner)];
    if (before.has(inner) && !old !== !bytes) await files.remove(at);
    if (bytes && !(old && Buffer.compare(old, bytes) === 0)) await files.write(at, bytes);
    if (!bytes && (old || !before.has(inner))) await makeFolder({ files, path: at });
  }
  for (const inner of before.keys()) if (!after.has(inner)) await files.remove(joinPath(path, inner));
}

export function createMirror(workspace: Folder, root: string, guard?: WorkspaceGuard): Mirror {
  const copy = freshWorkspace(root);
  let pulled: Contents = new Map();

  /** Without the empty folders that the guard put there to keep their names taken. */
  async function copied(): Promise<Contents> {
    const found = await contents(copy);
    for (const [path, bytes] of found) {
      const isEmptyTop =
        !bytes && !path.includes('/') && !pulled.has(path) && entriesOf(joinPath(root, path)).length === 0;
      if (isEmptyTop && (await guard?.access(path)) === 'protected') found.delete(path);
    }
    return found;
  }

  return {
    async pull() {
      pulled = await contents(workspace);
      await applyDifference(await copied(), pulled, copy);
    },
    async push() {
      await applyDifference(pulled, await copied(), workspace);
    },
    over(guest, seenAt) {
      const route = (path: string): [Files, string] =>
        isInside(seenAt, path)
          ? [workspace.files, joinPath(workspace.path, `./${path.slice(seenAt.length)}`)]
          : [guest, path];
      const routed =
        <Rest extends unknown[], Result>(use: (files: Files, path: string, ...rest: Rest) => Result) =>
        (path: string, ...rest: Rest): Result =>
          use(...route(path), ...rest);
      // A workspace in memory has no folder until its first file.
      const isEmptyTop = async (path: string): Promise<boolean> =>
        path === seenAt && !(await workspace.files.stat(workspace.path));
      const [list, stat] = [routed((files, path) => files.list(path)), routed((files, path) => files.stat(path))];
      return {
        read: routed((files, path, range) => files.read(path, range as never)),
        write: routed((files, path, content: string | Uint8Array, options) =>
          files.write(path, content, options as never),
        ),
        remove: routed((files, path) => files.remove(path)),
        list: async (path) => ((await isEmptyTop(path)) ? [] : list(path)),
        stat: async (path) => ((await isEmptyTop(path)) ? guest.stat(path) : stat(path)),
        async rename(from, to) {
          const [[source, fromPath], [target, toPath]] = [route(from), route(to)];
          if (source === target) return source.rename(fromPath, toPath);
          await target.write(toPath, await source.read(fromPath));
          await source.remove(fromPath);
        },
        realPath: async (path) => (isInside(seenAt, path) ? path : ((await guest.realPath?.(path)) ?? path)),
      };
    },
  };
}
