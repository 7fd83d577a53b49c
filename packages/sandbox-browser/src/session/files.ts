// One tree over the workspace, the home folder, /tmp and the mounted skills.
import {
  fileFailed,
  fileNotFound,
  isInside,
  joinPath,
  limitExceeded,
  makeFolder,
  memoryFiles,
  SkillhelmError,
  toBytes,
  type FileEntry,
  type FileInfo,
  type Files,
  type PathAccess,
  type Workspace,
} from '@skillhelm/core';
import { resolveInWorkspace, workspaceAccess, type SessionOptions } from '@skillhelm/sandbox-core';
import { guestPaths } from '../messages.ts';

/** With `shown`, every other relative path in it is hidden. */
export type Mount = Workspace & { shown?: ReadonlySet<string> };

/** What a guest sees, by absolute path. It has no links. */
export interface SessionFiles extends Files {
  /** The folders that are shown, by where a guest sees them. Only those of `guestPaths` can be changed. */
  readonly mounts: Map<string, Mount>;
  /** Throws unless this path, and all that it holds, may be replaced. */
  checkWritable(path: string): Promise<void>;
  isProtected(path: string): Promise<boolean>;
}

/** A path in the `Files` that really hold it. */
interface Place {
  files: Files;
  path: string;
}

export const writableFolders: readonly string[] = Object.values(guestPaths);
const folderInfo: FileInfo = { kind: 'folder', size: 0, modifiedAt: 0, executable: false };

function readOnly(path: string): SkillhelmError {
  return new SkillhelmError('PATH_PROTECTED', `${path} is read-only.`, {
    remedy: `Use a path below one of: ${writableFolders.join(', ')}.`,
  });
}

/** The path and all below it, a folder before what it holds. */
export async function walk(files: Files, path: string, kind: FileEntry['kind']): Promise<FileEntry[]> {
  const entries = kind === 'folder' ? await files.list(path) : [];
  const below = await Promise.all(entries.map((entry) => walk(files, joinPath(path, entry.name), entry.kind)));
  return [{ name: path, kind }, ...below.flat()];
}

export async function openSessionFiles({ workspace, limits }: SessionOptions): Promise<SessionFiles> {
  const lasting = workspace.privateFolder ?? { files: memoryFiles(), path: '/' };
  const own = (name: string): Workspace => ({ files: lasting.files, path: joinPath(lasting.path, name), fresh: true });
  const mounts = new Map<string, Mount>([
    [guestPaths.workspace, workspace],
    [guestPaths.home, own('home')],
    [guestPaths.temporary, own('tmp')],
  ]);
  for (const folder of mounts.values()) if (!(await folder.files.stat(folder.path))) await makeFolder(folder);
  let growth = 0;

  function mountOf(given: string): { top: string; folder: Mount; inner: string } | undefined {
    const path = joinPath('/', given);
    const [top, folder] = [...mounts].find(([other]) => isInside(other, path)) ?? [];
    return top && folder ? { top, folder, inner: joinPath('.', path.slice(top.length + 1)) } : undefined;
  }

  async function accessAt(path: string): Promise<PathAccess | undefined> {
    const mount = mountOf(path);
    if (mount?.folder.shown?.has(mount.inner) === false) return 'hidden';
    return mount && workspaceAccess(mount.folder, mount.inner);
  }

  async function visible(path: string): Promise<Place | undefined> {
    const mount = mountOf(path);
    if (!mount || (await accessAt(path)) === 'hidden') return undefined;
    return { files: mount.folder.files, path: await resolveInWorkspace(mount.folder, mount.inner, 'read') };
  }

  async function writable(path: string): Promise<Place> {
    const mount = mountOf(path);
    if (!mount || mount.inner === '.' || !writableFolders.includes(mount.top)) throw readOnly(path);
    // No guest could name it again, and it would be taken for two names.
    if (path.includes('\\')) throw fileFailed(path, 'a name cannot hold a backslash here');
    return { files: mount.folder.files, path: await resolveInWorkspace(mount.folder, mount.inner, 'write') };
  }

  /** What lies above the mounts, such as `/` and `/skills`. */
  function namesAbove(given: string): string[] {
    const prefix = `${joinPath('/', given).replace(/\/$/, '')}/`;
    const tops = [...mounts.keys()].filter((top) => top.startsWith(prefix));
    return [...new Set(tops.map((top) => top.slice(prefix.length).split('/')[0]!))];
  }

  /** The ends of the paths of all that is really at a place, also what a guest does not see. */
  async function contentsOf({ files, path }: Place): Promise<string[]> {
    const info = await files.stat(path);
    return info ? (await walk(files, path, info.kind)).map(({ name }) => name.slice(path.length)) : [];
  }

  async function sizeAt({ files, path }: Place): Promise<number> {
    const info = await files.stat(path);
    return info?.kind === 'file' ? info.size : 0;
  }

  const files: SessionFiles = {
    mounts,
    async checkWritable(path) {
      for (const end of await contentsOf(await writable(path))) await writable(path + end);
    },
    isProtected: async (path) => (await accessAt(path)) === 'protected',
    async stat(path) {
      if (namesAbove(path).length > 0) return folderInfo;
      const place = await visible(path);
      return place?.files.stat(place.path);
    },
    async read(path, range) {
      const kind = (await files.stat(path))?.kind;
      if (kind !== 'file') throw kind ? fileFailed(path, 'is a folder') : fileNotFound(path);
      const place = (await visible(path))!;
      return place.files.read(place.path, range);
    },
    async list(folder) {
      if ((await files.stat(folder))?.kind !== 'folder') throw fileNotFound(folder);
      const place = await visible(folder);
      if (!place) return namesAbove(folder).map((name) => ({ name, kind: 'folder' }));
      const entries = await place.files.list(place.path);
      const access = await Promise.all(entries.map(({ name }) => accessAt(joinPath(folder, name))));
      return entries.filter(({ kind }, index) => kind !== 'link' && access[index] !== 'hidden');
    },
    async write(path, content, options) {
      const place = await writable(path);
      const bytes = toBytes(content);
      const added = bytes.length - (await sizeAt(place));
      if (added > 0 && growth + added > limits.diskBytes) {
        throw limitExceeded('diskBytes', limits.diskBytes, 'What the run wrote to the disk');
      }
      await place.files.write(place.path, bytes, options);
      growth += added;
    },
    async remove(path) {
      const place = await writable(path);
      let freed = 0;
      for (const end of await contentsOf(place)) freed += await sizeAt(await writable(path + end));
      await place.files.remove(place.path);
      growth -= freed;
    },
    async rename(from, to) {
      const [source, target] = [await writable(from), await writable(to)];
      const contents = await contentsOf(source);
      if (contents.length === 0) throw fileNotFound(from);
      for (const end of contents) await Promise.all([writable(from + end), writable(to + end)]);
      if (source.files === target.files) {
        const freed = source.path === target.path ? 0 : await sizeAt(target);
        await source.files.rename(source.path, target.path);
        growth -= freed;
        return;
      }
      if ((await files.stat(to))?.kind === 'folder') throw fileFailed(to, 'is a folder');
      for (const end of contents) {
        const info = await files.stat(from + end);
        if (info?.kind === 'file') await files.write(to + end, await files.read(from + end), info);
        else await makeFolder({ files: target.files, path: target.path + end });
      }
      await files.remove(from);
    },
  };
  return files;
}
