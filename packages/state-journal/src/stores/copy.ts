import { SkillhelmError, type Json } from '@skillhelm/core';
import type { JournalStore, StoredRecord } from './port.ts';

/** The counts of what was copied, all of which the target now holds. */
export interface CopyCounts {
  logs: number;
  entries: number;
  records: number;
  blobs: number;
}

type Inventory = Awaited<ReturnType<JournalStore['inventory']>>;

const pageSize = 200;

const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a?.length === b?.length && (a ?? new Uint8Array()).every((byte, index) => byte === b?.[index]);
}

function conflict(name: string): SkillhelmError {
  return new SkillhelmError('JOURNAL_CONFLICT', `The target already holds a different ${JSON.stringify(name)}.`, {
    remedy: 'Copy into an empty journal, or into another namespace. Nothing was copied.',
  });
}

function busy(problem: string): SkillhelmError {
  return new SkillhelmError('JOURNAL_BUSY', `The journal is in use: ${problem}.`, {
    remedy: 'Stop its runs and workers, then copy again.',
  });
}

async function* logPages(store: JournalStore, log: string, start = 0): AsyncGenerator<[after: number, page: Json[]]> {
  for (let after = start; ; after += pageSize) {
    const page = await store.readLog(log, { after, limit: pageSize });
    if (page.length > 0) yield [after, page];
    if (page.length < pageSize) return;
  }
}

async function* recordPages(store: JournalStore, collection: string): AsyncGenerator<StoredRecord[]> {
  let page = await store.listRecords(collection, { limit: pageSize });
  while (page.length > 0) {
    yield page;
    page = await store.listRecords(collection, { after: page.at(-1)?.key, limit: pageSize });
  }
}

/** How many entries of each log the target has from an earlier copy. Throws if it holds anything that would be lost. */
async function compare(from: JournalStore, to: JournalStore, names: Inventory): Promise<Map<string, number>> {
  const present = await to.inventory();
  const inBoth = (kind: keyof Inventory): string[] => {
    const targets = new Set(present[kind]);
    return names[kind].filter((name) => targets.has(name));
  };
  for (const key of inBoth('blobs')) {
    if (!sameBytes(await from.getBlob(key), await to.getBlob(key))) throw conflict(key);
  }
  for (const collection of inBoth('collections')) {
    for await (const page of recordPages(to, collection)) {
      for (const record of page) {
        const source = await from.getRecord(collection, record.key);
        if (source && !sameJson(source.value, record.value)) throw conflict(`${collection}/${record.key}`);
      }
    }
  }
  const copied = new Map<string, number>();
  for (const log of inBoth('logs')) {
    for await (const [after, page] of logPages(to, log)) {
      if (!sameJson(page, await from.readLog(log, { after, limit: page.length }))) throw conflict(log);
      copied.set(log, after + page.length);
    }
  }
  return copied;
}

async function copyRecords(from: JournalStore, to: JournalStore, collection: string): Promise<number> {
  let count = 0;
  for await (const page of recordPages(from, collection)) {
    await to.commit({
      records: page.map(({ key, value, revision }) => ({ collection, key, value, newRevision: revision })),
    });
    count += page.length;
  }
  return count;
}

/**
 * Copies every log, record and blob of one store's namespace into another's, and leaves the source's data as it is.
 * It overwrites nothing that differs, and a copy that was interrupted can be run again.
 */
export async function copyJournal(from: JournalStore, to: JournalStore): Promise<CopyCounts> {
  const names = await from.inventory();
  for (const log of names.logs) {
    const claim = await from.claim(log);
    if (!claim) throw busy(`${JSON.stringify(log)} is being written`);
    await claim.release();
  }
  const lengths = await compare(from, to, names);
  const counts = { logs: names.logs.length, entries: 0, records: 0, blobs: names.blobs.length };

  // Blobs, then the logs that mention them, then the records that list the logs: nothing points at what is not there yet.
  for (const key of names.blobs) {
    const bytes = await from.getBlob(key);
    if (bytes) await to.commit({ blobs: [{ key, bytes }] });
  }
  for (const log of names.logs) {
    for await (const [revision, entries] of logPages(from, log, lengths.get(log))) {
      await to.commit({ appends: [{ log, revision, entries }] });
      lengths.set(log, revision + entries.length);
    }
  }
  for (const collection of names.collections) counts.records += await copyRecords(from, to, collection);

  for (const [log, after] of lengths) {
    const added = await from.readLog(log, { after, limit: 1 });
    if (added.length > 0) throw busy(`${JSON.stringify(log)} grew while it was copied`);
    counts.entries += after;
  }
  if (!sameJson(names, await from.inventory())) throw busy('it changed while it was copied');
  return counts;
}
