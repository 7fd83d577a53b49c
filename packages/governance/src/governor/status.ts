import type { Catalog } from '@skillhelm/catalog';
import type { SkillEntry } from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import { quarantinedError, withheldSkills } from './quarantine.ts';
import { checkFormat, readStatus, statusCollection, type Quarantine, type GovernanceStatus } from './records.ts';

/** This process's cache of the status, for the catalog's synchronous methods. */
export interface StatusCache {
  current: () => GovernanceStatus;
  /** How often it has changed. */
  changes: () => number;
  reload: () => Promise<void>;
  /** Reloads, and refreshes the catalog if the pins changed. */
  sync: () => Promise<void>;
  withheld: () => ReadonlyMap<string, Quarantine>;
  /** Throws if the skill, or that version of it, is stopped. */
  refuse: (skill: { name: string; digest?: string }) => void;
}

export async function watchStatus(store: JournalStore, catalog: Catalog): Promise<StatusCache> {
  let status = await readStatus(store);
  let revision = 0;
  let scannedPins = JSON.stringify(status.pinned);
  let scannedRevision = 0;
  let known: { status: GovernanceStatus; skills: readonly SkillEntry[]; withheld: Map<string, Quarantine> } | undefined;

  async function reload(): Promise<void> {
    const record = await store.getRecord(statusCollection, '/');
    // Reads may overtake each other, and an older one must not undo a quarantine.
    if (!record || record.revision <= revision) return;
    status = checkFormat(record.value);
    revision = record.revision;
  }

  async function sync(): Promise<void> {
    await reload();
    if (scannedRevision === revision) return;
    const [seen, pins] = [revision, JSON.stringify(status.pinned)];
    if (pins !== scannedPins) await catalog.refresh();
    [scannedRevision, scannedPins] = [seen, pins];
  }

  function withheld(): Map<string, Quarantine> {
    const skills = catalog.list();
    if (known?.status !== status || known.skills !== skills) {
      known = { status, skills, withheld: withheldSkills(skills, status.quarantined) };
    }
    return known.withheld;
  }

  function refuse({ name, digest }: { name: string; digest?: string }): void {
    const quarantine =
      withheld().get(name.normalize()) ?? status.withdrawn.find((old) => old.name === name && old.digest === digest);
    if (quarantine) throw quarantinedError(name, quarantine);
  }

  return { current: () => status, changes: () => revision, reload, sync, withheld, refuse };
}
