export interface DiskStats {
  /** With the bits for its kind, as `stat` gives it. */
  mode: number;
  size: number;
  links: number;
  /** Differs between any two files that exist at one time. */
  identity: string;
  /** Milliseconds since 1970. */
  accessedAt: number;
  modifiedAt: number;
  changedAt: number;
}

export interface DiskFolder {
  path: string;
  /** Other programs may be at work in it. */
  shared?: boolean;
}

/**
 * The system calls for real folders, by absolute path. Each acts at once, and throws an error whose `code` is the
 * system's, such as `ENOENT`. Flags have Linux's values. A descriptor has no position of its own.
 */
export interface Disk {
  /** All that there is. One may lie inside another. */
  readonly folders: readonly DiskFolder[];
  stat(path: string, followLink: boolean): DiskStats;
  realPath(path: string): string;
  list(folder: string): string[];
  makeFolder(path: string, mode: number): void;
  removeFolder(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  link(existing: string, path: string): void;
  symlink(target: string, path: string): void;
  readLink(path: string): string;
  setMode(path: string, mode: number): void;
  setTimes(path: string, accessedAt: number, modifiedAt: number): void;
  open(path: string, flags: number, mode: number): number;
  describe(descriptor: number): DiskStats;
  /** May give or take fewer bytes than asked. */
  read(descriptor: number, length: number, position: number): Uint8Array;
  write(descriptor: number, bytes: Uint8Array, position: number): number;
  truncate(descriptor: number, size: number): void;
  sync(descriptor: number): void;
  close(descriptor: number): void;
}

/** The flags of `Disk.open`, as Linux numbers them. */
export const openFlags = {
  read: 0,
  write: 0o1,
  readWrite: 0o2,
  create: 0o100,
  exclusive: 0o200,
  truncate: 0o1000,
  append: 0o2000,
  noFollow: 0o400000,
} as const;

const kinds: Record<number, 'file' | 'folder' | 'link'> = { 0o100000: 'file', 0o040000: 'folder', 0o120000: 'link' };

/** The kind of a file, or `undefined` for a device, a pipe or a socket. */
export function kindOf({ mode }: Pick<DiskStats, 'mode'>): 'file' | 'folder' | 'link' | undefined {
  return kinds[mode & 0o170000];
}

export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | undefined)?.code;

/** A file system error in Node's wording. just-bash's commands tell errors apart by the code at the start. */
export function systemError(code: string, reason: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${reason}, '${path}'`), { code, path });
}

/** Nothing where the path leads nowhere. */
export function findOnDisk(disk: Disk, path: string, followLink = true): DiskStats | undefined {
  try {
    return disk.stat(path, followLink);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error) as string)) return undefined;
    throw error;
  }
}

export function withOpenFile<Result>(
  disk: Disk,
  { path, flags, mode = 0o666 }: { path: string; flags: number; mode?: number },
  use: (descriptor: number) => Result,
): Result {
  const descriptor = disk.open(path, flags, mode);
  try {
    return use(descriptor);
  } finally {
    disk.close(descriptor);
  }
}

/** Fills `into` from `position` on, and gives how many bytes there were. */
export function readInto(disk: Disk, descriptor: number, into: Uint8Array, position: number): number {
  let length = 0;
  while (length < into.length) {
    const chunk = disk.read(descriptor, into.length - length, position + length);
    if (chunk.length === 0) break;
    into.set(chunk, length);
    length += chunk.length;
  }
  return length;
}

export function writeAll(disk: Disk, descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;) done += disk.write(descriptor, bytes.subarray(done), position + done);
}

export function readFromDisk(disk: Disk, path: string): Uint8Array {
  return withOpenFile(disk, { path, flags: openFlags.read }, (descriptor) => {
    const bytes = new Uint8Array(disk.describe(descriptor).size);
    return bytes.subarray(0, readInto(disk, descriptor, bytes, 0));
  });
}

/** The file grows before anything in it is overwritten, so that `sed -i` on a full disk leaves it as it was. */
export function writeToDisk(disk: Disk, path: string, bytes: Uint8Array, mode?: number): void {
  withOpenFile(disk, { path, flags: openFlags.write | openFlags.create, mode }, (descriptor) => {
    const { size } = disk.describe(descriptor);
    try {
      writeAll(disk, descriptor, bytes.subarray(size), size);
    } catch (error) {
      disk.truncate(descriptor, size);
      throw error;
    }
    writeAll(disk, descriptor, bytes.subarray(0, size), 0);
    if (bytes.length < size) disk.truncate(descriptor, bytes.length);
  });
}
