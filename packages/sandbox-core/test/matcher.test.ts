import { expect, test } from 'vitest';
import { createMatcher, globPattern } from '../src/tools/files/matcher.ts';

const { signal } = new AbortController();
const matches = async (pattern: string, text: string) => (await createMatcher(pattern, signal)(text)) >= 0;

test("agrees with JavaScript's own engine on seeded patterns", async () => {
  let seed = 7;
  const random = (count: number) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const pick = (choices: string) => choices.split(' ')[random(choices.split(' ').length)] ?? '';
  const several = (most: number, make: () => string) => Array.from({ length: random(most + 1) }, make).join('');
  const sequence = (depth: number): string =>
    several(4, () => {
      if (random(6) === 0) return pick(String.raw`^ $ \b \B |`);
      const group = depth > 0 && random(4) === 0 && `${pick('( (?:')}${sequence(depth - 1)})`;
      const atom = group || pick(String.raw`a b B 1 é . \. \w \W \d \s [ab] [^a] [a-z\]] \p{Lu} \x61`);
      return atom + (random(2) ? pick('* + ? *? {2} {0} {1,} {1,3} {0,2}?') : '');
    });

  const outcomes = { true: 0, false: 0 };
  for (let round = 0; round < 1500; round++) {
    const [source, ignoresCase] = [sequence(2), random(4) === 0];
    const match = createMatcher(ignoresCase ? `(?i)${source}` : source, signal);
    for (let count = 0; count < 6; count++) {
      const text = several(6, () => pick('a a b B 1 é . ] \t'));
      const expected = new RegExp(source, ignoresCase ? 'iu' : 'u').test(text);
      outcomes[`${expected}`]++;
      if ((await match(text)) >= 0 !== expected) expect.fail(`${source} on ${JSON.stringify(text)}: not ${expected}`);
    }
  }
  expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(2000);
});

test.for([
  [String.raw`a\-b\ c\"\/`, 'a-b c"/'],
  ['if (x) {', 'if x {'],
  ['{{name}}]', '{{name}}]'],
  [String.raw`^[\w-.]+$`, 'a-b.c'],
  [String.raw`\\d-`, String.raw`\d-`],
  ['^.😀{2}$', '😀😀😀'],
  ['(?<year>20..)', 'in 2026'],
])('takes %s as people write it', async ([pattern = '', text = '']) => {
  expect(await matches(pattern, text)).toBe(true);
  expect(await matches(pattern, '% %')).toBe(false);
});

test.for([
  'f(x',
  'x)',
  '[a',
  '*.py',
  'a{3,1}',
  'a\\',
  '(?=a)',
  '(?<!a)b',
  String.raw`(a)\1`,
  String.raw`a\z`,
  '[[:space:]]',
  '((){999}){999}',
  'a{99999999999}',
])('refuses %s', (pattern) => {
  expect(() => createMatcher(pattern, signal)).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENTS' }));
});

test('patterns that would backtrack for years get their answer', async () => {
  for (const pattern of ['(a+)+$', '(a|aa)*b', '.*.*.*.*.*.*x', globPattern('*a*a*a*a*a*a*a*b')]) {
    expect(await matches(pattern, `${'a'.repeat(100_000)}!`)).toBe(false);
  }
});

test('a pattern with very many states lets timers run, and can be aborted', async () => {
  const controller = new AbortController();
  const text = Array.from({ length: 100_000 }, (_, index) => index.toString(2)).join('');
  setTimeout(() => controller.abort(new Error('stopped')));
  await expect(createMatcher('1.{900}x', controller.signal)(text)).rejects.toThrow('stopped');
});

test.for([
  ['*.py', ['a.py', 'x/y/.b.py'], ['a.pyc', 'apy', 'a.py/b']],
  ['src/*.ts', ['src/a.ts'], ['src/x/a.ts', 'lib/src/a.ts']],
  ['./src/**/*.{js,ts}', ['src/a.js', 'src/x/y/a.ts'], ['src/a.css', 'srca.js']],
  ['**/test?.[!c]s', ['test1.js', 'a/testé.ts'], ['test1.cs', 'test.js']],
  ['out/**', ['out/a', 'out/a/b'], ['out', 'output/a']],
  [String.raw`a (1)+\[id\].md`, ['a (1)+[id].md'], ['a 1i.md']],
] as const)('the glob %s', async ([glob, taken, left]) => {
  const results = await Promise.all([...taken, ...left].map((path) => matches(globPattern(glob), path)));
  expect(results).toEqual([...taken.map(() => true), ...left.map(() => false)]);
});
