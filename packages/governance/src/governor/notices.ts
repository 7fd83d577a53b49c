// An install changes files outside the store, so its audit entry can only follow it. An intent, recorded
// beforehand, lets the next install write the entries that a kill, or a store that went away, has left out.
import type { SkillIdentity } from '@skillhelm/core';
import type { JournalStore, RecordWrite } from '@skillhelm/state-journal';
import type { Ledger } from './ledger.ts';
import {
  auditLog,
  checkFormat,
  getRecord,
  keyOf,
  putRecord,
  putStatus,
  readHead,
  readStatus,
  type AuditEntry,
  type AuditEvent,
  type GovernanceStatus,
} from './records.ts';

export type Locked = Pick<SkillIdentity, 'name' | 'digest'>;

export interface InstallIntent {
  /** Leaves out the events that another command has meanwhile recorded in this one's place. */
  unrecorded(events: AuditEvent[]): Promise<AuditEvent[]>;
  /** For when the change is on record. */
  withdraw(): Promise<void>;
}

async function entriesAfter(store: JournalStore, after: number): Promise<AuditEntry[]> {
  return (await store.readLog(auditLog, { after })).map((entry) => checkFormat<AuditEntry>(entry));
}

function lacking(entries: readonly AuditEvent[], events: readonly AuditEvent[]): AuditEvent[] {
  const identify = ({ action, skill, digest }: AuditEvent): string => JSON.stringify([action, skill, digest]);
  const present = new Set(entries.map(identify));
  return events.filter((event) => !present.has(identify(event)));
}

// Emptied and not deleted, since a store takes its time to erase what was deleted.
const noNotice = (dir: string): RecordWrite => putRecord('notices', { since: 0, events: [] }, keyOf(dir));

/** Records the intent to change an install folder, in place of any earlier one. */
export async function recordIntent({ store }: Ledger, dir: string, events: AuditEvent[]): Promise<InstallIntent> {
  const id = crypto.randomUUID();
  const since = (await readHead(store)).count;
  if (events.length > 0) await store.commit({ records: [putRecord('notices', { id, since, events }, keyOf(dir))] });
  return {
    async unrecorded(own) {
      const late = (await entriesAfter(store, since)).filter(({ details }) => details?.late);
      return late.length > 0 ? lacking(late, own) : own;
    },
    async withdraw() {
      if ((await getRecord(store, 'notices', keyOf(dir)))?.id === id) await store.commit({ records: [noNotice(dir)] });
    },
  };
}

/** Adds the audit entries for installs in `dir` that finished just before a crash, going by its lock file. */
export async function recoverIntent(ledger: Ledger, dir: string, locked: readonly Locked[]): Promise<void> {
  const { store } = ledger;
  const digests = new Map(locked.map(({ name, digest }) => [name, digest]));
  await ledger.transact(async () => {
    const notice = await getRecord(store, 'notices', keyOf(dir));
    if (!notice?.id) return undefined;
    // A removal has no digest, and neither has a skill that is gone.
    const happened = notice.events.filter(({ skill = '', digest }) => digests.get(skill) === digest);
    const later = await entriesAfter(store, notice.since);
    const missing = lacking(later, happened);
    const repinned = later.filter(({ action }) => action === 'skill.rolled-back' || action === 'candidate.approved');
    const hasEnded = ({ name, cause }: GovernanceStatus['pinned'][number]): boolean =>
      missing.some(({ skill, action }) => skill === name && (action === 'skill.installed' || cause === 'rollback')) &&
      !repinned.some(({ skill }) => skill === name);
    const status = await readStatus(store);
    const pinned = status.pinned.filter((pin) => !hasEnded(pin));
    return {
      events: missing.map((event) => ({ ...event, details: { ...event.details, late: true } })),
      records: [noNotice(dir), ...(missing.length > 0 ? [putStatus({ ...status, pinned })] : [])],
    };
  });
}
