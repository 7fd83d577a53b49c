import { compareText, SkillhelmError, type Diagnostic } from '@skillhelm/core';
import { distance } from 'fastest-levenshtein';

const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, '-');

/** The few candidates of which `wanted` may be a misspelling, nearest first. */
export function nearestNames(wanted: string, candidates: readonly string[]): string[] {
  const target = fold(wanted.slice(0, 256));
  const tolerance = Math.max(target.length > 2 ? 2 : 1, Math.floor(target.length / 3));
  return candidates
    .map((name) => ({ name, folded: fold(name) }))
    .map(({ name, folded }) => ({
      name,
      edits: distance(target, folded),
      overlaps: Math.min(target.length, folded.length) > 2 && (folded.includes(target) || target.includes(folded)),
    }))
    .filter(({ edits, overlaps }) => overlaps || (edits <= tolerance && edits < target.length))
    .sort((a, b) => a.edits - b.edits || compareText(a.name, b.name))
    .slice(0, 3)
    .map(({ name }) => name);
}

export function didYouMean(names: readonly string[]): string {
  return names.length > 0 ? ` Did you mean ${names.map((name) => JSON.stringify(name)).join(' or ')}?` : '';
}

export function skillNotFound(name: string, known: readonly { name: string }[]): SkillhelmError {
  const suggestions = nearestNames(
    name,
    known.map((skill) => skill.name),
  );
  const message = `There is no skill named ${JSON.stringify(name.slice(0, 256))}.${didYouMean(suggestions)}`;
  return new SkillhelmError('SKILL_NOT_FOUND', message, {
    remedy: 'Use a name exactly as the list of skills or a search gives it.',
    details: { suggestions },
  });
}

/** The error for a skill whose folder exists but whose SKILL.md failed to load. */
export function skillNotLoaded(name: string, { message, remedy }: Diagnostic): SkillhelmError {
  return new SkillhelmError('SKILL_NOT_FOUND', `The skill ${JSON.stringify(name)} did not load. ${message}`, {
    remedy,
    details: { suggestions: [] },
  });
}
