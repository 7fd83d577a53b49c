import { isRecord, type Skill } from '@skillhelm/core';
import { parseRule } from '@skillhelm/core/internal';

// What these tools do, a command can do too.
const withinShell = new Set(['read', 'write', 'edit', 'glob', 'grep', 'webfetch']);

/** The value of a key that the parser gives no meaning, unless it is empty. */
function valueOf({ frontmatter }: Skill, key: string): unknown {
  const value = Object.entries(frontmatter).find(([name]) => name.toLowerCase() === key)?.[1];
  const isEmpty = (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
  return isEmpty ? undefined : value;
}

export function runsInChild(skill: Skill): boolean {
  const context = valueOf(skill, 'context');
  return typeof context === 'string' && context.trim().toLowerCase() === 'fork';
}

/** Tells the user where a skill is less restricted here than its author may believe. */
export function restrictionWarnings(skill: Skill): string[] {
  const rules = (skill.disallowedTools ?? []).map((text) => ({ text, ...parseRule(text) }));
  const list = (keep: (rule: (typeof rules)[number]) => boolean): string =>
    rules.flatMap((rule) => (keep(rule) ? rule.text : [])).join(', ');
  const hasShell = !rules.some(({ tool, pattern }) => ['bash', '*'].includes(tool) && pattern === undefined);
  const avoidable = hasShell && list(({ tool }) => withinShell.has(tool));
  const commands = hasShell && list(({ tool }) => tool === 'bash');
  const hidden = list(({ tool }) => tool === 'read');
  const maySearch = !rules.some(({ tool, pattern }) => tool === 'grep' && pattern === undefined);
  const agent = runsInChild(skill) ? valueOf(skill, 'agent') : undefined;
  return [
    avoidable &&
      `disallows ${avoidable}, but not Bash. Those calls are refused, yet a command or a script can still do the same.`,
    commands &&
      `disallows ${commands}. That is checked against each command as typed, not against what it goes on to run.`,
    hidden && maySearch && `disallows ${hidden}, but not Grep. A search of a folder can still show lines of its files.`,
    valueOf(skill, 'hooks') && 'has hooks, which Skillhelm does not run. Nothing that they check or block is enforced.',
    valueOf(skill, 'paths') && 'has paths, which Skillhelm does not read. A model may activate it for any file.',
    agent &&
      agent !== 'general-purpose' &&
      'names an agent, which Skillhelm does not have. Its child run is not limited to the tools of that agent.',
  ].flatMap((warning) => (typeof warning === 'string' && warning ? `The skill ${skill.name} ${warning}` : []));
}
