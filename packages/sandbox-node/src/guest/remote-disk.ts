// An engine's files in the process tier. Its process may touch none of them: it asks the host, and waits for each answer.
import type { Disk, DiskFolder, DiskStats } from '@skillhelm/sandbox-core/engines';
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

/** Each request and each reply is a line of JSON. `closed` lists descriptors to close first. */
export type DiskRequest = [name: DiskCall, args: unknown[], closed: number[]];

export interface DiskReply {
  value?: unknown;
  base64?: string;
  error?: { code: string; message: string };
  /** Comes with a small file that was opened for reading. Most are then read whole, which would take five more requests. */
  ahead?: { stats: DiskStats; base64: string };
}

const line = 5;
const newline = 0x0a;
// Another program may change the file, so what came ahead holds only for this long, and until the next request.
const aheadMilliseconds = 20;

export function remoteDisk(folders: readonly DiskFolder[]): Disk {
  const buffer = Buffer.allocUnsafe(0x40000);
  const closed: number[] = [];
  let ahead: { descriptor: unknown; stats: DiskStats; bytes: Buffer; until: number } | undefined;

  function exchange(request: DiskRequest): DiskReply {
    const bytes = Buffer.from(`${JSON.stringify(request)}\n`);
    for (let done = 0; done < bytes.length;) done += writeSync(line, bytes, done);
    const chunks: Buffer[] = [];
    while (chunks.at(-1)?.at(-1) !== newline) {
      const length = readSync(line, buffer);
      if (length === 0) process.exit(1);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
    return JSON.parse(Buffer.concat(chunks).toString()) as DiskReply;
  }

  function call(name: DiskCall, ...args: unknown[]): unknown {
    const sent = args.map((arg) =>
      arg instanceof Uint8Array ? Buffer.from(arg.subarray(0, longestTransfer)).toString('base64') : arg,
    );
    const { value, base64, error, ahead: file } = exchange([name, sent, closed.splice(0)]);
    const until = Date.now() + aheadMilliseconds;
    ahead = file && { descriptor: value, stats: file.stats, bytes: Buffer.from(file.base64, 'base64'), until };
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return base64 === undefined ? value : Buffer.from(base64, 'base64');
  }

  const aheadOf = (descriptor: number): typeof ahead =>
    ahead?.descriptor === descriptor && Date.now() < ahead.until ? ahead : undefined;
  const calls = (Object.keys(diskCalls) as DiskCall[]).map((name) => [name, call.bind(undefined, name)]);
  return {
    ...(Object.fromEntries(calls) as Disk),
    folders,
    describe: (descriptor) => aheadOf(descriptor)?.stats ?? (call('describe', descriptor) as DiskStats),
    read: (descriptor, length, position) =>
      aheadOf(descriptor)?.bytes.subarray(position, position + length) ??
      (call('read', descriptor, length, position) as Uint8Array),
    close(descriptor) {
      if (aheadOf(descriptor)) closed.push(descriptor);
      else call('close', descriptor);
    },
  };
}
