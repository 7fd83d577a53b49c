// What governance keeps in a store, and where. All of it is part of the stored format.
import { SkillhelmError, type Json, type JsonObject, type SkillEntry, type SkillIdentity } from '@skillhelm/core';
import type { JournalStore, RecordWrite } from '@skillhelm/state-journal';
import type { GovernanceSettings } from './settings.ts';

export const format = 1;
export const auditLog = 'governance/audit';
export const statusCollection = 'governance-standing';
export const blobKey = (digest: string): string => `governance/${digest}`;

export type AuditAction =
  | 'candidate.proposed'
  | 'candidate.approved'
  | 'candidate.rejected'
  | 'version.seen'
  | 'version.accepted'
  | 'skill.installed'
  | 'skill.removed'
  | 'skill.used'
  | 'skill.evaluated'
  | 'skill.quarantined'
  | 'skill.released'
  | 'skill.rolled-back'
  | 'skill.unpinned'
  | 'settings.changed';

export interface AuditEvent {
  action: AuditAction;
  /** As the host asserts it. `skillhelm` stands for what happened by itself. */
  actor: string;
  skill?: string;
  digest?: string;
  reason?: string;
  details?: JsonObject;
}

export interface AuditEntry extends AuditEvent {
  format: 1;
  /** Counts from 1. */
  seq: number;
  /** Milliseconds since 1970, like every time here. */
  at: number;
  /** The hash of the entry before; empty for the first. */
  previous: string;
  /** Of the canonical JSON of all the other members. */
  hash: string;
}

/** The end of the audit log's hash chain. */
export interface AuditHead {
  count: number;
  hash: string;
}

export interface Quarantine {
  name: string;
  cause: 'manual' | 'integrity' | 'failures';
  reason: string;
  by: string;
  at: number;
  /** The version that was current then. */
  digest?: string;
  /** Where a person found it. The skills there stay stopped when it is renamed, broken or rolled back. */
  folder?: string;
}

/** The quarantines, pins and settings that decide what may run now. It is one record, so that a step costs one read. */
export interface GovernanceStatus {
  quarantined: Quarantine[];
  /** Versions that the catalog takes from the store, ahead of any namesake. */
  pinned: { name: string; digest: string; cause: 'approval' | 'rollback' }[];
  /** Versions that a rollback took out of quarantine's way. They stay stopped. */
  withdrawn: Quarantine[];
  /** Versions that differ from their lock file, and that a person released all the same. */
  tolerated: string[];
  /** The last that came from a trusted place. */
  settings?: GovernanceSettings;
}

export interface VersionFile {
  path: string;
  digest: string;
  size: number;
  executable: boolean;
  /** A `.env` file, whose content is not stored. */
  secret?: true;
  /** Of a large file: the digests of the blobs that make it up, in order. */
  parts?: string[];
}

/** A skill's content. Without `files` only its digest is on record, as for a skill that is fetched file by file. */
export interface Snapshot extends SkillIdentity {
  summary: Pick<SkillEntry, 'description' | 'disableModelInvocation' | 'userInvocable' | 'dependencies'>;
  files?: VersionFile[];
}

export interface Version extends Snapshot {
  at: number;
  /** The place in the audit log of the entry that first recorded it. */
  seq: number;
  approvedBy?: string[];
}

export interface Verdict {
  by: string;
  at: number;
  reason?: string;
}

export interface Candidate extends Snapshot {
  /** An approved `skill` enters the catalog. An approved `install` may be installed and used. */
  kind: 'skill' | 'install';
  status: 'pending' | 'approved' | 'rejected';
  /** Everyone who proposed it or changed it while it was pending. */
  authors: string[];
  at: number;
  /** Where it came from: a description, a run, a model. */
  source?: JsonObject;
  /** For this digest alone. */
  approvals: Verdict[];
  rejection?: Verdict;
  /** Once it is decided: the digest that the catalog had then, or `null` for a new skill. */
  base?: string | null;
}

/** How one version did in real runs. */
export interface VersionUsage {
  runs: number;
  succeeded: number;
  failed: number;
  failuresInARow: number;
}

/** An install or a removal that was begun, and may not be on record yet. */
interface Notice {
  /** Absent once it is settled. */
  id?: string;
  /** The length of the audit log then. */
  since: number;
  events: AuditEvent[];
}

interface Collections {
  notices: Notice;
  head: AuditHead;
  /** The name under which the status is stored. */
  standing: GovernanceStatus;
  versions: Version;
  candidates: Candidate;
  /** Each decided candidate, since the next one of its name takes its place in `candidates`. */
  decisions: Candidate;
  usage: VersionUsage;
  evaluations: { id: string };
}

/** The record key for a skill's name. The name is escaped, so that no name's keys begin like another's. */
export const keyOf = (name: string, rest = ''): string => `${encodeURIComponent(name.normalize())}/${rest}`;

export function checkFormat<Value>(stored: Json): Value {
  const { format: found, ...value } = stored as JsonObject;
  if (typeof found !== 'number' || found <= format) return value as Value;
  throw new SkillhelmError('GOVERNANCE_TOO_NEW', `The governance records have format ${found}, not ${format}.`, {
    remedy: 'Upgrade Skillhelm. They were left as they are.',
  });
}

export async function getRecord<Name extends keyof Collections>(
  store: JournalStore,
  collection: Name,
  key = '/',
): Promise<Collections[Name] | undefined> {
  const record = await store.getRecord(`governance-${collection}`, key);
  return record && checkFormat(record.value);
}

export async function listRecords<Name extends keyof Collections>(
  store: JournalStore,
  collection: Name,
  prefix?: string,
): Promise<Collections[Name][]> {
  return (await store.listRecords(`governance-${collection}`, { prefix })).map(({ value }) => checkFormat(value));
}

export function putRecord<Name extends keyof Collections>(
  collection: Name,
  value: Collections[Name],
  key = '/',
): RecordWrite {
  return { collection: `governance-${collection}`, key, value: { format, ...value } as unknown as Json };
}

export async function readStatus(store: JournalStore): Promise<GovernanceStatus> {
  return (await getRecord(store, 'standing')) ?? { quarantined: [], pinned: [], withdrawn: [], tolerated: [] };
}

export const putStatus = (status: GovernanceStatus): RecordWrite => putRecord('standing', status);

export async function readHead(store: JournalStore): Promise<AuditHead> {
  return (await getRecord(store, 'head')) ?? { count: 0, hash: '' };
}

export const without = <Item extends { name: string }>(items: readonly Item[], name: string): Item[] =>
  items.filter((item) => item.name !== name);
