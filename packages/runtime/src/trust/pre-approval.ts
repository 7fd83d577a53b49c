import { matchesCommand } from '@skillhelm/core';
import { matchesHost, readHostRule } from './hosts.ts';

const word = String.raw`(?:[^\s'"\`$\\<>(){};&|#]|'[^']*'|"[^"\`$\\]*")+`;
const discardedOutput = String.raw`(?:2>&1|[12]?> ?/dev/null)(?![^\s;&|])`;
const token = new RegExp(String.raw`[ \t]*(?:(?<end>&&|\|\||[|;\n]|$)|${discardedOutput}|(?<word>${word}))`, 'gy');

/**
 * The commands of a list or a pipeline, each with single spaces between its words. Gives `undefined` for any shell
 * syntax that could do more than the words say: substitutions, variables, redirections, groups, escapes.
 */
function simpleCommands(line: string): string[] | undefined {
  const commands: string[][] = [[]];
  let read = 0;
  for (const { 0: text, groups } of line.matchAll(token)) {
    read += text.length;
    if (groups?.end !== undefined) commands.push([]);
    else if (groups?.word) commands.at(-1)?.push(groups.word);
  }
  if (read < line.length) return undefined;
  return commands.filter((words) => words.length > 0).map((words) => words.join(' '));
}

/** What stands in the parentheses of each entry for `tool`. An entry without them covers everything. */
function specifiers(entries: readonly string[], tool: string): string[] {
  return entries.flatMap((entry) => {
    if (entry === tool) return '*';
    return entry.startsWith(`${tool}(`) && entry.endsWith(')') ? entry.slice(tool.length + 1, -1).trim() : [];
  });
}

/** Whether `Bash(...)` entries cover every part of a command line. */
export function preApprovesCommand(entries: readonly string[], line: string): boolean {
  const patterns = specifiers(entries, 'Bash');
  if (patterns.includes('*')) return true;
  const commands = simpleCommands(line) ?? [];
  const isCovered = (command: string): boolean => patterns.some((pattern) => matchesCommand(pattern, command));
  return commands.length > 0 && commands.every(isCovered);
}

/** Whether a `WebFetch(domain:HOST)` entry covers a connection: on the web's two ports, unless it names another. */
export function preApprovesHost(entries: readonly string[], host: string, port: number): boolean {
  return specifiers(entries, 'WebFetch').some((specifier) => {
    const rule = readHostRule(specifier.replace(/^domain:/, ''));
    return rule !== undefined && matchesHost(rule, host, port) && [rule.port, 80, 443].includes(port);
  });
}

/** Whether `mcp__SERVER__TOOL`, `mcp__SERVER__*` or `mcp__SERVER` covers the tool that goes by `endpoint:SERVER/TOOL`. */
export function preApprovesEndpoint(entries: readonly string[], entry: string): boolean {
  const [, server, tool] = /^endpoint:([^/]+)\/(.+)$/.exec(entry) ?? [];
  // With such a name, `mcp__a__b` would mean both a tool of the server `a` and every tool of the server `a__b`.
  if (server === undefined || /__|_$/.test(server)) return false;
  return [`mcp__${server}`, `mcp__${server}__*`, `mcp__${server}__${tool}`].some((form) => entries.includes(form));
}
