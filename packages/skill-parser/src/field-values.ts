import { quote, type Problem } from './diagnostics.ts';
import { fieldOf, isMapping, type Field } from './fields.ts';
import { splitSkillNames, splitTools } from './lists.ts';
import type { Skill } from './types.ts';

export type FieldValues = Omit<Skill, 'body' | 'frontmatter'>;
export type Warn = (key: string, problem: Problem) => void;

/** The key that gives each field. The right spelling beats any other. */
export function keysOfFields(data: Record<string, unknown>, warn?: Warn): Map<Field, string> {
  const keys = new Map<Field, string>();
  for (const key of Object.keys(data)) {
    const field = fieldOf(key);
    if (!field) continue;
    const isUsed = key === field || (!Object.hasOwn(data, field) && !keys.has(field));
    if (isUsed) keys.set(field, key);
    if (key === field) continue;
    warn?.(key, {
      code: isUsed ? 'KEY_MISSPELT' : 'KEY_DUPLICATE',
      message: isUsed
        ? `The key ${quote(key)} was read as "${field}". Other hosts will not know it.`
        : `The key ${quote(key)} is ignored, since "${field}" is given as well.`,
      remedy: isUsed ? `Write "${field}".` : 'Keep one of them.',
    });
  }
  return keys;
}

/** Gives each known field its type. A missing name or description is empty. */
export function readFieldValues(data: Record<string, unknown>, keys: Map<Field, string>, warn?: Warn): FieldValues {
  const valueOf = (field: Field): unknown =>
    keys.has(field) ? (data[keys.get(field) ?? field] ?? undefined) : undefined;
  const wrongType = (field: Field, expected: string, outcome: string): void =>
    warn?.(keys.get(field) ?? field, {
      code: 'FIELD_TYPE',
      message: `"${field}" should be ${expected}, but is ${describe(valueOf(field))}. ${outcome}`,
      remedy: `Write it as ${expected}.`,
    });

  function text(field: Field): string | undefined {
    const value = valueOf(field);
    if (value === undefined) return undefined;
    if (typeof value === 'object') wrongType(field, 'text', 'Its parts were joined.');
    return flatten(value).trim();
  }

  function flag(field: Field, fallback: boolean): boolean {
    const value = valueOf(field) ?? fallback;
    if (typeof value === 'boolean') return value;
    const word = flatten(value).trim();
    const meant = /^(?:true|yes|on|1)$/i.test(word) || (fallback && !/^(?:false|no|off|0)$/i.test(word));
    wrongType(field, 'true or false', `It was read as ${meant}.`);
    return meant;
  }

  function tools(field: Field): string[] {
    const value = valueOf(field);
    if (value === undefined) return [];
    const items = [value].flat().filter((item) => item !== null);
    if (items.some((item) => typeof item !== 'string')) {
      wrongType(field, 'tool names with spaces between them', 'Only its text is used.');
    }
    return items.flatMap((item) => (typeof item === 'string' ? splitTools(item, Array.isArray(value)) : []));
  }

  function skillNames(value: unknown, key: string | undefined): string[] {
    if (value === undefined || key === undefined) return [];
    const items = [value].flat().filter((item) => item !== null);
    const names = items.map((item) => (typeof item === 'object' ? undefined : splitSkillNames(flatten(item))));
    if (names.includes(undefined)) {
      warn?.(key, {
        code: 'DEPENDENCIES_IGNORED',
        message: `"dependencies" names other skills, so ${quote(flatten(items[names.indexOf(undefined)]))} is ignored.`,
        remedy: 'List only the names of skills there. Describe programs and packages under "compatibility".',
      });
    }
    return names.flatMap((group) => group ?? []);
  }

  const written = valueOf('metadata');
  const metadata = isMapping(written) ? written : undefined;
  if (written !== undefined && !metadata) wrongType('metadata', 'indented "key: value" lines', 'It is ignored.');
  const dependencies = [
    ...skillNames(valueOf('dependencies'), keys.get('dependencies')),
    ...skillNames(metadata?.dependencies, keys.get('metadata')),
  ];

  const values: FieldValues = {
    name: text('name') ?? '',
    description: text('description') ?? '',
    allowedTools: tools('allowed-tools'),
    dependencies: dependencies.length > 1 ? [...new Set(dependencies)] : dependencies,
    disableModelInvocation: flag('disable-model-invocation', false),
    userInvocable: flag('user-invocable', true),
  };
  if (metadata) values.metadata = metadata;
  const version = text('version') ?? (typeof metadata?.version === 'string' ? metadata.version.trim() : undefined);
  const license = text('license');
  const compatibility = text('compatibility');
  const argumentHint = text('argument-hint');
  const whenToUse = text('when_to_use');
  const disallowedTools = tools('disallowed-tools');
  if (version) values.version = version;
  if (license) values.license = license;
  if (compatibility) values.compatibility = compatibility;
  if (argumentHint) values.argumentHint = argumentHint;
  if (whenToUse) values.whenToUse = whenToUse;
  if (disallowedTools.length > 0) values.disallowedTools = disallowedTools;
  return values;
}

function flatten(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(flatten).join(', ');
  if (isMapping(value)) return flatten(Object.entries(value).map(([key, member]) => `${key}: ${flatten(member)}`));
  return JSON.stringify(value ?? undefined) ?? '';
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isMapping(value)) return 'a mapping';
  return typeof value === 'string' ? `the text ${quote(value)}` : flatten(value);
}
