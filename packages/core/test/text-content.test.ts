import { isUtf8 } from 'node:buffer';
import { expect, test } from 'vitest';
import { memoryFiles } from '../src/files/memory.ts';
import { decodeBytes, decodeText } from '../src/text-content.ts';
import { readTextRange } from '../src/text-range.ts';

const forms = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a mark': (text: string) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

async function readInRanges(bytes: Uint8Array, length: number, secrets?: string[]): Promise<string[]> {
  const files = memoryFiles({ file: bytes });
  const parts: string[] = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const range = await readTextRange(files, 'file', { offset, length }, secrets);
    parts.push(range?.content ?? 'binary');
    offset = range?.nextOffset;
  }
  return parts;
}

test.for(Object.entries(forms))('%s is read whole, and in ranges of any length', async ([, encode]) => {
  const text = 'aé完😀\uFEFF\uFFFD\r\n';
  expect(decodeText(encode(text))).toMatchObject({ text, notUtf8: false });
  for (const length of [1, 2, 3, 5, 7]) expect((await readInRanges(encode(text), length)).join('')).toBe(text);
  expect((await readInRanges(encode(text.repeat(1000)), 4999)).join('')).toBe(text.repeat(1000));
});

test.for(Object.entries(forms))('no range of %s starts or ends inside a secret', async ([, encode]) => {
  const secret = 'XYZ\nXYé';
  const files = memoryFiles({ file: encode(`${'.'.repeat(9000)}${secret}${secret}..${secret}`) });
  const size = (await files.stat('file'))?.size ?? 0;
  for (let offset = size - 60; offset < size; offset++) {
    for (const length of [1, 4, 11]) {
      const range = await readTextRange(files, 'file', { offset, length }, [secret]);
      expect(range?.content.replaceAll(secret, '')).toMatch(/^\.*$/);
    }
  }
});

test('bytes that are not UTF-8 are shown, also at the end of a file or a range', async () => {
  const bytes = Buffer.from('thé°°°° café', 'latin1');
  const range = await readTextRange(memoryFiles({ bytes }), 'bytes', { offset: 7, length: 100 });
  expect(range).toEqual({ content: String.raw` caf\xE9`, note: expect.stringContaining('not UTF-8') });
  expect((await readInRanges(bytes, 1)).join('')).toBe(decodeText(bytes)?.text);
});

test('escaping loses no byte, and agrees with Node on what is UTF-8', () => {
  const edges = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5];
  for (const first of edges) {
    for (const second of edges) {
      for (const rest of [[], [0x80], [0x80, 0xbf], [0x41]]) {
        const bytes = Buffer.from([first, second, ...rest]);
        const { text } = decodeBytes(Buffer.from([0xff, ...bytes]), 'utf-8');
        const parts = text.split(/\\x(..)/).map((part, index) => Buffer.from(part, index % 2 ? 'hex' : 'utf8'));
        expect([Buffer.concat(parts).subarray(1), !text.includes('\\', 1)]).toEqual([bytes, isUtf8(bytes)]);
      }
    }
  }
});

test('a NUL marks binary data, as in UTF-16 without a mark', async () => {
  expect(decodeText(Buffer.from('text', 'utf16le'))).toBeUndefined();
  expect(decodeText(Buffer.from([0xff, 0xfe, 0, 0, 0x41, 0, 0, 0]))).toBeUndefined();
  const files = memoryFiles({ file: Buffer.from('PK\0 plain part') });
  expect(await readTextRange(files, 'file', { offset: 4, length: 5 })).toBeUndefined();
});
