import { decodeUtf8, exceedsBytes, notUtf8 } from './decode.ts';
import { diagnose, withPath, type Problem } from './diagnostics.ts';
import { splitAtFences, type Sections } from './fences.ts';
import { readFullYaml } from './full-yaml.ts';
import { readSimpleYaml } from './simple-yaml.ts';
import type { Diagnostic, Frontmatter, ParseLimits, ParseOptions } from './types.ts';

/** Takes a Markdown file apart into its frontmatter's data and its body. It asks for no particular key. */
export function extractFrontmatter(
  input: string | Uint8Array,
  { path, limits }: Omit<ParseOptions, 'folder'> = {},
): { frontmatter?: Frontmatter; diagnostics: Diagnostic[] } {
  const sections = readSections(input, limits);
  if ('code' in sections) return { diagnostics: withPath([diagnose('error', sections)], path) };

  const { yaml, line, body } = sections;
  const data = readSimpleYaml(yaml);
  if (data) return { frontmatter: { data, body, yaml, line, repairs: [] }, diagnostics: [] };
  const { read, diagnostics } = readFullYaml(yaml, line);
  return { ...(read && { frontmatter: { ...read, body, line } }), diagnostics: withPath(diagnostics, path) };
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
