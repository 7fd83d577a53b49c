import { createHash } from 'node:crypto';
import type { Files } from '../files/port.ts';
import { sha256Hex as inThreadPool } from './web.ts';

// Below this, a trip through the thread pool costs more than the hash.
const smallBytes = 256 * 1024;

export async function sha256Hex(bytes: Uint8Array): Promise<string> {
  return bytes.length > smallBytes ? inThreadPool(bytes) : createHash('sha256').update(bytes).digest('hex');
}

const chunkBytes = 256 * 1024;

export async function fileSha256Hex(files: Files, path: string): Promise<string> {
  const hash = createHash('sha256');
  for (let offset = 0; ; offset += chunkBytes) {
    const chunk = await files.read(path, { offset, length: chunkBytes });
    hash.update(chunk);
    if (chunk.length < chunkBytes) return hash.digest('hex');
  }
}
