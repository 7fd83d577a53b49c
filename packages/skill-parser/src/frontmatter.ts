import { readFullYaml } from './full-yaml.ts';
import { startExtracting } from './steps.ts';
import type { Diagnostic, Frontmatter, ParseOptions } from './types.ts';

/** Takes a Markdown file apart into its frontmatter's data and its body. It asks for no particular key. */
export function extractFrontmatter(
  input: string | Uint8Array,
  { path, limits }: Omit<ParseOptions, 'folder'> = {},
): { frontmatter?: Frontmatter; diagnostics: Diagnostic[] } {
  const started = startExtracting(input, { path, limits });
  return typeof started === 'function' ? started(readFullYaml) : started;
}
