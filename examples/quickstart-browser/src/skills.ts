import type { Facade } from 'skillhelm/browser';
import { byId, element } from '../../shared/dom.ts';

/** Lists the skills, and gives a facade that keeps the list true, whoever installs through it. */
export async function showingSkills(facade: Facade): Promise<Facade> {
  async function show(): Promise<void> {
    const skills = await facade.discover();
    byId('skills').replaceChildren(
      ...skills.map(({ name, description }) =>
        element('li', {}, element('code', {}, name), element('p', {}, description)),
      ),
    );
    byId('uninstall').hidden = !skills.some(({ name }) => name === 'word-count');
  }

  await show();
  return {
    ...facade,
    install: (source, options) => facade.install(source, options).finally(show),
    uninstall: (names, options) => facade.uninstall(names, options).finally(show),
  };
}
