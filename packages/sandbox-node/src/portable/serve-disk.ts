import { parseJson } from '@skillhelm/core';
import { openFlags, type Disk } from '@skillhelm/sandbox-core/engines';
import { diskCalls, type DiskCall, type DiskReply } from '../guest/remote-disk.ts';
import { systemError } from '../guest/view.ts';

const longestAhead = 0x10000;
// SQLite, which never follows a link, must see each change at once.
const notOnlyReading = openFlags.write | openFlags.readWrite | openFlags.noFollow;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function perform(disk: Disk, name: unknown, given: unknown[]): unknown {
  if (typeof name !== 'string' || !Object.hasOwn(diskCalls, name)) throw systemError('EINVAL', 'request');
  const args = diskCalls[name as DiskCall].map((type, index) => {
    const arg = given[index];
    if (typeof arg !== (type === 'bytes' ? 'string' : type)) throw systemError('EINVAL', name);
    return type === 'bytes' ? Buffer.from(arg as string, 'base64') : arg;
  });
  return Reflect.apply(disk[name as DiskCall], disk, args);
}

function readAhead(disk: Disk, descriptor: number): DiskReply['ahead'] {
  const stats = disk.describe(descriptor);
  if (stats.size > longestAhead) return undefined;
  return { stats, base64: Buffer.from(disk.read(descriptor, stats.size, 0)).toString('base64') };
}

/** Answers one line from `remoteDisk`, which cannot be trusted. */
export function answerDiskRequest(disk: Disk, line: string): DiskReply {
  try {
    const [name, args, closed] = listOf(parseJson(line));
    for (const descriptor of listOf(closed)) perform(disk, 'close', [descriptor]);
    const value = perform(disk, name, listOf(args));
    if (Buffer.isBuffer(value)) return { base64: value.toString('base64') };
    const isForReading = name === 'open' && !(Number(listOf(args)[1]) & notOnlyReading);
    return { value, ahead: isForReading ? readAhead(disk, value as number) : undefined };
  } catch (error) {
    const { code = 'EIO', message } = error as NodeJS.ErrnoException;
    return { error: { code: code.startsWith('ERR_') ? 'EINVAL' : code, message } };
  }
}
