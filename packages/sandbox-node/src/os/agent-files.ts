import {
  fromErrorInfo,
  SkillhelmError,
  toBase64,
  toBytes,
  type FileEntry,
  type FileInfo,
  type Files,
  type Json,
} from '@skillhelm/core';
import type { FileMethod } from '../guest/agent/messages.ts';
import type { Guest } from './guest.ts';

// A program can stop the agent, which would then never answer.
const patienceMilliseconds = 120_000;

/** The guest's files, read and written from inside it, so that the boundary holds for them as for any program. */
export function agentFiles(
  guest: () => Promise<Guest>,
  translate: { in(path: string): string; out(path: string): string },
): Files {
  async function call(method: FileMethod, path: string, ...rest: unknown[]): Promise<Json | undefined> {
    const running = await guest();
    const { promise, resolve, reject } = Promise.withResolvers<Json | undefined>();
    const exchange = running.exchange((message) => {
      if (message?.type === 'result') resolve(message.value);
      else if (message?.type === 'failure')
        reject(fromErrorInfo({ ...message.error, message: translate.out(String(message.error.message)) }));
      else reject(new SkillhelmError('SANDBOX_FAILED', 'The sandbox ended during the call.', { remedy: 'Try again.' }));
    });
    const timer = setTimeout(() => void running.stop(), patienceMilliseconds);
    exchange.send({ type: 'file', method, args: [translate.in(path), ...rest] as Json[] });
    return promise.finally(() => {
      clearTimeout(timer);
      exchange.end();
    });
  }

  return {
    read: async (path, range) => new Uint8Array(Buffer.from((await call('read', path, range)) as string, 'base64')),
    async write(path, content, options) {
      await call('write', path, toBase64(toBytes(content)), options);
    },
    list: async (folder) => (await call('list', folder)) as unknown as FileEntry[],
    stat: async (path) => (await call('stat', path)) as unknown as FileInfo | undefined,
    async remove(path) {
      await call('remove', path);
    },
    async rename(from, to) {
      await call('rename', from, translate.in(to));
    },
    realPath: async (path) => translate.out((await call('realPath', path)) as string),
  };
}

/** Files that are chosen anew for each call. */
export function lazyFiles(files: () => Promise<Files>): Files {
  return {
    read: async (...args) => (await files()).read(...args),
    write: async (...args) => (await files()).write(...args),
    list: async (path) => (await files()).list(path),
    stat: async (path) => (await files()).stat(path),
    remove: async (path) => (await files()).remove(path),
    rename: async (from, to) => (await files()).rename(from, to),
    realPath: async (path) => (await (await files()).realPath?.(path)) ?? path,
  };
}
