import * as fc from 'fast-check';

export { seeded } from '../../../test-support/properties.ts';

export const word = fc.constantFrom(
  'notes',
  'Use',
  'when',
  'a-b',
  "it's",
  '天气',
  '😀',
  'x_1',
  'C#',
  'http://x.test/a',
  'é',
);

/** Whatever means something to YAML, somewhere. */
export const awkward = fc.constantFrom(
  ...':#-?,[]{}&*!|>\'"%@`\\~=<\t\u00A0\u3000\u2028\u0085\uFEFF'.split(''),
  ..." |  |: | #|- |---|...|<<|''".split('|'),
  ...'\\n \\" \\x41 \\u00e9 \\/ \\ud83d'.split(' '),
  ...'true False null NULL nULL yes 0 007 1.10 1.2.3 1e3 .5 +1 0x1F 0o7 .inf 1_0'.split(' '),
);

export function textOf(piece: fc.Arbitrary<string>, separator = '') {
  return fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(separator));
}
