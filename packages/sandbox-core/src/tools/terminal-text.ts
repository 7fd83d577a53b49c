import { toBytes } from '@skillhelm/core';
import { characterStart, decodeBytes, textFormatOf } from '@skillhelm/core/internal';
import { renderTerminal } from './terminal-screen.ts';

export interface PresentedOutput {
  text: string;
  /** A marker in `text` stands for what is left out. */
  clipped: boolean;
  /** `text` shows bytes that are not UTF-8, as `\xNN`. */
  notUtf8: boolean;
}

// Only this much of each end is read. It is far more than a budget, since progress bars shrink to one line.
const smallestWindow = 256 * 1024;
// What a capture keeps after the bytes that it dropped, at most.
const captureTail = 64 * 1024;

const jsonBytes = (text: string): number => toBytes(JSON.stringify(text)).length - 2;
const marker = (bytes: number): string => `[… ${bytes} bytes left out …]\n`;

/** The longest start or end of `text` within `budget`. It is cut at a line unless that gives up over half. */
function fit(text: string, budget: number, side: 'start' | 'end'): string {
  const take = (length: number): string =>
    side === 'start' ? text.slice(0, length) : text.slice(text.length - length);
  let low = 0;
  let high = Math.min(text.length, budget);
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (jsonBytes(take(middle)) <= budget) low = middle;
    else high = middle - 1;
  }
  const part = take(low).replaceAll(/^\p{Surrogate}|\p{Surrogate}$/gu, '');
  const lines = side === 'start' ? part.slice(0, part.lastIndexOf('\n') + 1) : part.slice(part.indexOf('\n') + 1);
  return lines.length * 2 >= part.length ? lines : part;
}

/**
 * A program's output as plain text for a model. `budgetBytes` bounds the text as it is written in JSON, though the
 * marker is given even where it does not fit. `dropped` counts the bytes that a capture did not keep.
 */
export function presentOutput(
  { bytes, dropped }: { bytes: Uint8Array; dropped: number },
  budgetBytes: number,
): PresentedOutput {
  if (bytes.length === 0 && dropped === 0) return { text: '', clipped: false, notUtf8: false };
  const { encoding, markBytes } = textFormatOf(bytes);
  let notUtf8 = false;
  const boundary = (index: number): number => Math.max(markBytes, characterStart(bytes, index, encoding));
  function render(start: number, end: number): string {
    const decoded = decodeBytes(bytes.subarray(start, end), encoding);
    notUtf8 ||= decoded.notUtf8;
    return renderTerminal(decoded.text).replaceAll('\0', String.raw`\x00`);
  }

  const window = Math.max(smallestWindow, budgetBytes);
  let head: string;
  let tail: string;
  let total: number;
  if (dropped === 0 && bytes.length <= window * 2) {
    head = tail = render(markBytes, bytes.length);
    const fits = head.length * 6 <= budgetBytes || (head.length <= budgetBytes && jsonBytes(head) <= budgetBytes);
    if (fits) return { text: head, clipped: false, notUtf8 };
    total = toBytes(head).length;
  } else {
    const half = Math.floor(bytes.length / 2);
    // A capture's gap can cut a character on both sides, so both ends keep a character's length away from it.
    const headEnd = boundary(Math.min(window, half - 4));
    const tailStart = boundary(bytes.length - Math.min(dropped > 0 ? captureTail : window, half) + 4);
    head = render(markBytes, headEnd);
    tail = render(tailStart, bytes.length);
    total = toBytes(head).length + (tailStart - headEnd) + dropped + toBytes(tail).length;
  }

  const room = Math.max(0, budgetBytes - jsonBytes(`\n${marker(total)}`));
  const start = fit(head, Math.floor(room / 2), 'start');
  const end = fit(tail, room - jsonBytes(start), 'end');
  const leftOut = marker(total - toBytes(start).length - toBytes(end).length);
  const text = `${start}${start === '' || start.endsWith('\n') ? '' : '\n'}${leftOut}${end}`;
  return { text, clipped: true, notUtf8: notUtf8 && /\\x[89A-F]/.test(text) };
}
