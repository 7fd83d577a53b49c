import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parseJson } from '../src/json.ts';
import { clip, oneLine, shellWord } from '../src/text.ts';

test('oneLine folds every kind of white space', () => {
  expect(oneLine(' a\r\n\tb\u2028c\u00a0 ')).toBe('a b c');
});

test('clip counts its mark, and splits no character', () => {
  expect([clip('abcd', 4), clip('abcde', 4), clip('ab😀c', 4), clip('a😀bc', 4), clip('ab', 0)]).toEqual([
    'abcd',
    'abc…',
    'ab…',
    'a😀…',
    '…',
  ]);
});

test.skipIf(process.platform === 'win32')('a shell reads each shellWord back as it was', () => {
  const words = ['', 'a/b.c', "it's", '$HOME', '`id`', '~', '*', 'a b', 'a\nb', 'a\n', '"', '\\', '#', '{a,b}', 'é'];
  const printed = execFileSync('sh', ['-c', String.raw`printf '%s\0' ${words.map(shellWord).join(' ')}`]);
  expect(String(printed).split('\0').slice(0, -1)).toEqual(words);
  expect(shellWord('--root=a/b')).toBe('--root=a/b');
});

test('parseJson takes 200 levels, and no more', () => {
  const parses = (levels: number) => parseJson('['.repeat(levels) + ']'.repeat(levels)) !== undefined;
  expect([200, 201, 100_000].map(parses)).toEqual([true, false, false]);
});

test('parseJson tells null from what is not JSON', () => {
  expect(['null', '{"a":1}', '', '{a:1}'].map(parseJson)).toEqual([null, { a: 1 }, undefined, undefined]);
});
