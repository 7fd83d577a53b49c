import type { Skill } from '@skillhelm/skill-parser';
import { quote, type Issue } from '../findings.ts';

const mostLines = 500;

const hostBoundTexts: { pattern: RegExp; code: Issue['code']; problem: string; remedy: string }[] = [
  {
    pattern: /(?<=^|\s)!`[^`]{1,200}`/,
    code: 'HOST_SYNTAX',
    problem: 'is run by Claude Code when it loads the skill. Skillhelm and other hosts leave it as text.',
    remedy: 'Tell the model to run the command.',
  },
  {
    pattern: /\$\{?CLAUDE_(?:PLUGIN_DATA|PROJECT_DIR|SESSION_ID|EFFORT)\b\}?/,
    code: 'HOST_SYNTAX',
    problem: 'is filled in by Claude Code alone.',
    remedy: "Use paths relative to the skill's folder.",
  },
  {
    pattern: /\$\{?CLAUDE_PLUGIN_ROOT\b\}?/,
    code: 'HOST_SYNTAX',
    problem: 'is filled in by Claude Code, and by Skillhelm once it has installed the skill, but not by other hosts.',
    remedy: "Use paths relative to the skill's folder.",
  },
  {
    pattern: /\$\{CLAUDE_SKILL_DIR\}|\{baseDir\}/,
    code: 'HOST_SYNTAX',
    problem: 'is filled in by Skillhelm, but not by every host.',
    remedy: "Use paths relative to the skill's folder.",
  },
  {
    pattern:
      /(?<![\w./])(?:\/Users\/|\/home\/|[A-Z]:\\Users\\)(?!(?:user(?:name)?|name|you|Shared|Public)\b)[\w.-]{1,64}[/\\]/,
    code: 'PATH_NOT_PORTABLE',
    problem: "is one person's home folder.",
    remedy: "Use a path relative to the skill's folder or to the workspace.",
  },
  {
    pattern: /\.(?:claude|codex|cursor|gemini|agents)\/skills\/[\w-]{1,64}\//,
    code: 'PATH_NOT_PORTABLE',
    problem: 'holds only where the skill is installed in that folder.',
    remedy: "Use a path relative to the skill's folder.",
  },
];

/** Checks a skill's body. `firstLine` is the line after the closing fence. */
export function* checkBody({ body }: Skill, lines: readonly string[], firstLine: number): Generator<Issue> {
  if (body === '') {
    yield {
      code: 'BODY_EMPTY',
      message: 'There are no instructions below the frontmatter.',
      remedy: 'Write what the model should do once it has chosen the skill.',
      line: firstLine - 1,
    };
  }
  const length = lines.length > mostLines ? body.split('\n').length : 0;
  if (length > mostLines) {
    yield {
      code: 'BODY_TOO_LONG',
      message: `The body has ${length} lines, all of which enter the context. The specification advises under ${mostLines}.`,
      remedy: 'Move detail into files under references/, and link to them.',
      line: firstLine + mostLines,
    };
  }

  // The first use of each is enough to tell the author.
  for (const { pattern, code, problem, remedy } of hostBoundTexts) {
    if (!pattern.test(body)) continue;
    const index = lines.findIndex((text, at) => at >= firstLine - 1 && pattern.test(text));
    const match = pattern.exec(lines[index] ?? '');
    if (!match) continue;
    const [line, column] = [index + 1, match.index + 1];
    const range = { line, column, endLine: line, endColumn: column + match[0].length };
    yield { code, message: `${quote(match[0])} ${problem}`, remedy, ...range };
  }
}
