import type { Listener } from '@skillhelm/agent-loop';
import type { Catalog } from '@skillhelm/catalog';
import {
  canonicalJson,
  isSkillhelmError,
  needsApproval,
  SkillhelmError,
  type Json,
  type OpenedSkill,
  type Policy,
  type SkillIdentity,
} from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import { recordInstalls, recordVersion, requireApproval, versionEvent } from './admission.ts';
import { governCatalog, type Gate } from './governed-catalog.ts';
import { createLedger, system, type Ledger } from './ledger.ts';
import type { InstallIntent, Locked } from './notices.ts';
import { pinnedSource } from './pinned-source.ts';
import { addQuarantine, quarantinedError } from './quarantine.ts';
import { getRecord, keyOf, putStatus, readStatus, type AuditEvent } from './records.ts';
import { resolveSettings, tighten, type GovernanceSettings } from './settings.ts';
import { openSnapshot } from './snapshots.ts';
import { watchStatus } from './status.ts';
import { usageListener } from './usage.ts';

export interface GovernorOptions {
  store: JournalStore;
  catalog: Catalog;
  /** They are recorded, and hold for whoever opens the store later without any. */
  settings?: Partial<GovernanceSettings>;
  /** Settings from an untrusted source. Only those that are stricter count. */
  untrustedSettings?: Partial<GovernanceSettings>;
  /** Says what is wrong with an installed skill, if anything is. */
  checkIntegrity?: (skill: OpenedSkill) => Promise<string | undefined>;
  /** What the store does to entries, which must happen before they are hashed. */
  redact?: (value: Json) => Json;
}

/** Enforces approvals, pins and quarantines on runs. Give the loop its `catalog`, `policy` and `listener`. */
export interface Governor {
  /** Without quarantined skills and their dependents; with approved candidates and rollbacks. */
  readonly catalog: Catalog;
  /** The same, with the quarantined ones. For reviewers, never for a model. */
  readonly wholeCatalog: Catalog;
  readonly policy: Policy;
  readonly listener: Listener;
  /** The stored versions, reviews and audit entries, which `createGovernance` works on. */
  readonly ledger: Ledger;
  settings(): GovernanceSettings;
  /** Reloads what other processes have changed. Runs do that by themselves. */
  sync(): Promise<void>;
  /** A version that was used, installed or approved. `undefined` if its files are not in the store. */
  openVersion(skill: Pick<SkillIdentity, 'name' | 'digest'>): Promise<OpenedSkill | undefined>;
  /** Where installs need approval, submits the skills that lack it and throws `APPROVAL_REQUIRED`. */
  checkInstall(skills: readonly OpenedSkill[], by: string): Promise<void>;
  /** Records the intent to change an install folder, before the change is made. */
  announceChange(
    dir: string,
    change: { installs?: readonly SkillIdentity[]; removals?: readonly string[] },
    by: string,
  ): Promise<InstallIntent>;
  /** Adds the audit entries for installs that finished just before a crash. */
  settleChanges(dir: string, locked: readonly Locked[]): Promise<void>;
  /** Give the skills of one install together: they then share a transaction. */
  recordInstall(skills: readonly OpenedSkill[], by: string, announced?: InstallIntent): Promise<void>;
  /** Adds the audit entry for a skill that was removed. */
  recordRemoval(name: string, by: string, announced?: InstallIntent): Promise<void>;
  /** Quarantines the skill and returns `true`, unless a person has released this exact content. */
  reportTampering(skill: Pick<SkillIdentity, 'name' | 'digest'>, problem: string): Promise<boolean>;
}

const versionsKept = 32;

async function recordSettings(ledger: Ledger, settings: GovernanceSettings): Promise<void> {
  await ledger.transact(async () => {
    const status = await readStatus(ledger.store);
    if (canonicalJson(status.settings ?? resolveSettings()) === canonicalJson(settings)) return undefined;
    return {
      events: [{ action: 'settings.changed', actor: system, details: { ...settings } }],
      records: [putStatus({ ...status, settings })],
    };
  });
}

