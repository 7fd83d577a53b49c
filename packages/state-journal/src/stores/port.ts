import type { ByteRange, Json } from '@skillhelm/core';

export interface LogAppend {
  log: string;
  /** How many entries the log holds now; 0 creates it. Any other count throws `REVISION_CONFLICT`. */
  revision: number;
  /** From the writer's claim. Once a later claim exists, this throws `CLAIM_LOST`. Logs that nobody claims need none. */
  epoch?: number;
  entries: readonly Json[];
}

export interface RecordWrite {
  collection: string;
  key: string;
  /** `undefined` deletes the record. */
  value: Json | undefined;
  /** If given, the record's present revision (0: it must not exist), or the commit throws `REVISION_CONFLICT`. */
  revision?: number;
  /** The revision that the record gets, in place of the next one. For copies and restores. */
  newRevision?: number;
}

/** One atomic change to a store: all of it is stored, or nothing. */
export interface StoreChange {
  appends?: readonly LogAppend[];
  records?: readonly RecordWrite[];
  blobs?: readonly { key: string; bytes: Uint8Array }[];
  /** Applied before the writes. Deleting a log also ends its claim. */
  deletes?: { logs?: readonly string[]; blobPrefixes?: readonly string[] };
}

export interface StoredRecord {
  key: string;
  value: Json;
  /** 1 when created, and one more with each write. */
  revision: number;
}

/** A page of keys in ascending order of code points. */
export interface KeyRange {
  prefix?: string;
  after?: string;
  limit?: number;
}

export interface Claim {
  /** Higher than that of every earlier claim on this log. */
  epoch: number;
  release(): Promise<void>;
}

/**
 * Append-only logs, keyed records and blobs, within one namespace. It knows nothing of runs.
 * Besides the codes above it throws `JOURNAL_FULL`, `JOURNAL_READ_ONLY`, `JOURNAL_CORRUPT`, `JOURNAL_TOO_NEW`
 * and `JOURNAL_UNAVAILABLE`.
 */
export interface JournalStore {
  readonly namespace: string;
  /** Resolves once the change is durable. The caller may change what it passed afterwards. */
  commit(change: StoreChange): Promise<void>;
  /** The entries that follow the first `after`. A missing log is empty. */
  readLog(log: string, range?: { after?: number; limit?: number }): Promise<Json[]>;
  getRecord(collection: string, key: string): Promise<StoredRecord | undefined>;
  listRecords(collection: string, range?: KeyRange): Promise<StoredRecord[]>;
  getBlob(key: string, range?: ByteRange): Promise<Uint8Array | undefined>;
  /**
   * Takes the log, which need not exist yet, for one writer; `undefined` if someone holds it. The lock is freed at once
   * when its holder dies. `takeOver` succeeds regardless, for a holder that is presumed dead, and fences that holder.
   */
  claim(log: string, options?: { takeOver?: boolean }): Promise<Claim | undefined>;
  /** Whether `claim` would be refused now. It disturbs no holder or claimant. Without it, no run is reported as interrupted. */
  isClaimed?(log: string): Promise<boolean>;
  /** The names of all that is stored, for copying it whole. */
  inventory(): Promise<{ logs: string[]; collections: string[]; blobs: string[] }>;
  /** Another namespace over the same connection, which closes with this store. Tenants need it. */
  forNamespace?(namespace: string): JournalStore;
  /** Releases this store's claims. */
  close(): Promise<void>;
}
