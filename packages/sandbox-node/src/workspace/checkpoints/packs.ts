// Contents on disk. Small files share a pack, so that thousands cost one fsync; a large file has its own.
// A pack is only appended to, and runs share it by hard links, so it ends with the last run that uses it.
import { createHash, hash, randomUUID } from 'node:crypto';
import { closeSync, constants, fdatasync, ftruncateSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SkillhelmError } from '@skillhelm/core';
import type { Source } from './source.ts';
import type { Content } from './tree.ts';

export const smallFileBytes = 1024 * 1024;
export const syncData = promisify(fdatasync);

export function writeAll(descriptor: number, bytes: Uint8Array, position: number | null = null): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position === null ? null : position + done);
  }
}

function damaged(folder: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('CHECKPOINT_DAMAGED', `The checkpoints in ${folder} are damaged.`, {
    remedy: 'Restore that folder from a backup, or remove it to go on without them.',
    cause,
  });
}

export class Packs {
  /** The sum of the distinct contents. */
  bytes = 0;
  readonly #folder: string;
  readonly #known = new Map<string, Content>();
  readonly #largeSizes = new Set<number>();
  #shared: { pack: string; descriptor: number; length: number } | undefined;
  #unsynced = false;
  #hasNewNames = false;

  constructor(folder: string) {
    this.#folder = folder;
  }

  learn(content: Content, size: number): Content {
    const known = this.#known.get(content.digest);
    if (known) return known;
    this.#known.set(content.digest, content);
    if (size > smallFileBytes) this.#largeSizes.add(size);
    this.bytes += size;
    return content;
  }

  #create(): { pack: string; descriptor: number } {
    const pack = `${randomUUID().slice(-12)}.pack`;
    this.#hasNewNames = true;
    return { pack, descriptor: openSync(join(this.#folder, pack), 'wx', 0o600) };
  }

  keepBytes(bytes: Uint8Array): Content {
    const digest = hash('sha256', bytes);
    const known = this.#known.get(digest);
    if (known) return known;
    const shared = (this.#shared ??= { ...this.#create(), length: 0 });
    const offset = shared.length;
    try {
      writeAll(shared.descriptor, bytes, offset);
    } catch (error) {
      ftruncateSync(shared.descriptor, offset);
      throw error;
    }
    shared.length += bytes.length;
    this.#unsynced = true;
    return this.learn({ digest, pack: shared.pack, offset }, bytes.length);
  }

  async keepLarge(source: Pick<Source, 'chunks'>, expectedSize: number): Promise<{ content: Content; size: number }> {
    async function pass(use?: (chunk: Uint8Array) => void): Promise<{ digest: string; size: number }> {
      const hasher = createHash('sha256');
      let size = 0;
      for await (const chunk of source.chunks()) {
        hasher.update(chunk);
        use?.(chunk);
        size += chunk.length;
      }
      return { digest: hasher.digest('hex'), size };
    }

    // A file of a known size has most likely been renamed or touched, and need not be written again.
    const probe = this.#largeSizes.has(expectedSize) ? await pass() : undefined;
    const known = probe && this.#known.get(probe.digest);
    if (known) return { content: known, size: probe.size };

    const { pack, descriptor } = this.#create();
    let content: Content | undefined;
    try {
      const { digest, size } = await pass((chunk) => writeAll(descriptor, chunk));
      await syncData(descriptor);
      content = this.learn({ digest, pack, offset: 0 }, size);
      return { content, size };
    } finally {
      closeSync(descriptor);
      if (content?.pack !== pack) rmSync(join(this.#folder, pack));
    }
  }

  async *read({ digest, pack = '', offset = 0 }: Content, size: number): AsyncIterable<Uint8Array> {
    const hasher = createHash('sha256');
    const buffer = Buffer.allocUnsafe(Math.min(size, smallFileBytes));
    let descriptor: number | undefined;
    try {
      descriptor = openSync(join(this.#folder, pack), 'r');
      for (let done = 0, got = 1; done < size && got > 0; done += got) {
        got = readSync(descriptor, buffer, 0, Math.min(buffer.length, size - done), offset + done);
        hasher.update(buffer.subarray(0, got));
        yield buffer.subarray(0, got);
      }
    } catch (cause) {
      throw damaged(this.#folder, cause);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
    if (hasher.digest('hex') !== digest) throw damaged(this.#folder);
  }

  /** Makes what was kept survive a loss of power. `hasNewNames` says that the folder has gained other files. */
  async sync(hasNewNames: boolean): Promise<void> {
    if (this.#unsynced && this.#shared) await syncData(this.#shared.descriptor);
    // Windows cannot open a folder.
    if ((hasNewNames || this.#hasNewNames) && process.platform !== 'win32') {
      await using folder = await open(this.#folder, constants.O_RDONLY);
      await folder.sync();
    }
    this.#unsynced = this.#hasNewNames = false;
  }

  close(): void {
    if (this.#shared) closeSync(this.#shared.descriptor);
    this.#shared = undefined;
  }
}
