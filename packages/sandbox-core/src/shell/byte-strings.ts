// just-bash carries bytes as strings with one character for each byte.
import { toBase64 } from '@skillhelm/core/internal';

export function toByteString(bytes: Uint8Array): string {
  return atob(toBase64(bytes));
}

export function fromByteString(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The text that a string of UTF-8 bytes spells. Any other string is returned as it is. */
export function decodeByteString(text: string): string {
  if (/[\u0100-\uffff]/.test(text)) return text;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(fromByteString(text));
  } catch {
    return text;
  }
}
