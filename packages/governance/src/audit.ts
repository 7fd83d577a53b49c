import { isRecord, isSkillhelmError, type Json } from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import { hashEntry } from './governor/ledger.ts';
import { auditLog, checkFormat, readHead, type AuditEntry, type AuditHead } from './governor/records.ts';

export interface AuditFilter {
  skill?: string;
  actor?: string;
  /** A whole action, or what stands before its dot: `candidate`. */
  action?: string;
  /** Milliseconds since 1970. `until` is exclusive. */
  since?: number;
  until?: number;
  /** Entries that follow this `seq`. */
  after?: number;
  /** Only the newest so many. */
  limit?: number;
}

export interface AuditVerification {
  ok: boolean;
  /** How many entries were found whole. */
  count: number;
  /** The end of that part. Keep it elsewhere, to show later that the log was neither cut nor rewritten. */
  head: AuditHead;
  problem?: { kind: 'altered' | 'missing' | 'cut'; seq: number; message: string };
}

const pageSize = 500;

async function* readEntries(store: JournalStore, after = 0, limit = pageSize): AsyncGenerator<Json> {
  for (let position = after; ; position += limit) {
    const page = await store.readLog(auditLog, { after: position, limit });
    yield* page;
    if (page.length < limit) return;
  }
}

/** Oldest first, a page at a time. */
export async function* streamAudit(store: JournalStore, filter: AuditFilter = {}): AsyncGenerator<AuditEntry> {
  const { skill, actor, action, since = 0, until = Infinity, after, limit } = filter;
  await readHead(store);
  const newest: AuditEntry[] = [];
  for await (const stored of readEntries(store, after)) {
    const entry = stored as unknown as AuditEntry;
    if ((skill ?? entry.skill) !== entry.skill || (actor ?? entry.actor) !== entry.actor) continue;
    if (action !== undefined && entry.action !== action && !entry.action.startsWith(`${action}.`)) continue;
    if (entry.at < since || entry.at >= until) continue;
    if (limit === undefined) yield entry;
    else if (newest.push(entry) > limit) newest.shift();
  }
  yield* newest;
}

/** Checks entries from anywhere, such as an export, against each other and against heads that were kept. */
export async function verifyAuditEntries(
  entries: AsyncIterable<Json> | Iterable<Json>,
  heads: readonly AuditHead[] = [],
): Promise<AuditVerification> {
  let head: AuditHead = { count: 0, hash: '' };
  function failure(kind: 'altered' | 'missing' | 'cut', message: string, seq = head.count + 1): AuditVerification {
    return { ok: false, count: head.count, head, problem: { kind, seq, message } };
  }

  for await (const stored of entries) {
    const seq = head.count + 1;
    if (!isRecord(stored)) return failure('altered', `Entry ${seq} was altered.`);
    const { hash, ...entry } = stored as unknown as AuditEntry;
    if (hash !== (await hashEntry(entry))) return failure('altered', `Entry ${seq} was altered.`);
    checkFormat({ format: entry.format });
    if (entry.seq !== seq)
      return failure('missing', `Entry ${seq} is missing: entry ${entry.seq} stands in its place.`);
    if (entry.previous !== head.hash) {
      const suspect = Math.max(1, seq - 1);
      return failure('altered', `Entry ${suspect} was replaced: entry ${seq} does not follow from it.`, suspect);
    }
    if (heads.some((kept) => kept.count === seq && kept.hash !== hash)) {
      return failure('altered', `Entry ${seq} differs from the head, so it or an entry before it was rewritten.`);
    }
    head = { count: seq, hash };
  }
  const expected = Math.max(0, ...heads.map(({ count }) => count));
  if (expected > head.count) return failure('cut', `The log ends at entry ${head.count}, but it had ${expected}.`);
  return { ok: true, count: head.count, head };
}

export async function verifyAudit(store: JournalStore, kept?: AuditHead): Promise<AuditVerification> {
  const heads = [await readHead(store), ...(kept ? [kept] : [])];
  return verifyAuditEntries(readToFirstDamage(store), heads);
}

/** An entry that the store cannot parse fails its whole page. It comes as `null`, after those before it. */
async function* readToFirstDamage(store: JournalStore): AsyncGenerator<Json> {
  let position = 0;
  for (const limit of [pageSize, 1]) {
    try {
      for await (const entry of readEntries(store, position, limit)) {
        position++;
        yield entry;
      }
      return;
    } catch (error) {
      if (!isSkillhelmError(error, 'JOURNAL_CORRUPT') && !(error instanceof SyntaxError)) throw error;
    }
  }
  yield null;
}
