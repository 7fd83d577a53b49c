// just-bash carries bytes as strings with one character for each byte.
import { toBase64 } from '@skillhelm/core';

const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const beyondAscii = /[\u0080-\uffff]/;

export function toByteString(bytes: Uint8Array): string {
  return atob(toBase64(bytes));
}

export function fromByteString(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The text that a byte string spells, or `undefined` if it is not UTF-8. */
export function decodeStrictly(bytes: string): string | undefined {
  if (!beyondAscii.test(bytes) || /[\u0100-\uffff]/.test(bytes)) return bytes;
  try {
    return strictDecoder.decode(fromByteString(bytes));
  } catch {
    return undefined;
  }
}

// A byte that is not part of a character stands in text as a lone surrogate, as in Python's `surrogateescape`.
const escapeBase = 0xdc00;
const sequence = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const escapeBytes = (bytes: string): string =>
  bytes.replaceAll(/[^]/g, (byte) => String.fromCharCode(escapeBase + byte.charCodeAt(0)));

/** Text from which `encodeText` gives the same bytes back, whatever they are. */
export function decodeBytes(bytes: string): string {
  return decodeStrictly(bytes) ?? bytes.replaceAll(sequence, (part) => decodeStrictly(part) ?? escapeBytes(part));
}

export function encodeText(text: string): string {
  if (!beyondAscii.test(text)) return text;
  return text.replaceAll(/([\udc80-\udcff])|[^\udc80-\udcff]+/gu, (part, escaped: string | undefined) =>
    escaped ? String.fromCharCode(part.charCodeAt(0) - escapeBase) : toByteString(new TextEncoder().encode(part)),
  );
}
