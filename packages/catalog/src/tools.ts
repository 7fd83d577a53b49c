import {
  binaryNote,
  fromBase64,
  isToolName,
  mediaResult,
  needsApproval,
  notInvocable,
  openAsActivated,
  SkillhelmError,
  skillPermission,
  type CallPlan,
  type OpenedSkill,
  type RunScope,
  type SkillIdentity,
  type Tool,
  type ToolContext,
} from '@skillhelm/core';
import { decodeBytes, journalOrigin, notUtf8Note } from '@skillhelm/core/internal';
import { mayInvoke } from './entries.ts';
import { defaultToolNames } from './prompt/render.ts';
import { readSkillMedia } from './read-file.ts';
import { skillNotFound } from './suggest.ts';
import { activateSchema, parserOf, readSchema, searchSchema } from './tool-input.ts';
import type { Catalog, CatalogToolNames, RenderOptions } from './types.ts';

export interface CatalogToolOptions extends RenderOptions {
  /** Goes before each name as it is: `skills_` gives `skills_activate_skill`. */
  prefix?: string;
  /** Results of one search. By default 5. */
  searchLimit?: number;
  /** Offers search even where the prompt has room for every skill. For a host that has no prompt. */
  alwaysSearch?: boolean;
  /** Sends the instructions of a skill that is active already. For a host whose conversation we cannot see. */
  repeatInstructions?: boolean;
}

/**
 * A tool that also runs outside a Skillhelm run: it needs no context, and checks its own input.
 * Without `saveArtifact` it describes an image or a PDF, and cannot show it.
 */
export interface CatalogTool extends Tool<unknown> {
  execute(
    input: unknown,
    context?: Partial<Pick<ToolContext, 'activeSkills' | 'activate' | 'plan' | 'saveArtifact'>>,
  ): Promise<unknown>;
}

// No provider takes a larger request.
const largestMedia = 50 * 1024 * 1024;

type Scope = Partial<Pick<RunScope, 'activeSkills'>>;

/** The names that `catalogTools` gives with these options, for `render`. */
export function catalogToolNames({
  prefix = '',
  toolNames = {},
}: Pick<CatalogToolOptions, 'prefix' | 'toolNames'> = {}): CatalogToolNames {
  const nameOf = (tool: keyof CatalogToolNames): string => prefix + (toolNames[tool] ?? defaultToolNames[tool]);
  const chosen = { search: nameOf('search'), activate: nameOf('activate'), read: nameOf('read') };
  const all = Object.values(chosen);
  if (all.every(isToolName) && new Set(all).size === all.length) return chosen;
  throw new SkillhelmError('INVALID_TOOL', `The tool names ${all.join(', ')} cannot be used.`, {
    remedy: 'Make them differ, with 1 to 64 of A-Z a-z 0-9 _ - each.',
  });
}

/** A skill that the model may invoke, or that the user has activated for it. */
async function openForModel(catalog: Catalog, name: string, { activeSkills = [] }: Scope = {}): Promise<OpenedSkill> {
  const skills = catalog.list();
  const wanted = name.normalize();
  const isBorrowed = activeSkills.some((skill) => skill.name === name && skill.origin === journalOrigin);
  if (!isBorrowed && !skills.some((skill) => skill.name.normalize() === wanted)) {
    throw skillNotFound(
      name,
      skills.filter((skill) => mayInvoke(skill, 'model')),
    );
  }
  const opened = await openAsActivated(catalog, name, activeSkills);
  if (mayInvoke(opened.skill, 'model') || activeSkills.some((skill) => skill.name === opened.name)) return opened;
  throw notInvocable(opened.name, 'model');
}

/** A skill that needs approval is known by its entry alone: nothing of it may be fetched until that is given. */
async function identify(catalog: Catalog, name: string, scope: Scope): Promise<SkillIdentity> {
  const entry = catalog.list().find((skill) => skill.name === name);
  if (entry?.digest === undefined) return openForModel(catalog, name, scope);
  if (mayInvoke(entry, 'model') || scope.activeSkills?.some((skill) => skill.name === name))
    return { ...entry, digest: entry.digest };
  throw notInvocable(name, 'model');
}

async function planFor(catalog: Catalog, skill: string, scope: Scope): Promise<CallPlan> {
  const { name, digest, origin } = await identify(catalog, skill, scope);
  if (!needsApproval(origin)) return { skill: { name, digest, origin } };
  return { skill: { name, digest, origin }, permissions: [skillPermission({ name, digest, origin })] };
}