/** The catalog, policy and listener that govern a loop of your own. A runtime has its own. */
export async function openGovernor(options: GovernorOptions): Promise<Governor> {
  const { store, catalog: whole, checkIntegrity } = options;
  const ledger = createLedger(store, options.redact);
  const own = options.settings && resolveSettings(options.settings);
  if (own) await recordSettings(ledger, own);
  const status = await watchStatus(store, whole);
  const { sync } = status;
  const settings = (): GovernanceSettings =>
    tighten(own ?? status.current().settings ?? resolveSettings(), options.untrustedSettings);
  const opened = new Map<string, OpenedSkill>();
  const recorded = new Set<string>();

  async function openVersion({
    name,
    digest,
  }: Pick<SkillIdentity, 'name' | 'digest'>): Promise<OpenedSkill | undefined> {
    const key = keyOf(name, digest);
    if (opened.has(key)) return opened.get(key);
    const version = await getRecord(store, 'versions', key);
    if (!version?.files) return undefined;
    const skill = await openSnapshot(store, version);
    if (opened.size === versionsKept) opened.clear();
    opened.set(key, skill);
    return skill;
  }

  async function reportTampering(
    { name, digest }: Pick<SkillIdentity, 'name' | 'digest'>,
    reason: string,
  ): Promise<boolean> {
    if (status.current().tolerated.includes(digest)) return false;
    await addQuarantine(ledger, { name, digest, cause: 'integrity', reason, by: system });
    await sync();
    return true;
  }

  async function checkInstall(skills: readonly OpenedSkill[], by: string): Promise<void> {
    if (settings().reviewInstalls) await requireApproval(ledger, skills, by);
  }

  async function open(catalog: Catalog, name: string): Promise<OpenedSkill> {
    await sync();
    status.refuse({ name });
    const skill = await catalog.open(name).catch(explainMissing(name));
    status.refuse(skill);
    if (skill.origin.kind !== 'installed') return skill;
    const reason = await checkIntegrity?.(skill);
    if (reason !== undefined && (await reportTampering(skill, reason))) throw quarantinedError(name, { name, reason });
    await checkInstall([skill], system);
    return skill;
  }

  const explainMissing = (name: string) => async (error: unknown) => {
    const isMissing = isSkillhelmError(error, 'SKILL_NOT_FOUND') && name.isWellFormed() && name.length <= 64;
    if (!isMissing || (await getRecord(store, 'candidates', keyOf(name)))?.status !== 'pending') throw error;
    throw new SkillhelmError(
      'APPROVAL_REQUIRED',
      `${name} is a candidate, which nothing can use before it is approved.`,
      {
        remedy: `Have a person review it: skillhelm review ${name}`,
      },
    );
  };

  async function admit({ name, digest, origin }: SkillIdentity): Promise<void> {
    status.refuse({ name, digest });
    const key = keyOf(name, digest);
    if (recorded.has(key) && origin.kind !== 'installed') return;
    const skill = await open(whole, name);
    // Otherwise a run goes on with the version that it activated, which is on record.
    if (skill.digest !== digest || recorded.has(key)) return;
    await recordVersion(ledger, skill);
    recorded.add(key);
  }

  async function guard(skills: readonly SkillIdentity[]): Promise<void> {
    await sync();
    for (const skill of skills) status.refuse(skill);
  }

  const policy: Policy = {
    guard,
    sync,
    async decide({ skill, activeSkills, permission, direct, tool }) {
      try {
        // An MCP client's connection lasts, and must not lose every other skill to one that it once activated.
        const inReach = direct && (skill || tool.effect === 'read') ? [] : activeSkills;
        const used = skill ? [skill, ...inReach] : inReach;
        if (used.length > 0) await guard(used);
        const isActive = activeSkills.some(({ digest }) => digest === skill?.digest);
        // A server's skill may not be fetched before its approval. Its activation puts it on record.
        const mayOpen = skill && !needsApproval(skill.origin);
        if (mayOpen && !isActive && permission.kind === 'call') await admit(skill).catch(unlessMissing);
        return undefined;
      } catch (error) {
        if (!isSkillhelmError(error)) throw error;
        return { verdict: 'deny', code: error.code, reason: error.message, remedy: error.remedy };
      }
    },
  };

  const gate: Gate = { sync, withheld: status.withheld, open, admit, openVersion };
  await whole.addSource(pinnedSource({ ...status, store, status: status.current, open: openVersion }), {
    first: true,
  });

  return {
    catalog: governCatalog(whole, gate),
    wholeCatalog: whole,
    policy,
    listener: usageListener(ledger, () => settings().quarantineAfterFailures, sync),
    ledger,
    settings,
    sync,
    openVersion,
    checkInstall,
    reportTampering,
    // Only an installer needs notices, so a page does not load them before its first run.
    announceChange: async (dir, { installs = [], removals = [] }, by) =>
      (await import('./notices.ts')).recordIntent(ledger, dir, [
        ...installs.map((skill) => versionEvent('skill.installed', by, skill)),
        ...removals.map((skill) => ({ action: 'skill.removed' as const, actor: by, skill })),
      ]),
    settleChanges: async (dir, locked) => (await import('./notices.ts')).recoverIntent(ledger, dir, locked).then(sync),
    recordInstall: (skills, by, announced) => recordInstalls(ledger, skills, by, announced).then(sync),
    async recordRemoval(name, by, announced) {
      await ledger.transact(async () => {
        const before = await readStatus(store);
        const pinned = before.pinned.filter((pin) => pin.name !== name || pin.cause !== 'rollback');
        const events: AuditEvent[] = [{ action: 'skill.removed', actor: by, skill: name }];
        return {
          events: (await announced?.unrecorded(events)) ?? events,
          records: [putStatus({ ...before, pinned })],
        };
      });
      await sync();
    },
  };
}

/** A host's tool may name a skill that is in no catalog. */
function unlessMissing(error: unknown): void {
  if (!isSkillhelmError(error, 'SKILL_NOT_FOUND')) throw error;
}
