// The one rule for what is text: UTF-8, with or without a byte-order mark, or UTF-16 with one, and no NUL.
import { toBytes } from './bytes.ts';

/** A text's encoding, and whether it has a byte-order mark. */
export interface TextFormat {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  /** The length of its byte-order mark, or 0. */
  markBytes: number;
}

export interface DecodedText {
  text: string;
  /** Some bytes were not valid. Each of them is in `text` as `\xNN`. */
  notUtf8: boolean;
}

// Table 3-7 of the Unicode Standard, over a string with one character for each byte.
const wellFormedRunOrStrayByte =
  /((?:[^\x80-\xFF]|(?:[\xC2-\xDF]|\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|(?:[\xE1-\xEC\xEE\xEF]|\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF])[\x80-\xBF]){1,4096})|[^]/g;

const escapeByte = (byte: number): string => `\\x${byte.toString(16).toUpperCase().padStart(2, '0')}`;

/** One character for each byte. `TextDecoder` has no such encoding: its `latin1` is Windows-1252. */
export function toByteString(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += 0x2000) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + 0x2000));
  }
  return text;
}

/** The format that the first bytes of a file or a stream declare. */
export function textFormatOf([first, second, third]: Uint8Array): TextFormat {
  if (first === 0xff && second === 0xfe) return { encoding: 'utf-16le', markBytes: 2 };
  if (first === 0xfe && second === 0xff) return { encoding: 'utf-16be', markBytes: 2 };
  return { encoding: 'utf-8', markBytes: first === 0xef && second === 0xbb && third === 0xbf ? 3 : 0 };
}

/** Decodes bytes that come after any byte-order mark. Nothing is replaced or dropped. */
export function decodeBytes(bytes: Uint8Array, encoding: TextFormat['encoding']): DecodedText {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  try {
    return { text: decoder.decode(bytes), notUtf8: false };
  } catch {
    const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
    const text = toByteString(bytes).replaceAll(wellFormedRunOrStrayByte, (found, run: unknown, at: number) =>
      run ? utf8.decode(bytes.subarray(at, at + found.length)) : escapeByte(found.charCodeAt(0)),
    );
    return { text, notUtf8: true };
  }
}

/** A whole file as text, without its byte-order mark. Gives `undefined` for binary data. */
export function decodeText(bytes: Uint8Array): (DecodedText & TextFormat) | undefined {
  const format = textFormatOf(bytes);
  if (format.encoding === 'utf-8' && bytes.includes(0)) return undefined;
  const decoded = decodeBytes(bytes.subarray(format.markBytes), format.encoding);
  return decoded.text.includes('\0') ? undefined : { ...decoded, ...format };
}

/** The text's bytes, after a byte-order mark if the format has one. */
export function encodeText(text: string, { encoding, markBytes }: TextFormat): Uint8Array {
  const marked = markBytes > 0 ? `\uFEFF${text}` : text;
  if (encoding === 'utf-8') return toBytes(marked);
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}

/** The start of the character that holds byte `index`. For UTF-16, `bytes` starts at an even offset. */
export function characterStart(bytes: Uint8Array, index: number, encoding: TextFormat['encoding']): number {
  if (index >= bytes.length) return bytes.length;
  if (encoding !== 'utf-8') {
    const unit = index - (index % 2);
    const isLowSurrogate = ((bytes[encoding === 'utf-16le' ? unit + 1 : unit] ?? 0) & 0xfc) === 0xdc;
    return isLowSurrogate && unit > 0 ? unit - 2 : unit;
  }
  for (let start = index; start >= Math.max(0, index - 3); start--) {
    // The leading ones of a first byte count its character's bytes, and a single one marks a later byte.
    const ones = Math.clz32(~((bytes[start] ?? 0) << 24));
    if (ones !== 1) return start + ones > index ? start : index;
  }
  return index;
}
