import type { ByteRange, Files } from './files/port.ts';
import { characterStart, decodeBytes, encodeText, textFormatOf, toByteString } from './text-content.ts';

/** Part of a text file, as the reading tools give it. */
export interface TextRange {
  content: string;
  /** Where the next read starts, if there is more. */
  nextOffset?: number;
  /** Set where `content` has bytes written as `\xNN`. */
  note?: string;
}

export const notUtf8Note = String.raw`This file is not UTF-8. Each byte that is not valid is shown as \xNN.`;

// As in Git, a NUL this near the start makes the whole file binary.
const sniffedBytes = 8000;

/** Moves the ends of a range of `text` outwards until neither cuts through one of `values`. */
export function widenRange(text: string, start: number, end: number, values: readonly string[]): [number, number] {
  function move(cut: number, forwards: boolean): number {
    for (let before = -1; before !== cut;) {
      before = cut;
      for (const value of values.filter(({ length }) => length > 1)) {
        const from = Math.max(0, cut - value.length + 1);
        const at = text.slice(from, cut + value.length - 1).indexOf(value);
        if (at >= 0) cut = from + at + (forwards ? value.length : 0);
      }
    }
    return cut;
  }
  return [move(start, false), move(end, true)];
}

/**
 * Reads a range of bytes as text, or gives `undefined` for a binary file. A character that the range cuts belongs to
 * the range that it ends in, though every read gives at least one. The range grows to hold the whole of any of
 * `secrets` that it touches, since only a whole value can be redacted.
 */
export async function readTextRange(
  files: Files,
  path: string,
  { offset, length }: Required<ByteRange>,
  secrets: readonly string[] = [],
): Promise<TextRange | undefined> {
  const first = await files.read(path, { length: sniffedBytes });
  const { encoding, markBytes } = textFormatOf(first);
  const isBinary = (bytes: Uint8Array): boolean => new TextDecoder(encoding).decode(bytes).includes('\0');
  if (isBinary(first)) return undefined;

  const values = secrets.map((secret) => toByteString(encodeText(secret, { encoding, markBytes: 0 })));
  const margin = 8 + 2 * Math.max(0, ...values.map((value) => value.length));
  const base = Math.max(0, offset - (offset % 2) - margin);
  const bytes =
    first.length < sniffedBytes
      ? first.subarray(base)
      : await files.read(path, { offset: base, length: offset - base + length + margin });
  const boundary = (position: number): number => characterStart(bytes, Math.max(position, markBytes) - base, encoding);
  const from = boundary(offset);
  let to = boundary(offset + length);
  for (let more = 1; to === from && to < bytes.length; more++) to = boundary(base + from + more);

  const [start, end] = widenRange(values.length > 0 ? toByteString(bytes) : '', from, to, values);
  if (isBinary(bytes.subarray(start, end))) return undefined;
  const { text, notUtf8 } = decodeBytes(bytes.subarray(start, end), encoding);
  return {
    content: text,
    ...(end < bytes.length && { nextOffset: base + end }),
    ...(notUtf8 && { note: notUtf8Note }),
  };
}
