import { isSkillhelmError, SkillhelmError, type Json } from '@skillhelm/core';
import { claimLost, journalCorrupt, journalUnavailable, revisionConflict } from './errors.ts';
import { checkKey, checkNamespace, compareCodePoints, keySpan, type KeySpan } from './keys.ts';
import type { StoreChange, Claim, JournalStore, StoredRecord } from './port.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** A change that was checked and copied, with its values as JSON text. Its members apply in this order. */
export interface EncodedChange {
  deletedLogs: string[];
  deletedBlobs: KeySpan[];
  appends: { log: string; revision: number; epoch: number | undefined; entries: string[] }[];
  records: { collection: string; key: string; value?: string; revision?: number; newRevision?: number }[];
  blobs: { key: string; bytes: Uint8Array }[];
}

export interface EncodedRecord {
  key: string;
  value: string;
  revision: number;
}

/** The part of a store that differs between databases. Its arguments are valid and complete, and nothing is called after `close`. */
export interface Backend {
  /** For messages. */
  location: string;
  commit(change: EncodedChange): Awaitable<void>;
  readLog(log: string, after: number, limit: number): Awaitable<string[]>;
  getRecord(collection: string, key: string): Awaitable<EncodedRecord | undefined>;
  listRecords(collection: string, span: KeySpan, limit: number): Awaitable<EncodedRecord[]>;
  getBlob(key: string, offset: number, length: number): Awaitable<Uint8Array | undefined>;
  /**
   * Each claim has a lock of its own, and the log points to the latest. So a holder that was taken over, and still
   * has its lock, keeps nobody out. `release` is called once.
   */
  claim(log: string, takeOver: boolean): Awaitable<Claim | undefined>;
  isClaimed(log: string): Awaitable<boolean>;
  inventory(): Awaitable<{ logs: string[]; collections: string[]; blobs: string[] }>;
  close(): Awaitable<void>;
  /** The coded error for one that the database threw. */
  explain?(error: unknown): unknown;
}

// What every database takes as an integer. It stands for "no limit".
const largestCount = 2 ** 31 - 1;

function checkCount(name: string, value: number): number {
  if (value >= 0 && (Number.isInteger(value) || value === Infinity)) return Math.min(value, largestCount);
  throw new SkillhelmError('INVALID_OPTION', `The ${name} is ${String(value)}.`, {
    remedy: 'Give a whole number that is 0 or more.',
  });
}

function encodeValue(value: Json): string {
  const remedy = 'Store only null, booleans, numbers, strings, arrays and plain objects, with no cycles.';
  let cause: unknown;
  try {
    const text = JSON.stringify(value) as string | undefined;
    if (text !== undefined) return text;
  } catch (error) {
    cause = error;
  }
  throw new SkillhelmError('INVALID_OPTION', 'A value for the journal cannot be written as JSON.', { remedy, cause });
}

function encodeChange({ appends = [], records = [], blobs = [], deletes }: StoreChange): EncodedChange {
  return {
    deletedLogs: deletes?.logs?.map((log) => checkKey(log)) ?? [],
    deletedBlobs: deletes?.blobPrefixes?.map((prefix) => keySpan(prefix)) ?? [],
    appends: appends.map(({ log, revision, epoch, entries }) => ({
      log: checkKey(log),
      revision: checkCount('revision', revision),
      epoch,
      entries: entries.map(encodeValue),
    })),
    records: records.map(({ collection, key, value, revision, newRevision }) => ({
      collection: checkKey(collection),
      key: checkKey(key),
      value: value === undefined ? undefined : encodeValue(value),
      revision: revision === undefined ? undefined : checkCount('revision', revision),
      newRevision: newRevision === undefined ? undefined : checkCount('new revision', newRevision),
    })),
    blobs: blobs.map(({ key, bytes }) => ({ key: checkKey(key), bytes: new Uint8Array(bytes) })),
  };
}

