import type { SearchResult } from 'minisearch';
import type { KeywordIndex, SearchDocument } from './keyword-index.ts';
import { countTerms, termsOf } from './terms.ts';

export type FieldBoosts = Partial<Record<'name' | 'description' | 'body', number>>;

/** The score of each document, by its position, and zero where nothing matches. */
export type KeywordScorer = (query: string, documents: readonly SearchDocument[]) => Promise<Float32Array>;

/** What one term of a query adds to the documents that it matches. */
interface TermScores {
  scores: Map<number, number>;
  /** The documents that have it in their name. */
  named: number[];
}

const defaultBoosts = { name: 1, description: 1, body: 0.75 };
// What a score gains when the query holds every word of the skill's name.
const wholeNameBonus = 0.3;
const mostTerms = 512;
const longestWord = 40;
const scoresKept = 500_000;

export function keywordScorer(index: KeywordIndex, boosts: FieldBoosts = {}): KeywordScorer {
  const boostOf = (field: keyof FieldBoosts): number => boosts[field] ?? defaultBoosts[field];
  const boost = { name: boostOf('name'), description: boostOf('description'), body: boostOf('body') };
  // MiniSearch reads a boost of 0 as 1.
  const inUse = (...fields: (keyof FieldBoosts)[]): string[] => fields.filter((field) => boost[field] > 0);
  let indexed: readonly SearchDocument[] = [];
  let positions = new Map<unknown, number>();
  let nameLengths: number[] = [];
  // Common words are the slow ones, and also the ones that come again.
  let recent = { terms: new Map<string, TermScores>(), size: 0 };
  let queue: Promise<unknown> = Promise.resolve();

  /** Typos are tried only for words that no skill has. For the others they cost time and add noise. */
  function find(term: string): SearchResult[] {
    const summary = { boost, fields: inUse('name', 'description') };
    const found = [
      ...index.search(term, { ...summary, prefix: term.length >= 4 }),
      ...index.search(term, { boost, fields: inUse('body') }),
    ];
    if (found.length > 0 || term.length < 3 || term.length > longestWord || /^\d+$/.test(term)) return found;
    return index.search(term, { ...summary, prefix: true, fuzzy: Math.min(2, Math.floor(term.length / 4)) });
  }

  function scoresOf(term: string): TermScores {
    const known = recent.terms.get(term);
    if (known) return known;
    const found: TermScores = { scores: new Map(), named: [] };
    for (const { id, score, match } of find(term)) {
      const position = positions.get(id)!;
      found.scores.set(position, (found.scores.get(position) ?? 0) + score);
      if (Object.hasOwn(match, term) && match[term]!.includes('name')) found.named.push(position);
    }
    if (recent.size > scoresKept) recent = { terms: new Map(), size: 0 };
    recent.terms.set(term, found);
    recent.size += found.scores.size + 10;
    return found;
  }

  // Terms are looked up one by one and summed. Given the whole query, MiniSearch would multiply the sum by the number of
  // terms that match, which ranks a long, vague description above a short, exact one.
  async function score(query: string, documents: readonly SearchDocument[]): Promise<Float32Array> {
    if (documents !== indexed) {
      positions = new Map((await index.update(documents)).map((id, position) => [id, position]));
      nameLengths = [];
      recent = { terms: new Map(), size: 0 };
      indexed = documents;
    }
    const totals = new Float32Array(documents.length);
    const nameShares = new Float32Array(documents.length);
    for (const [term, count] of [...countTerms(query)].slice(0, mostTerms)) {
      const { scores, named } = scoresOf(term);
      // A request's subject is in the words that it repeats and that few skills have. The rest is most of a long one.
      const rarity = Math.log(1 + (documents.length - scores.size + 0.5) / (scores.size + 0.5));
      const weight = ((2 * count) / (count + 1)) * Math.sqrt(rarity);
      for (const [position, value] of scores) totals[position]! += weight * value;
      for (const position of named) {
        nameShares[position]! += 1 / (nameLengths[position] ??= new Set(termsOf(documents[position]!.name)).size);
      }
    }
    return totals.map((total, position) => total * (1 + wholeNameBonus * nameShares[position]!));
  }

  // One at a time, so that no query meets an index that is half updated.
  return (query, documents) => {
    const scored = queue.then(() => score(query, documents));
    queue = scored.catch(() => {});
    return scored;
  };
}
