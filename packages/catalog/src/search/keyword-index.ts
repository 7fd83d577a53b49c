// The MiniSearch index. A document's id is the digest of its text, so a stored index is right for whatever it still shares
// with the catalog, and only the rest is indexed again.
import { sha256, type Folder } from '@skillhelm/core';
import MiniSearch, { type AsPlainObject, type Options } from 'minisearch';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import { mainTermsOf, termsOf } from './terms.ts';

export interface SearchDocument {
  name: string;
  description: string;
  /** Differs whenever the body does, in any process. With it, a body that is indexed already is not read. */
  stamp?: string;
  readBody?(): Promise<string>;
}

export interface KeywordIndex {
  search: MiniSearch['search'];
  /** Makes the index hold just these, and gives their ids. Await it before the next call of either function. */
  update(documents: readonly SearchDocument[]): Promise<string[]>;
}

/** Each indexed id, with its document's stamp. */
type Stamps = Map<string, string | null>;
type Row = [stamps: [string, string | null][], index: AsPlainObject];

// Raise it when the terms of a text change.
const cacheVersion = 1;
// Fewer skills are not worth a file.
const fewestCached = 50;
const readAtOnce = 64;

const options: Options = {
  fields: ['name', 'description', 'body'],
  tokenize: (text, field) => (field === 'body' ? mainTermsOf(text) : termsOf(text)),
  processTerm: (term) => term,
  searchOptions: { tokenize: (term) => [term] },
  autoVacuum: false,
};

async function load(cache: Folder | undefined, key: string): Promise<{ index: MiniSearch; stamps: Stamps }> {
  try {
    const [row] = cache ? await readCacheFile<Row>(cache, key, cacheVersion) : [];
    if (row) return { index: MiniSearch.loadJS(row[1], options), stamps: new Map(row[0]) };
  } catch {
    // It is damaged, or in a format that this MiniSearch does not read.
  }
  return { index: new MiniSearch(options), stamps: new Map() };
}

export async function openKeywordIndex(cache: Folder | undefined, key: string): Promise<KeywordIndex> {
  const stored = await load(cache, key);
  const { index } = stored;
  let { stamps } = stored;
  const idOfDocument = new WeakMap<SearchDocument, string>();

  async function add(document: SearchDocument): Promise<[id: string, stamp: string | null]> {
    const { name, description, stamp = null } = document;
    // A skill that cannot be read is still found by its description, and its activation says what is wrong.
    const body = await document.readBody?.().catch(() => undefined);
    const id = (await sha256(JSON.stringify([name, description, body]))).slice(-24);
    if (!index.has(id)) index.add({ id, name, description, body });
    return [id, body === undefined ? null : stamp];
  }

  async function update(documents: readonly SearchDocument[]): Promise<string[]> {
    const idOfStamp = new Map(Array.from(stamps, ([id, stamp]) => [stamp, id]));
    const next: Stamps = new Map();
    async function place(document: SearchDocument): Promise<[id: string, stamp: string | null]> {
      const known = idOfDocument.get(document) ?? (document.stamp && idOfStamp.get(document.stamp));
      const [id, stamp] = known && stamps.has(known) ? [known, stamps.get(known)!] : await add(document);
      idOfDocument.set(document, id);
      return [id, stamp];
    }
    for (let start = 0; start < documents.length; start += readAtOnce) {
      const placed = await Promise.all(documents.slice(start, start + readAtOnce).map(place));
      for (const [id, stamp] of placed) next.set(id, stamp);
    }

    const stale = [...stamps.keys()].filter((id) => !next.has(id));
    const hasChanged = stale.length > 0 || [...next].some(([id, stamp]) => stamps.get(id) !== stamp);
    stamps = next;
    index.discardAll(stale);
    // Until then, MiniSearch counts discarded documents in the rarity of their words.
    if (stale.length > 0) await index.vacuum({ batchSize: Infinity });
    if (cache && hasChanged && documents.length >= fewestCached) {
      await writeCacheFile<Row>(cache, key, cacheVersion, [[[...stamps], index.toJSON()]]);
    }
    return [...next.keys()];
  }

  return { update, search: (query, searchOptions) => index.search(query, searchOptions) };
}