function checkApproved(plan: CallPlan | undefined, { digest }: Pick<SkillIdentity, 'digest'>): void {
  if (!plan?.permissions || plan.skill?.digest === digest) return;
  throw new SkillhelmError('CONTENT_MISMATCH', 'The skill changed between the approval and its use.', {
    remedy: 'Call the tool again.',
  });
}

function searchTool(catalog: Catalog, names: CatalogToolNames, limit: number): CatalogTool {
  const parse = parserOf(names, 'search');
  return {
    name: names.search,
    description: `Finds skills for a task, best first. Pass a result's name to ${names.activate}.`,
    inputSchema: searchSchema,
    effect: 'read',
    parse,
    async execute(input) {
      const results = await catalog.search((await parse(input)).query, { limit, audience: 'model' });
      return { results: results.map(({ name, description }) => ({ name, description })) };
    },
  };
}

function activateTool(catalog: Catalog, names: CatalogToolNames, repeats = false): CatalogTool {
  const parse = parserOf(names, 'activate');
  return {
    name: names.activate,
    description: "Loads a skill's instructions and the list of its files. Call it before a task that the skill covers.",
    inputSchema: activateSchema,
    standsFor: 'Skill',
    effect: 'read',
    inlineResult: true,
    parse,
    plan: async (input, scope) => planFor(catalog, (await parse(input)).name, scope),
    async execute(input, context) {
      const isActive = ({ name }: { name: string }): boolean =>
        !repeats && (context?.activeSkills?.some((skill) => skill.name === name) ?? false);
      const opened = await openForModel(catalog, (await parse(input)).name, context);
      if (isActive(opened))
        return `The skill ${JSON.stringify(opened.name)} is already active: follow the instructions that you have.`;

      const skills = (await catalog.activate(opened.name, { by: 'model' })).filter((skill) => !isActive(skill));
      checkApproved(context?.plan, skills.at(-1) ?? opened);
      context?.activate?.(skills);
      return skills.map(({ instructions }) => instructions).join('\n\n');
    },
  };
}

function readTool(catalog: Catalog, names: CatalogToolNames): CatalogTool {
  const parse = parserOf(names, 'read');
  return {
    name: names.read,
    description: `Reads one of a skill's files: text, an image or a PDF. If the result has nextOffset, pass it as offset to read on. For SKILL.md, call ${names.activate}.`,
    inputSchema: readSchema,
    effect: 'read',
    inlineResult: true,
    parse,
    plan: async (input, scope) => planFor(catalog, (await parse(input)).name, scope),
    async execute(input, context) {
      const { name, path, offset, length } = await parse(input);
      // Small models write 0 for "no limit".
      const range = { offset: offset ?? undefined, length: length || undefined };
      const opened = await openForModel(catalog, name, context);
      checkApproved(context?.plan, opened);
      const { notUtf8, ...file } = await catalog.readFile(name, path, { ...range, fillPlaceholders: true }, opened);
      const saveArtifact = context?.saveArtifact;
      const media = file.size <= largestMedia ? await readSkillMedia(opened, file.path) : undefined;
      if (media && saveArtifact)
        return mediaResult({ saveArtifact }, { name: file.path, ...media }, { path: file.path });
      if (media || (file.encoding === 'base64' && !notUtf8)) {
        const note =
          media || file.size > largestMedia ? 'This file cannot be shown here. Read it with a script.' : binaryNote;
        return { path: file.path, mimeType: media?.mimeType ?? file.mimeType, size: file.size, note };
      }
      if (!notUtf8) return file;
      // A program wants such a file's bytes, but a model can read most of it.
      const content = decodeBytes(fromBase64(file.content), 'utf-8').text;
      return { ...file, encoding: 'utf8', content, note: notUtf8Note };
    },
  };
}

/**
 * The tools that have something to do for the catalog as it is now, so ask again after a refresh.
 * Give it the `budget`, `format` and `location` that `render` gets: search is offered where that omits skills.
 */
export function catalogTools(catalog: Catalog, options: CatalogToolOptions = {}): CatalogTool[] {
  const names = catalogToolNames(options);
  const search = searchTool(catalog, names, options.searchLimit ?? 5);
  const activate = activateTool(catalog, names, options.repeatInstructions);
  if (options.alwaysSearch) return [search, activate, readTool(catalog, names)];

  const { text, omitted } = catalog.render({ ...options, toolNames: names });
  const tools: CatalogTool[] = [];
  if (omitted.length > 0) tools.push(search);
  if (text !== '') tools.push(activate);
  // A skill that only the user can activate has files to read, too.
  if (tools.length > 0 || catalog.list().length > 0) tools.push(readTool(catalog, names));
  return tools;
}
