import { classifyAllowedTools, scriptName } from '@skillhelm/core';
import type { Skill } from '@skillhelm/skill-parser';
import { isScalar } from 'yaml';
import { quote, type Issue } from '../findings.ts';
import { isListOfText, replaceWithText } from '../fixes.ts';
import type { Source } from '../source.ts';
import type { Range } from '../types.ts';

const comma = /[,，、]/;

function isBalanced(tool: string): boolean {
  return tool.split('(').length === tool.split(')').length && tool.indexOf('(') <= tool.indexOf(')');
}

export function* checkAllowedTools(
  { allowedTools }: Skill,
  source: Source,
  files: readonly string[] | undefined,
): Generator<Issue> {
  const written = source.written('allowed-tools');
  if (written === undefined) return;
  const position = (): Partial<Range> => source.at('allowed-tools');

  // A name with a space in it, such as "Azure MCP/docs", would fall in two.
  const items = [written]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? withoutPatterns(item).split(comma) : []));
  const areSingleWords = allowedTools.every(isBalanced) && !items.some((item) => /\S\s+\S/.test(item));
  function join(): Issue['fix'] {
    const entry = source.field('allowed-tools');
    const canJoin = entry && areSingleWords && (isScalar(entry.value) || isListOfText(entry.value));
    return canJoin ? replaceWithText(source, entry, 'Separate the tools by spaces', allowedTools.join(' ')) : undefined;
  }
  const remedy = 'Write the tools on one line, with spaces between them.';
  if (Array.isArray(written)) {
    const message = '"allowed-tools" is a list; the specification asks for one string.';
    yield { code: 'ALLOWED_TOOLS_LIST', message, remedy, ...position(), fix: join() };
  } else if (typeof written === 'string' && allowedTools.every(isBalanced) && items.length > 1) {
    const message = '"allowed-tools" has commas, which a host that splits at spaces takes as part of the names.';
    yield { code: 'ALLOWED_TOOLS_COMMAS', message, remedy, ...position(), fix: join() };
  }

  const { narrowing, requests } = classifyAllowedTools({ allowedTools, files: files ?? [] });
  for (const tool of new Set(requests)) {
    const problem = whyUnmatched(tool, files);
    if (problem) yield { code: 'ALLOWED_TOOLS_UNMATCHED', ...problem, ...position() };
  }
  if (narrowing[0] !== undefined) {
    yield {
      code: 'HOST_SYNTAX',
      message: `${quote(narrowing[0])} narrows the tools that the model gets here. Other hosts read it as a tool to pre-approve.`,
      remedy: 'Do not count on it to hold a script back on other hosts.',
      ...position(),
    };
  }
}

/** Drops what stands in parentheses. */
function withoutPatterns(text: string): string {
  let depth = 0;
  return text.replaceAll(/[()]|[^()]+/g, (part) => {
    if (part === '(') depth++;
    else if (part === ')') depth = Math.max(0, depth - 1);
    return depth === 0 ? part : '';
  });
}

function whyUnmatched(
  tool: string,
  files: readonly string[] | undefined,
): Pick<Issue, 'message' | 'remedy'> | undefined {
  if (!isBalanced(tool)) {
    return { message: `The parentheses of ${quote(tool)} do not pair up.`, remedy: 'Write it as Tool(pattern).' };
  }
  if (/^(?:endpoint:|mcp#)/.test(tool)) {
    return {
      message: `${quote(tool)} names no tool.`,
      remedy: 'Write endpoint:NAME/TOOL, endpoint:NAME/* or mcp#TOOL.',
    };
  }
  // `mcp__server__tool` is how several hosts name an MCP tool.
  if (!files || !/^[a-z\d][a-z\d_./-]*$/.test(tool) || tool.startsWith('mcp__')) return undefined;
  const scripts = [...new Set(files.flatMap((path) => scriptName(path) ?? []))];
  const meant = scripts.find((script) => script === scriptName(tool));
  let remedy = 'Remove it, or keep it if it is a tool of another host.';
  if (meant) remedy = `Write ${quote(meant)}, without folder or extension.`;
  else if (scripts.length > 0)
    remedy = `Name one of its scripts (${scripts.slice(0, 8).join(', ')}), or remove the entry.`;
  return { message: `${quote(tool)} in "allowed-tools" matches no script of this skill.`, remedy };
}
