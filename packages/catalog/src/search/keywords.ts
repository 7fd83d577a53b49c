import { stemmer } from 'stemmer';
import { indexField, type FieldIndex } from './postings.ts';
import { wordsOf } from './terms.ts';
import { createVocabulary, type Analysed } from './vocabulary.ts';

export interface SearchDocument {
  /** Unique among the documents. */
  name: string;
  description: string;
  body?: string;
}

export type FieldBoosts = Partial<Record<keyof SearchDocument, number>>;

/**
 * The BM25 score of each document, by its position, and zero where nothing matches.
 * Only documents that the last call did not have are analysed.
 */
export type KeywordScorer = (query: string, documents: readonly SearchDocument[]) => Float32Array;

interface Postings {
  positions: number[];
  scores: number[];
}

// A word of the name needs no boost to count for more: it is rare in that field, and is mostly in the description too.
const defaultBoosts = { name: 1, description: 1, body: 0.25 };
const fields = ['name', 'description', 'body'] as const;
const mostTerms = 128;
const longestWord = 40;
const postingsKept = 2_000_000;

export function keywordScorer(boosts: FieldBoosts = {}): KeywordScorer {
  const vocabulary = createVocabulary();
  const analysed = new WeakMap<SearchDocument, (Analysed | undefined)[]>();
  let indexed: readonly SearchDocument[] = [];
  let indexes: { boost: number; index: FieldIndex }[] = [];
  // Common words are the slow ones, and also the ones that come again.
  let recent = { postings: new Map<string, Postings>(), size: 0 };

  function analyse(document: SearchDocument): (Analysed | undefined)[] {
    const known =
      analysed.get(document) ??
      fields.map((field) => (document[field] === undefined ? undefined : vocabulary.analyse(document[field])));
    analysed.set(document, known);
    return known;
  }

  function update(documents: readonly SearchDocument[]): void {
    const rows = documents.map(analyse);
    indexes = fields.map((field, column) => ({
      boost: boosts[field] ?? defaultBoosts[field],
      index: indexField(
        rows.map((row) => row[column]),
        vocabulary.size(),
      ),
    }));
    indexed = documents;
    recent = { postings: new Map(), size: 0 };
  }

  function lookUp(weights: Map<number, number>): Postings {
    const postings: Postings = { positions: [], scores: [] };
    for (const [id, weight] of weights) {
      for (const { boost, index } of indexes) {
        index(id, (position, score) => {
          postings.positions.push(position);
          postings.scores.push(weight * boost * score);
        });
      }
    }
    return postings;
  }

  /** Typos are tried only for words that no skill has. For the others they cost time and add noise. */
  function lookUpLeniently(term: string): Postings {
    const found = lookUp(vocabulary.match(term, { prefix: term.length >= 4 }));
    if (found.positions.length > 0 || term.length < 3 || term.length > longestWord) return found;
    return lookUp(vocabulary.match(term, { prefix: true, edits: Math.min(2, Math.floor(term.length / 4)) }));
  }

  function postingsOf(term: string): Postings {
    const known = recent.postings.get(term);
    if (known) return known;
    if (recent.size > postingsKept) recent = { postings: new Map(), size: 0 };
    const postings = lookUpLeniently(term);
    recent.postings.set(term, postings);
    recent.size += postings.positions.length + 100;
    return postings;
  }

  // Words are looked up one by one and summed. MiniSearch itself would multiply the sum by the number of words that
  // match, which ranks a long, vague description above a short, exact one.
  return (query, documents) => {
    if (documents !== indexed) update(documents);
    const totals = new Float32Array(documents.length);
    for (const term of [...new Set(wordsOf(query).map(stemmer))].slice(0, mostTerms)) {
      const { positions: matching, scores } = postingsOf(term);
      for (let at = 0; at < matching.length; at++) totals[matching[at]!]! += scores[at]!;
    }
    return totals;
  };
}
