import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Requirement, Sandbox, SkillFiles } from '@skillhelm/sandbox-core';
import { readDeclarations, type Declaration } from '@skillhelm/sandbox-core/declarations';
import { extraPackage } from '@skillhelm/sandbox-core/internal/declarations';
import { namesIn } from '../interpreters.ts';
import { removeTree } from '../workspace/tree.ts';
import { environmentMaker } from './environment.ts';
import type { InstallOptions } from './installers.ts';
import { manifestName, readManifest, writeManifest } from './manifest.ts';

export interface Preparation {
  packages: Requirement[];
  /** Exactly these are installed already, or there are none. */
  upToDate: boolean;
  /** Once they are installed, each of these holds `python`, `portable` or `node_modules`. */
  folders: string[];
  /** Installs what is missing, then removes what the skill no longer needs. After a failure all that was there still is. */
  install(options?: InstallOptions): Promise<void>;
}

/** The packages installed for each skill, by the skill's name. */
export interface Environments {
  /** Holds them all. The sandbox needs it in its option `readOnly`. */
  readonly folder: string;
  /**
   * Says what would be installed, and changes nothing. `extras` add to those of earlier preparations.
   * For a `sandbox` of the `process` tier, Python packages are those that its portable engine can load.
   */
  plan(skill: SkillFiles, options?: { extras?: readonly string[]; sandbox?: Sandbox }): Promise<Preparation>;
  /** Gives whether there were any. */
  remove(skill: string): Promise<boolean>;
}

export const skillFolder = (root: string, skill: string): string =>
  join(root, createHash('sha256').update(skill).digest('hex').slice(-24));

export const draftsFolder = (root: string): string => `${root}-drafts`;

/** `pypdf==4` after `pypdf==5` replaces it, where keeping both could never be installed. */
function mergeExtras(extras: readonly string[]): string[] {
  const nameOf = (extra: string): string => {
    const isFile = extraPackage(extra).file !== undefined;
    const name = isFile ? basename(extra).replace(/-\d.*/, '') : /^(npm:@?)?[\w./-]+/.exec(extra)?.[0];
    return (name ?? extra).toLowerCase().replaceAll('_', '-');
  };
  return [...new Map(extras.map((extra) => [nameOf(extra), extra])).values()];
}

export function declareExtras(extras: string[]): Declaration[] {
  const byRegistry = Map.groupBy(extras.map(extraPackage), ({ registry }) => registry);
  return [...byRegistry].map(([registry, packages]) => ({ registry, from: '--with', packages }));
}

/** The Python and npm packages that were installed for skills, kept under `home`. */
export function openEnvironments(home: string): Environments {
  const root = resolve(home, 'environments');
  return {
    folder: root,
    async plan(skill, { extras: added = [], sandbox } = {}) {
      const parent = skillFolder(root, skill.name);
      const earlier = await readManifest(parent);
      const extras = mergeExtras([...earlier.extras, ...added]);
      const declarations = [...(await readDeclarations(skill)), ...declareExtras(extras)];
      const make = environmentMaker(draftsFolder(root), sandbox);
      const all = await Promise.all(declarations.map((declaration) => make(parent, declaration)));
      // A container finds its own by the extras' names, and these would not fit the host.
      const folders = all
        .filter(({ declaration }) => declaration.from === '--with' && !sandbox?.imageId)
        .map(({ folder }) => basename(folder));
      return {
        packages: declarations.flatMap(({ packages }) => packages),
        upToDate:
          !all.some((one) => one.isPending()) &&
          folders.join() === earlier.folders.join() &&
          extras.join() === earlier.extras.join(),
        folders: [
          ...new Set(all.filter(({ declaration }) => declaration.packages.length > 0).map(({ folder }) => folder)),
        ],
        async install(options = {}) {
          for (const environment of all) await environment.install(options);
          await writeManifest(parent, skill.name, { extras, folders });
          const kept = [manifestName, ...all.map(({ folder }) => basename(folder))];
          for (const name of namesIn(parent)) if (!kept.includes(name)) removeTree(join(parent, name));
        },
      };
    },
    async remove(skill) {
      const folder = skillFolder(root, skill);
      await readManifest(folder);
      const existed = existsSync(folder);
      removeTree(folder);
      return existed;
    },
  };
}
