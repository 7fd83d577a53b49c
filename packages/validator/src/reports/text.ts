import type { Finding } from '../types.ts';

const wide =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u303F\uFF01-\uFF60]/gu;

/** The cells that text takes in a terminal, near enough to put a mark under it. */
function widthOf(text: string): number {
  return text.replaceAll(/\p{M}/gu, '').replaceAll(wide, '..').replaceAll(/./gsu, '.').length;
}

/** A skill's text must not steer the terminal or start a line of its own. */
function inert(text: string): string {
  return text.replaceAll('\t', ' ').replaceAll(/[\p{Cc}\u2028-\u202E\u2066-\u2069\uFEFF]/gu, '\uFFFD');
}

/** One finding for a person to read. Its first line is in the form that editors link to the file. */
export function formatFinding({ path, line, column, severity, code, message, remedy, excerpt, fix }: Finding): string {
  const lines = [`${path ?? 'SKILL.md'}:${line}:${column}: ${severity} ${code}: ${message}`];
  const gutter = ' '.repeat(String(line).length);
  if (excerpt) {
    const { before, marked, after } = excerpt;
    const mark = ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, widthOf(marked)));
    lines.push(`  ${line} | ${before}${marked}${after}`, `  ${gutter} | ${mark}`);
  }
  lines.push(`  ${gutter} = ${remedy}${fix ? ' (--fix does this)' : ''}`);
  return lines.map(inert).join('\n');
}
