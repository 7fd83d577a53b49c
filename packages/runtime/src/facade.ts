import type { Agent } from '@skillhelm/agent-loop';
import type { SkillFileContent } from '@skillhelm/catalog';
import { SkillhelmError } from '@skillhelm/core';
import type { ByteRange, Limits, Skill, SkillEntry, SkillIdentity } from '@skillhelm/core';
import type { Governor } from '@skillhelm/governance';
import type {
  AddOptions,
  InstallCheck,
  Installer,
  InstallerOptions,
  InstallResult,
  SourceInput,
} from '@skillhelm/installer';
import type { Validation } from '@skillhelm/validator';

export interface SkillDetails extends Skill, SkillIdentity {
  /** The whole `SKILL.md`. */
  text: string;
  /** Its other files. */
  files: readonly string[];
}

/** The everyday uses of skills, the same on every host. What it gives is plain data. */
export interface Facade {
  /** Every skill as it is now, by name. With a query, the best matches first. */
  discover(this: void, query?: string, options?: { limit?: number }): Promise<(SkillEntry & { score?: number })[]>;
  read(this: void, name: string): Promise<SkillDetails>;
  read(this: void, name: string, path: string, range?: ByteRange): Promise<SkillFileContent>;
  /** Checks a skill by its name, or the text of a `SKILL.md`, which is anything with a line break. */
  validate(this: void, nameOrText: string, options?: { strict?: boolean }): Promise<Validation>;
  run: Agent['run'];
  /** The skills can be used as soon as it resolves. */
  install(this: void, source: SourceInput, options?: AddOptions): Promise<InstallResult>;
  uninstall(
    this: void,
    names: string | readonly string[],
    options?: { force?: boolean },
  ): ReturnType<Installer['remove']>;
}

export type InstallSettings = Pick<InstallerOptions, 'checks' | 'signatures' | 'fetch' | 'onProgress'>;
export type FacadeInstaller = Pick<Installer, 'add' | 'remove'>;
export type OpenInstaller = (
  settings: InstallSettings & { limits: Limits },
  governor: Governor,
) => Promise<FacadeInstaller>;

interface FacadeParts {
  governor: Governor;
  limits: Limits;
  run: Agent['run'];
  settings: InstallSettings | undefined;
  open: OpenInstaller;
}

export function createFacade({ governor, limits, run, settings = {}, open }: FacadeParts): Facade {
  const { catalog } = governor;
  let installer: Promise<FacadeInstaller> | undefined;

  const checkValidity: InstallCheck = async ({ folder }) => {
    const { validateFolder } = await import('./validation.ts');
    return (await validateFolder(folder, { limits })).diagnostics;
  };

  function openInstaller(): Promise<FacadeInstaller> {
    installer ??= open({ ...settings, limits, checks: [checkValidity, ...(settings.checks ?? [])] }, governor);
    installer.catch(() => (installer = undefined));
    return installer;
  }

  async function read(name: string, path?: string, range?: ByteRange): Promise<SkillDetails | SkillFileContent> {
    await catalog.refresh();
    if (path !== undefined) return catalog.readFile(name, path, range);
    const { skill, digest, origin, text, files } = await catalog.open(name);
    // A copy, since the catalog keeps what it opened.
    return structuredClone({ ...skill, digest, origin, text, files });
  }

  return {
    run,
    read: read as Facade['read'],
    async discover(query, { limit } = {}) {
      await catalog.refresh();
      const skills = catalog.list();
      if (!query?.trim()) return structuredClone(skills.slice(0, limit));
      const byName = new Map(skills.map((skill) => [skill.name, skill]));
      return (await catalog.search(query, { limit })).flatMap(({ name, score }) => {
        const skill = byName.get(name);
        return skill ? { ...structuredClone(skill), score } : [];
      });
    },
    async validate(nameOrText, { strict } = {}) {
      const { validateFolder, validateSkill } = await import('./validation.ts');
      if (/[\r\n]/.test(nameOrText)) return validateSkill(nameOrText, { strict, limits });
      await catalog.refresh();
      const { folder } = await catalog.open(nameOrText);
      return validateFolder(folder, { strict, limits, otherSkills: catalog.list() });
    },
    async install(source, options) {
      const result = await (await openInstaller()).add(source, options);
      await catalog.refresh();
      const isAboutInstalled = (path = ''): boolean =>
        result.installed.some((skill) => path.startsWith(`${skill.path}/`));
      const hidden = catalog
        .diagnostics()
        .filter(({ code, path }) => code === 'SKILL_SHADOWED' && isAboutInstalled(path));
      return { ...result, diagnostics: [...result.diagnostics, ...hidden] };
    },
    async uninstall(names, options) {
      const result = await (await openInstaller()).remove([names].flat(), options);
      await catalog.refresh();
      return result;
    },
  };
}

/** Puts the facade at `navigator.webskill`, for every script of the page. The returned function takes it away. */
export function exposeFacade(facade: Facade): () => void {
  if ('webskill' in navigator) {
    throw new SkillhelmError('FACADE_TAKEN', 'navigator.webskill is already set.', {
      remedy: 'Expose one facade at a time: call the function that the earlier exposeFacade returned.',
    });
  }
  const value = Object.freeze({ ...facade });
  Object.defineProperty(navigator, 'webskill', { value, configurable: true, enumerable: true });
  return () => {
    if (Reflect.get(navigator, 'webskill') === value) Reflect.deleteProperty(navigator, 'webskill');
  };
}
