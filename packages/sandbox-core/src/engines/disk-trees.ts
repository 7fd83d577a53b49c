// What `rm`, `mkdir -p`, `cp` and `mv` do, on a disk.
import { joinPath, parentPath } from '@skillhelm/core';
import { codeOf, findOnDisk, kindOf, openFlags, systemError, withOpenFile, writeAll, type Disk } from './disk.ts';

/** Goes on after a failure, as `rm -r` and `cp -r` do, and then throws the first. */
function forEachChild(disk: Disk, folder: string, work: (name: string) => void): void {
  const errors: unknown[] = [];
  for (const name of disk.list(folder)) {
    try {
      work(name);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

export function removeFromDisk(disk: Disk, path: string, recursive: boolean): void {
  if (kindOf(disk.stat(path, false)) !== 'folder') return disk.unlink(path);
  if (recursive) forEachChild(disk, path, (name) => removeFromDisk(disk, joinPath(path, name), true));
  disk.removeFolder(path);
}

export function makeFolders(disk: Disk, path: string): void {
  const existing = findOnDisk(disk, path);
  if (existing && kindOf(existing) === 'folder') return;
  if (!existing) makeFolders(disk, parentPath(path));
  disk.makeFolder(path, 0o777);
}

function copyFile(disk: Disk, from: string, to: string, mode: number): void {
  const flags = openFlags.write | openFlags.create | openFlags.truncate;
  withOpenFile(disk, { path: from, flags: openFlags.read }, (source) => {
    if (findOnDisk(disk, to)?.identity === disk.describe(source).identity) {
      throw systemError('EINVAL', 'Is the same file', to);
    }
    withOpenFile(disk, { path: to, flags, mode }, (target) => {
      for (
        let position = 0, chunk;
        (chunk = disk.read(source, 2 ** 20, position)).length > 0;
        position += chunk.length
      ) {
        writeAll(disk, target, chunk, position);
      }
    });
  });
}

export function copyOnDisk(
  disk: Disk,
  from: string,
  to: string,
  options: { followLink: boolean; preserve: boolean },
): void {
  const stats = disk.stat(from, options.followLink);
  const mode = stats.mode & 0o777;
  if (kindOf(stats) === 'link') {
    if (findOnDisk(disk, to, false)) disk.unlink(to);
    return disk.symlink(disk.readLink(from), to);
  }
  if (kindOf(stats) === 'folder') {
    if (kindOf(findOnDisk(disk, to) ?? { mode: 0 }) !== 'folder') disk.makeFolder(to, mode | 0o700);
    const below = { ...options, followLink: false };
    forEachChild(disk, from, (name) => copyOnDisk(disk, joinPath(from, name), joinPath(to, name), below));
  } else copyFile(disk, from, to, mode);
  if (!options.preserve) return;
  disk.setMode(to, mode);
  disk.setTimes(to, stats.accessedAt, stats.modifiedAt);
}

/** Between two disks the copy is whole before it takes its name, and before the original goes. */
export function moveOnDisk(disk: Disk, from: string, to: string): void {
  try {
    return disk.rename(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
  }
  const unfinished = joinPath(parentPath(to), `.mv-${Math.random().toString(36).slice(2)}`);
  try {
    copyOnDisk(disk, from, unfinished, { followLink: false, preserve: true });
    disk.rename(unfinished, to);
  } catch (error) {
    if (findOnDisk(disk, unfinished, false)) removeFromDisk(disk, unfinished, true);
    throw error;
  }
  removeFromDisk(disk, from, true);
}
