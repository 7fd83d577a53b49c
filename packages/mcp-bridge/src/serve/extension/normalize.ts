// What the lenient loader accepts, written as the extension demands it. The file on disk is never changed.
import { isRecord, type Skill } from '@skillhelm/core';
import { writeSkill } from '@skillhelm/skill-parser';

/** The nearest name of `a-z`, `0-9` and single hyphens. Empty if the name has nothing to make one from. */
export function portableName(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[a-z\d]+/g) ?? []).join('-').slice(0, 64).replace(/-$/, '');
}

/** The specification's limits count code points, so a text that is within them stays whole. */
export function clipCharacters(text: string, longest: number): string {
  const characters = Array.from(text);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function normalizedText(skill: Skill, name: string): string {
  const { compatibility: _, metadata, ...others } = skill.frontmatter;
  const description = clipCharacters(skill.description, 1024);
  const frontmatter: Record<string, unknown> = { name, description, ...others };
  Object.assign(frontmatter, { name, description });
  if (skill.compatibility) frontmatter.compatibility = clipCharacters(skill.compatibility, 500);
  if (metadata !== undefined && metadata !== null) {
    const entries = Object.entries(isRecord(metadata) ? metadata : { value: metadata });
    frontmatter.metadata = Object.fromEntries(entries.map(([key, value]) => [key, asText(value)]));
  }
  return writeSkill({ name, description, frontmatter, body: skill.body });
}
