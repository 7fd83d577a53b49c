import { fileFailed, fileNotFound, isSkillhelmError, parentPath, type FileEntry, type Files } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { findOnDisk, type Disk } from '@skillhelm/sandbox-core/engines';
import { kindOf, makeFolders, moveOnDisk, removeFromDisk } from '@skillhelm/sandbox-core/internal';
import { nodeDisk } from '../guest/node-disk.ts';
import { createView, systemError, type View } from '../guest/view.ts';
import type { Layout } from './layout.ts';

/**
 * A session's `files`: what its guests see, with links followed as they would follow them.
 * `isHidden` knows of a credential that is newer than the layout.
 */
export function viewFiles(currentLayout: () => Promise<Layout>, isHidden: (path: string) => Promise<boolean>): Files {
  const files = nodeFiles();
  const views = new WeakMap<Layout, View>();

  async function attempt<Result>(
    path: string,
    work: (disk: Disk, view: View) => Result | Promise<Result>,
  ): Promise<Result> {
    const layout = await currentLayout();
    const view = views.get(layout) ?? createView(layout.mounts);
    views.set(layout, view);
    try {
      return await work(nodeDisk(view, layout.folders), view);
    } catch (error) {
      // The plain files name the host's path.
      const cause = isSkillhelmError(error) ? error.cause : error;
      const { code = '', message } = cause as NodeJS.ErrnoException;
      if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(code)) throw fileNotFound(path, cause);
      throw fileFailed(path, message.replace(/^\w+: (.+?),( \w+)? '.*/s, '$1'), cause);
    }
  }

  /** Opening a pipe would wait for its other end. */
  function fileAt(disk: Disk, view: View, path: string, use: 'read' | 'write'): string {
    const stats = findOnDisk(disk, path);
    if (stats && kindOf(stats) !== 'file') throw systemError(kindOf(stats) ? 'EISDIR' : 'EINVAL', path);
    return view.locate(view.resolve(path), use);
  }

  return {
    read: (path, range) =>
      attempt(path, async (disk, view) => {
        if (findOnDisk(disk, path) && (await isHidden(view.resolve(path)))) throw systemError('EACCES', path);
        return files.read(fileAt(disk, view, path, 'read'), range);
      }),
    write: (path, content, options) =>
      attempt(path, (disk, view) => files.write(fileAt(disk, view, path, 'write'), content, options)),
    list: (folder) =>
      attempt(folder, (disk) =>
        disk.list(folder).flatMap((name): FileEntry | [] => {
          const kind = kindOf(findOnDisk(disk, `${folder}/${name}`, false) ?? { mode: 0 });
          return kind ? { name, kind } : [];
        }),
      ),
    stat: (path) =>
      attempt(path, (disk) => {
        const stats = findOnDisk(disk, path);
        const kind = stats && kindOf(stats);
        if (!stats || (kind !== 'file' && kind !== 'folder')) return undefined;
        const { size, modifiedAt, changedAt, mode } = stats;
        return { kind, size, modifiedAt, changedAt, executable: kind === 'file' && (mode & 0o100) !== 0 };
      }),
    remove: (path) =>
      attempt(path, (disk) => {
        if (findOnDisk(disk, path, false)) removeFromDisk(disk, path, true);
      }),
    rename: (from, to) =>
      attempt(from, (disk) => {
        disk.stat(from, false);
        makeFolders(disk, parentPath(to));
        moveOnDisk(disk, from, to);
      }),
    realPath: (path) => attempt(path, (disk) => disk.realPath(path)),
  };
}
