import type { Diagnostic } from '@skillhelm/skill-parser';

export interface Rule {
  /** Without `strict`. */
  severity: Diagnostic['severity'];
  /** A breach of the specification, and so an error under `strict`. */
  specification: boolean;
  summary: string;
}

const fatal = (summary: string): Rule => ({ severity: 'error', specification: true, summary });
const breach = (summary: string, severity: Rule['severity'] = 'warning'): Rule => ({
  severity,
  specification: true,
  summary,
});
const advice = (summary: string, severity: Rule['severity'] = 'warning'): Rule => ({
  severity,
  specification: false,
  summary,
});

/** Every code that the parser, the validator or `skillhelm validate` gives. Each has a row in docs/validation.md. */
export const rules = {
  SKILL_FILE_MISSING: fatal('The folder has no SKILL.md.'),
  FILE_FAILED: advice('A file or folder cannot be read.', 'error'),
  LIMIT_EXCEEDED: advice('The file, its frontmatter or the folder is over a limit.', 'error'),
  NOT_UTF8: fatal('The file is not UTF-8.'),
  FRONTMATTER_MISSING: fatal('The file has no frontmatter.'),
  FRONTMATTER_NOT_FIRST: fatal('A title or other text stands above the frontmatter.'),
  FRONTMATTER_UNCLOSED: fatal('No line closes the frontmatter.'),
  YAML_INVALID: fatal('The frontmatter is not YAML, and cannot be repaired.'),
  DESCRIPTION_MISSING: fatal('The description is missing or empty.'),

  FILE_NAME_CASE: breach('The file is not named SKILL.md in exactly those letters.'),
  YAML_REPAIRED: breach('A value had to be repaired before YAML would read it.'),
  YAML_TOO_COMPLEX: breach('Aliases expand too far, or values nest too deeply.'),
  CONTROL_CHARACTER: breach('The frontmatter has a control character, which YAML forbids.'),
  KEY_DUPLICATE: breach('A key is given twice.'),
  KEY_MISSPELT: breach('A known key is written in another style.'),
  KEY_UNSAFE: breach('A key could change JavaScript prototypes, and is left out.'),
  KEY_NOT_IN_SPECIFICATION: breach("A key is not one of the specification's six.", 'info'),
  FIELD_TYPE: breach('A known field has the wrong type.'),
  NAME_MISSING: breach("There is no name, so the folder's is used."),
  NAME_INVALID: breach('The name is not lower-case letters and digits with single hyphens.'),
  NAME_TOO_LONG: breach('The name has over 64 characters.'),
  NAME_FOLDER_MISMATCH: breach("The name differs from the folder's."),
  DESCRIPTION_TOO_LONG: breach('The description has over 1,024 characters.'),
  COMPATIBILITY_TOO_LONG: breach('The compatibility field has over 500 characters.'),
  COMPATIBILITY_EMPTY: breach('The compatibility field is there but empty.'),
  METADATA_NOT_TEXT: breach('A value under metadata is not text.'),
  ALLOWED_TOOLS_LIST: breach('The allowed-tools field is a list instead of one string.', 'info'),

  VALUE_CUT_BY_COMMENT: advice('A "#" cuts a value short.'),
  DESCRIPTION_THIN: advice('The description says too little for a model to choose the skill.'),
  BODY_EMPTY: advice('There are no instructions.'),
  BODY_TOO_LONG: advice('The body has over 500 lines.', 'info'),
  ALLOWED_TOOLS_UNMATCHED: advice('An entry of allowed-tools can match nothing.'),
  LINK_BROKEN: advice('A link leads to a file that the skill does not have.'),
  FILE_NOT_BUNDLED: advice('The text names a script, reference or asset that the skill does not have.'),
  IMPORT_UNDECLARED: advice('A script imports a package that the skill does not declare.'),
  DEPENDENCIES_IGNORED: advice('The dependencies field holds something other than names of skills.'),
  DEPENDENCY_MISSING: advice('A skill that this one depends on was not found.'),
  DEPENDENCY_CYCLE: advice('A skill depends on itself, directly or through others.'),
  NAME_DUPLICATE: advice('Two of the checked skills have one name.'),

  FILE_START: advice('A byte-order mark or white space comes before the opening fence.'),
  NAME_NOT_ASCII: advice('The name has characters beyond a-z, 0-9 and the hyphen.'),
  DESCRIPTION_ANGLE_BRACKETS: advice('The description has "<" or ">".', 'info'),
  VALUE_UNQUOTED: advice('Text is written so that other hosts read it as a number, a boolean or a list.'),
  YAML_NOT_PORTABLE: advice('The frontmatter uses YAML that the reference parser refuses or misreads.', 'info'),
  ALLOWED_TOOLS_COMMAS: advice('Entries of allowed-tools are separated by commas.', 'info'),
  HOST_SYNTAX: advice('The skill uses syntax that only some hosts understand.', 'info'),
  PATH_NOT_PORTABLE: advice("A path holds only on its author's machine, or in one host's folder.", 'info'),
  LINK_OUTSIDE: advice("A link leaves the skill's folder."),
  FILE_NAME_NOT_PORTABLE: advice('A file cannot be checked out on Windows or macOS.'),
} satisfies Record<string, Rule>;

export type RuleCode = keyof typeof rules;

export function ruleOf(code: string): Rule | undefined {
  return Object.hasOwn(rules, code) ? rules[code as RuleCode] : undefined;
}
