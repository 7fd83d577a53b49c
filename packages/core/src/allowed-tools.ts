import { baseName } from './files/paths.ts';
import type { ActiveSkill } from './skills.ts';
import { matchesRule, type NamedTool } from './tool-rules.ts';

type Declarer = Pick<ActiveSkill, 'allowedTools' | 'files'>;

const scriptExtension = /\.(py|sh|bash|[cm]?[jt]s)$/;

/** A script's name in `allowed-tools`: its file name less the extension. Other files have none. */
export function scriptName(path: string): string | undefined {
  return scriptExtension.test(path) ? baseName(path).replace(scriptExtension, '') : undefined;
}

/**
 * Splits `allowed-tools` by its two meanings: entries that narrow what the model may call,
 * and requests for pre-approval, which disable nothing.
 */
export function classifyAllowedTools({ allowedTools, files }: Declarer): { narrowing: string[]; requests: string[] } {
  const scripts = new Set(files.map(scriptName));
  const narrows = (entry: string): boolean => scripts.has(entry) || /^(endpoint:[^/]+\/|mcp#)./.test(entry);
  return { narrowing: allowedTools.filter(narrows), requests: allowedTools.filter((entry) => !narrows(entry)) };
}

function declares(skill: Declarer): boolean {
  return skill.allowedTools.length > 0 && classifyAllowedTools(skill).narrowing.length > 0;
}

/** Whether the model may run the script at `path` of this skill. */
export function offersScript(skill: Declarer, path: string): boolean {
  return !declares(skill) || skill.allowedTools.includes(scriptName(path) ?? baseName(path));
}

/** Whether the active skills allow the tool named `entry`: `endpoint:NAME/TOOL`, `mcp#TOOL` or `Bash`. */
export function allowsEntry(activeSkills: readonly Declarer[], entry: string): boolean {
  const matches = (listed: string): boolean =>
    listed === entry ||
    (entry === 'WebFetch' && listed.startsWith('WebFetch(')) ||
    (/^endpoint:[^/]+\/\*$/.test(listed) && entry.startsWith(listed.slice(0, -1)));
  return (
    activeSkills.length === 0 || activeSkills.some((skill) => !declares(skill) || skill.allowedTools.some(matches))
  );
}

/**
 * Whether an active skill's `disallowed-tools` rules out a call. Without `input`, an entry with a pattern, such as
 * `Bash(rm *)`, counts against every call of its tool.
 */
export function isDisallowed(
  activeSkills: readonly Pick<ActiveSkill, 'disallowedTools'>[],
  tool: NamedTool,
  input?: unknown,
): boolean {
  return activeSkills.some(({ disallowedTools = [] }) =>
    disallowedTools.some((rule) => matchesRule(rule, tool, input)),
  );
}
