import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../src/scan/lines.ts';
import { lineRules } from '../src/scan/rules.ts';

const seeded = { seed: 1, numRuns: 1500 };

/** Text that may match. fast-check knows no assertions, so they are dropped here and applied to what it gives. */
function textLike({ source, unicode }: RegExp) {
  const plain = source.replaceAll(/\\b|\(\?<?!(?:\[[^\]]*\]|\\\.\(\?:[^)]*\))\)/g, '');
  return fc.stringMatching(new RegExp(plain, unicode ? 'u' : ''));
}

const hasClue = (text: string, clue: RegExp) => text.search(clue) !== -1;

test.each(lineRules.filter(({ rule }) => rule !== 'invisible-characters'))(
  'whatever a pattern of $rule matches has its clue',
  async ({ clue, patterns }) => {
    for (const pattern of patterns) {
      const samples = (await fc.sample(textLike(pattern), seeded)).flatMap((text) => [text, text.toUpperCase()]);
      const matched = samples.flatMap((text) => pattern.exec(text)?.[0] ?? []);
      expect(matched.length).toBeGreaterThan(100);
      expect(matched.filter((text) => !hasClue(text, clue))).toEqual([]);
    }
  },
);

test('every invisible character has the clue', () => {
  const { clue, patterns } = lineRules.find(({ rule }) => rule === 'invisible-characters')!;
  const missed: string[] = [];
  // Planes 2 to 13 hold only ideographs, or nothing.
  for (let point = 0; point <= 0xe0fff; point = point === 0x1ffff ? 0xe0000 : point + 1) {
    const text = `a${String.fromCodePoint(point).repeat(8)}`;
    if (patterns.some((pattern) => pattern.test(text)) && !hasClue(text, clue)) missed.push(point.toString(16));
  }
  // No line holds a line feed.
  expect(missed).toEqual(['a']);
});

function everyLine(text: string) {
  const lines = text.split(/\r\n?|\n/);
  const found: [number, string][] = [];
  for (let index = 0; index < lines.length; index++) {
    const first = index;
    let line = lines[index]!;
    while (line.endsWith('\\') && index - first < 20 && index + 1 < lines.length) {
      line = line.slice(0, -1) + lines[++index];
    }
    found.push([first + 1, line]);
  }
  return found;
}

test('the lines that have a clue are those that splitting and joining would give', async () => {
  const part = fc.constantFrom('a', 'b', 'ab', ' ', '\\', '\n', '\r', '\r\n', '\\\n', '\\\n'.repeat(9));
  const property = fc.property(fc.array(part, { size: 'medium' }), (parts) => {
    const lines = readLines(parts.join(''));
    const found = lines.having(/ab/g).map(({ start, text }) => [lines.numberAt(start), text]);
    expect(found).toEqual(everyLine(parts.join('')).filter(([, line]) => line.includes('ab')));
  });
  await fc.assert(property, seeded);
});
