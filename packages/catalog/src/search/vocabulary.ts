import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { pieceReader } from './pieces.ts';
import { wordsOf } from './terms.ts';

/** One field of one document. */
export interface Analysed {
  /** The number of each word's stem, in the order of the text. */
  terms: number[];
  distinctWords: number;
}

export interface Vocabulary {
  /** How many stems it has numbered. */
  size(): number;
  analyse(text: string): Analysed;
  /**
   * The numbers of the stems that match this one, each with its weight. One that only starts with it, or is a few
   * edits away, counts for less, by MiniSearch's weights.
   */
  match(stem: string, leeway: { prefix: boolean; edits?: number }): Map<number, number>;
}

interface Word {
  term: number;
  /** The last text that had it. */
  lastText: number;
}

export function createVocabulary(): Vocabulary {
  const terms = new Map<string, number>();
  const byInitial = new Map<string, string[]>();
  const words = new Map<string, Word>();
  const read = pieceReader((piece) => wordsOf(piece).map((text) => words.get(text) ?? learnWord(text)));
  let texts = 0;

  function learnStem(stem: string): number {
    const siblings = byInitial.get(stem.charAt(0));
    if (siblings) siblings.push(stem);
    else byInitial.set(stem.charAt(0), [stem]);
    const term = terms.size;
    terms.set(stem, term);
    return term;
  }

  function learnWord(text: string): Word {
    const stem = stemmer(text);
    const word = { term: terms.get(stem) ?? learnStem(stem), lastText: 0 };
    words.set(text, word);
    return word;
  }

  return {
    size: () => terms.size,
    analyse(text) {
      const found = read(text);
      let distinctWords = 0;
      texts++;
      for (const word of found) {
        if (word.lastText !== texts) distinctWords++;
        word.lastText = texts;
      }
      return { terms: found.map(({ term }) => term), distinctWords };
    },
    match(wanted, { prefix, edits: mostEdits = 0 }) {
      const weights = new Map<number, number>();
      const weigh = (stem: string, weight: number): void => void weights.set(terms.get(stem)!, weight);
      // This reads every stem, but only for a word that no skill has. A tree would cost each first search more.
      for (const stem of mostEdits > 0 ? terms.keys() : []) {
        const edits = Math.abs(stem.length - wanted.length) > mostEdits ? Infinity : distance(wanted, stem);
        if (edits <= mostEdits) weigh(stem, (0.45 * stem.length) / (stem.length + edits));
      }
      for (const stem of (prefix && byInitial.get(wanted.charAt(0))) || []) {
        const extra = stem.length - wanted.length;
        if (stem.startsWith(wanted)) weigh(stem, (0.375 * stem.length) / (stem.length + 0.3 * extra));
      }
      if (terms.has(wanted)) weigh(wanted, 1);
      return weights;
    },
  };
}
