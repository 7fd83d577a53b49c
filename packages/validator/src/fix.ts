import { lineBreak } from './findings.ts';
import type { Finding, Fix, ValidateOptions, Validation } from './types.ts';
import { validateSkill } from './validate.ts';

export interface FixResult extends Validation {
  text: string;
  /** What was fixed. `diagnostics` holds what is left. */
  fixed: Finding[];
}

/** Applies fixes that `validateSkill` gave for exactly this text. Of two that overlap, only the first is applied. */
export function applyFixes(text: string, fixes: readonly Fix[]): string {
  const lineStarts = [0, ...Array.from(text.matchAll(new RegExp(lineBreak, 'g')), (end) => end.index + end[0].length)];
  const offsetOf = (line: number, column: number): number => (lineStarts[line - 1] ?? text.length) + column - 1;
  let result = '';
  let copied = 0;
  for (const fix of withoutOverlaps(fixes)) {
    const start = offsetOf(fix.line, fix.column);
    const lineEnd = lineBreak.exec(text.slice(start))?.[0] ?? '\n';
    result += text.slice(copied, start) + fix.text.replaceAll('\n', lineEnd);
    copied = offsetOf(fix.endLine, fix.endColumn);
  }
  return result + text.slice(copied);
}

function withoutOverlaps(fixes: readonly Fix[]): Fix[] {
  const kept: Fix[] = [];
  for (const fix of fixes.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    const last = kept.at(-1);
    if (!last || (fix.line - last.endLine || fix.column - last.endColumn) >= 0) kept.push(fix);
  }
  return kept;
}

/** What a host acts on. The name is left out, as it is the one thing that a fix may change. */
function meaningOf({ skill }: Validation): string | undefined {
  return skill && JSON.stringify({ ...skill, name: undefined, frontmatter: undefined });
}

// A repair uncovers further fixes on its lines, so it takes a few rounds. This only stops a fault from looping.
const mostRounds = 20;

/** Applies the unambiguous fixes. Comments and the body stay as they are, and a second call changes nothing. */
export function fixSkill(original: string, options: ValidateOptions = {}): FixResult {
  let text = original;
  let validation = validateSkill(text, options);
  const fixed: Finding[] = [];
  for (let round = 0; round < mostRounds; round++) {
    const fixes = new Set(withoutOverlaps(validation.diagnostics.flatMap(({ fix }) => fix ?? [])));
    if (fixes.size === 0) break;
    const candidate = applyFixes(text, [...fixes]);
    const next = validateSkill(candidate, options);
    // The file is the author's only copy, so a round that would change its meaning is dropped.
    if (meaningOf(next) !== meaningOf(validation)) break;
    fixed.push(...validation.diagnostics.filter(({ fix }) => fix && fixes.has(fix)));
    [text, validation] = [candidate, next];
  }
  return { ...validation, text, fixed };
}
