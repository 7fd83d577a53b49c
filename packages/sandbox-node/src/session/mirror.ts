// Programs need a real folder, so a workspace that is not on a disk is copied to one before each, and back after it.
import {
  isInside,
  joinPath,
  makeFolder,
  type Files,
  type Folder,
  type Workspace,
  type WorkspaceGuard,
} from '@skillhelm/core';
import { resolveInWorkspace } from '@skillhelm/sandbox-core';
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

export function createMirror(workspace: Workspace, root: string, guard?: WorkspaceGuard): Mirror {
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
    over: (guest, seenAt) => withWorkspaceAt(guest, seenAt, workspace),
  };
}

function withWorkspaceAt(guest: Files, seenAt: string, workspace: Workspace): Files {
  async function at(path: string, use: 'read' | 'write'): Promise<Folder> {
    if (!isInside(seenAt, path)) return { files: guest, path };
    return { files: workspace.files, path: await resolveInWorkspace(workspace, `./${path.slice(seenAt.length)}`, use) };
  }
  // A workspace in memory has no folder until its first file.
  const isEmptyTop = async (path: string): Promise<boolean> =>
    path === seenAt && !(await workspace.files.stat(workspace.path));

  return {
    read: (given, range) => at(given, 'read').then(({ files, path }) => files.read(path, range)),
    write: (given, ...rest) => at(given, 'write').then(({ files, path }) => files.write(path, ...rest)),
    remove: (given) => at(given, 'write').then(({ files, path }) => files.remove(path)),
    list: async (given) =>
      (await isEmptyTop(given)) ? [] : at(given, 'read').then(({ files, path }) => files.list(path)),
    stat: async (given) =>
      (await isEmptyTop(given)) ? guest.stat(given) : at(given, 'read').then(({ files, path }) => files.stat(path)),
    async rename(from, to) {
      const [source, target] = [await at(from, 'write'), await at(to, 'write')];
      if (source.files === target.files) return source.files.rename(source.path, target.path);
      await target.files.write(target.path, await source.files.read(source.path));
      await source.files.remove(source.path);
    },
    realPath: async (path) => (isInside(seenAt, path) ? path : ((await guest.realPath?.(path)) ?? path)),
  };
}
