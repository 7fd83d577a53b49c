import { renderChanges } from '@skillhelm/catalog';
import { clip, escapeMarkup, type SkillEntry } from '@skillhelm/core';
import type { Lease, Setup } from '../lease.ts';

const mostDescribed = 20;
const descriptionLength = 1024;

export function renderCatalog({ catalog, catalogPrompt, toolNames }: Setup): ReturnType<Setup['catalog']['render']> {
  return catalog.render({ ...catalogPrompt, toolNames });
}

function describe({ name, description }: SkillEntry): string {
  const shown = escapeMarkup(clip(description, descriptionLength));
  return `<skill><name>${escapeMarkup(name)}</name><description>${shown}</description></skill>`;
}

/** The prompt keeps the catalog that the run started with, so the model is told in a message how it differs now. */
export function noteCatalogChanges(lease: Lease): void {
  const { run, setup, writer } = lease;
  const skills = setup.catalog.list();
  if (lease.knownSkills === skills) return;
  lease.knownSkills = skills;

  const present = skills.filter((skill) => !skill.disableModelInvocation);
  const canSearch = run.prompt?.tools.some(({ name }) => name === setup.toolNames.search) ?? true;
  const omitted = new Set(canSearch ? renderCatalog(setup).omitted : []);
  const [known, names] = [new Set(run.shownSkills), new Set(present.map(({ name }) => name))];
  const added = present.filter(({ name }) => !omitted.has(name) && !known.has(name));
  const removed = [...known].filter((name) => !names.has(name));
  if (run.shownSkills && added.length + removed.length === 0) return;

  if (run.shownSkills) {
    const changes = renderChanges({ added: added.map(({ name }) => name), removed, changed: [] });
    const text = [changes, ...added.slice(0, mostDescribed).map(describe)].join('\n');
    writer.record({ type: 'notice', code: 'CATALOG_CHANGED', text });
  }
  writer.record({ type: 'catalog.shown', skills: [...names].filter((name) => known.has(name) || !omitted.has(name)) });
}
