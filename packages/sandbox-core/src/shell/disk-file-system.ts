import { isInside, parentPath } from '@skillhelm/core';
import type { FsStat, IFileSystem } from 'just-bash/browser';
import { copyOnDisk, makeFolders, moveOnDisk, removeFromDisk } from '../engines/disk-trees.ts';
import { findOnDisk, kindOf, openFlags, readFromDisk, systemError } from '../engines/disk.ts';
import { withOpenFile, writeAll, writeToDisk, type Disk, type DiskStats } from '../engines/disk.ts';
import type { EngineJob } from '../engines/job.ts';
import { addEntry } from '../engines/tree.ts';
import { liveOutput } from './adapt/output.ts';
import { toByteString } from './byte-strings.ts';
import { encode, isBinary, treeFileSystem } from './file-system.ts';

function toStat(stats: DiskStats): FsStat {
  return {
    isFile: kindOf(stats) === 'file',
    isDirectory: kindOf(stats) === 'folder',
    isSymbolicLink: kindOf(stats) === 'link',
    mode: stats.mode & 0o7777,
    size: stats.size,
    mtime: new Date(stats.modifiedAt),
    identity: stats.identity,
  };
}

function diskFileSystem(disk: Disk): Omit<IFileSystem, 'resolvePath' | 'getAllPaths'> {
  const { write, create, append, exclusive } = openFlags;
  return {
    exists: async (path) => findOnDisk(disk, path) !== undefined,
    stat: async (path) => toStat(disk.stat(path, true)),
    lstat: async (path) => toStat(disk.stat(path, false)),
    readFileBuffer: async (path) => readFromDisk(disk, path),
    async readFile(path, options) {
      const bytes = readFromDisk(disk, path);
      return isBinary(options) ? toByteString(bytes) : new TextDecoder().decode(bytes);
    },
    writeFile: async (path, content, options) => writeToDisk(disk, path, encode(content, options)),
    appendFile: async (path, content, options) =>
      withOpenFile(disk, { path, flags: write | create | append }, (file) =>
        writeAll(disk, file, encode(content, options), 0),
      ),
    mkdir: async (path, options) => (options?.recursive ? makeFolders(disk, path) : disk.makeFolder(path, 0o777)),
    createExclusive: async (path, { directory, mode }) =>
      directory ? disk.makeFolder(path, mode) : disk.close(disk.open(path, write | create | exclusive, mode)),
    readdir: async (path) => disk.list(path).sort(),
    async rm(path, { force, recursive = false } = {}) {
      if (!force || findOnDisk(disk, path, false)) removeFromDisk(disk, path, recursive);
    },
    async cp(from, to, options) {
      if (kindOf(disk.stat(from, true)) === 'folder') {
        if (!options?.recursive) throw systemError('EISDIR', 'Is a directory', from);
        if (isInside(disk.realPath(from), disk.realPath(parentPath(to)))) {
          throw systemError('EINVAL', 'Invalid argument', to);
        }
      }
      copyOnDisk(disk, from, to, { followLink: true, preserve: false });
    },
    mv: async (from, to) => moveOnDisk(disk, from, to),
    chmod: async (path, mode) => disk.setMode(path, mode),
    utimes: async (path, accessed, modified) => disk.setTimes(path, accessed.getTime(), modified.getTime()),
    symlink: async (target, path) => disk.symlink(target, path),
    link: async (existing, path) => disk.link(existing, path),
    readlink: async (path) => disk.readLink(path),
    realpath: async (path) => disk.realPath(path),
  };
}

/** A job's files as just-bash wants them. Beside a disk, the tree holds only the shell's own `/bin` and `/dev`. */
export function jobFileSystem(job: EngineJob): IFileSystem {
  const { disk, files } = job;
  if (!disk) return treeFileSystem(job);
  const isOnDisk = (path: string): boolean => disk.folders.some((folder) => isInside(folder.path, path));
  for (const { path } of disk.folders) if (!isOnDisk(parentPath(path))) addEntry(files, path, { kind: 'folder' });

  // What a script put anywhere else would be gone when it ends.
  const real = diskFileSystem(disk);
  const devices = treeFileSystem({ ...job, readOnly: [] });
  const system = treeFileSystem({ ...job, readOnly: ['/'] });
  const isDevice = (path: string): boolean => path === liveOutput || /^\/dev\/(null|std(in|out|err))$/.test(path);
  const inTree = (path: string): IFileSystem => (isDevice(path) ? devices : system);
  const at = (path: string): typeof real => (isOnDisk(path) ? real : inTree(path));
  const holding = (...paths: string[]): typeof real => (paths.some(isOnDisk) ? real : system);

  return {
    resolvePath: (base, path) => system.resolvePath(base, path),
    getAllPaths: () => system.getAllPaths(),
    exists: (path) => at(path).exists(path),
    stat: (path) => at(path).stat(path),
    lstat: (path) => at(path).lstat(path),
    readFileBuffer: (path) => at(path).readFileBuffer(path),
    readFile: (path, options) => at(path).readFile(path, options),
    writeFile: (path, content, options) => at(path).writeFile(path, content, options),
    appendFile: (path, content, options) => at(path).appendFile(path, content, options),
    mkdir: (path, options) => at(path).mkdir(path, options),
    createExclusive: (path, options) => at(path).createExclusive!(path, options),
    readdir: (path) => at(path).readdir(path),
    rm: (path, options) => holding(path).rm(path, options),
    cp: async (from, to, options) =>
      isDevice(from) || isDevice(to)
        ? at(to).writeFile(to, await at(from).readFileBuffer(from))
        : holding(from, to).cp(from, to, options),
    mv: (from, to) => holding(from, to).mv(from, to),
    chmod: (path, mode) => at(path).chmod(path, mode),
    utimes: (path, accessed, modified) => at(path).utimes(path, accessed, modified),
    symlink: (target, path) => at(path).symlink(target, path),
    link: (existing, path) => holding(existing, path).link(existing, path),
    readlink: (path) => at(path).readlink(path),
    realpath: (path) => at(path).realpath(path),
  };
}
