import type { Catalog, RenderedCatalog, RenderOptions } from '@skillhelm/catalog';
import type { Diagnostic, OpenedSkill, SkillEntry, SkillIdentity } from '@skillhelm/core';
import { journalOrigin } from '@skillhelm/core/internal';
import { quarantinedError } from './quarantine.ts';
import type { Quarantine } from './records.ts';

export interface Gate {
  /** Reads the store, since another process may have changed what can run. */
  sync(): Promise<void>;
  /** As of the last `sync`, by normalised name. */
  withheld(): ReadonlyMap<string, Quarantine>;
  /** Gives the skill as it is now, or throws why it may not be used. */
  open(catalog: Catalog, name: string): Promise<OpenedSkill>;
  /** Checks a version that is about to be used, and puts it on record. */
  admit(skill: SkillIdentity): Promise<void>;
  openVersion(skill: SkillIdentity): Promise<OpenedSkill | undefined>;
}

interface Kept {
  all: readonly SkillEntry[];
  withheld: ReturnType<Gate['withheld']>;
  skills: readonly SkillEntry[];
  rendered: Map<string, RenderedCatalog>;
}

/** The catalog without the quarantined skills. Its asynchronous methods reload the status first. */
export function governCatalog(whole: Catalog, gate: Gate): Catalog {
  const filtered = whole.filter(({ name }) => !gate.withheld().has(name.normalize()));
  const view = (): Catalog => (gate.withheld().size > 0 ? filtered : whole);
  let kept: Kept | undefined;

  /** A filter goes through every skill at each call, and every step lists and renders. */
  function current(): Kept {
    const [all, withheld] = [whole.list(), gate.withheld()];
    if (kept?.all !== all || kept.withheld !== withheld)
      kept = { all, withheld, skills: view().list(), rendered: new Map() };
    return kept;
  }

  function render(options?: RenderOptions): RenderedCatalog {
    const { rendered } = current();
    const key = `${options?.budget} ${JSON.stringify(options)}`;
    const result = rendered.get(key) ?? view().render(options);
    rendered.set(key, result);
    return result;
  }

  function diagnostics(): readonly Diagnostic[] {
    if (gate.withheld().size === 0) return whole.diagnostics();
    const stopped = whole.list().flatMap(({ name, path }): Diagnostic[] => {
      const quarantine = gate.withheld().get(name.normalize());
      if (!quarantine) return [];
      const { code, message, remedy } = quarantinedError(name, quarantine);
      return [{ code, severity: 'warning', message, remedy, path }];
    });
    return [...stopped, ...whole.diagnostics()];
  }

  return {
    ...filtered,
    diagnostics,
    list: () => current().skills,
    render,
    search: (query, options) => gate.sync().then(() => view().search(query, options)),
    renderMatches: (request, options) => view().renderMatches(request, options),
    refresh: () => gate.sync().then(() => filtered.refresh()),
    open: (name) => gate.open(whole, name),
    openVersion: (skill) => gate.openVersion(skill),
    async readFile(name, path, options, version) {
      if (version?.origin !== journalOrigin) await gate.open(whole, name);
      return view().readFile(name, path, options, version);
    },
    async activate(name, options) {
      await gate.open(whole, name);
      const skills = await view().activate(name, options);
      for (const skill of skills) await gate.admit(skill);
      return skills;
    },
    filter: (keep) => governCatalog(whole.filter(keep), gate),
  };
}
