import type { Files } from '../files/port.ts';

export async function sha256Hex(bytes: Uint8Array): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Hashes a file in one piece, since Web Crypto cannot stream. */
export async function fileSha256Hex(files: Files, path: string): Promise<string> {
  return sha256Hex(await files.read(path));
}
