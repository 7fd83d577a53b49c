import { Document, visit } from 'yaml';
import { keysOfFields, readFieldValues, type FieldValues } from './field-values.ts';
import { isMapping, type Field } from './fields.ts';
import { splitTools } from './lists.ts';
import type { Skill } from './types.ts';

const fieldOfMember = {
  name: 'name',
  description: 'description',
  license: 'license',
  compatibility: 'compatibility',
  metadata: 'metadata',
  version: 'version',
  allowedTools: 'allowed-tools',
  disallowedTools: 'disallowed-tools',
  dependencies: 'dependencies',
  disableModelInvocation: 'disable-model-invocation',
  userInvocable: 'user-invocable',
  argumentHint: 'argument-hint',
  whenToUse: 'when_to_use',
} as const satisfies Record<keyof FieldValues, Field>;

/**
 * The text of a `SKILL.md` that `parseSkill` reads back as this skill. A member that differs from `frontmatter`
 * wins over it; every other key keeps its value and its place. YAML comments are not part of a skill, and are not kept.
 */
export function writeSkill(skill: Pick<Skill, 'name' | 'description'> & Partial<Skill>): string {
  const data = { ...skill.frontmatter };
  for (const [member, field] of Object.entries(fieldOfMember) as [keyof FieldValues, Field][]) {
    const keys = keysOfFields(data);
    const value = skill[member];
    if (value === undefined || JSON.stringify(value) === JSON.stringify(readFieldValues(data, keys)[member])) continue;
    data[keys.get(field) ?? field] = field.endsWith('-tools') ? joinTools(value as string[]) : value;

    // Both places count as dependencies, so the old ones must not stay behind in the other.
    const metadataKey = keys.get('metadata') ?? 'metadata';
    const metadata = data[metadataKey];
    if (member === 'dependencies' && isMapping(metadata) && 'dependencies' in metadata) {
      data[metadataKey] = { ...metadata, dependencies: (value as string[]).join(', ') };
    }
  }

  // Quoting for YAML 1.1 too keeps "no" and "2024-01-01" as text for hosts that use PyYAML.
  const document = new Document(data, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(_key, node) {
      // A block scalar does not bring back every kind of leading or trailing white space.
      if (typeof node.value === 'string' && /^\s|[^\S\n]$|[^\S\n]\n|\n\n$|[^\S \n]/.test(node.value)) {
        node.type = 'QUOTE_DOUBLE';
      }
    },
  });
  const yaml = document.toString({ lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true });
  const body = skill.body?.trim();
  return `---\n${yaml}---\n${body ? `\n${body}\n` : ''}`;
}

/** The specification's form is one string, but a name with a space survives only in a list. */
function joinTools(tools: string[]): string | string[] {
  const joined = tools.join(' ');
  return JSON.stringify(splitTools(joined)) === JSON.stringify(tools) ? joined : tools;
}
