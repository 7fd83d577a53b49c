import { expect, test } from 'vitest';
import { createCapture } from '../src/output.ts';
import { presentOutput } from '../src/tools/terminal-text.ts';

const present = (output: string | Uint8Array, budget = 1000) =>
  presentOutput({ bytes: Buffer.from(output), dropped: 0 }, budget);
const jsonBytes = (text: string) => Buffer.byteLength(JSON.stringify(text)) - 2;

function parts(text: string) {
  const [, start = '', leftOut, end = ''] = /^(.*)\[… (\d+) bytes left out …\]\n(.*)$/s.exec(text) ?? [];
  return { start, leftOut: Number(leftOut), end };
}

test.for([
  ['ordinary output', 'a\tb\n\n  é😀 \fno end', 'a\tb\n\n  é😀 \fno end'],
  ['CRLF', 'a\r\nb\r\n', 'a\r\nb\r\n'],
  ['colours, with CRLF', '\x1B[1;31mred\x1B(B\x1B[m\r\nplain\n', 'red\r\nplain\n'],
  ['a progress bar', 'get\n  0%\r 50%\r100%\ndone\n', 'get\n100%\ndone\n'],
  ['a shorter line over a longer one', 'loading\rok\n', 'okading\n'],
  ['an erased line', 'loading\r\x1B[Kok\nwait\x1B[2K\x1B[1Ggo\n', 'ok\ngo\n'],
  ['a spinner and overstrike', 'x |\b/\b-\bok _\bb\n', 'x ok b\n'],
  ['lines that are drawn again', 'a 1%\nb 1%\n\x1B[2Aa 9%\nb 8%\n', 'a 9%\nb 8%\n'],
  ['a block that is erased', 'keep\na\nb\n\x1B[2F\x1B[Jend\n', 'keep\nend\n'],
  ['a link, a title and a bell', '\x1B]0;title\x07\x1B]8;;http://a.test\x1B\\text\x1B]8;;\x1B\\\x07\n', 'text\n'],
  ['a cleared screen, whose text scrolls back', 'first\n\x1B[H\x1B[2Jsecond\n', 'first\nsecond\n'],
  ['NUL as a separator', 'a\0b\0', String.raw`a\x00b\x00`],
])('%s', ([, output = '', text]) => {
  expect(present(output)).toEqual({ text, clipped: false, notUtf8: false });
});

test('bytes that are not UTF-8 are shown and named, and UTF-16 with a mark is read', () => {
  expect(present(Buffer.from('café\n', 'latin1'))).toEqual({ text: 'caf\\xE9\n', clipped: false, notUtf8: true });
  expect(present(Buffer.from('\uFEFFcafé\r\n', 'utf16le'))).toMatchObject({ text: 'café\r\n', notUtf8: false });
});

test.for([300, 200_000])('%i lines keep whole lines of both ends, and count the rest', (count) => {
  const output = Array.from({ length: count }, (_, index) => `línea "${index}"\n`).join('');
  const { text, clipped, notUtf8 } = present(output);
  const { start, leftOut, end } = parts(text);
  expect({ clipped, notUtf8 }).toEqual({ clipped: true, notUtf8: false });
  expect(start).toMatch(/^línea "0"\n(línea "\d+"\n){20,}$/);
  expect(end).toMatch(new RegExp(`^(línea "\\d+"\n){20,}línea "${count - 1}"\n$`));
  expect(Buffer.byteLength(start + end) + leftOut).toBe(Buffer.byteLength(output));
  expect(jsonBytes(text)).toBeLessThanOrEqual(1000);
});

test.for(['😀', '"', '\x01'])('one long line of %j is cut between characters, within the budget', (character) => {
  const { text, notUtf8 } = present(character.repeat(600_001), 1001);
  expect({ notUtf8, whole: text.isWellFormed() }).toEqual({ notUtf8: false, whole: true });
  expect(jsonBytes(text)).toBeLessThanOrEqual(1001);
  expect(jsonBytes(text)).toBeGreaterThan(950);
});

test('output that fits exactly is whole, and a long progress bar takes one line', () => {
  expect(present('x'.repeat(1000)).clipped).toBe(false);
  expect(present('x'.repeat(1001)).clipped).toBe(true);
  expect(present(`${'working\r'.repeat(20_000)}finished\n`)).toMatchObject({ text: 'finished\n', clipped: false });
});

test.for([100, 101, 102, 103])('the gap in a capture of %i bytes is marked, and cuts no character', (limit) => {
  const capture = createCapture(limit);
  capture.add(Buffer.from(`a${'😀'.repeat(1000)}z`));
  const { text, notUtf8 } = presentOutput({ bytes: capture.bytes(), dropped: capture.dropped() }, 1000);
  const { start, leftOut, end } = parts(text);
  expect(notUtf8).toBe(false);
  expect(start + end).toMatch(/^a😀+\n😀+z$/u);
  expect(Buffer.byteLength(start + end) - 1 + leftOut).toBe(4002);
});
