// Node connects a child by sockets, which cannot be opened by name, so that `> /dev/stderr` and `cat /dev/stdin` fail.
// These are real pipes, as a shell would give.
import type { Socket } from 'node:net';

const { spawnSync } = process.getBuiltinModule('node:child_process');
const fs = process.getBuiltinModule('node:fs');
const net = process.getBuiltinModule('node:net');

export interface Pipe {
  /** For the child. Close it once it is passed on. */
  descriptor: number;
  reader: Socket;
  /** Reads at once what has been written so far. */
  drain(): Buffer[];
}

const pipesPerBatch = 8;
// What a pipe can hold at most, so that a writer which never pauses cannot keep a drain going.
const largestCapacity = 1024 * 1024;

export function createPipes(folder: string): () => Pipe {
  const unused: string[] = [];
  let made = 0;

  function makeBatch(): void {
    const paths = Array.from({ length: pipesPerBatch }, () => `${folder}/pipe-${++made}`);
    const { status, error, stderr } = spawnSync('mkfifo', paths, { env: { PATH: process.env.PATH } });
    if (status !== 0) throw new Error(`No pipe could be made: ${error?.message ?? String(stderr)}`);
    unused.push(...paths);
  }

  return () => {
    if (unused.length === 0) makeBatch();
    const path = unused.pop() as string;
    const fd = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    const descriptor = fs.openSync(path, fs.constants.O_WRONLY);
    const reader = new net.Socket({ fd, readable: true, writable: false });
    // At its end no writer is left, so it can serve another program.
    reader.on('error', () => {}).on('end', () => reader.once('close', () => unused.push(path)));

    function drain(): Buffer[] {
      if (reader.destroyed) return [];
      const buffer = Buffer.allocUnsafe(largestCapacity);
      try {
        return [buffer.subarray(0, fs.readSync(fd, buffer))];
      } catch {
        // It is empty.
        return [];
      }
    }
    return { descriptor, reader, drain };
  };
}
