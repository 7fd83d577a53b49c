import type { Disk, DiskFolder, DiskStats } from '@skillhelm/sandbox-core/engines';
import { systemError, type PathUse, type View } from './view.ts';

const fs = process.getBuiltinModule('node:fs');
const { O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY } = fs.constants;
// Windows has neither.
const { O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants as Partial<typeof fs.constants>;

const linuxFlags = { 0o1: O_WRONLY, 0o2: O_RDWR, 0o100: O_CREAT, 0o200: O_EXCL, 0o1000: O_TRUNC, 0o2000: O_APPEND };
const linuxNoFollow = 0o400000;
const mostOpenFiles = 256;
export const longestTransfer: number = 2 ** 20;

function toDiskStats(stats: import('node:fs').BigIntStats): DiskStats {
  return {
    mode: Number(stats.mode),
    size: Number(stats.size),
    links: Number(stats.nlink),
    identity: `${stats.dev}:${stats.ino}`,
    accessedAt: Number(stats.atimeMs),
    modifiedAt: Number(stats.mtimeMs),
    changedAt: Number(stats.ctimeMs),
  };
}

const emptyFolder = { mode: 0o40555, size: 0, links: 2, accessedAt: 0, modifiedAt: 0, changedAt: 0 };
const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

export interface NodeDisk extends Disk {
  closeAll(): void;
}

/** The machine's files, as far as a view shows them. None of its arguments need be trusted. */
export function nodeDisk(view: View, folders: readonly DiskFolder[]): NodeDisk {
  const descriptors = new Set<number>();

  /** An error names the guest's path, never the host's. */
  function at<Result>(path: string, use: PathUse, followLast: boolean, work: (host: string) => Result): Result {
    const host = view.locate(view.resolve(path, followLast), use);
    try {
      return work(host);
    } catch (error) {
      const { code, message, syscall } = error as NodeJS.ErrnoException;
      throw syscall ? Object.assign(new Error(`${message.replace(/,.*/s, '')}, '${path}'`), { code, path }) : error;
    }
  }

  function own(descriptor: number): number {
    if (!descriptors.has(descriptor)) throw systemError('EBADF', String(descriptor));
    return descriptor;
  }

  /** A folder on the way to a mount is there, even if the host has none. */
  function orOnTheWay<Result>(path: string, work: () => Result, otherwise: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const resolved = view.resolve(path);
      if (isMissing(error) && folders.some((folder) => folder.path.startsWith(resolved.replace(/\/?$/, '/')))) {
        return otherwise();
      }
      throw error;
    }
  }

  const stat: Disk['stat'] = (path, followLink) =>
    orOnTheWay(
      path,
      () => at(path, 'look', followLink, (host) => toDiskStats(fs.lstatSync(host, { bigint: true }))),
      () => ({ ...emptyFolder, identity: view.resolve(path) }),
    );

  function exists(path: string): boolean {
    try {
      return Boolean(stat(path, false));
    } catch {
      return false;
    }
  }

  return {
    folders,
    stat,
    realPath: (path) => (stat(path, true), view.resolve(path)),
    list(folder) {
      const names = new Set(
        orOnTheWay(
          folder,
          () => at(folder, 'read', true, (host) => fs.readdirSync(host)),
          () => [],
        ),
      );
      for (const name of view.mountsIn(view.resolve(folder))) {
        if (!names.has(name) && exists(`${folder}/${name}`)) names.add(name);
      }
      return [...names];
    },
    makeFolder: (path, mode) => at(path, 'write', false, (host) => fs.mkdirSync(host, mode & 0o777)),
    removeFolder: (path) => at(path, 'replace', false, (host) => fs.rmdirSync(host)),
    unlink: (path) => at(path, 'replace', false, (host) => fs.unlinkSync(host)),
    rename: (from, to) =>
      at(to, 'replace', false, (target) =>
        at(from, 'replace', false, (source) => {
          view.prepareRename(view.resolve(from, false), view.resolve(to, false));
          fs.renameSync(source, target);
        }),
      ),
    // A second name for a protected file would be a way to write it.
    link: (existing, path) =>
      at(existing, 'write', true, (source) => at(path, 'write', false, (host) => fs.linkSync(source, host))),
    symlink: (target, path) => at(path, 'write', false, (host) => fs.symlinkSync(target, host)),
    readLink: (path) => at(path, 'look', false, (host) => fs.readlinkSync(host)),
    setMode: (path, mode) => at(path, 'write', true, (host) => fs.chmodSync(host, mode & 0o1777)),
    setTimes: (path, accessedAt, modifiedAt) =>
      at(path, 'write', true, (host) => fs.utimesSync(host, accessedAt / 1000, modifiedAt / 1000)),
    open(path, flags, mode) {
      if (descriptors.size >= mostOpenFiles) throw systemError('EMFILE', path);
      const native = Object.entries(linuxFlags).reduce(
        (all, [flag, value]) => (flags & Number(flag) ? all | value : all),
        O_RDONLY,
      );
      const followLast = !(flags & linuxNoFollow) && !(native & O_EXCL);
      // Opening a pipe must not make the host wait.
      const descriptor = at(path, native === O_RDONLY ? 'read' : 'write', followLast, (host) =>
        fs.openSync(host, native | O_NOFOLLOW | O_NONBLOCK, mode & 0o777),
      );
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) {
        fs.closeSync(descriptor);
        throw systemError(stats.isDirectory() ? 'EISDIR' : 'EINVAL', path);
      }
      descriptors.add(descriptor);
      return descriptor;
    },
    describe: (descriptor) => toDiskStats(fs.fstatSync(own(descriptor), { bigint: true })),
    read(descriptor, length, position) {
      const bytes = Buffer.allocUnsafe(Math.min(length, longestTransfer));
      return bytes.subarray(0, fs.readSync(own(descriptor), bytes, 0, bytes.length, position));
    },
    write: (descriptor, bytes, position) => fs.writeSync(own(descriptor), bytes, 0, bytes.length, position),
    truncate: (descriptor, size) => fs.ftruncateSync(own(descriptor), size),
    sync: (descriptor) => fs.fsyncSync(own(descriptor)),
    close(descriptor) {
      descriptors.delete(own(descriptor));
      fs.closeSync(descriptor);
    },
    closeAll() {
      for (const descriptor of descriptors) fs.closeSync(descriptor);
      descriptors.clear();
    },
  };
}
