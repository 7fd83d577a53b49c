import type { Folder, SkillEntry } from '@skillhelm/core';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';
import type { SkillSummary } from '../entries.ts';
import { toEntry, type Listing } from './listing.ts';

export type Listings = Map<string, Listing>;

// Rows of values parse in half the time of objects. A plain skill stops after its description.
type Row = [path: string, size: number, time: number, name: string, description: string, rest?: Rest];
type Rest = Omit<SkillSummary, 'name' | 'description'> & Pick<Listing, 'diagnostics' | 'policy'>;

const plain: Rest = {
  disableModelInvocation: false,
  userInvocable: true,
  dependencies: Object.freeze([]),
  diagnostics: Object.freeze([]),
};

// Of the rows' layout. What the parser makes of a file is covered by its revision, in the key.
const version = 3;
// Fewer skills are not worth a file.
const fewestCached = 10;

function toRow({ size, time, policy, diagnostics }: Listing, entry: SkillEntry): Row {
  const { path, name, description, disableModelInvocation, userInvocable, dependencies } = entry;
  const isPlain = !disableModelInvocation && userInvocable && dependencies.length === 0 && diagnostics.length === 0;
  if (isPlain && !policy) return [path, size, time, name, description];
  return [
    path,
    size,
    time,
    name,
    description,
    { disableModelInvocation, userInvocable, dependencies, diagnostics, policy },
  ];
}

export async function loadListings(cache: Folder, key: string): Promise<Listings> {
  const listings: Listings = new Map();
  for (const row of await readCacheFile<Row>(cache, key, version)) {
    // By position, which takes no iterator.
    const { 0: path, 1: size, 2: time, 3: name, 4: description, 5: rest = plain } = row;
    const { disableModelInvocation, userInvocable, dependencies, diagnostics, policy } = rest;
    const entry = toEntry({ name, description, disableModelInvocation, userInvocable, dependencies }, path, size, time);
    listings.set(path, { size, time, policy, settled: true, entry, diagnostics });
  }
  return listings;
}

/** Saves the listing cache. Files that failed to load are left out, so that each process tries them again. */
export async function saveListings(cache: Folder, key: string, listings: Listings): Promise<void> {
  if (listings.size < fewestCached) return;
  const rows: Row[] = [];
  for (const listing of listings.values()) {
    if (listing.entry && listing.settled) rows.push(toRow(listing, listing.entry));
  }
  await writeCacheFile(cache, key, version, rows);
}
