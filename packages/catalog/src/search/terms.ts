import { stemmer } from 'stemmer';

// English function words, and what is left of contractions.
const stopWords = new Set(
  `a about above after again all also am an and any are as at be because been before being below between both but by can
  could d did do does doing don during each few for from further had has have having he her here hers him his how i if in
  into is it its itself just ll m may me might more most must my myself no nor not of off on once only or other our ours
  out over own please re s same shall she should so some such t than that the their theirs them then there these they this
  those through to too under until up us ve very was we were what when where which while who whom whose why will with
  would you your yours yourself`.split(/\s+/),
);

const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
// C++ and C# keep their marks, or both would be the letter c.
const token = new RegExp(String.raw`([${unspaced}]+)|(?:(?![${unspaced}])[\p{L}\p{N}\p{M}])+(?:\+\+|#)?`, 'gu');
// The same for plain text, several times faster.
const asciiToken = /[A-Za-z0-9]+(?:\+\+|#)?/g;
const camelCasePart = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+/gu;
const latinAccent = /(?<=\p{sc=Latin})\p{M}+/gu;

/** Text without spaces is matched by pairs of characters, which needs no dictionary. A Han character is a word too. */
function characterPairs(run: string): string[] {
  const characters = Array.from(run);
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return [...pairs, ...characters.filter((character) => pairs.length === 0 || /\p{sc=Han}/u.test(character))];
}

function addWord(words: string[], word: string): void {
  const lower = word.toLowerCase();
  words.push(lower);
  if (lower === word || lower.slice(1) === word.slice(1)) return;
  const parts = word.match(camelCasePart) ?? [];
  if (parts.length > 1) for (const part of parts) words.push(part.toLowerCase());
}

/** The lower-case words of a text, less stop words. `GitHub` gives `github`, `git` and `hub`. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  if (!/[^\p{ASCII}\p{P}]/u.test(text)) {
    for (const word of text.match(asciiToken) ?? []) addWord(words, word);
  } else {
    for (const [word, run] of text.normalize('NFKD').replaceAll(latinAccent, '').normalize('NFC').matchAll(token)) {
      if (run) for (const pair of characterPairs(run)) words.push(pair);
      else addWord(words, word);
    }
  }
  return words.filter((word) => !stopWords.has(word));
}

// Splitting and stemming are the slow part of indexing, and nearly every piece of a text has been met before.
const betweenPieces = /[^A-Za-z0-9+#\u0080-\uFFFF]+/;
const termsOfPiece = new Map<string, string[]>();
const piecesKept = 200_000;

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const piece of text.split(betweenPieces)) {
    let known = termsOfPiece.get(piece);
    if (!known) {
      if (termsOfPiece.size === piecesKept) termsOfPiece.clear();
      termsOfPiece.set(piece, (known = wordsOf(piece).map(stemmer)));
    }
    for (const term of known) terms.push(term);
  }
  return terms;
}

/** Counts the terms, in the order of their first use. */
export function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

const longestBody = 8000;
const mainTerms = 64;

/**
 * What a long text is about: the most frequent terms of its start, each repeated by the logarithm of its count. All of
 * its words would make a far larger index, in which a long skill matches any long query.
 */
export function mainTermsOf(text: string): string[] {
  return [...countTerms(text.slice(0, longestBody))]
    .filter(([term]) => !/^(?:[a-z]|\d+)$/.test(term))
    .sort((a, b) => b[1] - a[1])
    .slice(0, mainTerms)
    .flatMap(([term, count]) => Array<string>(1 + Math.floor(Math.log2(count))).fill(term));
}
