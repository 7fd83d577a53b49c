import type { Range } from './types.ts';

/** A Markdown link, or a path that the text merely names, as in "run scripts/fill.py". */
export interface Reference extends Range {
  kind: 'link' | 'mention';
  /** Without its fragment, and percent-decoded. */
  target: string;
}

const fence = /^[\s>]*(?:[-*+] +|\d+\. +)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const hidden = /(?<!`)(`{1,3})(?!`).{1,500}?(?<!`)\1(?!`)|<!--.{0,500}?-->/g;
const destination = String.raw`(?:<(?<angled>[^<>]{1,500})>|(?<bare>(?:[^\s()<>]|\([^\s()]{0,100}\)){1,500}))`;
const linkPatterns = [
  new RegExp(String.raw`\]\(\s{0,4}${destination}(?:\s{1,4}["'][^\n]{0,200}?["'])?\s{0,4}\)`, 'dg'),
  new RegExp(String.raw`^ {0,3}\[[^\]^]{1,200}\]: +${destination}(?: +["'(].*)?$`, 'dg'),
  /<(?:a|img)\s[^<>]{0,300}?(?:href|src)="(?<bare>[^"]{1,500})"/dg,
];
const skillFolder = String.raw`(?:\./|\{baseDir\}/|\$\{?(?:CLAUDE_)?SKILL_DIR\}?/)`;
const mention = new RegExp(
  String.raw`(?<![\w./\\~}>-])${skillFolder}?(?<bare>(?:scripts|references|assets)/[\p{L}\p{N}_./-]{1,200}\.[a-z][a-z\d]{0,4})(?![\w*{<-]|\.\w)`,
  'dgu',
);
/** A line without any of these has no reference, and opens or closes no fence or comment. */
const mayMatter = /```|~~~|<[!ai]|-->|\][(:]|[te]s\//;
const mayLink = /\][(:]|<(?:a|img)\s/;
const mayMention = /(?:scripts|references|assets)\//;
const startsWithSkillFolder = new RegExp(`^${skillFolder}`);

/** Addresses, anchors, absolute paths, patterns, and stand-ins such as `[text](url)`. */
const notAFile = /^(?:[a-z][a-z\d+.-]*:|[#/~]|www\.)|[{}$*[\]|]|\.\.\.|^[^./]*$/i;

function cleanTarget(written: string): string {
  const path = written.replace(/[#?].*/, '').replace(startsWithSkillFolder, './');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Links inside code and comments are examples, and are passed over. Paths are found in code too, where commands are. */
export function findReferences(lines: readonly string[], firstLine = 1): Reference[] {
  const references: Reference[] = [];
  let openFence: string | undefined;
  let inComment = false;

  function collect(kind: Reference['kind'], pattern: RegExp, text: string, line: number): void {
    // `matchAll` would copy the pattern for every line.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { indices, groups } = match;
      const [start = 0, end = 0] = indices?.groups?.angled ?? indices?.groups?.bare ?? [];
      const target = cleanTarget(groups?.angled ?? groups?.bare ?? '');
      if (notAFile.test(target)) continue;
      references.push({ kind, target, line, column: start + 1, endLine: line, endColumn: end + 1 });
    }
  }

  for (let line = firstLine; line <= lines.length; line++) {
    const text = lines[line - 1] ?? '';
    if (!mayMatter.test(text)) continue;
    const fenced = fence.exec(text);
    const marker = fenced?.[1];
    if (marker && !openFence) openFence = marker;
    else if (openFence && marker?.startsWith(openFence) && fenced?.[2]?.trim() === '') openFence = undefined;
    inComment ||= !openFence && text.trimStart().startsWith('<!--');

    if (!marker && !openFence && !inComment && mayLink.test(text)) {
      const prose = text.replaceAll(hidden, (part) => ' '.repeat(part.length));
      for (const pattern of linkPatterns) collect('link', pattern, prose, line);
    }
    if (!inComment && mayMention.test(text)) collect('mention', mention, text, line);
    if (text.includes('-->')) inComment = false;
  }
  return references;
}
