import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { problemAt, type Page, type Problem } from './page.ts';

/** Relative links lead to a file below `root`, and their anchors to a heading of one of `pages`. */
export function linkProblems(page: Page, pages: Page[], root: string): Problem[] {
  return page.links.flatMap((link) => {
    if (URL.canParse(link.text)) return [];
    const [file = '', anchor] = link.text.split('#').map(decodeURIComponent);
    const target = file === '' ? page.path : posix.join(posix.dirname(page.path), file);
    const linked = pages.find(({ path }) => path === target);
    if (!linked && !existsSync(posix.join(root, target))) return problemAt(link, `${link.text} leads to no file.`);
    return anchor === undefined || linked?.anchors.has(anchor)
      ? []
      : problemAt(link, `${link.text} leads to no heading.`);
  });
}

/** Only these can be told from plain words and placeholders: camelCase, PascalCase of several words, and SNAKE_CASE. */
const identifiers = /\b(?:[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]*)+|[A-Z]+(?:_[A-Z\d]+)+)\b/g;

/** Other products' names that the manual mentions and the source does not spell out. */
const foreignNames = new Set([
  'CLAUDE_PLUGIN_ROOT',
  'OperationalError',
  'defaultBranch',
  'extraHeader',
  'approveToolCall',
  'declineToolCall',
]);

/** A function, option or error code that the text names occurs in the source, which finds a name that is gone altogether. */
export function nameProblems({ spans }: Page, sourceWords: ReadonlySet<string>): Problem[] {
  return spans.flatMap((span) =>
    (span.text.match(identifiers) ?? [])
      .filter((name) => !sourceWords.has(name) && !foreignNames.has(name))
      .map((name) =>
        problemAt(span, `"${name}" occurs nowhere in the source. If it is not ours, add it to foreignNames.`),
      ),
  );
}
