// The `os` guest loads this by way of files/node.ts, and sees no other package. So it imports none.
import { SkillhelmError } from './errors.ts';

// Node 22 and 24 lack Uint8Array's own base64 methods. The chunks keep each call's argument list short.
const chunkBytes = 0x2000;

/** Encodes bytes as base64, on any host. */
export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    binary += String.fromCharCode(...bytes.subarray(start, start + chunkBytes));
  }
  return btoa(binary);
}

/** The reverse of `toBase64`. */
export function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Text, which is stored as UTF-8, or bytes. A `File` is a `Blob`. */
export type Content = string | Uint8Array | ArrayBuffer | Blob;

// Unlike `instanceof`, this also knows a value from another realm, such as an iframe's File.
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export const isBlob = (value: unknown): value is Blob => kindOf(value) === 'Blob' || kindOf(value) === 'File';

/** Converts content to bytes synchronously, so it cannot take a `Blob`. `subject` names the content in an error. */
export function toBytes(content: Exclude<Content, Blob>, subject = 'The content'): Uint8Array {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (content instanceof Uint8Array) return content;
  const other: unknown = content;
  if (ArrayBuffer.isView(other)) return new Uint8Array(other.buffer, other.byteOffset, other.byteLength);
  if (kindOf(other) === 'ArrayBuffer') return new Uint8Array(content);
  throw new SkillhelmError('INVALID_CONTENT', `${subject} is of type ${kindOf(other)}, and not text or bytes.`, {
    remedy: isBlob(other)
      ? 'This call cannot wait for it to be read. Pass "await blob.arrayBuffer()".'
      : 'Pass a string or a Uint8Array. Await a promise, and turn data into text with JSON.stringify.',
  });
}

export async function readBytes(content: Content, subject = 'The content'): Promise<Uint8Array> {
  if (!isBlob(content)) return toBytes(content, subject);
  try {
    return new Uint8Array(await content.arrayBuffer());
  } catch (cause) {
    throw new SkillhelmError('FILE_FAILED', `${subject} could not be read.`, {
      remedy: 'A file that changed or moved after it was chosen must be chosen again.',
      cause,
    });
  }
}
