import { fromBase64, toBase64, type Folder } from '@skillhelm/core';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import type { Embedder } from './embedder.ts';

/** The cosine of the query with each text, by its position. */
export type VectorScorer = (query: string, texts: readonly string[]) => Promise<Float32Array>;

type Row = [text: string, vector: string];

const cacheVersion = 1;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

function toUnitVector(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** Embeds each text once, however often the catalog changes around it. */
export function vectorScorer(embedder: Embedder, cache?: Folder): VectorScorer {
  const { batchSize = 64 } = embedder;
  const store = cache && embedder.id !== undefined ? { cache, key: `vectors-${embedder.id}` } : undefined;
  let known: Map<string, Float32Array> | undefined;
  let latest: { texts: readonly string[]; vectors: Promise<Float32Array[]> } | undefined;

  async function embed(texts: string[]): Promise<Float32Array[]> {
    const vectors = await embedder.embed(texts);
    if (vectors.length !== texts.length)
      throw new Error(`It gave ${vectors.length} vectors for ${texts.length} texts.`);
    return vectors.map(toUnitVector);
  }

  async function load(): Promise<Map<string, Float32Array>> {
    const rows = store ? await readCacheFile<Row>(store.cache, store.key, cacheVersion) : [];
    return new Map(rows.map(([text, vector]) => [text, new Float32Array(fromBase64(vector).buffer)]));
  }

  async function embedAll(texts: readonly string[], dimensions: number): Promise<Float32Array[]> {
    const vectors = (known ??= await load());
    // Texts of like length share a batch, since a local model pads each to the longest.
    const missing = texts
      .filter((text) => vectors.get(text)?.length !== dimensions)
      .sort((a, b) => a.length - b.length);
    for (let start = 0; start < missing.length; start += batchSize) {
      const batch = missing.slice(start, start + batchSize);
      for (const [index, vector] of (await embed(batch)).entries()) vectors.set(batch[index]!, vector);
    }
    const current = new Map(texts.map((text) => [text, vectors.get(text)!]));
    known = current;
    if (store && missing.length > 0) {
      const rows = Array.from(current, ([text, vector]): Row => [text, toBase64(new Uint8Array(vector.buffer))]);
      await writeCacheFile(store.cache, store.key, cacheVersion, rows);
    }
    return texts.map((text) => current.get(text)!);
  }

  return async (query, texts) => {
    const [wanted] = (await embed([query])) as [Float32Array];
    if (latest?.texts !== texts) latest = { texts, vectors: embedAll(texts, wanted.length) };
    try {
      return Float32Array.from(await latest.vectors, (vector) => dot(wanted, vector));
    } catch (error) {
      latest = undefined;
      throw error;
    }
  };
}
