export { fieldOf } from './fields.ts';
export { extractFrontmatter } from './frontmatter.ts';
export { checkName } from './names.ts';
export { parseSkill } from './parse.ts';
export { withDescription } from './revise.ts';
export { parserRevision } from './revision.ts';
export { toSkill } from './to-skill.ts';
export type { Diagnostic, Frontmatter, ParseLimits, ParseOptions, ParseResult, Repair, Skill } from './types.ts';
export { writeSkill } from './write.ts';
