import { extractFrontmatter } from './frontmatter.ts';
import { toParseResult } from './steps.ts';
import type { ParseOptions, ParseResult } from './types.ts';

/** Reads a `SKILL.md` leniently. It never throws, and never gives up without an error that says why. */
export function parseSkill(input: string | Uint8Array, options: ParseOptions = {}): ParseResult {
  return toParseResult(extractFrontmatter(input, options), options);
}
