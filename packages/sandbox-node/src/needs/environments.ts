import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { SkillhelmError } from '@skillhelm/core';
import { isRecord, sha256 } from '@skillhelm/core/internal';
import { nodeFiles } from '@skillhelm/core/node';
import type { SkillFiles } from '@skillhelm/sandbox-core';
import { findPython, type Interpreter } from '../interpreters.ts';
import { declaredPackages, extraPackage, type Requirement } from './declarations.ts';
import type { InstallOptions } from './installers.ts';

const format = 1;

interface Manifest {
  format: typeof format;
  skill: string;
  /** The folder, beside the manifest, that holds the packages. */
  packages: string;
  /** What `--with` has added. */
  extras: string[];
  /** Of all that decided the content. */
  digest: string;
}

/** @experimental */
export interface Preparation {
  packages: Requirement[];
  /** Exactly these are installed already, or there are none. */
  upToDate: boolean;
  /** Replaces the skill's environment. After a failure the earlier one is still there. */
  install(options?: Omit<InstallOptions, 'folder'>): Promise<void>;
}

/** The packages prepared for each skill, by the skill's name. @experimental */
export interface Environments {
  /** The folder that holds `python` and `node_modules`, if the skill was prepared. */
  find(skill: string): Promise<string | undefined>;
  /** Says what would be installed, and changes nothing. `extras` add to those of earlier preparations. */
  plan(skill: SkillFiles, options?: { extras?: readonly string[] }): Promise<Preparation>;
  /** Gives whether there was one. */
  remove(skill: string): Promise<boolean>;
}

async function readManifest(path: string): Promise<Manifest | undefined> {
  if (!existsSync(path)) return undefined;
  // It is a cache: a damaged one counts as absent, and the next preparation replaces it.
  const stored: unknown = await readFile(path, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (!isRecord(stored)) return undefined;
  if (typeof stored.format === 'number' && stored.format > format) {
    const message = `${path} has format ${stored.format}; this version reads ${format}.`;
    throw new SkillhelmError('ENVIRONMENT_TOO_NEW', message, { remedy: 'Update Skillhelm.' });
  }
  const isWhole = /^packages-\w+$/.test(String(stored.packages)) && Array.isArray(stored.extras);
  return isWhole ? (stored as unknown as Manifest) : undefined;
}

async function digestOf(packages: Requirement[], python: Interpreter | undefined): Promise<string> {
  const parts = packages.map(async ({ registry, spec, file }) => [
    registry === 'python' ? python && realpathSync(python.executable) : registry,
    spec,
    file && (await sha256(await nodeFiles().read(file))),
  ]);
  return sha256(JSON.stringify(await Promise.all(parts)));
}

/** `pypdf==4` after `pypdf==5` replaces it, where keeping both could never be installed. */
function mergeExtras(extras: readonly string[]): string[] {
  const nameOf = (extra: string): string => {
    const isFile = extraPackage(extra).file !== undefined;
    const name = isFile ? basename(extra).replace(/-\d.*/, '') : /^(npm:@?)?[\w./-]+/.exec(extra)?.[0];
    return (name ?? extra).toLowerCase().replaceAll('_', '-');
  };
  return [...new Map(extras.map((extra) => [nameOf(extra), extra])).values()];
}

async function installAll(
  packages: Requirement[],
  python: Interpreter | undefined,
  options: InstallOptions,
): Promise<void> {
  const { installNode, installPython } = await import('./installers.ts');
  const { python: forPython, npm: forNode } = Object.groupBy(packages, ({ registry }) => registry);
  if (forPython && !python) {
    throw new SkillhelmError('PREPARE_FAILED', 'Python packages are installed with pip, and no Python was found.', {
      remedy: 'Install Python 3, then prepare the skill again.',
    });
  }
  if (forPython && python) await installPython(python.executable, forPython, options);
  if (forNode) await installNode(forNode, options);
}

/** The Python and npm packages that were prepared for skills, kept under `home`. @experimental */
export function openEnvironments(home: string): Environments {
  async function locate(skill: string): Promise<{ folder: string; path: string; manifest?: Manifest }> {
    const folder = resolve(home, 'environments', (await sha256(skill)).slice(-24));
    const path = join(folder, 'environment.json');
    const manifest = await readManifest(path);
    return { folder, path, ...(manifest && existsSync(join(folder, manifest.packages)) && { manifest }) };
  }

  return {
    async find(skill) {
      const { folder, manifest } = await locate(skill);
      return manifest && join(folder, manifest.packages);
    },
    async plan(skill, { extras: added = [] } = {}) {
      const { folder, path, manifest: earlier } = await locate(skill.name);
      const extras = mergeExtras([...(earlier?.extras ?? []), ...added]);
      const packages = [...(await declaredPackages(skill)), ...extras.map(extraPackage)];
      // Native wheels fit only the Python that they were chosen for, which is the one that guests run.
      const python = packages.some(({ registry }) => registry === 'python') ? await findPython() : undefined;
      const digest = await digestOf(packages, python);
      return {
        packages,
        upToDate: earlier ? earlier.digest === digest : packages.length === 0,
        async install(options) {
          await mkdir(folder, { recursive: true });
          const draft = await mkdtemp(join(folder, 'packages-'));
          try {
            await installAll(packages, python, { ...options, folder: draft });
            const manifest: Manifest = { format, skill: skill.name, packages: basename(draft), extras, digest };
            await writeFile(join(draft, 'environment.json'), `${JSON.stringify(manifest, null, 2)}\n`);
            await rename(join(draft, 'environment.json'), path);
          } catch (error) {
            await rm(draft, { recursive: true, force: true });
            throw error;
          }
          if (earlier) await rm(join(folder, earlier.packages), { recursive: true, force: true });
        },
      };
    },
    async remove(skill) {
      const { folder, manifest } = await locate(skill);
      await rm(folder, { recursive: true, force: true });
      return manifest !== undefined;
    },
  };
}
