import { decodeUtf8 } from './decode.ts';
import { extractFrontmatter } from './frontmatter.ts';
import { toSkill } from './to-skill.ts';
import type { ParseOptions, ParseResult } from './types.ts';

/** Reads a `SKILL.md` leniently. It never throws, and never gives up without an error that says why. */
export function parseSkill(input: string | Uint8Array, options: ParseOptions = {}): ParseResult {
  const { frontmatter, diagnostics } = extractFrontmatter(input, options);
  if (!frontmatter) return { diagnostics };
  const result = toSkill(frontmatter, options);
  result.diagnostics = diagnostics.concat(result.diagnostics);
  // A host that shows only the first should show why the skill did not load.
  if (!result.skill) result.diagnostics.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return result;
}

const lineFeed = 0x0a;
const hyphen = 0x2d;

/**
 * Reads a skill from the first bytes of its file, for listings. The body is empty, and nothing below the frontmatter is
 * kept in memory. Gives `undefined` when these bytes hold no skill that loads: call `parseSkill` on the whole file then.
 */
export function parseSkillHead(head: Uint8Array, options: ParseOptions = {}): Required<ParseResult> | undefined {
  const end = endOfSecondFence(head);
  // The last line may be cut inside a character.
  if (end === undefined || decodeUtf8(head.subarray(end, head.lastIndexOf(lineFeed))) === undefined) return undefined;
  const { skill, diagnostics } = parseSkill(head.subarray(0, end), options);
  if (!skill) return undefined;
  skill.body = '';
  return { skill, diagnostics };
}

function endOfSecondFence(bytes: Uint8Array): number | undefined {
  let end = bytes.indexOf(lineFeed, bytes.indexOf(hyphen));
  while (end !== -1) {
    const start = end + 1;
    end = bytes.indexOf(lineFeed, start);
    const isFence = bytes[start] === hyphen && bytes[start + 1] === hyphen && bytes[start + 2] === hyphen;
    if (isFence && end !== -1) return end + 1;
  }
  return undefined;
}
