import { SkillhelmError, type Diagnostic } from '@skillhelm/core';
import { mapConcurrently } from './concurrency.ts';
import { someOf } from './contents.ts';
import { foldName, folderNameFor } from './names.ts';
import type { Context, Offer, OpenedSource } from './sources/context.ts';
import { labelOf } from './sources/locate.ts';
import { stage, type Staged } from './stage.ts';
import type { AddOptions } from './types.ts';

export interface Selection {
  staged: Staged[];
  diagnostics: Diagnostic[];
}

const warning = (code: string, message: string, remedy: string): Diagnostic => ({
  code,
  severity: 'warning',
  message,
  remedy,
});

/** Finds a skill by its name or, failing that, by its folder. `path` says which of several namesakes is meant. */
export function findOffer(from: OpenedSource, name: string, dir: string, path?: string): Offer {
  const { offers } = from;
  const folded = foldName(folderNameFor(name));
  const offer =
    offers.find((candidate) => candidate.name === name && candidate.path === path) ??
    offers.find((candidate) => candidate.name === name) ??
    offers.find((candidate) => foldName(folderNameFor(candidate.name)) === folded) ??
    offers.find((candidate) => candidate.path === name || candidate.path.endsWith(`/${name}`));
  if (offer) return offer;
  if (offers.length === 0) throw noSkills(from, dir);
  const skipped = from.diagnostics.find(({ code }) => code === 'SUBMODULE_SKIPPED');
  const hint = skipped ? ` ${skipped.message} ${skipped.remedy}` : '';
  throw new SkillhelmError(
    'SKILL_NOT_FOUND',
    `${labelOf(from.source, dir)} has no skill named ${JSON.stringify(name)}.`,
    {
      remedy: `It has: ${someOf([...new Set(offers.map((candidate) => candidate.name))], 20)}.${hint}`,
    },
  );
}

function noSkills({ source, diagnostics }: OpenedSource, dir: string): SkillhelmError {
  const causes = diagnostics.slice(0, 3).map(({ path, message }) => (path ? ` ${path}: ${message}` : ` ${message}`));
  return new SkillhelmError('NO_SKILLS', `${labelOf(source, dir)} has no skill to install.${causes.join('')}`, {
    remedy: diagnostics[0]?.remedy ?? 'A skill is a folder with a SKILL.md, outside the folder that is installed to.',
  });
}

/** The first of each name. */
function distinct(offers: readonly Offer[]): Offer[] {
  return [...Map.groupBy(offers, ({ name }) => name).values()].map((namesakes) => namesakes[0]!);
}

async function chooseOffers(from: OpenedSource, { skills = [], choose }: AddOptions, dir: string): Promise<Offer[]> {
  const named = (names: readonly string[]): Offer[] => distinct(names.map((name) => findOffer(from, name, dir)));
  if (skills.length > 0) return named(skills);
  const offered = distinct(from.offers.filter(({ hidden }) => !hidden));
  if (offered.length === 0) throw noSkills(from, dir);
  if (!choose || offered.length === 1) return offered;
  return named(await choose(offered.map(({ name, description, path }) => ({ name, description, path }))));
}

function shadowed(from: OpenedSource, chosen: readonly Offer[]): Diagnostic[] {
  const byName = Map.groupBy(from.offers, ({ name }) => name);
  return chosen.flatMap((offer) => {
    const others = (byName.get(offer.name) ?? []).filter((other) => other !== offer && !other.hidden);
    if (others.length === 0) return [];
    const message = `${offer.name} is taken from ${offer.path}, not from ${someOf(others.map(({ path }) => path))}.`;
    return warning('SKILL_SHADOWED', message, 'To take another, name it by its path.');
  });
}

/** Reports the dependencies of updated skills that are not installed. An update never installs a skill that nobody chose. */
export async function missingDependencies(
  staged: readonly Staged[],
  isPresent: (name: string) => Promise<boolean>,
): Promise<Diagnostic[]> {
  const coming = new Set(staged.map(({ skill }) => skill.name));
  const diagnostics: Diagnostic[] = [];
  for (const { skill } of staged) {
    for (const name of skill.skill.dependencies) {
      if (coming.has(name) || (await isPresent(name))) continue;
      const message = `${skill.name} depends on ${name}, which is not in this folder.`;
      diagnostics.push(warning('DEPENDENCY_MISSING', message, `Add it: skillhelm add SOURCE --skill ${name}`));
    }
  }
  return diagnostics;
}

/** Stages the skills that the caller wants from a source, and what they depend on unless that `isPresent`. */
export async function select(
  from: OpenedSource,
  options: AddOptions & { isPresent(name: string): Promise<boolean> },
  context: Context,
): Promise<Selection> {
  const chosen = await chooseOffers(from, options, context.dir);
  if (options.alias !== undefined && chosen.length > 1) {
    throw new SkillhelmError('INVALID_OPTION', `An alias is for one skill, and ${chosen.length} were chosen.`, {
      remedy: 'Name the one skill that it is for.',
    });
  }

  const staged = await mapConcurrently(chosen, (offer) => stage(from, offer, context, { alias: options.alias }));
  // Whoever has named the skills need not hear of others.
  const isWanted = ({ code }: Diagnostic): boolean =>
    !options.skills?.length || (code !== 'SKILL_UNLISTED' && code !== 'PLUGIN_REMOTE');
  const diagnostics = [...from.diagnostics.filter(isWanted), ...shadowed(from, chosen)];
  if (from.source.type === 'url' && from.source.needsCredentials) {
    const message = `The lock file gets the address as ${from.source.url}, since the rest may be a token.`;
    diagnostics.push(
      warning('CREDENTIALS_OMITTED', message, 'Give install and update the whole address with --source.'),
    );
  }
  const seen = new Set(chosen.map(({ name }) => name));
  for (const { skill } of staged) {
    for (const name of skill.skill.dependencies) {
      if (seen.has(name)) continue;
      seen.add(name);
      if (await options.isPresent(name)) continue;
      const offer = from.offers.find((candidate) => candidate.name === name);
      if (offer) staged.push(await stage(from, offer, context));
      else {
        const message = `${skill.name} depends on ${name}, which is neither in the source nor in this folder.`;
        diagnostics.push(warning('DEPENDENCY_MISSING', message, 'Add it from its own source.'));
      }
    }
  }
  return { staged, diagnostics };
}
