import { findOnDisk, openFlags, type Disk } from '@skillhelm/sandbox-core/engines';

/** What a session's engines have added to the disk, less what they removed. */
export interface DiskMeter {
  used: number;
  limit: number;
}

/** Holds an engine to `diskBytes` at once, where sampling the disk would miss a short command. */
export function meteredDisk(disk: Disk, meter: DiskMeter, onExceeded: () => void): Disk {
  function resizing<Result>(descriptor: number, work: () => Result): Result {
    const before = disk.describe(descriptor).size;
    const result = work();
    const growth = disk.describe(descriptor).size - before;
    meter.used = Math.max(0, meter.used + growth);
    if (growth > 0 && meter.used > meter.limit) onExceeded();
    return result;
  }

  function emptying<Result>(path: string, work: () => Result): Result {
    const size = findOnDisk(disk, path, false)?.size ?? 0;
    const result = work();
    meter.used = Math.max(0, meter.used - size);
    return result;
  }

  return {
    ...disk,
    write: (descriptor, bytes, position) => resizing(descriptor, () => disk.write(descriptor, bytes, position)),
    truncate: (descriptor, size) => resizing(descriptor, () => disk.truncate(descriptor, size)),
    unlink: (path) => emptying(path, () => disk.unlink(path)),
    rename: (from, to) => emptying(to, () => disk.rename(from, to)),
    open: (path, flags, mode) =>
      flags & openFlags.truncate ? emptying(path, () => disk.open(path, flags, mode)) : disk.open(path, flags, mode),
  };
}
