// Rules in the syntax of other hosts: `Write`, `Bash(git push *)`, `Edit(docs/**)`, `mcp__github__*`.
import { isRecord } from './json.ts';

/** The names by which a rule can match a tool. */
export interface NamedTool {
  name: string;
  standsFor?: string;
  allowedToolsEntry?: string;
}

interface Rule {
  /** In lower case, and may hold `*`. */
  tool: string;
  /** What stands in the parentheses, unless that covers everything. */
  pattern?: string;
}

const synonyms = new Map<string, Rule>([
  ['agent', { tool: 'task' }],
  ['ls', { tool: 'glob' }],
  ['multiedit', { tool: 'edit' }],
  ['notebookedit', { tool: 'edit', pattern: '*.ipynb' }],
]);

// A path that may not be changed or read is closed to every tool of that kind.
const sharedPaths = [
  ['write', 'edit'],
  ['read', 'grep'],
];

const commandPrefix = /^(?:\w+=\S*|-\S*|sudo|env|command|exec|time|nohup|xargs|if|then|else|do|while|until|!)$/;

export function parseRule(text: string): Rule {
  const open = text.includes('(') ? text.indexOf('(') : text.length;
  const tool = text.slice(0, open).trim().toLowerCase();
  const pattern = text
    .slice(open + 1)
    .replace(/\)$/, '')
    .trim();
  return { tool, ...synonyms.get(tool), ...(!/^\**$/.test(pattern) && { pattern }) };
}

// A skill writes the pattern, so it never becomes a regular expression, which could take for ever to fail.
function matchesWildcards(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  let position = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.startsWith(first) && text.slice(position).endsWith(last);
}

/** `git:*` and `git *` both cover `git` and `git status`, but not `gitk`. */
export function matchesCommand(written: string, command: string): boolean {
  const pattern = written.replace(/:\*$/, ' *').replace(/\s+/g, ' ');
  return matchesWildcards(pattern, command) || (pattern.endsWith(' *') && command === pattern.slice(0, -2));
}

/** Whatever in a command line may be a command. It errs towards too many, which suits a rule that forbids. */
function commandsIn(line: string): string[] {
  return [line, ...line.split(/[;&|\n(){}`]/)].flatMap((part) => {
    const words = part.trim().split(/\s+/);
    const start = words.findIndex((word) => !commandPrefix.test(word));
    const command = words.slice(Math.max(start, 0)).join(' ').replaceAll(/["']/g, '');
    return [words.join(' '), command, command.replace(/^\S*\//, '')];
  });
}

/** The pattern may start at any folder, since the model may give a path from the workspace or from the root. */
function matchesPath(written: string, path: string): boolean {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  const pattern = written.replace(/^[.~]?\/+/, '').replace(/\/\**$/, '');
  const text = `/${parts.join('/')}/`.toLowerCase();
  return matchesWildcards(`*/${pattern.replaceAll('**/', '*').toLowerCase()}/*`, text);
}

function matchesUrl(pattern: string, url: string): boolean {
  if (!pattern.startsWith('domain:')) return matchesWildcards(pattern, url);
  if (!URL.canParse(url)) return true;
  return matchesWildcards(
    pattern.slice('domain:'.length).trim().toLowerCase(),
    new URL(url).hostname.replace(/\.$/, ''),
  );
}

function matchesInput(kind: string, pattern: string, input: Record<string, unknown>): boolean {
  const text = (...keys: string[]): string =>
    keys
      .flatMap((key) => input[key])
      .filter((value) => typeof value === 'string')
      .join(' ');
  switch (kind) {
    case 'bash':
      return commandsIn(text('command', 'script', 'args')).some((command) => matchesCommand(pattern, command));
    case 'read':
    case 'write':
    case 'edit':
    case 'glob':
    case 'grep':
      return matchesPath(pattern, text('path'));
    case 'webfetch':
      return matchesUrl(pattern, text('url'));
    case 'skill':
      return matchesCommand(pattern, text('name'));
    default:
      // A pattern that cannot be judged rules out the whole tool.
      return true;
  }
}

/** Whether a deny rule covers a call or, without `input`, some call of the tool. */
export function matchesRule(text: string, tool: NamedTool, input?: unknown): boolean {
  const rule = parseRule(text);
  const kind = (tool.standsFor ?? tool.allowedToolsEntry ?? '').toLowerCase();
  const [, server, remote] = /^endpoint:([^/]+)\/(.+)$/.exec(tool.allowedToolsEntry ?? '') ?? [];
  const names = [
    tool.name,
    kind,
    ...(server ? [`endpoint:${server}`, `mcp__${server}`, `mcp__${server}__${remote}`] : []),
    ...((rule.pattern && sharedPaths.find((group) => group.includes(kind))) || []),
  ];
  if (!names.some((name) => name !== '' && matchesWildcards(rule.tool, name.toLowerCase()))) return false;
  return rule.pattern === undefined || !isRecord(input) || matchesInput(kind, rule.pattern, input);
}
