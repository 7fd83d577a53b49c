import { structuredPatch } from 'diff';

// Past this many changed lines the search for the shortest diff takes too long, and the whole file is shown.
const maxEditLength = 1000;

/** The diff that a person approves. `before` is absent for a new file. */
export function unifiedDiff(
  path: string,
  before: string | undefined,
  after: string,
  secrets: readonly string[],
): string {
  // A hunk would show some lines of a secret, or all with a sign before each, and neither can be redacted later.
  const mask = (text: string): string =>
    secrets.reduce((masked, secret) => masked.replaceAll(secret, '[redacted]'), text);
  const [from, to] = [mask(before ?? ''), mask(after)];
  const linesOf = (text: string, sign: string): string[] =>
    text === ''
      ? []
      : text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => sign + line);
  const [removed, added] = [linesOf(from, '-'), linesOf(to, '+')];
  const hunks = structuredPatch(path, path, from, to, '', '', { context: 3, maxEditLength })?.hunks ?? [
    { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] },
  ];
  const named = (side: string): string =>
    /\p{Cc}/u.test(path) ? JSON.stringify(`${side}/${path}`) : `${side}/${path}`;
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return [
    `--- ${before === undefined ? '/dev/null' : named('a')}`,
    `+++ ${named('b')}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines,
    ]),
    '',
  ].join('\n');
}
