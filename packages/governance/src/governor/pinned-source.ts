import type { OpenedSkill, SkillEntry, SkillSource } from '@skillhelm/core';
import { SkillhelmError } from '@skillhelm/core';
import type { JournalStore } from '@skillhelm/state-journal';
import { getRecord, keyOf, type GovernanceStatus } from './records.ts';
import { label } from './snapshots.ts';

const pollMs = 250;

interface Pins {
  store: JournalStore;
  status(): GovernanceStatus;
  reload(): Promise<unknown>;
  /** Counts the changes of the status. */
  changes(): number;
  open(skill: { name: string; digest: string }): Promise<OpenedSkill | undefined>;
}

/** A skill source of approved candidates and rollback targets. Its `watch` also reports a change of the quarantines. */
export function pinnedSource(pins: Pins): SkillSource {
  return {
    async scan() {
      const skills: SkillEntry[] = [];
      for (const { name, digest } of pins.status().pinned) {
        const version = await getRecord(pins.store, 'versions', keyOf(name, digest));
        if (!version) continue;
        skills.push({
          ...version.summary,
          name,
          origin: version.origin,
          path: `version:${label(version)}`,
          revision: digest,
        });
      }
      return { skills, diagnostics: [] };
    },
    async open({ name, revision = '' }) {
      const skill = await pins.open({ name, digest: revision });
      if (skill) return skill;
      throw new SkillhelmError('VERSION_NOT_FOUND', `The stored version of ${name} is gone.`, {
        remedy: 'Restore the journal from a backup.',
      });
    },
    watch(onChange) {
      let seen = pins.changes();
      async function poll(): Promise<void> {
        // A store that is away fails the next use of a skill, so the poll need not report it.
        await pins.reload().catch(() => {});
        if (seen !== pins.changes()) onChange();
        seen = pins.changes();
      }
      const timer = setInterval(() => void poll(), pollMs);
      return () => clearInterval(timer);
    },
  };
}
