// An Emscripten file system on a `Disk`. NODEFS will not do: it makes its own system calls, past the workspace's rules,
// needs calls that Node's permission model denies, and creates a file in three steps.
import { isInside, joinPath, toBytes } from '@skillhelm/core';
import type { PyodideAPI } from 'pyodide';
import { codeOf, findOnDisk, kindOf, openFlags, readInto, writeAll } from '../engines/disk.ts';
import { withOpenFile, type Disk, type DiskStats } from '../engines/disk.ts';
import type { EngineJob } from '../engines/job.ts';
import type { Attributes, Bytes, EmscriptenFileSystem, FileNode, FileStream } from './emscripten.ts';
import { guardSqlite } from './sqlite-guard.ts';

const folderMode = 0o40755;
const seekFrom = { current: 1, end: 2 };

const slice = ({ buffer, byteOffset }: Bytes, offset: number, length: number): Uint8Array =>
  new Uint8Array(buffer, byteOffset + offset, length);

/** Shows a disk's folders to Python, and makes all else read-only. The function that it returns closes Python's files. */
export function mountDisk(pyodide: PyodideAPI, disk: Disk, { cwd, onOutput }: EngineJob): () => void {
  const system = pyodide.FS as unknown as EmscriptenFileSystem;
  const errno = pyodide.ERRNO_CODES as Record<string, number>;
  const sqlite = guardSqlite(disk, (text) => onOutput(toBytes(text), 'stderr'));
  const pathOf = (node: FileNode, name = ''): string => joinPath(system.getPath(node), name);
  const fail = (code: unknown): Error => new system.ErrnoError(errno[code as string] ?? errno.EIO!);
  const inodes = new Map<string, number>();
  const descriptors = new Set<number>();
  /** The `open` that is under way. Emscripten splits one into several operations, of which only the last acts here. */
  let opening: { flags: number; mode: number } | undefined;

  /** Emscripten takes any other error for a crash. */
  function withErrno(operations: Record<string, (...args: never[]) => unknown>): object {
    const guarded = Object.entries(operations).map(([name, operation]) => [
      name,
      (...args: never[]) => {
        try {
          return operation(...args);
        } catch (error) {
          throw error instanceof system.ErrnoError ? error : fail(codeOf(error));
        }
      },
    ]);
    return Object.fromEntries(guarded) as object;
  }

  function createNode(parent: FileNode | null, name: string, mode: number): FileNode {
    return Object.assign(system.createNode(parent, name, mode), { node_ops: onNodes, stream_ops: onStreams });
  }

  function attributesOf({ mode, size, links, identity, accessedAt, modifiedAt, changedAt }: DiskStats): object {
    if (!inodes.has(identity)) inodes.set(identity, inodes.size + 1);
    const times = { atime: new Date(accessedAt), mtime: new Date(modifiedAt), ctime: new Date(changedAt) };
    const blocks = { blksize: 0x10000, blocks: Math.ceil(size / 512) };
    return {
      dev: 2,
      ino: inodes.get(identity),
      mode,
      nlink: links,
      uid: 0,
      gid: 0,
      rdev: 0,
      size,
      ...times,
      ...blocks,
    };
  }

  function setAttributes(node: FileNode, { mode, size, atime, mtime, dontFollow }: Attributes, open?: number): void {
    if (opening) return;
    const path = pathOf(node);
    if (mode !== undefined) {
      if (dontFollow && kindOf(node) === 'link') throw fail('ENOTSUP');
      disk.setMode(path, mode & 0o7777);
      node.mode = mode;
    }
    if (typeof (atime ?? mtime) === 'number') {
      const { accessedAt, modifiedAt } = disk.stat(path, true);
      disk.setTimes(path, atime ?? accessedAt, mtime ?? modifiedAt);
    }
    if (size === undefined) return;
    sqlite.beforeChange(path);
    if (open === undefined) withOpenFile(disk, { path, flags: openFlags.write }, (file) => disk.truncate(file, size));
    else disk.truncate(open, size);
  }

  const onNodes = withErrno({
    getattr(node: FileNode) {
      const stats = findOnDisk(disk, pathOf(node), false);
      if (stats) return attributesOf(stats);
      system.destroyNode(node);
      throw fail('ENOENT');
    },
    setattr: (node: FileNode, attributes: Attributes) => setAttributes(node, attributes),
    lookup(parent: FileNode, name: string) {
      const stats = disk.stat(pathOf(parent, name), false);
      if (!kindOf(stats)) throw fail('EINVAL');
      const node = createNode(parent, name, stats.mode);
      // Another program may replace or remove a file at any time, so only folders are remembered.
      if (kindOf(stats) !== 'folder') system.destroyNode(node);
      return node;
    },
    mknod(parent: FileNode, name: string, mode: number) {
      const path = pathOf(parent, name);
      if (system.isDir(mode)) disk.makeFolder(path, mode & 0o777);
      else if (!system.isFile(mode)) throw fail('EPERM');
      else if (!opening) disk.close(disk.open(path, openFlags.write | openFlags.create, mode & 0o777));
      const node = createNode(parent, name, mode);
      system.destroyNode(node);
      return node;
    },
    rename(node: FileNode, folder: FileNode, name: string) {
      const [from, to] = [pathOf(node), pathOf(folder, name)];
      const replaced = findOnDisk(disk, to, false) && system.lookupNode(folder, name);
      disk.rename(from, to);
      if (replaced) system.destroyNode(replaced);
      // Emscripten finds an open file's path through its node.
      for (const stream of system.streams) {
        if (stream?.node.parent === node.parent && stream.node.name === node.name && stream.node !== node) {
          Object.assign(stream.node, { parent: folder, name });
        }
      }
      node.name = name;
    },
    unlink(parent: FileNode, name: string) {
      sqlite.beforeUnlink(pathOf(parent, name));
      disk.unlink(pathOf(parent, name));
    },
    rmdir: (parent: FileNode, name: string) => disk.removeFolder(pathOf(parent, name)),
    readdir: (node: FileNode) => disk.list(pathOf(node)),
    symlink: (parent: FileNode, name: string, target: string) => disk.symlink(target, pathOf(parent, name)),
    readlink: (node: FileNode) => disk.readLink(pathOf(node)),
  });

  function descriptorOf({ shared }: FileStream): number {
    if (shared.descriptor === undefined) throw fail('EISDIR');
    return shared.descriptor;
  }

  const statsOf = ({ shared, node }: FileStream): DiskStats =>
    shared.descriptor === undefined ? disk.stat(pathOf(node), true) : disk.describe(shared.descriptor);

  const onStreams = withErrno({
    open({ node, shared, fd }: FileStream) {
      shared.users = 1;
      if (system.isDir(node.mode)) return;
      try {
        const { flags, mode } = opening!;
        sqlite.beforeOpen(pathOf(node), flags);
        descriptors.add((shared.descriptor = disk.open(pathOf(node), flags, mode)));
      } catch (error) {
        system.closeStream(fd);
        throw error;
      }
    },
    dup: ({ shared }: FileStream) => shared.users++,
    close({ shared }: FileStream) {
      if (--shared.users === 0 && descriptors.delete(shared.descriptor!)) disk.close(shared.descriptor!);
    },
    getattr: (stream: FileStream) => attributesOf(statsOf(stream)),
    setattr: (stream: FileStream, attributes: Attributes) =>
      setAttributes(stream.node, attributes, stream.shared.descriptor),
    read: (stream: FileStream, buffer: Bytes, offset: number, length: number, position: number) =>
      length === 0 ? 0 : readInto(disk, descriptorOf(stream), slice(buffer, offset, length), position),
    write(stream: FileStream, buffer: Bytes, offset: number, length: number, position: number) {
      sqlite.beforeChange(pathOf(stream.node));
      writeAll(disk, descriptorOf(stream), slice(buffer, offset, length), position);
      return length;
    },
    llseek(stream: FileStream, offset: number, whence: number) {
      let start = whence === seekFrom.current ? stream.position : 0;
      if (whence === seekFrom.end) start = statsOf(stream).size;
      if (start + offset < 0) throw fail('EINVAL');
      return start + offset;
    },
    fsync({ shared }: FileStream) {
      if (shared.descriptor !== undefined) disk.sync(shared.descriptor);
      return 0;
    },
    // A map is a copy, which only the memory file system can allocate.
    mmap(stream: FileStream, length: number, position: number, ...flags: number[]) {
      const contents = new Uint8Array(length);
      readInto(disk, descriptorOf(stream), contents, position);
      return system.filesystems.MEMFS.stream_ops.mmap(
        { node: { mode: stream.node.mode, contents } },
        length,
        0,
        ...flags,
      );
    },
    msync(stream: FileStream, buffer: Bytes, position: number, length: number) {
      if (!stream.node.name.endsWith('-shm')) writeAll(disk, descriptorOf(stream), slice(buffer, 0, length), position);
      return 0;
    },
  });

  const paths = [...new Set(disk.folders.map(({ path }) => path))];
  for (const path of paths.filter((inner) => !paths.some((outer) => outer !== inner && isInside(outer, inner)))) {
    system.mkdirTree(path);
    system.mount({ mount: () => createNode(null, '/', folderMode) }, {}, path);
  }

  const open = system.open.bind(system);
  system.open = (path, flags, mode = 0o666) => {
    opening = { flags: Number(flags), mode: mode & 0o777 };
    try {
      return open(path, flags, mode);
    } finally {
      opening = undefined;
    }
  };
  // What a script moved into memory would be gone when it ends.
  const modePermissions = system.nodePermissions.bind(system);
  system.nodePermissions = (node, permissions) =>
    permissions.includes('w') && node.node_ops !== onNodes && /^(file|folder)$/.test(kindOf(node) ?? '')
      ? errno.EROFS!
      : modePermissions(node, permissions);

  system.chdir(findOnDisk(disk, cwd) ? cwd : '/');
  return () => {
    for (const descriptor of descriptors) disk.close(descriptor);
  };
}
