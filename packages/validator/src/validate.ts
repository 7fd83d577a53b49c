import { baseName, defaultLimits } from '@skillhelm/core';
import { extractFrontmatter, toSkill, type Diagnostic, type Skill } from '@skillhelm/skill-parser';
import { checkBody } from './checks/body.ts';
import { checkDependencies } from './checks/dependencies.ts';
import { checkCharacters, checkDescription, checkKeys, checkShapes } from './checks/fields.ts';
import { checkReferences, indexFiles } from './checks/links.ts';
import { checkFileStart, checkPortableFields, checkPortableYaml } from './checks/portability.ts';
import { checkAllowedTools } from './checks/tools.ts';
import { splitLines, toFindings, toVerdict, type Issue } from './findings.ts';
import { fixForParser } from './fixes.ts';
import { findReferences } from './references.ts';
import { readSource, type Source } from './source.ts';
import type { ValidateOptions, Validation } from './types.ts';

// A frontmatter with this many faults is no slip of typing, and working out each fix would take quadratic time.
const tooManyFaults = 50;
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Decodes a `SKILL.md`. It keeps a byte-order mark, which is reported and must survive other fixes. */
export function toText(input: string | Uint8Array): string {
  return typeof input === 'string' ? input : utf8.decode(input);
}

/** Checks the text or bytes of one `SKILL.md`. It reads nothing else, and never throws. */
export function validateSkill(input: string | Uint8Array, options: ValidateOptions = {}): Validation {
  // The parser reports any other input.
  const isReadable = input?.length <= (options.limits?.skillFileBytes ?? defaultLimits.skillFileBytes);
  const text = isReadable && !Array.isArray(input) ? toText(input) : undefined;
  // Only the bytes can tell the parser whether a replacement character stands for something that is not UTF-8.
  const extracted = extractFrontmatter(text === undefined || text.includes('\uFFFD') ? input : text, options);
  const lines = text === undefined ? [] : splitLines(text);
  if (!extracted.frontmatter) return toVerdict(toFindings(extracted.diagnostics as Issue[], options, lines));

  const source = readSource(extracted.frontmatter);
  const { skill, diagnostics } = toSkill(extracted.frontmatter, options);
  const folder = options.folder && baseName(options.folder);
  const faults = [...extracted.diagnostics, ...diagnostics];
  const withFix = (diagnostic: Diagnostic): Issue => ({
    ...(diagnostic as Issue),
    fix: faults.length < tooManyFaults ? fixForParser(diagnostic, source, skill, folder) : undefined,
  });
  const issues = [
    ...faults.map(withFix),
    ...checkFileStart(lines, source),
    ...checkCharacters(source),
    ...checkKeys(source),
    ...checkShapes(source),
    ...checkPortableYaml(source),
    ...(skill ? checkSkill(skill, source, lines, options) : []),
  ];
  return { ...toVerdict(toFindings(issues, options, lines)), ...(skill && { skill }) };
}

function* checkSkill(
  skill: Skill,
  source: Source,
  lines: readonly string[],
  { files, otherSkills }: ValidateOptions,
): Generator<Issue> {
  const bodyLine = source.frontmatter.line + source.frontmatter.yaml.split('\n').length;
  yield* checkDescription(skill, source);
  yield* checkPortableFields(skill, source);
  yield* checkAllowedTools(skill, source, files);
  yield* checkDependencies(skill, source, otherSkills);
  yield* checkBody(skill, lines, bodyLine);
  if (files) yield* checkReferences(findReferences(lines, bodyLine), indexFiles(files));
}
