import { decodeText, SkillhelmError, toBytes } from '@skillhelm/core';
import { encodeText, toByteString, widenRange } from '@skillhelm/core/internal';
import type { Change } from './change.ts';
import { commonEnds } from './find.ts';

export interface Edit {
  path: string;
  old: string;
  new: string;
  all?: boolean;
}

const mostMatches = 100_000;
const linesNamed = 10;
const excerptLength = 400;
// Fewer characters in common than this are chance.
const shortestLikeness = 6;

const refused = (message: string, remedy: string): SkillhelmError =>
  new SkillhelmError('EDIT_REFUSED', message, { remedy });
const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;
/** A lone CR ends a line only in a file that has no LF. */
export const lineEndsOf = (text: string): RegExp => (text.includes('\n') ? /\r?\n/g : /\r\n?|\n/g);

/** Quotes the file where it stops agreeing with `old`, apart from spaces, case and the spelling of accents. */
function nearestText(text: string, old: string, secrets: readonly string[]): string {
  const lineEnds = lineEndsOf(text);
  const fold = (part: string): string =>
    part
      .replaceAll(lineEnds, '\n')
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[^\S\n]+/g, '');
  const [folded, wanted] = [fold(text), fold(old.trim())];
  let length = 0;
  for (let step = 2 ** 20; step >= 1; step /= 2) {
    if (length + step <= wanted.length && folded.includes(wanted.slice(0, length + step))) length += step;
  }
  if (length === 0 || length < Math.min(shortestLikeness, wanted.length)) return '';
  const line = lineAt(folded, folded.indexOf(wanted.slice(0, length)) + (length < wanted.length ? length : 0));
  let start = 0;
  for (let passed = 1; passed < line && lineEnds.test(text); passed++) start = lineEnds.lastIndex;
  const excerpt = text.slice(...widenRange(text, start, start + Math.min(excerptLength, old.length + 40), secrets));
  return ` The nearest text is at line ${line}: ${JSON.stringify(excerpt)}`;
}

/** Gives `undefined` where there is no match. Any line end matches any other, and new lines end like their neighbour. */
function replaceText(text: string, edit: Edit): { text: string; replaced: number } | undefined {
  const lineEnds = lineEndsOf(text);
  const [plain = '', old = '', replacement = ''] = [text, edit.old, edit.new].map((part) =>
    part.replaceAll(lineEnds, '\n'),
  );
  if (old === replacement)
    throw refused('old and new are the same, line ends apart.', 'Give the text as it should be.');
  const matches: number[] = [];
  // Matches that overlap are ambiguous too.
  for (let at = plain.indexOf(old); at >= 0; at = plain.indexOf(old, at + (edit.all ? old.length : 1))) {
    if (matches.push(at) > mostMatches) throw refused(`old occurs over ${mostMatches} times.`, 'Use a script.');
  }
  if (matches.length === 0) return undefined;
  if (matches.length > 1 && !edit.all) {
    const lines = matches.slice(0, linesNamed).map((at) => lineAt(plain, at));
    throw refused(
      `old occurs ${matches.length} times in ${edit.path}, at lines ${lines.join(', ')}${matches.length > linesNamed ? ', …' : ''}.`,
      'Add the lines around the one that you mean, or set all.',
    );
  }

  // Both cursors only move forwards, so that many matches take one pass.
  let removed = 0;
  let crlf = text.indexOf('\r\n');
  function inText(index: number): number {
    for (; crlf >= 0 && crlf < index + removed; crlf = text.indexOf('\r\n', crlf + 2)) removed++;
    return index + removed;
  }
  let lineEnd = edit.new.includes('\r\n') ? '\r\n' : '\n';
  let next = lineEnds.exec(text);
  function lineEndAt(index: number): string {
    for (; next && next.index < index; next = lineEnds.exec(text)) lineEnd = next[0];
    return next?.[0] ?? lineEnd;
  }

  // What old and new share stays untouched, which keeps mixed line ends as they are.
  const [before, after] = commonEnds(old, replacement);
  const inserted = replacement.slice(before, replacement.length - after);
  let result = '';
  let copied = 0;
  for (const at of matches) {
    const start = inText(at + before);
    result += text.slice(copied, start) + inserted.replaceAll('\n', lineEndAt(start));
    copied = inText(at + old.length - after);
  }
  return { text: result + text.slice(copied), replaced: matches.length };
}

/** The edit with one character for each byte, for a file in an unknown encoding. `\xNN` is a byte, as it was read. */
function asBytes(edit: Edit): Edit {
  const foreign = edit.new.match(/\P{ASCII}/gu)?.find((character) => !edit.old.includes(character));
  if (foreign) {
    throw refused(
      `${edit.path} is not UTF-8, so the bytes for ${JSON.stringify(foreign)} are unknown.`,
      String.raw`Write them as \xNN, or convert the file first.`,
    );
  }
  const convert = (text: string): string =>
    toByteString(toBytes(text)).replaceAll(/\\x([89A-F][\dA-F])/g, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  return { ...edit, old: convert(edit.old), new: convert(edit.new) };
}

/** A file's bytes after an edit. Every byte outside the matches stays as it is. */
export function replaceInFile(bytes: Uint8Array, edit: Edit, secrets: readonly string[]): Change {
  const file = decodeText(bytes);
  if (!file || (file.notUtf8 && file.encoding !== 'utf-8')) {
    throw refused(`${edit.path} is not UTF-8 text, nor UTF-16 with a byte-order mark.`, 'Use a script.');
  }
  const result = file.notUtf8 ? replaceText(toByteString(bytes), asBytes(edit)) : replaceText(file.text, edit);
  if (!result) {
    const encoding = file.notUtf8 ? ', which is not UTF-8' : '';
    throw refused(
      `old does not occur in ${edit.path}${encoding}.${nearestText(file.text, edit.old, secrets)}`,
      'Read the file, and copy the text exactly.',
    );
  }
  const { text, replaced } = result;
  return {
    bytes: file.notUtf8 ? Uint8Array.from(text, (byte) => byte.charCodeAt(0)) : encodeText(text, file),
    details: { replaced },
  };
}
