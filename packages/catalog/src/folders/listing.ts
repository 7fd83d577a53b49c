import {
  baseName,
  joinPath,
  limitExceeded,
  type Diagnostic,
  type Files,
  type Limits,
  type SkillEntry,
  type SkillOrigin,
} from '@skillhelm/core';
import { parseSkillHead, parseSkillLazily } from '@skillhelm/skill-parser/lazy';
import { summarize, type SkillSummary } from '../entries.ts';
import { unreadable } from '../errors.ts';
import { policyFile, readPolicy, readPolicyBytes } from '../policy-file.ts';
import type { FoundSkill } from './discover.ts';
import { changeTime, isSettled } from './stamp.ts';

/** The cached parse of one `SKILL.md`, valid for this size and modification time. */
export interface Listing {
  size: number;
  time: number;
  /** The size and time of its `agents/openai.yaml`, if it had one. */
  policy?: string;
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

const policyStamp = ({ policy }: FoundSkill): string | undefined => policy && `${policy.size}-${changeTime(policy)}`;

export function isCurrent(listing: Listing, found: FoundSkill): boolean {
  const { settled, size, time, policy } = listing;
  return settled && size === found.info.size && time === changeTime(found.info) && policy === policyStamp(found);
}

/** Reads as little of a `SKILL.md` as a listing needs. */
export async function readListing(files: Files, found: FoundSkill, limits: Limits): Promise<Listing> {
  const { folder, path, info } = found;
  const { size } = info;
  const time = changeTime(info);
  const settled = isSettled(info, Date.now()) && (!found.policy || isSettled(found.policy, Date.now()));
  try {
    if (size > limits.skillFileBytes) throw limitExceeded('skillFileBytes', limits.skillFileBytes, 'The file');
    const options = { folder: baseName(folder), path, limits };
    const { skill, diagnostics } =
      (await parseSkillHead(await files.read(path, { length: headBytes }), options)) ??
      (await parseSkillLazily(await files.read(path), options));
    const entry = skill && toEntry(summarize(skill), path, size, time);
    if (entry && found.policy) {
      const { userOnly, problem } = await readPolicy(await readPolicyBytes({ files, path: folder }));
      entry.disableModelInvocation ||= userOnly;
      if (problem) diagnostics.push({ ...problem, path: joinPath(folder, policyFile) });
    }
    return { size, time, policy: policyStamp(found), settled, entry, diagnostics };
  } catch (error) {
    return { size, time, settled: false, entry: undefined, diagnostics: [unreadable(path, error)] };
  }
}
