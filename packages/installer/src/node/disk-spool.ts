import { createHash, randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileFailed, isSkillhelmError } from '@skillhelm/core';
import { chunkBytes, concatBytes, contentOf, type Content, type Spool } from '../spool.ts';

interface ScratchFile {
  descriptor: number;
  size: number;
}

/** A part of the scratch file. Several contents are written at once, so one may have many. */
interface Extent {
  start: number;
  length: number;
}

// Most installs fit in this, and never touch the disk.
const memoryBytes = 8 * 1024 * 1024;

// A staged skill stays readable for as long as its caller holds it.
const unreachable = new FinalizationRegistry<number>((descriptor) => closeSync(descriptor));

const failed = (path: string, cause: unknown): Error => fileFailed(path, (cause as Error).message, cause);

/** It has no name, so nobody else can change it, and not even a kill leaves it behind. */
function openScratchFile(): ScratchFile {
  const path = join(tmpdir(), `skillhelm-${randomUUID()}`);
  const file = { descriptor: openSync(path, 'wx+', 0o600), size: 0 };
  unreachable.register(file, file.descriptor);
  unlinkSync(path);
  return file;
}

async function usingFile(path: string, flags: 'r' | 'w', use: (file: FileHandle) => Promise<void>): Promise<void> {
  try {
    const file = await open(path, flags);
    await use(file).finally(() => file.close());
  } catch (cause) {
    throw isSkillhelmError(cause) ? cause : failed(path, cause);
  }
}

function diskContent(file: ScratchFile, extents: readonly Extent[], size: number, digest: string): Content {
  function readInto(buffer: Uint8Array, offset: number): Uint8Array {
    let filled = 0;
    for (const { start, length } of extents) {
      const wanted = Math.min(length - offset, buffer.length - filled);
      if (wanted > 0) filled += readSync(file.descriptor, buffer, filled, wanted, start + offset);
      offset = Math.max(0, offset - length);
    }
    return buffer.subarray(0, filled);
  }

  return {
    size,
    digest,
    read: async ({ offset = 0, length = Infinity } = {}) =>
      readInto(new Uint8Array(Math.max(0, Math.min(length, size - offset))), offset),
    async copyTo(path) {
      const buffer = new Uint8Array(Math.min(size, chunkBytes));
      await usingFile(path, 'w', async (target) => {
        for (let offset = 0; offset < size; offset += chunkBytes) await target.writeFile(readInto(buffer, offset));
      });
    },
  };
}

/** A spool for one operation. It keeps small files in memory up to a total, and all else in one temporary file. */
export function diskSpool(): Spool {
  let file: ScratchFile | undefined;
  let memoryLeft = memoryBytes;

  return () => {
    const pending: Uint8Array[] = [];
    const extents: Extent[] = [];
    let hash: ReturnType<typeof createHash> | undefined;
    let size = 0;

    function flush(): ScratchFile {
      try {
        file ??= openScratchFile();
        for (const chunk of pending.splice(0)) {
          writeFileSync(file.descriptor, chunk);
          (hash ??= createHash('sha256')).update(chunk);
          const last = extents.at(-1);
          if (last && last.start + last.length === file.size) last.length += chunk.length;
          else extents.push({ start: file.size, length: chunk.length });
          file.size += chunk.length;
        }
        return file;
      } catch (cause) {
        throw failed(tmpdir(), cause);
      }
    }

    return {
      push(chunk) {
        pending.push(chunk);
        size += chunk.length;
        if (size > chunkBytes) flush();
      },
      async pushFile(path, length) {
        const buffer = new Uint8Array(chunkBytes);
        await usingFile(path, 'r', async (source) => {
          for (let offset = 0; offset < length; offset += chunkBytes) {
            const { bytesRead } = await source.read(buffer, 0, Math.min(chunkBytes, length - offset), offset);
            pending.push(buffer.subarray(0, bytesRead));
            size += bytesRead;
            flush();
          }
        });
      },
      async finish() {
        if (hash || size > memoryLeft) {
          return diskContent(flush(), extents, size, `sha256:${hash!.digest('hex')}`);
        }
        memoryLeft -= size;
        return contentOf(concatBytes(pending.splice(0)));
      },
    };
  };
}
