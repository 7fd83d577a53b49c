import type { OpenedSkill, Skill } from '@skillhelm/core';
import { fillPluginPaths } from './plugin-files.ts';

const folderPlaceholder = /\{baseDir\}|\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR\b/g;
// A number such as $1.50 or $1,000 is money, even in a skill that takes arguments.
const argumentPlaceholder = /(\\?)\$(?:ARGUMENTS\[(\d+)\]|(\d)(?![.,]?\d)|([A-Za-z_]\w*))/;
const placeholder = new RegExp(`${folderPlaceholder.source}|${argumentPlaceholder.source}`, 'g');

/** Whether placeholders are filled in when this file is read. Scripts and data are read as they are. */
export const isInstructionFile = (path: string): boolean => /\.(?:mdx?|markdown)$/i.test(path);

/** Fills in the skill's folder and its plugin's. They mean the same in its instructions, references and tool rules. */
export function fillPaths(text: string, files: OpenedSkill['files'], folder: string): string {
  return fillPluginPaths(text, files, '{baseDir}').replaceAll(folderPlaceholder, () => folder);
}

function splitArguments(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|(?<![\p{L}\p{N}])'[^']*'|\S)+/gu) ?? [];
  return words.map((word) => word.replaceAll(/"([^"]*)"|(?<![\p{L}\p{N}])'([^']*)'/gu, '$1$2'));
}

function declaredNames({ frontmatter: { arguments: declared } }: Skill): unknown[] {
  if (typeof declared === 'string') return declared.split(/[\s,]+/);
  return Array.isArray(declared) ? declared : [];
}

/** In most skills `$1` is a price or part of a script. */
function takesPositions({ argumentHint, frontmatter, body }: Skill): boolean {
  if (argumentHint !== undefined || frontmatter.arguments !== undefined || body.includes('$ARGUMENTS[')) return true;
  const prose = body.replaceAll(/```[^]*?```|`[^`\n]*`/g, '');
  return /(?<!\\)\$0(?![.,]?\d|\/)/.test(prose);
}

/**
 * The body with its paths and then its arguments filled in, so that an argument is never expanded itself. Positions
 * count from 0, as in Claude Code. `usedArguments` is false where the body has no place for them.
 */
export function fillPlaceholders(
  { skill, files }: Pick<OpenedSkill, 'skill' | 'files'>,
  folder: string,
  typed: string,
): { body: string; usedArguments: boolean } {
  const words = splitArguments(typed);
  const names = declaredNames(skill);
  const hasPositions = takesPositions(skill);
  let usedArguments = false;

  function fill(match: string, escape?: string, index?: string, digit?: string, name?: string): string {
    if (escape === undefined) return folder;
    const isPlaceholder = name ? name === 'ARGUMENTS' || names.includes(name) : hasPositions;
    if (!isPlaceholder) return match;
    if (escape) return match.slice(1);
    const named = name === 'ARGUMENTS' ? typed : (words[names.indexOf(name)] ?? '');
    const value = name ? named : words[Number(index ?? digit)];
    usedArguments ||= Boolean(value);
    return value ?? match;
  }

  // The folder stays a placeholder until this one pass, since its path may hold a `$`.
  const body = fillPluginPaths(skill.body, files, '{baseDir}').replaceAll(placeholder, fill);
  return { body, usedArguments };
}
