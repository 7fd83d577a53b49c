// Most frontmatter is plain, so these load the YAML library only for a file that needs it.
import { decodeUtf8 } from './decode.ts';
import { startExtracting, toParseResult } from './steps.ts';
import type { Diagnostic, Frontmatter, ParseOptions, ParseResult } from './types.ts';

let fullYaml: typeof import('./full-yaml.ts') | undefined;

/** As `extractFrontmatter`, but a bundle gets the YAML library as a chunk that few files need. */
export async function extractFrontmatterLazily(
  input: string | Uint8Array,
  options: ParseOptions = {},
): Promise<{ frontmatter?: Frontmatter; diagnostics: Diagnostic[] }> {
  const started = startExtracting(input, options);
  return typeof started === 'function' ? started((fullYaml ??= await import('./full-yaml.ts')).readFullYaml) : started;
}

/** As `parseSkill`, but a bundle gets the YAML library as a chunk that few files need. */
export async function parseSkillLazily(input: string | Uint8Array, options: ParseOptions = {}): Promise<ParseResult> {
  return toParseResult(await extractFrontmatterLazily(input, options), options);
}

const lineFeed = 0x0a;
const hyphen = 0x2d;

/**
 * Reads a skill from the first bytes of its file, for listings. The body is empty, and nothing below the frontmatter is
 * kept in memory. Gives `undefined` when these bytes hold no skill that loads: call `parseSkill` on the whole file then.
 */
export async function parseSkillHead(
  head: Uint8Array,
  options: ParseOptions = {},
): Promise<Required<ParseResult> | undefined> {
  const end = endOfSecondFence(head);
  // The last line may be cut inside a character.
  if (end === undefined || decodeUtf8(head.subarray(end, head.lastIndexOf(lineFeed))) === undefined) return undefined;
  const { skill, diagnostics } = await parseSkillLazily(head.subarray(0, end), options);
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
