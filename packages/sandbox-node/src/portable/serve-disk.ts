import { parseJson } from '@skillhelm/core/internal';
import type { Disk } from '@skillhelm/sandbox-core/internal/engines';
import { diskCalls, type DiskCall, type DiskReply } from '../guest/remote-disk.ts';
import { systemError } from '../guest/view.ts';

function perform(disk: Disk, request: unknown): unknown {
  const [name, ...given] = Array.isArray(request) ? (request as unknown[]) : [];
  if (typeof name !== 'string' || !Object.hasOwn(diskCalls, name)) throw systemError('EINVAL', 'request');
  const args = diskCalls[name as DiskCall].map((type, index) => {
    const arg = given[index];
    if (typeof arg !== (type === 'bytes' ? 'string' : type)) throw systemError('EINVAL', name);
    return type === 'bytes' ? Buffer.from(arg as string, 'base64') : arg;
  });
  return Reflect.apply(disk[name as DiskCall], disk, args);
}

/** Answers one line from `remoteDisk`, which cannot be trusted. */
export function answerDiskRequest(disk: Disk, line: string): DiskReply {
  try {
    const value = perform(disk, parseJson(line));
    return Buffer.isBuffer(value) ? { base64: value.toString('base64') } : { value };
  } catch (error) {
    const { code = 'EIO', message } = error as NodeJS.ErrnoException;
    return { error: { code: code.startsWith('ERR_') ? 'EINVAL' : code, message } };
  }
}
