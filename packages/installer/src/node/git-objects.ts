import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileFailed } from '@skillhelm/core';
import { hostCommand } from '@skillhelm/core/internal/node';

export interface ObjectReader {
  read(id: string, size: number): Promise<Uint8Array>;
  close(): Promise<void>;
}

interface Request {
  id: string;
  answer: Uint8Array;
  filled: number;
  resolve(bytes: Uint8Array): void;
  reject(error: Error): void;
}

/** Reads blobs through one `git cat-file`. It answers in order, each blob with a line before it and a newline after. */
export function objectReader(repository: string, env: NodeJS.ProcessEnv): ObjectReader {
  const child = spawn(hostCommand('git')[0], ['cat-file', '--batch=%(objecttype)'], {
    cwd: repository,
    env,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const header = 'blob\n';
  const waiting: Request[] = [];
  const unreadable = (id: string): Error => fileFailed(id, 'git could not read this object');
  let ended = false;

  child.stdout.on('data', (chunk: Buffer) => {
    for (let request = waiting[0]; request && chunk.length > 0; request = waiting[0]) {
      const taken = chunk.copy(request.answer, request.filled);
      chunk = chunk.subarray(taken);
      request.filled += taken;
      if (
        request.filled >= header.length &&
        String.fromCharCode(...request.answer.subarray(0, header.length)) !== header
      ) {
        child.kill();
        return;
      }
      if (request.filled === request.answer.length)
        waiting.shift()?.resolve(request.answer.subarray(header.length, -1));
    }
  });
  // A broken pipe or a failed start ends the process, which fails every request below.
  child.stdin.on('error', () => {});
  const closed = once(child, 'close')
    .catch(() => {})
    .then(() => {
      ended = true;
      for (const request of waiting.splice(0)) request.reject(unreadable(request.id));
    });

  return {
    read: (id, size) =>
      new Promise((resolve, reject) => {
        if (ended) throw unreadable(id);
        waiting.push({ id, answer: new Uint8Array(header.length + size + 1), filled: 0, resolve, reject });
        child.stdin.write(`${id}\n`);
      }),
    close() {
      child.stdin.end();
      return closed;
    },
  };
}
