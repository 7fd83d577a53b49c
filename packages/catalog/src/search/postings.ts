// An inverted index in flat arrays. MiniSearch's, of nested maps, takes several times as long to fill, and the first
// search of every process waits for that. Its BM25+ parameters are kept.
import type { Analysed } from './vocabulary.ts';

/** Calls `onMatch` with the position and the BM25+ score of each document that has the term in this field. */
export type FieldIndex = (term: number, onMatch: (position: number, score: number) => void) => void;

const [saturation, lengthWeight, floor] = [1.2, 0.7, 0.5];

/** `fields` has a place for each document, which is empty where one lacks the field. */
export function indexField(fields: readonly (Analysed | undefined)[], termCount: number): FieldIndex {
  const present = fields.filter((field) => field !== undefined);
  const meanLength = present.reduce((sum, field) => sum + field.distinctWords, 0) / present.length;

  // A counting sort: a term's occurrences lie between its start and the next term's, in the order of the documents.
  const starts = new Int32Array(termCount + 1);
  for (const { terms } of present) for (const term of terms) starts[term + 1]!++;
  for (let term = 0; term < termCount; term++) starts[term + 1]! += starts[term]!;
  const occurrences = new Int32Array(starts[termCount]!);
  const next = starts.slice();
  for (const [position, field] of fields.entries()) {
    for (const term of field?.terms ?? []) occurrences[next[term]!++] = position;
  }

  return (term, onMatch) => {
    const positions = occurrences.subarray(starts[term], starts[term + 1]);
    const matching = positions.filter((position, at) => position !== positions[at + 1]).length;
    const rarity = Math.log(1 + (fields.length - matching + 0.5) / (matching + 0.5));
    for (let at = 0, count = 1; at < positions.length; at++, count++) {
      const position = positions[at]!;
      if (position === positions[at + 1]) continue;
      const length = 1 - lengthWeight + (lengthWeight * fields[position]!.distinctWords) / meanLength;
      onMatch(position, rarity * (floor + (count * (saturation + 1)) / (count + saturation * length)));
      count = 0;
    }
  };
}
