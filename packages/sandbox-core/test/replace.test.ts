import { expect, test } from 'vitest';
import { replaceInFile } from '../src/tools/files/replace.ts';

function edit(file: string | Buffer, old: string, replacement: string, all = false, secrets: string[] = []) {
  const { bytes } = replaceInFile(Buffer.from(file), { path: 'f', old, new: replacement, all }, secrets);
  return typeof file === 'string' ? Buffer.from(bytes).toString() : Buffer.from(bytes);
}

test.for([
  ['CRLF', 'a\r\nb\r\nc\r\n', 'a\nb', 'a\nx\nb', 'a\r\nx\r\nb\r\nc\r\n'],
  ['CRLF, on a last line without one', 'a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['CRLF, removing a line', 'a\r\nb\r\nc', '\nb', '', 'a\r\nc'],
  ['LF, though the model sent CRLF', 'a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
  ['CR', 'a\rb\r', 'a\nb', 'x\ny', 'x\ry\r'],
  ['mixed line ends', 'a\r\nb\nc\r\nd\n', 'a\nb\nc\nd', 'a\nB\nc\nd', 'a\r\nB\nc\r\nd\n'],
  ['a lone CR in a line', 'a\rb\n', 'b', 'c', 'a\rc\n'],
  ['a byte-order mark', '\uFEFFa', 'a', 'b', '\uFEFFb'],
  ['dollar signs as text', 'a', 'a', "$& $1 $' $$", "$& $1 $' $$"],
  ['a backslash and x as text', 'é', 'é', String.raw`\xE9`, String.raw`\xE9`],
  ['characters that share half of a pair', 'a😀', '😀', '😁', 'a😁'],
])('keeps %s', ([, file = '', old = '', replacement = '', expected]) => {
  expect(edit(file, old, replacement)).toBe(expected);
});

test('all replaces each match once, with the line end beside it', () => {
  expect(edit('x\r\nx\nx\r\n', 'x', 'x\nx', true)).toBe('x\r\nx\r\nx\nx\nx\r\nx\r\n');
});

test('keeps UTF-16 in either byte order', () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  expect(edit(utf16('café\r\n'), 'é\n', 'é 😀\n')).toEqual(utf16('café 😀\r\n'));
  expect(edit(utf16('café').swap16(), 'é', '茶')).toEqual(utf16('caf茶').swap16());
});

test('keeps the bytes of a file in another encoding, and does not guess how it spells a character', () => {
  const latin = (text: string) => Buffer.from(text, 'latin1');
  const file = latin('café 1\r\nthé 2\r\n');
  expect(edit(file, '1', '3\n4')).toEqual(latin('café 3\r\n4\r\nthé 2\r\n'));
  expect(edit(file, String.raw`th\xE9`, String.raw`cr\xE8me`)).toEqual(latin('café 1\r\ncrème 2\r\n'));
  expect(() => edit(file, '1', 'è')).toThrow('f is not UTF-8, so the bytes for "è" are unknown');
  expect(() => edit(file, 'the rest: café', 'x')).toThrow('old does not occur in f, which is not UTF-8.');
});

test('refuses binary data, too many matches, and an edit that changes nothing', () => {
  expect(() => edit('a'.repeat(100_001), 'a', 'b', true)).toThrow('over 100000 times');
  expect(() => edit(Buffer.from('a\0b'), 'a', 'c')).toThrow('is not UTF-8 text');
  expect(() => edit('a\r\n', 'a\r\n', 'a\n')).toThrow('are the same');
});

test('names the lines of a match that is not unique', () => {
  expect(() => edit('x\r\ny\r\nx\r\n', 'x', 'z')).toThrow('old occurs 2 times in f, at lines 1, 3.');
  expect(() => edit('aaa', 'aa', 'b')).toThrow('occurs 2 times');
});

test('quotes the nearest text for a match that is missing', () => {
  const file = 'def f():\r\n\tcount = 1\r\n\treturn count\r\n';
  expect(() => edit(file, '    count = 1', 'x')).toThrow(String.raw`at line 2: "\tcount = 1\r\n`);
  expect(() => edit(file, '\tcount = 1\n\treturn total', 'x')).toThrow(String.raw`at line 3: "\treturn count\r\n"`);
  expect(() => edit(file, 'nothing like it', 'x')).toThrow(/does not occur in f\.$/);
});

test('quotes a secret whole or not at all, so that it can be redacted', () => {
  const secret = `first-line\nsecond-line-${'z'.repeat(100)}`;
  expect(() => edit(`key: ${secret}\n`, 'second - line', 'x', false, [secret])).toThrow(JSON.stringify(secret));
});