/** Checks an append's epoch and then its revision, so that a fenced writer is told so, and does not retry. */
export function checkAppend(append: EncodedChange['appends'][number], revision: number, epoch?: number): void {
  if (append.epoch !== undefined && append.epoch !== epoch) throw claimLost(append.log);
  if (append.revision !== revision) throw revisionConflict(append.log, append.revision, revision);
}

export function checkRecord({ collection, key, revision }: EncodedChange['records'][number], actual: number): void {
  if (revision !== undefined && revision !== actual) throw revisionConflict(`${collection}/${key}`, revision, actual);
}

/** What a store must wait for and release when it closes. */
interface Usage {
  claims: Set<Claim>;
  running: Set<Promise<unknown>>;
  closing?: Promise<void>;
}

/**
 * Adds what all stores share: checks, copies, JSON, and an orderly close. `parents` are the stores that this one was
 * made from. They count its work too, and the first of them owns the connection.
 */
export function storeOver(
  backendOf: (namespace: string) => Backend,
  namespace: string,
  parents: Usage[] = [],
): JournalStore {
  const backend = backendOf(namespace);
  const own: Usage = { claims: new Set(), running: new Set() };
  const usages = [...parents, own];

  async function use<Result>(work: () => Awaitable<Result>): Promise<Result> {
    if (usages.some(({ closing }) => closing))
      throw journalUnavailable(backend.location, 'it was closed', 'Open it again.');
    let result: Awaitable<Result> | undefined;
    try {
      result = work();
      if (result instanceof Promise) for (const { running } of usages) running.add(result);
      return await result;
    } catch (error) {
      throw isSkillhelmError(error) || !backend.explain ? error : backend.explain(error);
    } finally {
      if (result instanceof Promise) for (const { running } of usages) running.delete(result);
    }
  }

  function decode(text: string): Json {
    try {
      return JSON.parse(text) as Json;
    } catch (cause) {
      throw journalCorrupt(backend.location, 'holds a damaged value', cause);
    }
  }

  const decodeRecord = ({ key, value, revision }: EncodedRecord): StoredRecord => ({
    key,
    value: decode(value),
    revision,
  });

  function track(held: Claim): Claim {
    let released: Promise<void> | undefined;
    const claim: Claim = {
      epoch: held.epoch,
      release: () => (released ??= held.release().finally(() => usages.forEach(({ claims }) => claims.delete(claim)))),
    };
    for (const { claims } of usages) claims.add(claim);
    return claim;
  }

  async function close(): Promise<void> {
    await Promise.allSettled(own.running);
    await Promise.allSettled(Array.from(own.claims, (claim) => claim.release()));
    if (parents.length === 0) await backend.close();
  }

  return {
    namespace,
    commit: (change) => use(() => backend.commit(encodeChange(change))),
    readLog: (log, { after = 0, limit = Infinity } = {}) =>
      use(async () => {
        const entries = await backend.readLog(checkKey(log), checkCount('start', after), checkCount('limit', limit));
        return entries.map(decode);
      }),
    getRecord: (collection, key) =>
      use(async () => {
        const record = await backend.getRecord(checkKey(collection), checkKey(key));
        return record && decodeRecord(record);
      }),
    listRecords: (collection, { prefix, after, limit = Infinity } = {}) =>
      use(async () => {
        const span = keySpan(prefix, after);
        return (await backend.listRecords(checkKey(collection), span, checkCount('limit', limit))).map(decodeRecord);
      }),
    getBlob: (key, { offset = 0, length = Infinity } = {}) =>
      use(() => backend.getBlob(checkKey(key), checkCount('offset', offset), checkCount('length', length))),
    claim: (log, { takeOver = false } = {}) =>
      use(async () => {
        const held = await backend.claim(checkKey(log), takeOver);
        return held && track(held);
      }),
    isClaimed: (log) => use(() => backend.isClaimed(checkKey(log))),
    inventory: () =>
      use(async () => {
        const names = await backend.inventory();
        for (const list of Object.values(names)) list.sort(compareCodePoints);
        return names;
      }),
    forNamespace: (other) => storeOver(backendOf, checkNamespace(other), usages),
    close: () => (own.closing ??= close()),
  };
}
