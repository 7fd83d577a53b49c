// An engine's files in the process tier. Its process may touch none of them: it asks the host, and waits for each answer.
import type { Disk, DiskFolder } from '@skillhelm/sandbox-core/internal/engines';
import { longestTransfer } from './node-disk.ts';

const { readSync, writeSync } = process.getBuiltinModule('node:fs');

export type DiskCall = Exclude<keyof Disk, 'folders'>;

/** Each argument's type. Bytes travel in base64. */
export const diskCalls: Record<DiskCall, readonly ('string' | 'number' | 'boolean' | 'bytes')[]> = {
  stat: ['string', 'boolean'],
  realPath: ['string'],
  list: ['string'],
  makeFolder: ['string', 'number'],
  removeFolder: ['string'],
  unlink: ['string'],
  rename: ['string', 'string'],
  link: ['string', 'string'],
  symlink: ['string', 'string'],
  readLink: ['string'],
  setMode: ['string', 'number'],
  setTimes: ['string', 'number', 'number'],
  open: ['string', 'number', 'number'],
  describe: ['number'],
  read: ['number', 'number', 'number'],
  write: ['number', 'bytes', 'number'],
  truncate: ['number', 'number'],
  sync: ['number'],
  close: ['number'],
};

/** A request is `[name, ...arguments]`. Each request and each reply is a line of JSON. */
export interface DiskReply {
  value?: unknown;
  base64?: string;
  error?: { code: string; message: string };
}

const line = 5;
const newline = 0x0a;

export function remoteDisk(folders: readonly DiskFolder[]): Disk {
  const buffer = Buffer.allocUnsafe(0x40000);

  function call(name: string, args: unknown[]): unknown {
    const sent = args.map((arg) =>
      arg instanceof Uint8Array ? Buffer.from(arg.subarray(0, longestTransfer)).toString('base64') : arg,
    );
    const request = Buffer.from(`${JSON.stringify([name, ...sent])}\n`);
    for (let done = 0; done < request.length;) done += writeSync(line, request, done);

    const chunks: Buffer[] = [];
    while (chunks.at(-1)?.at(-1) !== newline) {
      const length = readSync(line, buffer);
      if (length === 0) process.exit(1);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
    const { value, base64, error } = JSON.parse(Buffer.concat(chunks).toString()) as DiskReply;
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return base64 === undefined ? value : Buffer.from(base64, 'base64');
  }

  const calls = Object.keys(diskCalls).map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return { ...Object.fromEntries(calls), folders } as Disk;
}
