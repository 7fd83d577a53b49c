import { compareText } from '@skillhelm/core';
import { ruleOf, type RuleCode } from './rules.ts';
import type { Finding, Fix, Range, ValidateOptions, Verdict } from './types.ts';

/** What a check found. Its severity comes from the rule, and its excerpt from the text. */
export interface Issue extends Partial<Range> {
  code: RuleCode;
  message: string;
  remedy: string;
  /** Only to say that this instance stops the skill from loading. */
  severity?: Finding['severity'];
  fix?: Fix;
}

export const lineBreak = /\r\n|\r|\n/;
export const splitLines = (text: string): string[] => text.split(text.includes('\r') ? lineBreak : '\n');

/** An author's text inside a message: short, and on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77).toWellFormed()}...` : text);
}

function excerptOf(line: string, column: number, endColumn: number): Finding['excerpt'] {
  const start = column - 1;
  const end = Math.min(endColumn - 1, start + 70);
  const from = Math.max(0, start - 30);
  const to = Math.max(end, from + 100);
  const part = (first: number, last: number): string => line.slice(first, last).toWellFormed();
  return {
    before: (from > 0 ? '…' : '') + part(from, start),
    marked: part(start, end),
    after: part(end, to) + (to < line.length ? '…' : ''),
  };
}

/** Gives issues their severity, and an excerpt from `lines` if they have a line. */
export function toFindings(
  issues: Iterable<Issue>,
  { strict, ignore, path }: Pick<ValidateOptions, 'strict' | 'ignore' | 'path'>,
  lines: readonly string[] = [],
): Finding[] {
  const findings: Finding[] = [];
  for (const issue of issues) {
    const { code, message, remedy, line = 1, column = 1, fix } = issue;
    const rule = ruleOf(code);
    const usual = issue.severity ?? rule?.severity ?? 'warning';
    if (usual !== 'error' && ignore?.includes(code)) continue;
    const severity = strict && rule?.specification ? 'error' : usual;
    const finding: Finding = { code, severity, message, remedy, ...(path !== undefined && { path }), line, column };
    const source = issue.line === undefined ? undefined : lines[line - 1];
    if (source) {
      const end = issue.endLine === line ? issue.endColumn : undefined;
      finding.endColumn = Math.max(column, end ?? source.length + 1);
      finding.excerpt = excerptOf(source, column, finding.endColumn);
    }
    findings.push(fix ? { ...finding, fix } : finding);
  }
  return findings;
}

export function toVerdict(findings: readonly Finding[]): Verdict {
  return {
    valid: findings.every(({ severity }) => severity !== 'error'),
    diagnostics: findings.toSorted(
      (a, b) => compareText(a.path ?? '', b.path ?? '') || a.line - b.line || a.column - b.column,
    ),
  };
}
