import {
  cleanRelativePath,
  memoryFiles,
  resolveLimits,
  SkillhelmError,
  type Content,
  type Diagnostic,
  type Limits,
  type OpenedSkill,
  type Skill,
  type SkillEntry,
  type SkillOrigin,
  type SkillSource,
} from '@skillhelm/core';
import { parseSkill, writeSkill } from '@skillhelm/skill-parser';
import { validateSkill } from '@skillhelm/validator';
import { isSkillFileName, summarize, virtualFolder } from './entries.ts';
import { invalidSkill, skillGone } from './errors.ts';
import { skillOpener } from './folders/open-skill.ts';
import { policyFile, readPolicy, readPolicyBytes } from './policy-file.ts';

interface WithFiles {
  /** By path in the skill's folder. */
  files?: Record<string, Content>;
}

/** The text of a `SKILL.md`, alone or with files, or the fields to write one from. */
export type MemorySkill =
  | string
  | (WithFiles & { text: string })
  | (WithFiles & Pick<Skill, 'name' | 'description'> & Partial<Skill>);

export interface MemorySourceOptions {
  /** By default `local`. */
  origin?: SkillOrigin;
  /** Refuses a skill that breaks the specification, as `validate --strict` does. By default, only one that cannot load. */
  validate?: boolean;
  limits?: Partial<Limits>;
}

export interface MemorySource extends SkillSource {
  /** Adds all of them or, with an error, none. A name that is taken is an error unless `replace` is set. */
  add(skills: MemorySkill | readonly MemorySkill[], options?: { replace?: boolean }): void;
  /** Answers whether the skill was there. */
  remove(name: string): boolean;
}

interface Registered {
  /** Reads `agents/openai.yaml`, which may be a `Blob` and so cannot be read when the skill is added. */
  applyPolicy(): Promise<void>;
  entry: SkillEntry;
  diagnostics: Diagnostic[];
  open(): Promise<OpenedSkill>;
}

// Shared by all sources, whose namesakes have the same path and must not pass for one skill.
let revisions = 0;

function textOf(skill: MemorySkill): string {
  if (typeof skill === 'string') return skill;
  if (!('text' in skill)) return writeSkill(skill);
  if (typeof skill.text === 'string') return skill.text;
  throw new SkillhelmError('INVALID_CONTENT', "A skill's SKILL.md must be given as text.", {
    remedy: 'For a File or Blob, pass "await file.text()".',
  });
}

function nameTaken(name: string): SkillhelmError {
  return new SkillhelmError('SKILL_EXISTS', `There is already a skill named ${JSON.stringify(name)}.`, {
    remedy: 'Give it another name, or pass { replace: true } to replace one that was added earlier.',
  });
}

/** Skills that the program holds. A catalog sees `add` and `remove` at its next refresh. */
export function memorySource(
  initial: MemorySkill | readonly MemorySkill[] = [],
  options: MemorySourceOptions = {},
): MemorySource {
  const { origin = { kind: 'local' } } = options;
  const limits = resolveLimits(options.limits);
  const registered = new Map<string, Registered>();
  const watchers = new Set<{ onChange: () => void }>();

  function prepare(input: MemorySkill, index: number): Registered {
    const text = textOf(input);
    const { skill, diagnostics } = parseSkill(text, { limits });
    if (!skill) throw invalidSkill(`Skill ${index + 1} of the batch`, diagnostics);

    const files = (typeof input === 'string' ? undefined : input.files) ?? {};
    const verdict = options.validate
      ? validateSkill(text, { strict: true, limits, files: Object.keys(files) })
      : undefined;
    if (verdict && !verdict.valid) throw invalidSkill(`The skill ${JSON.stringify(skill.name)}`, verdict.diagnostics);

    const folder = virtualFolder(skill.name);
    const path = `${folder}/SKILL.md`;
    const contents = Object.entries(files)
      .map(([name, content]) => [cleanRelativePath(name), content] as const)
      .filter(([name]) => !isSkillFileName(name))
      .map(([name, content]) => [`${folder}/${name}`, content] as const);
    const stored = memoryFiles({ ...Object.fromEntries(contents), [path]: text });
    const openSkill = skillOpener(stored, limits);

    const entry = { ...summarize(skill), path: `memory:${path}`, origin, revision: String(++revisions) };
    async function applyPolicy(): Promise<void> {
      if (!contents.some(([name]) => name === `${folder}/${policyFile}`)) return;
      const { userOnly } = await readPolicy(await readPolicyBytes({ files: stored, path: folder }));
      entry.disableModelInvocation ||= userOnly;
    }
    return {
      entry,
      applyPolicy,
      diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, path: entry.path })),
      open: async () => ({ ...(await openSkill({ name: skill.name, path })), origin }),
    };
  }

  const source: MemorySource = {
    add(skills, { replace = false } = {}) {
      const batch = new Map<string, Registered>();
      for (const skill of [skills].flat().map(prepare)) {
        const { name } = skill.entry;
        if (batch.has(name) || (registered.has(name) && !replace)) throw nameTaken(name);
        batch.set(name, skill);
      }
      for (const [name, skill] of batch) registered.set(name, skill);
      for (const { onChange } of watchers) onChange();
    },
    remove(name) {
      if (!registered.delete(name)) return false;
      for (const { onChange } of watchers) onChange();
      return true;
    },
    async scan() {
      const all = [...registered.values()];
      for (const skill of all) await skill.applyPolicy();
      return { skills: all.map(({ entry }) => entry), diagnostics: all.flatMap(({ diagnostics }) => diagnostics) };
    },
    async open({ name }) {
      const skill = registered.get(name);
      if (!skill) throw skillGone(name);
      return skill.open();
    },
    watch(onChange) {
      const watcher = { onChange };
      watchers.add(watcher);
      return () => void watchers.delete(watcher);
    },
  };
  source.add(initial);
  return source;
}
