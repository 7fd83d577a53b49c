/** Something that an author should know about a skill. An `error` found while loading means that it did not load. */
export interface Diagnostic {
  /** Stable, in upper snake case. */
  code: string;
  severity: 'error' | 'warning' | 'info';
  message: string;
  /** What to do about it. */
  remedy: string;
  path?: string;
  /** Counted from 1, in the whole file. */
  line?: number;
  column?: number;
}

export interface Skill {
  name: string;
  description: string;
  /** The instructions below the frontmatter, trimmed. */
  body: string;
  license?: string;
  compatibility?: string;
  /** Nested values are kept. */
  metadata?: Record<string, unknown>;
  version?: string;
  allowedTools: string[];
  /** Absent where there are none. */
  disallowedTools?: string[];
  /** The names of other skills. */
  dependencies: string[];
  disableModelInvocation: boolean;
  userInvocable: boolean;
  argumentHint?: string;
  whenToUse?: string;
  /** Every key that the author wrote, known or not. */
  frontmatter: Record<string, unknown>;
}

export interface ParseLimits {
  skillFileBytes: number;
  frontmatterBytes: number;
}

export interface ParseOptions {
  /** The name of the skill's folder. It is compared with `name`, and stands in for a missing one. */
  folder?: string;
  /** Copied into each diagnostic. */
  path?: string;
  /** 2 MiB and 64 KiB by default. */
  limits?: Partial<ParseLimits>;
}

export interface ParseResult {
  /** Absent exactly when a diagnostic is an error. */
  skill?: Skill;
  diagnostics: Diagnostic[];
}

/** Lines of the file that YAML would not read as their author meant, and what was read in their place. */
export interface Repair {
  line: number;
  endLine: number;
  /** Absent where writing it to the file would lose a comment. */
  replacement?: string[];
}

/** A file taken apart, before any key is given a meaning. */
export interface Frontmatter {
  data: Record<string, unknown>;
  /** Trimmed, with `\n` line ends. */
  body: string;
  /** The text between the fences, once repaired. Its lines keep their numbers. */
  yaml: string;
  /** Where `yaml` starts in the file, counted from 1. */
  line: number;
  repairs: Repair[];
}
