import type { Skill } from '@skillhelm/core';

export type ToolEquivalents = Readonly<Record<string, string>>;

const synonyms: ToolEquivalents = { Agent: 'Task', MultiEdit: 'Edit', LS: 'Glob' };

// "Read" and "Task" are also plain words, so they count only where the text sets them off as a tool's name.
const mention = new RegExp(
  [
    '(?<=`|\\*\\*)[A-Z]\\w+(?=`|\\*\\*)',
    String.raw`\b[A-Z]\w+(?= tools?\b|\()`,
    String.raw`(?<=\b(?:[Uu]se|[Uu]sing|with|via) (?:the )?)[A-Z]\w+`,
    String.raw`\b(?:[A-Z][a-z]+){2,}\b|\bGrep\b|\bGlob\b`,
  ].join('|'),
  'g',
);

/** A note that maps the tools which a skill names to the host's own. */
export function toolNote(skill: Skill, equivalents: ToolEquivalents): string | undefined {
  const listed = [...skill.allowedTools, ...(skill.disallowedTools ?? [])].map((entry) => entry.replace(/\(.*/s, ''));
  const named = new Set([...(skill.body.match(mention) ?? []), ...listed]);
  if (/\bsub-?agents?\b/i.test(skill.body)) named.add('Task');
  const known = new Map(Object.entries(equivalents));
  for (const [synonym, name] of Object.entries(synonyms)) if (known.has(name)) known.set(synonym, known.get(name)!);
  const pairs = [...known]
    .filter(([name, own]) => named.has(name) && name !== own)
    .map(([name, own]) => `${name} is ${own}`);
  return pairs.length > 0 ? `The tools have other names here: ${pairs.join(', ')}.` : undefined;
}
