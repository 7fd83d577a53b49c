import { hasPluginFiles } from '@skillhelm/catalog';
import { canonicalJson, SkillhelmError, type Diagnostic } from '@skillhelm/core';
import { mapConcurrently } from './concurrency.ts';
import { differingFiles, digestMismatch, someOf, withExecutables } from './contents.ts';
import { findOffer } from './select.ts';
import type { Context } from './sources/context.ts';
import { withCredentials } from './sources/credentials.ts';
import { labelOf } from './sources/locate.ts';
import { withSource } from './sources/open.ts';
import { stage, type Staged } from './stage.ts';
import type { LockedSkill, InstallSource } from './types.ts';

export interface Wanted {
  name: string;
  aliasOf?: string;
  source: InstallSource;
  /** Fetches exactly this commit or version. */
  resolved?: string;
  path?: string;
  /** Chooses among the skill's files. */
  keep?: (path: string) => boolean;
}

/** Stages skills whose sources are known, fetching each source once. */
export async function refetch<Entry extends Wanted>(
  entries: readonly Entry[],
  context: Context,
): Promise<{ entry: Entry; staged: Staged }[]> {
  const fetched: { entry: Entry; staged: Staged }[] = [];
  for (const group of Map.groupBy(entries, ({ source, resolved }) => canonicalJson([source, resolved])).values()) {
    const { source, resolved: pinned } = group[0]!;
    await withSource({ source: withCredentials(source, context.sources), pinned }, context, (from) =>
      mapConcurrently(group, async (entry) => {
        const offer = findOffer(from, entry.aliasOf ?? entry.name, context.dir, entry.path);
        return {
          entry,
          staged: await stage(from, offer, context, { alias: entry.aliasOf && entry.name, keep: entry.keep }),
        };
      }).then((results) => fetched.push(...results)),
    );
  }
  return fetched;
}

/** What was locked without its submodules or its plugin's files is restored without them. */
function asLocked(entry: LockedSkill): LockedSkill & Wanted {
  const keep = (path: string): boolean =>
    Object.hasOwn(entry.files, path) || (entry.source.type !== 'git' && !hasPluginFiles([path]));
  return { ...entry, keep };
}

/** Fetches the skills exactly as the lock file pins them, or throws. */
export async function fetchLocked(entries: readonly LockedSkill[], context: Context): Promise<Staged[]> {
  return (await refetch(entries.map(asLocked), context)).map(({ entry, staged: { skill, contents } }) => {
    const differing = differingFiles(entry.files, skill.locked.files);
    if (differing.length > 0 || skill.digest !== entry.digest) {
      throw digestMismatch(
        `${entry.name} from ${labelOf(entry.source, context.dir)} differs from the lock file in ${someOf(differing) || 'its digest'}.`,
        `If the source was meant to change, review it and run: skillhelm update ${entry.name}`,
      );
    }
    const locked = { ...skill.locked, executables: entry.executables };
    return { skill: { ...skill, locked }, contents: withExecutables(contents, entry) };
  });
}

/** The skills as their sources have them now. One that was signed must still be, by the same key or a trusted one. */
export async function fetchLatest(
  entries: readonly LockedSkill[],
  trustedKeys: readonly string[],
  context: Context,
): Promise<Staged[]> {
  const unpinned = entries.map((entry) => ({ ...entry, resolved: undefined }));
  return (await refetch(unpinned, context)).map(({ entry, staged }) => {
    const { name, path, signer } = staged.skill.locked;
    if (name !== entry.name) {
      throw new SkillhelmError('SKILL_NOT_FOUND', `${entry.name} is now named ${name} at its source.`, {
        remedy: 'Remove it, and add it under its new name.',
      });
    }
    if (entry.signer && signer !== entry.signer && !trustedKeys.includes(signer ?? '')) {
      const now = signer ? `by ${signer}` : 'not signed';
      throw new SkillhelmError(
        'SIGNATURE_REQUIRED',
        `${name} was signed by ${entry.signer}, and its update is ${now}.`,
        {
          remedy: "Trust the publisher's new key, or add the skill again.",
        },
      );
    }
    const skipped = staged.skill.diagnostics.find(({ code }) => code === 'SUBMODULE_SKIPPED');
    if (skipped && Object.keys(entry.files).some((file) => !Object.hasOwn(staged.skill.locked.files, file))) {
      throw new SkillhelmError('GIT_FAILED', `${name} would lose files. ${skipped.message}`, {
        remedy: 'Try again once the submodule can be fetched. To do without it, add the skill again.',
      });
    }
    return path === entry.path ? staged : withMoveNoted(staged, entry.path);
  });
}

/** A skill that has moved looks the same as a namesake of one that was deleted. */
function withMoveNoted({ skill, contents }: Staged, from: string): Staged {
  const moved: Diagnostic = {
    code: 'SKILL_MOVED',
    severity: 'warning',
    message: `Its source no longer has it at ${from}, so it is taken from ${skill.locked.path}.`,
    remedy: 'Check that this is the same skill.',
  };
  return { contents, skill: { ...skill, diagnostics: [...skill.diagnostics, moved] } };
}
