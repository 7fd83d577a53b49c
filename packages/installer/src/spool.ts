import { sha256, type ByteRange, type Files } from '@skillhelm/core';

/** Bytes that no longer change, so that what is checked is what is written. They need not be in memory. */
export interface Content {
  readonly size: number;
  readonly digest: string;
  /** Gives a copy. */
  read(range?: ByteRange): Promise<Uint8Array>;
  /** Writes them over a file of this machine, piece by piece. */
  copyTo?(path: string): Promise<void>;
}

export interface ContentWriter {
  push(chunk: Uint8Array): void;
  /** Pushes the start of a file of this machine, and leaves no buffers for the collector. */
  pushFile?(path: string, size: number): Promise<void>;
  finish(): Promise<Content>;
}

/** Temporary storage for downloads and unpacked files until they are installed. Each call starts a new entry. */
export type Spool = () => ContentWriter;

/** Files whose contents are spooled already. */
export interface SpooledFiles extends Files {
  content?(path: string): Promise<Content>;
}

export const chunkBytes = 256 * 1024;

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Wraps `bytes` without copying them, so the caller must not change them. */
export async function contentOf(bytes: Uint8Array): Promise<Content> {
  return {
    size: bytes.length,
    digest: await sha256(bytes),
    read: async ({ offset = 0, length = Infinity } = {}) => new Uint8Array(bytes.subarray(offset, offset + length)),
  };
}

export const memorySpool: Spool = () => {
  const chunks: Uint8Array[] = [];
  return { push: (chunk) => void chunks.push(chunk), finish: () => contentOf(concatBytes(chunks.splice(0))) };
};

export async function spoolChunks(
  writer: ContentWriter,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Content> {
  for await (const chunk of chunks) writer.push(chunk);
  return writer.finish();
}

/** The first `size` bytes of a file. */
export async function spoolFile(spool: Spool, files: SpooledFiles, path: string, size: number): Promise<Content> {
  if (files.content) return files.content(path);
  const writer = spool();
  if (size > chunkBytes && writer.pushFile && files.hostPath) {
    await writer.pushFile(files.hostPath(path), size);
    return writer.finish();
  }
  for (let offset = 0; offset < size; offset += chunkBytes) {
    writer.push(await files.read(path, { offset, length: Math.min(chunkBytes, size - offset) }));
  }
  return writer.finish();
}

export async function writeContent(files: Files, path: string, content: Content, executable: boolean): Promise<void> {
  await files.write(path, content.copyTo ? '' : await content.read(), executable ? { executable } : undefined);
  await content.copyTo?.(path);
}
