// Gives a program the packages that its skill declares, and installs them when they are first needed.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { shellWord, toErrorInfo, type Limits } from '@skillhelm/core';
import {
  isNativeTier,
  type Language,
  type ProgramSetUp,
  type Sandbox,
  type SandboxSession,
  type SkillFiles,
} from '@skillhelm/sandbox-core';
import { neededDeclarations, startedScripts } from '@skillhelm/sandbox-core/declarations';
import { environmentMaker, type Environment } from './environment.ts';
import { declareExtras, draftsFolder, skillFolder, type Environments } from './environments.ts';
import { readManifest } from './manifest.ts';

interface Provided {
  env: Record<string, string>;
  notes: string[];
}

interface Needed {
  environments: Environment[];
  notes: string[];
}

const mostRemembered = 500;

/** Each goes in front of the guest's own value. */
function searchPaths(folders: string[], isNative: boolean): Record<string, string> {
  const below = (...names: string[]): string =>
    folders
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .filter((path) => existsSync(path))
      .join(delimiter);
  const variables = {
    PYTHONPATH: isNative ? below('python') : below('portable', 'python'),
    // For a command that sets PYTHONPATH itself.
    SKILLHELM_PYTHON_DECLARED: isNative ? below('python') : '',
    NODE_PATH: below('node_modules'),
    PATH: isNative ? below('bin', 'python/bin', 'node_modules/.bin') : '',
  };
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
}

export function createProvider(
  { folder: root }: Environments,
  { sandbox, limits }: { sandbox: Sandbox; limits?: Partial<Limits> },
): (work: ProgramSetUp) => Promise<Provided> {
  const isNative = isNativeTier(sandbox.isolation);
  const make = environmentMaker(draftsFolder(root), sandbox);
  const remembered = new Map<string, Promise<Needed>>();
  /** By folder, the installs that failed or were refused. A session tries, and asks, only once. */
  const copyFailures = new WeakMap<SandboxSession, Map<string, string>>();

  async function findNeeded(skill: SkillFiles, scripts: string[], language?: Language): Promise<Needed> {
    const { declarations, notes } = await neededDeclarations(skill, scripts, language);
    const needed: Needed = { environments: [], notes };
    for (const declaration of declarations) {
      try {
        needed.environments.push(await make(skillFolder(root, skill.name), declaration));
      } catch (error) {
        needed.notes.push(`The packages of ${skill.name} were not installed. ${toErrorInfo(error).message}`);
      }
    }
    return needed;
  }

  function neededBy(skill: SkillFiles, scripts: string[], language?: Language): Promise<Needed> {
    const key = JSON.stringify([skill.name, skill.digest, skill.folder.path, scripts]);
    const needed = remembered.get(key) ?? findNeeded(skill, scripts, language);
    if (remembered.size === mostRemembered) remembered.clear();
    remembered.set(key, needed);
    return needed;
  }

  /** Gives why it is not installed, if it is not. */
  async function install(environment: Environment, skill: string, work: ProgramSetUp): Promise<string | undefined> {
    const { from, packages, registry } = environment.declaration;
    const subject = `The packages in ${from} of ${skill} are not installed`;
    const canInstall = isNative || (registry === 'python' && sandbox.isolation.tier === 'process');
    if (!canInstall && packages.length > 0)
      return `${subject}. The user can do that with: skillhelm prepare ${shellWord(skill)}`;
    // The process tier looks for the folder anew for each program, so it need not exist yet.
    if (isNative && !(await work.session.files.stat(root))) {
      return `${subject}, since this sandbox does not show ${root}. Install them with pip or npm.`;
    }
    // Asked here, so that no time limit runs while a person thinks.
    const downloads = packages.some(({ file }) => file === undefined);
    if (downloads && !(await work.authorizePackages())) return `${subject}, since downloads are not allowed.`;

    let asking = downloads ? Promise.resolve(true) : undefined;
    const authorize = (): Promise<boolean> => (asking ??= work.authorizePackages());
    const { signal, progress } = work;
    try {
      if (packages.length > 0) progress(`Installing the packages in ${from} of ${skill}\n`);
      await environment.install({ sandbox, limits, signal, authorize, onOutput: progress });
      return undefined;
    } catch (error) {
      signal.throwIfAborted();
      return `${subject}. ${toErrorInfo(error).message}`;
    }
  }

  async function provideFor(skill: SkillFiles, work: ProgramSetUp, notes: string[]): Promise<string[]> {
    const { program, session } = work;
    const parent = skillFolder(root, skill.name);
    const manifest = await readManifest(parent);
    // What was prepared for the host's interpreters is installed again for an image's.
    const prepared = sandbox.imageId ? [] : manifest.folders.map((name) => join(parent, name));
    const extras = sandbox.imageId ? declareExtras(manifest.extras) : [];
    const scripts = manifest.holdsDeclared && !sandbox.imageId ? [] : startedScripts(skill, program);
    if (scripts.length + extras.length === 0) return prepared;

    const language = program.kind === 'script' ? program.language : undefined;
    const needed = scripts.length > 0 ? await neededBy(skill, scripts, language) : { environments: [], notes: [] };
    const environments = [...(await Promise.all(extras.map((extra) => make(parent, extra)))), ...needed.environments];
    const known = copyFailures.get(session) ?? new Map<string, string>();
    copyFailures.set(session, known);
    notes.push(...needed.notes);
    for (const environment of environments) {
      if (environment.warning && isNative) notes.push(environment.warning);
      if (!environment.isPending()) continue;
      const setback = known.get(environment.folder) ?? (await install(environment, skill.name, work));
      if (setback === undefined) continue;
      known.set(environment.folder, setback);
      notes.push(setback);
    }
    return [...prepared, ...environments.map(({ folder }) => folder)];
  }

  return async (work) => {
    const notes: string[] = [];
    const folders: string[] = [];
    for (const skill of work.skills) folders.push(...(await provideFor(skill, work, notes)));
    return { env: searchPaths([...new Set(folders)], isNative), notes };
  };
}
