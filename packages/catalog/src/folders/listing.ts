import { baseName, limitExceeded } from '@skillhelm/core/internal';
import type { Diagnostic, Files, Limits, SkillEntry, SkillOrigin } from '@skillhelm/core';
import { parseSkill } from '@skillhelm/skill-parser';
import { parseSkillHead } from '@skillhelm/skill-parser/internal';
import type { SkillSummary } from '../entries.ts';
import { unreadable } from '../errors.ts';
import type { FoundSkill } from './discover.ts';
import { changeTime, isSettled } from './stamp.ts';

/** What one `SKILL.md` gave when it had this size and time. */
export interface Listing {
  size: number;
  time: number;
  /** False where the file may have been written again without its time changing. */
  settled: boolean;
  /** Absent where the skill did not load. */
  entry: SkillEntry | undefined;
  diagnostics: readonly Diagnostic[];
}

export const local: SkillOrigin = Object.freeze({ kind: 'local' });

// The frontmatter of nearly every skill ends well within this.
const headBytes = 2048;

export function toEntry(summary: SkillSummary, path: string, size: number, time: number): SkillEntry {
  const { name, description, disableModelInvocation, userInvocable, dependencies } = summary;
  const revision = `${size}-${Math.round(time * 100)}`;
  return { name, description, path, origin: local, disableModelInvocation, userInvocable, dependencies, revision };
}

export function isCurrent(listing: Listing, { info }: FoundSkill): boolean {
  return listing.settled && listing.size === info.size && listing.time === changeTime(info);
}

/** Reads as little of a `SKILL.md` as a listing needs. */
export async function readListing(files: Files, { folder, path, info }: FoundSkill, limits: Limits): Promise<Listing> {
  const { size } = info;
  const time = changeTime(info);
  const settled = isSettled(info, Date.now());
  try {
    if (size > limits.skillFileBytes) throw limitExceeded('skillFileBytes', limits.skillFileBytes, 'The file');
    const options = { folder: baseName(folder), path, limits };
    const { skill, diagnostics } =
      parseSkillHead(await files.read(path, { length: headBytes }), options) ??
      parseSkill(await files.read(path), options);
    return { size, time, settled, entry: skill && toEntry(skill, path, size, time), diagnostics };
  } catch (error) {
    return { size, time, settled: false, entry: undefined, diagnostics: [unreadable(path, error)] };
  }
}
