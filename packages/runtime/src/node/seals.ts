// Tells this user's events from everybody else's, in a journal that others can write to. Each entry carries a keyed
// hash of itself and of all before it, so it cannot be forged, changed, or moved to another place or run.
import { createHmac } from 'node:crypto';
import { canonicalJson, type Json, type JsonObject } from '@skillhelm/core';
import { runLog, type JournalStore, type LogAppend } from '@skillhelm/state-journal';
import { userKey } from './user-key.ts';

export interface SealedLog {
  entries: Json[];
  /** For each entry, the seal that it has if this user wrote it there. */
  expected: string[];
}

export interface Seals {
  read(runId: string): Promise<SealedLog>;
  /** What the run's holder in this process read when it took the run. A new run has none. */
  asClaimed(runId: string): SealedLog | undefined;
  /** A keyed hash, which nobody else can make. */
  sign(text: string): string;
}

/** `seals` is `null` for the journal in the user's own state folder, all of which is theirs. */
export type SealedStore = JournalStore & { seals?: Seals | null };

interface Hold {
  epoch: number;
  read?: SealedLog;
  head?: { revision: number; seal: string };
}

export const sealOf = (entry: Json | undefined): Json | undefined => (entry as JsonObject | null | undefined)?.seal;

/** The same store as a plain object, whose methods can be replaced even if it is an instance of a class. */
function plain(store: JournalStore): JournalStore {
  return {
    namespace: store.namespace,
    commit: (change) => store.commit(change),
    readLog: (log, range) => store.readLog(log, range),
    getRecord: (collection, key) => store.getRecord(collection, key),
    listRecords: (collection, range) => store.listRecords(collection, range),
    getBlob: (key, range) => store.getBlob(key, range),
    claim: (log, options) => store.claim(log, options),
    isClaimed: store.isClaimed?.bind(store),
    inventory: () => store.inventory(),
    forNamespace: store.forNamespace?.bind(store),
    close: () => store.close(),
  };
}

/** Seals what a run's holder appends. What is written without a claim, as by a copy, keeps the seals that it has. */
export function withSeals(store: SealedStore): SealedStore {
  if (store.seals !== undefined) return store;
  const holds = new Map<string, Hold>();
  let key: Buffer | undefined;

  function sign(text: string): string {
    key ??= userKey('journal');
    return createHmac('sha256', key).update(text).digest('base64url').slice(0, 22);
  }

  function chain(from: string, entries: readonly Json[]): string[] {
    let seal = from;
    return entries.map((entry) => (seal = sign(canonicalJson([seal, { ...(entry as JsonObject), seal: null }]))));
  }

  async function read(log: string): Promise<SealedLog> {
    const entries = await store.readLog(log);
    return { entries, expected: chain(log, entries) };
  }

  function sealAppend(append: LogAppend): LogAppend {
    const { log, revision, entries } = append;
    const hold = holds.get(log);
    if (!hold || hold.epoch !== append.epoch || revision !== (hold.head?.revision ?? 0)) return append;
    const from = hold.head?.seal ?? log;
    const seals = chain(from, entries);
    hold.head = { revision: revision + entries.length, seal: seals.at(-1) ?? from };
    return { ...append, entries: seals.map((seal, index) => ({ ...(entries[index] as JsonObject), seal })) };
  }

  return {
    ...plain(store),
    seals: { sign, read: (runId) => read(runLog(runId)), asClaimed: (runId) => holds.get(runLog(runId))?.read },
    commit: async (change) => store.commit({ ...change, appends: change.appends?.map(sealAppend) }),
    async readLog(log, range = {}) {
      const hold = holds.get(log);
      if (!hold || hold.head || range.after || range.limit !== undefined) return store.readLog(log, range);
      // The chain goes on from what the holder acts on, not from a second look that might differ.
      const seen = await read(log);
      hold.read ??= seen;
      hold.head ??= { revision: seen.entries.length, seal: seen.expected.at(-1) ?? log };
      return seen.entries;
    },
    async claim(log, options) {
      const claim = await store.claim(log, options);
      if (!claim || !log.startsWith(runLog(''))) return claim;
      const hold = { epoch: claim.epoch };
      holds.set(log, hold);
      return {
        epoch: claim.epoch,
        release() {
          if (holds.get(log) === hold) holds.delete(log);
          return claim.release();
        },
      };
    },
  };
}
