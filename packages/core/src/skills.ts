import type { Diagnostic, Skill } from '@skillhelm/skill-parser';
import type { Folder } from './files/port.ts';

/** Where a skill came from. All but `local` are "from elsewhere", and get less trust by default. */
export interface SkillOrigin {
  kind: 'local' | 'installed' | 'mcp' | 'page' | 'generated';
  /** The endpoint's name, the page's origin or the install's source. */
  label?: string;
}

/** Whether a skill's instructions reach a model only with the user's approval, as MCP asks of its hosts. */
export function needsApproval({ kind }: SkillOrigin): boolean {
  return kind === 'mcp';
}

/** What is known of a skill without reading its body. */
export interface SkillEntry {
  name: string;
  /** With the skill's `when_to_use` after it. */
  description: string;
  /** The location of its `SKILL.md`: a path, or a URI. */
  path: string;
  origin: SkillOrigin;
  disableModelInvocation: boolean;
  userInvocable: boolean;
  dependencies: readonly string[];
  /** Differs after an edit of the `SKILL.md`, so that a refresh can report one that leaves the other fields alone. */
  revision?: string;
  /** Where the source knows it without reading the skill, so that an approval can come before any fetch. */
  digest?: string;
}

/** One version of one skill: what a grant, an approval or a run is bound to. */
export interface SkillIdentity {
  name: string;
  digest: string;
  origin: SkillOrigin;
}

/** Picks a skill's identity, for storing or showing it. */
export function identityOf({ name, digest, origin }: SkillIdentity): SkillIdentity {
  return { name, digest, origin };
}

export interface OpenedSkill extends SkillIdentity {
  skill: Skill;
  /** The whole `SKILL.md`. */
  text: string;
  folder: Folder;
  /** The other files, sorted and relative to the folder. */
  files: readonly string[];
}

/** What a run records of a skill that it activates, and resumes on. */
export interface ActiveSkill extends SkillIdentity {
  /** As the model gets them: the body, with arguments and folder filled in, and the list of files. */
  instructions: string;
  allowedTools: readonly string[];
  /** Its `disallowed-tools`, as written. They hold for the rest of the run. */
  disallowedTools?: readonly string[];
  /** It has `context: fork`, and so runs in a child run. */
  fork?: boolean;
  /** For the user: the restrictions that the skill asks for, and that are not enforced in full. */
  warnings?: readonly string[];
  files: readonly string[];
}

/** Somewhere that skills come from: folders, memory, a site, an MCP server, a page. */
export interface SkillSource {
  /** Every skill, in order of precedence, and a diagnostic for each that did not load. Executes nothing. */
  scan(): Promise<{ skills: readonly SkillEntry[]; diagnostics: readonly Diagnostic[] }>;
  /** Reads the present content of a skill that `scan` gave. */
  open(entry: SkillEntry): Promise<OpenedSkill>;
  /**
   * The instructions alone, for the search index, where reading those of every skill is cheap.
   * An entry's `path` and `revision` must then stand for the same text in every process.
   */
  readBody?(entry: SkillEntry): Promise<string>;
  /** Calls `onChange` when another scan may differ, until the returned function is called. */
  watch?(onChange: () => void): () => void;
}
