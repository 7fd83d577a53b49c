import type { Diagnostic, ParseOptions, Skill } from '@skillhelm/skill-parser';

/** Lines and columns count from 1, columns in UTF-16 code units. The end is exclusive. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** One replacement. Each `\n` in `text` stands for the file's own line end. */
export interface Fix extends Range {
  /** Such as "Put the value in quotes". */
  title: string;
  text: string;
}

export interface Finding extends Diagnostic {
  line: number;
  column: number;
  /** Exclusive, on the same line. */
  endColumn?: number;
  /** The line, cut to a readable length around the marked part. Absent where the finding concerns a whole file. */
  excerpt?: { before: string; marked: string; after: string };
  fix?: Fix;
}

export interface Verdict {
  /** True when no diagnostic is an error. */
  valid: boolean;
  diagnostics: Finding[];
}

export interface Validation extends Verdict {
  /** Present if the skill loads, valid or not. */
  skill?: Skill;
}

export interface KnownSkill {
  name: string;
  dependencies: readonly string[];
}

export interface ValidateOptions extends ParseOptions {
  /** Makes each breach of the specification an error. Without it, only what stops a skill from loading is one. */
  strict?: boolean;
  /** Codes to leave out. What stops a skill from loading is always reported. */
  ignore?: readonly string[];
  /** The skill's other files, relative to its folder. Links and script names are checked only when this is given. */
  files?: readonly string[];
  /** The skills that `dependencies` may name. Missing ones are reported only when this is given. */
  otherSkills?: readonly KnownSkill[];
}
