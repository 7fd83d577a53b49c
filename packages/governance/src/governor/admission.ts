// How a version gets on record: it is seen in use, installed, or submitted for review.
import { SkillhelmError, type JsonObject, type OpenedSkill, type SkillIdentity } from '@skillhelm/core';
import type { JournalStore, RecordWrite } from '@skillhelm/state-journal';
import { system, type AuditedChange, type Ledger, type AuditPosition } from './ledger.ts';
import type { InstallIntent } from './notices.ts';
import {
  getRecord,
  keyOf,
  putRecord,
  putStatus,
  readStatus,
  type AuditAction,
  type AuditEvent,
  type Candidate,
} from './records.ts';
import { label, outline, takeSnapshot, type TakenSnapshot } from './snapshots.ts';

/** Storing such a skill would fetch every file that progressive disclosure leaves alone. */
const isRemote = ({ origin, folder }: OpenedSkill): boolean =>
  origin.kind === 'mcp' || origin.kind === 'page' || folder.files.lazy === true;

/** The record of a version, with the contents that the store lacks. `isNew` unless it was complete already. */
async function describeVersion(
  store: JournalStore,
  skill: OpenedSkill,
  moment: AuditPosition,
): Promise<{ record: RecordWrite; blobs: TakenSnapshot['blobs']; isNew: boolean }> {
  const key = keyOf(skill.name, skill.digest);
  const known = await getRecord(store, 'versions', key);
  const isComplete = known && (known.files || isRemote(skill));
  const taken = isComplete || isRemote(skill) ? undefined : await takeSnapshot(store, skill);
  const record = putRecord('versions', { ...moment, ...known, ...(taken?.snapshot ?? known ?? outline(skill)) }, key);
  return { record, blobs: taken?.blobs ?? [], isNew: !isComplete };
}

export function versionEvent(action: AuditAction, actor: string, { name, digest, origin }: SkillIdentity): AuditEvent {
  return { action, actor, skill: name, digest, details: { origin: { ...origin } } };
}

/** The change that records a skill version, unless it is recorded already. */
export async function planVersion(
  store: JournalStore,
  skill: OpenedSkill,
  moment: AuditPosition,
): Promise<AuditedChange | undefined> {
  const { record, blobs, isNew } = await describeVersion(store, skill, moment);
  return isNew ? { events: [versionEvent('version.seen', system, skill)], records: [record], blobs } : undefined;
}

export function recordVersion(ledger: Ledger, skill: OpenedSkill): Promise<void> {
  return ledger.transact((moment) => planVersion(ledger.store, skill, moment));
}

// Skills share a transaction until it holds this much, so that it fits in memory and keeps no run waiting for long.
const batchBytes = 16 * 1024 * 1024;

export async function recordInstalls(
  ledger: Ledger,
  skills: readonly OpenedSkill[],
  by: string,
  announced?: InstallIntent,
): Promise<void> {
  const { store } = ledger;
  let batch: OpenedSkill[] = [];
  for (let start = 0; start < skills.length; start += batch.length) {
    await ledger.transact(async ({ at, seq }) => {
      batch = [];
      const records: RecordWrite[] = [];
      const blobs = new Map<string, TakenSnapshot['blobs'][number]>();
      let bytes = 0;
      for (const skill of skills.slice(start)) {
        const version = await describeVersion(store, skill, { at, seq: seq + batch.length });
        batch.push(skill);
        records.push(version.record);
        for (const blob of version.blobs) {
          blobs.set(blob.key, blob);
          bytes += blob.bytes.length;
        }
        if (bytes >= batchBytes) break;
      }
      // A pin would hide what was just installed.
      const status = await readStatus(store);
      const pinned = status.pinned.filter((pin) => !batch.some(({ name }) => name === pin.name));
      records.push(putStatus({ ...status, pinned }));
      const events = batch.map((skill) => versionEvent('skill.installed', by, skill));
      return { events: (await announced?.unrecorded(events)) ?? events, records, blobs: [...blobs.values()] };
    });
  }
}

export interface Submission {
  kind: Candidate['kind'];
  by: string;
  source?: JsonObject;
}

/** Submits a candidate for review. A name has one candidate, so new content replaces it and voids its approvals. */
export async function submitCandidate(ledger: Ledger, skill: OpenedSkill, submission: Submission): Promise<Candidate> {
  const { store } = ledger;
  const { name, digest } = skill;
  const { kind, by, source } = submission;
  let candidate: Candidate | undefined;
  await ledger.transact(async ({ at }) => {
    const earlier = await getRecord(store, 'candidates', keyOf(name));
    const pending = earlier?.status === 'pending' ? earlier : undefined;
    // Mere use must neither reopen a rejection nor push aside what people are reviewing.
    const stays =
      by === system ? pending || earlier?.digest === digest : pending?.digest === digest && pending.kind === kind;
    candidate = earlier;
    if (stays && (!pending || by === system || pending.authors.includes(by))) return undefined;
    if (stays && pending) {
      // The content and its approvals stay, but whoever asks for it too may not count as its reviewer.
      candidate = { ...pending, authors: [...pending.authors, by] };
      return {
        events: [{ action: 'candidate.proposed', actor: by, skill: name, digest, details: { kind, ...source } }],
        records: [putRecord('candidates', candidate, keyOf(name))],
      };
    }

    const { snapshot, blobs } = await takeSnapshot(store, skill);
    if (!snapshot.files) {
      throw new SkillhelmError('FILE_FAILED', `${name} changed while it was being read.`, { remedy: 'Try again.' });
    }
    const continued = pending ?? (earlier?.digest === digest ? earlier : undefined);
    const authors = [...new Set([...(continued?.authors ?? []), by])];
    candidate = { ...snapshot, kind, status: 'pending', authors, at, ...(source && { source }), approvals: [] };
    const replaced = pending && { replaces: pending.digest, voidedApprovals: pending.approvals.map(({ by }) => by) };
    return {
      events: [
        { action: 'candidate.proposed', actor: by, skill: name, digest, details: { kind, ...source, ...replaced } },
      ],
      records: [putRecord('candidates', candidate, keyOf(name))],
      blobs,
    };
  });
  return candidate as Candidate;
}

/** Submits the unapproved skills for review, and then throws. */
export async function requireApproval(ledger: Ledger, skills: readonly OpenedSkill[], by: string): Promise<void> {
  const waiting: string[] = [];
  for (const skill of skills) {
    if ((await getRecord(ledger.store, 'versions', keyOf(skill.name, skill.digest)))?.approvedBy) continue;
    await submitCandidate(ledger, skill, { kind: 'install', by });
    waiting.push(label(skill));
  }
  if (waiting.length === 0) return;
  throw new SkillhelmError(
    'APPROVAL_REQUIRED',
    `Installed skills need approval here, and it is lacking for ${waiting.join(', ')}.`,
    {
      remedy: 'Have it approved ("skillhelm review"), then try again.',
      details: { candidates: waiting },
    },
  );
}
