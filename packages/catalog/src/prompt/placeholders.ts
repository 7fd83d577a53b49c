import type { OpenedSkill, Skill } from '@skillhelm/core';
import { fillPluginPaths } from './plugin-files.ts';

// A number such as $1.50 or $1,000 is money, even in a skill that takes arguments.
const placeholder =
  /\{baseDir\}|\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR\b|\$ARGUMENTS\[(\d+)\]|\$(\d)(?![.,]?\d)|\$([A-Za-z_]\w*)/g;

function splitArguments(text: string): string[] {
  return Array.from(text.matchAll(/"([^"]*)"|'([^']*)'|\S+/g), ([word, double, single]) => double ?? single ?? word);
}

function declaredNames({ frontmatter: { arguments: declared } }: Skill): unknown[] {
  if (typeof declared === 'string') return declared.split(/[\s,]+/);
  return Array.isArray(declared) ? declared : [];
}

/**
 * The body with its paths and then its arguments filled in, so that an argument is never expanded itself.
 * `usedArguments` is false where the body has no place for them.
 */
export function fillPlaceholders(
  { skill, files }: Pick<OpenedSkill, 'skill' | 'files'>,
  folder: string,
  typed: string,
): { body: string; usedArguments: boolean } {
  const words = splitArguments(typed);
  const names = declaredNames(skill);
  const declares = skill.argumentHint !== undefined || skill.frontmatter.arguments !== undefined;
  // Hosts disagree on whether $0 or $1 is the first argument. A body that counts from 0 shows it.
  const first = /\$0(?![.,]?\d)|\$ARGUMENTS\[0\]/.test(skill.body) ? 0 : 1;
  let usedArguments = false;

  function argumentFor(index?: string, digit?: string, name?: string): string | undefined {
    if (name === 'ARGUMENTS') return typed;
    if (index !== undefined) return words[Number(index)] ?? '';
    if (digit !== undefined) return declares ? words[Number(digit) - first] : undefined;
    return names.includes(name) ? (words[names.indexOf(name)] ?? '') : undefined;
  }

  // The folder stays a placeholder until the one pass below, since its path may hold a `$`.
  const text = fillPluginPaths(skill.body, files, '{baseDir}');
  const body = text.replaceAll(placeholder, (match: string, index?: string, digit?: string, name?: string) => {
    if ((index ?? digit ?? name) === undefined) return folder;
    const value = argumentFor(index, digit, name);
    usedArguments ||= value !== undefined;
    return value ?? match;
  });
  return { body, usedArguments };
}
