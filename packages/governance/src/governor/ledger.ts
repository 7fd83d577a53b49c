import { canonicalJson, isSkillhelmError, sha256, SkillhelmError, type Json } from '@skillhelm/core';
import type { StoreChange, JournalStore } from '@skillhelm/state-journal';
import { auditLog, format, putRecord, readHead, type AuditEntry, type AuditEvent } from './records.ts';

export const system = 'skillhelm';

export interface AuditedChange extends Pick<StoreChange, 'records' | 'blobs'> {
  events: AuditEvent[];
}

/** The time of a change, and the position of its first audit entry. */
export interface AuditPosition {
  at: number;
  seq: number;
}

/** Writes governance records, always in one transaction with their audit entries. */
export interface Ledger {
  readonly store: JournalStore;
  /**
   * `plan` reads what it needs and gives the change, or nothing. Since every change extends the one chain, a commit
   * succeeds only if nothing changed since `plan` began. Otherwise it is planned again.
   */
  transact(plan: (moment: AuditPosition) => Promise<AuditedChange | undefined>): Promise<void>;
}

export const hashEntry = (entry: Omit<AuditEntry, 'hash'>): Promise<string> => sha256(canonicalJson(entry));

export function createLedger(store: JournalStore, redact = (value: Json): Json => value): Ledger {
  let queue: Promise<unknown> = Promise.resolve();

  async function commit(plan: Parameters<Ledger['transact']>[0]): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const head = await readHead(store);
      const at = Date.now();
      const change = await plan({ at, seq: head.count + 1 });
      if (!change) return;

      let { count, hash } = head;
      const entries: Json[] = [];
      for (const event of change.events) {
        const said = redact(event as unknown as Json) as unknown as AuditEvent;
        const entry = { format, seq: ++count, at, ...said, previous: hash } as const;
        hash = await hashEntry(entry);
        entries.push({ ...entry, hash });
      }
      const records = [...(change.records ?? []), putRecord('head', { count, hash })];
      try {
        return await store.commit({
          appends: [{ log: auditLog, revision: head.count, entries }],
          records,
          blobs: change.blobs,
        });
      } catch (error) {
        if (!isSkillhelmError(error, 'REVISION_CONFLICT')) throw error;
        if ((await readHead(store)).count === head.count) throw chainBroken();
      }
      await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(attempt * 4, 100)));
    }
  }

  return {
    store,
    transact(plan) {
      const done = queue.then(() => commit(plan));
      queue = done.catch(() => {});
      return done;
    },
  };
}

function chainBroken(): SkillhelmError {
  return new SkillhelmError(
    'AUDIT_BROKEN',
    'The audit log does not end where its head says, so nothing can be added.',
    {
      remedy: 'Run "skillhelm audit --verify", and restore the journal from a backup.',
    },
  );
}
