import {
  combineDigests,
  memoryFiles,
  resolveLimits,
  sha256,
  SkillhelmError,
  toToolName,
  type Limits,
  type SkillEntry,
  type SkillOrigin,
  type SkillSource,
} from '@skillhelm/core';
import { blocksIn, readBlocks, type Block, type Reading } from './blocks.ts';

export interface PageSourceOptions {
  /** By default this page's. That of a same-origin iframe serves too. */
  document?: Document;
  limits?: Partial<Limits>;
}

const folderOf = (name: string): string => `/skills/${toToolName(name)}`;
const fileOf = (markdown: string): string => `${markdown}\n`;

/** A source over whatever `findBlocks` gives at each call. Nothing is stored. */
export function blockSource(findBlocks: () => Block[], label: string, overrides?: Partial<Limits>): SkillSource {
  const origin: SkillOrigin = { kind: 'page', label };
  const limits = resolveLimits(overrides);
  const read = (): Reading => readBlocks(findBlocks(), limits);

  async function toEntry({ skill, markdown }: Reading['skills'][number]): Promise<SkillEntry> {
    const { name, description, disableModelInvocation, userInvocable, dependencies } = skill;
    const place = { path: `page:${folderOf(name)}/SKILL.md`, origin, revision: await sha256(markdown) };
    const listed = skill.whenToUse ? `${description} ${skill.whenToUse}` : description;
    return { name, description: listed, disableModelInvocation, userInvocable, dependencies, ...place };
  }

  return {
    async scan() {
      const { skills, diagnostics } = read();
      return { skills: await Promise.all(skills.map(toEntry)), diagnostics };
    },
    async open({ name }) {
      const found = read().skills.find((skill) => skill.name === name);
      if (!found) {
        throw new SkillhelmError('SKILL_NOT_FOUND', `The page no longer has the skill ${JSON.stringify(name)}.`, {
          remedy: 'Refresh the catalog, or use another skill.',
        });
      }
      const text = fileOf(found.markdown);
      const path = folderOf(name);
      const digest = await combineDigests([{ path: 'SKILL.md', digest: await sha256(text) }]);
      const folder = { files: memoryFiles({ [`${path}/SKILL.md`]: text }), path };
      return { name, digest, origin, skill: found.skill, text, folder, files: [] };
    },
  };
}

/** The skills that a page declares, for a catalog. They follow the page's changes, and go when it does. */
export function pageSource({ document: page = document, limits }: PageSourceOptions = {}): SkillSource {
  const view = page.defaultView;
  // A document loses its window when its frame navigates or is removed.
  const findBlocks = (): Block[] => (view && !page.defaultView ? [] : blocksIn(page));

  return {
    ...blockSource(findBlocks, view?.origin ?? 'null', limits),
    watch(onChange) {
      let seen = JSON.stringify(findBlocks());
      const observer = new MutationObserver(() => {
        const before = seen;
        seen = JSON.stringify(findBlocks());
        if (seen !== before) onChange();
      });
      const attributeFilter = ['type', 'data-default', 'src'];
      observer.observe(page, { subtree: true, childList: true, characterData: true, attributeFilter });
      const stopped = new AbortController();
      view?.addEventListener('pagehide', () => onChange(), { signal: stopped.signal });
      return () => {
        observer.disconnect();
        stopped.abort();
      };
    },
  };
}
