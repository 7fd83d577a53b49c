// The steps of a parse that need no YAML library. The plain and the lazy functions differ only in how they get it.
import { decodeUtf8, exceedsBytes, notUtf8 } from './decode.ts';
import { diagnose, withPath, type Problem } from './diagnostics.ts';
import { splitAtFences, type Sections } from './fences.ts';
import type { readFullYaml } from './full-yaml.ts';
import { readSimpleYaml } from './simple-yaml.ts';
import { toSkill } from './to-skill.ts';
import type { Diagnostic, Frontmatter, ParseLimits, ParseOptions, ParseResult } from './types.ts';

export interface Extracted {
  frontmatter?: Frontmatter;
  diagnostics: Diagnostic[];
}

/** Where the frontmatter is not plain, it gives the function that finishes the job. */
export function startExtracting(
  input: string | Uint8Array,
  { path, limits }: Omit<ParseOptions, 'folder'>,
): Extracted | ((readYaml: typeof readFullYaml) => Extracted) {
  const sections = readSections(input, limits);
  if ('code' in sections) return { diagnostics: withPath([diagnose('error', sections)], path) };

  const { yaml, line, body } = sections;
  const data = readSimpleYaml(yaml);
  if (data) return { frontmatter: { data, body, yaml, line, repairs: [] }, diagnostics: [] };
  return (readYaml) => {
    const { read, diagnostics } = readYaml(yaml, line);
    return { ...(read && { frontmatter: { ...read, body, line } }), diagnostics: withPath(diagnostics, path) };
  };
}

export function toParseResult({ frontmatter, diagnostics }: Extracted, options: ParseOptions): ParseResult {
  if (!frontmatter) return { diagnostics };
  const result = toSkill(frontmatter, options);
  result.diagnostics = diagnostics.concat(result.diagnostics);
  // A host that shows only the first should show why the skill did not load.
  if (!result.skill) result.diagnostics.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return result;
}

function readSections(
  input: string | Uint8Array,
  { skillFileBytes = 2 * 1024 * 1024, frontmatterBytes = 64 * 1024 }: Partial<ParseLimits> = {},
): Sections | Problem {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    const remedy = 'Pass a string or a Uint8Array. For a File or Blob, pass "await file.text()".';
    return { code: 'FILE_FAILED', message: 'The input is not text or bytes.', remedy };
  }
  if (exceedsBytes(input, skillFileBytes)) return overLimit('The file', 'skillFileBytes', skillFileBytes);
  const text = typeof input === 'string' ? input : decodeUtf8(input);
  if (text === undefined) return notUtf8(new TextDecoder().decode(input as Uint8Array));

  const sections = splitAtFences(text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text);
  if ('yaml' in sections && exceedsBytes(sections.yaml, frontmatterBytes)) {
    return overLimit('The frontmatter', 'frontmatterBytes', frontmatterBytes);
  }
  return sections;
}

function overLimit(subject: string, limit: keyof ParseLimits, value: number): Problem {
  return {
    code: 'LIMIT_EXCEEDED',
    message: `${subject} is over the limit ${limit} (${value}).`,
    remedy: `Move detail into other files of the skill, or raise limits.${limit}.`,
  };
}
