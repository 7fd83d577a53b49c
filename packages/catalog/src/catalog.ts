import {
  baseName,
  cleanRelativePath,
  resolveLimits,
  SkillhelmError,
  type Limits,
  type OpenedSkill,
  type SkillEntry,
  type SkillSource,
} from '@skillhelm/core';
import { journalOrigin } from '@skillhelm/core/internal';
import { activateSkill } from './activate.ts';
import { diffSkills, isSkillFileName, mayInvoke, sameItems } from './entries.ts';
import { fillPaths, isInstructionFile } from './prompt/placeholders.ts';
import { renderCatalog, renderMatchList } from './prompt/render.ts';
import { readSkillFile, useActivation } from './read-file.ts';
import { createRegistry, type Registry, type RegistryOptions } from './registry.ts';
import type { Searcher, SearchSettings } from './search/searcher.ts';
import { skillNotFound, skillNotLoaded } from './suggest.ts';
import type { Catalog, RenderedCatalog, RenderOptions } from './types.ts';

export interface CatalogOptions extends RegistryOptions {
  /** In order of precedence. */
  sources: readonly SkillSource[];
  /** The skill's folder as its scripts will see it. By default, the path that its source gives. */
  locate?: (skill: OpenedSkill) => string;
  /** A note from the host to go with a skill's instructions: how its scripts are run here, say. */
  advise?: (skill: OpenedSkill) => string | undefined;
  /** The host's tools by the names that other hosts give them, such as `{ Read: 'read_file' }`. A model is told of those that its skill names. */
  toolEquivalents?: Readonly<Record<string, string>>;
  search?: SearchSettings;
  limits?: Partial<Limits>;
}

interface Shared {
  registry: Registry;
  options: CatalogOptions;
  limits: Limits;
  searcher(): Promise<Searcher>;
}

type Keep = (skill: SkillEntry) => boolean;

const keepAll: Keep = () => true;

function checkLimit(limit: number): number {
  if (limit >= 1 && limit === Math.floor(limit)) return limit;
  throw new SkillhelmError('INVALID_OPTION', `The search limit is ${limit}.`, {
    remedy: 'Give a whole number, 1 or more.',
  });
}

/** `keep` is asked afresh at every call, so a change in its answer takes effect at once. */
function createView(shared: Shared, keep: Keep): Catalog {
  const { registry } = shared;
  let listed: readonly SkillEntry[] = [];
  let refreshed = list();
  let rendered: { skills: readonly SkillEntry[]; byOptions: Map<string, RenderedCatalog> } | undefined;

  function list(): readonly SkillEntry[] {
    if (keep === keepAll) return registry.list();
    const kept = registry.list().filter((skill) => keep(skill));
    if (!sameItems(listed, kept)) listed = kept;
    return listed;
  }

  function find(name: string, by?: 'model' | 'user'): SkillEntry {
    const entry = registry.find(name);
    if (entry && keep(entry)) return entry;
    const failure = registry
      .diagnostics()
      .find(({ severity, path }) => severity === 'error' && path?.endsWith(`/${name}/SKILL.md`));
    if (failure && !entry) throw skillNotLoaded(name, failure);
    throw skillNotFound(
      name,
      list().filter((skill) => mayInvoke(skill, by)),
    );
  }

  function render({ format, budget, location, toolNames }: RenderOptions = {}): RenderedCatalog {
    const skills = list();
    if (rendered?.skills !== skills) rendered = { skills, byOptions: new Map() };
    const key = JSON.stringify([format, String(budget), location, toolNames]);
    const result =
      rendered.byOptions.get(key) ??
      renderCatalog(
        skills.filter((skill) => mayInvoke(skill, 'model')),
        { format, budget, location, toolNames },
      );
    rendered.byOptions.set(key, result);
    return result;
  }

  /** A skill inside another is a skill, with its own rules for who may use it, and not the outer one's file. */
  function refuseInnerSkill(outer: SkillEntry, path: string): void {
    if (!isSkillFileName(baseName(path))) return;
    const location = (outer.path.slice(0, -'SKILL.md'.length) + path).toLowerCase();
    const inner = registry.list().find((skill) => skill.path.toLowerCase() === location);
    if (inner) throw useActivation(inner.name);
  }

  return {
    list,
    render,
    diagnostics: () => registry.diagnostics(),
    async search(query, { limit = 10, audience } = {}) {
      const visible: Keep = (skill) => (audience !== 'model' || mayInvoke(skill, 'model')) && keep(skill);
      const matches = await (await shared.searcher())(query, checkLimit(limit), visible);
      return matches.map(({ skill: { name, description }, score }) => ({ name, description, score }));
    },
    async renderMatches(request, { limit = 5, ...options } = {}) {
      const omitted = new Set(render(options).omitted);
      if (omitted.size === 0) return '';
      const matches = await (await shared.searcher())(request, checkLimit(limit), ({ name }) => omitted.has(name));
      return renderMatchList(
        matches.map(({ skill }) => skill),
        options,
      );
    },
    open: async (name) => registry.open(find(name)),
    async activate(name, { locate = shared.options.locate, ...options } = {}) {
      const opened = await registry.open(find(name, options.by));
      const { advise, toolEquivalents } = shared.options;
      return activateSkill(opened, registry, keep, { ...options, locate, advise, toolEquivalents });
    },
    async readFile(name, path, { fillPlaceholders, ...range } = {}, version) {
      if (version?.origin !== journalOrigin) refuseInnerSkill(find(name), cleanRelativePath(path));
      const opened = version ?? (await registry.open(find(name)));
      const file = await readSkillFile(opened, path, range, shared.limits.readBytes);
      if (!fillPlaceholders || file.encoding !== 'utf8' || !isInstructionFile(file.path)) return file;
      return {
        ...file,
        content: fillPaths(file.content, opened.files, shared.options.locate?.(opened) ?? opened.folder.path),
      };
    },
    async refresh() {
      await registry.refresh();
      const before = refreshed;
      refreshed = list();
      return diffSkills(before, refreshed);
    },
    watch(onChange) {
      let seen = list();
      return registry.subscribe(() => {
        const before = seen;
        seen = list();
        // Outside the scan, so that a listener which throws fails by itself.
        if (seen !== before) queueMicrotask(onChange.bind(undefined, diffSkills(before, seen)));
      });
    },
    addSource: (source, { first } = {}) => registry.add([source], first),
    filter: (narrower) => createView(shared, (skill) => keep(skill) && narrower(skill)),
  };
}

/** Creates a catalog. Of two skills with one name, the earlier source's wins, but a page's skill never hides another. */
export async function createCatalog(options: CatalogOptions): Promise<Catalog> {
  const limits = resolveLimits(options.limits);
  const registry = createRegistry(options);
  await registry.add(options.sources);

  let searcher: Promise<Searcher> | undefined;
  async function loadSearcher(): Promise<Searcher> {
    const { createSearcher } = await import('./search/searcher.ts');
    return createSearcher(registry, options.search ?? {}, options.onError);
  }
  return createView({ registry, options, limits, searcher: () => (searcher ??= loadSearcher()) }, keepAll);
}
