// Downloads Python packages at build time, for an app to serve itself.
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { sha256, SkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { Requirement } from '@skillhelm/sandbox-core';
import { readDeclarations } from '@skillhelm/sandbox-core/declarations';
import type { ListedWheel } from '@skillhelm/sandbox-core/engines';
import {
  fetchChecked,
  indexSource,
  pyodideAbi,
  pyodideSource,
  resolveWheels,
} from '@skillhelm/sandbox-core/internal/wheels';
import { bundleList, defaultIndex, pyodideLock } from './messages.ts';

export interface BundledPackages {
  /** Folders of skills, or folders that hold skills. What their `requirements.txt` and PEP 723 blocks declare is bundled. */
  skills?: readonly string[];
  /** Further requirements, such as `pypdf>=5`. */
  with?: readonly string[];
  /** A Python registry's simple index. The default is `PIP_INDEX_URL`, and else PyPI. */
  index?: string;
  /** The folder of Pyodide's own distribution, for its builds of pandas, lxml, Pillow and others. */
  pyodide?: string;
}

type Wanted = Pick<Requirement, 'spec' | 'file'>[];

async function declaredIn(root: string): Promise<Wanted[]> {
  const found = (pattern: string, cwd: string): string[] =>
    globSync(pattern, { cwd, exclude: ['**/node_modules'] }).map((path) => path.replaceAll(sep, '/'));
  const folders = found('**/SKILL.md', root).map((path) => join(root, dirname(path)));
  if (folders.length === 0) {
    throw new SkillhelmError('INVALID_OPTION', `${root} holds no skill.`, { remedy: 'Correct packages.skills.' });
  }
  const declarations = folders.sort().map((path) => {
    const folder = { files: nodeFiles(), path };
    const files = found('**/{requirements.txt,*.py}', path).sort();
    return readDeclarations({ name: basename(path), digest: '', origin: { kind: 'local' }, folder, files });
  });
  return (await Promise.all(declarations)).flat().map(({ packages }) => packages);
}

/** Each list is resolved by itself, as a run installs it. */
async function wantedLists({ skills = [], with: extras = [] }: BundledPackages, root: string): Promise<Wanted[]> {
  const declared = await Promise.all(skills.map((folder) => declaredIn(resolve(root, folder))));
  return [extras.map((spec) => ({ spec })), ...declared.flat()];
}

async function download(folder: string, lists: Wanted[], { index, pyodide }: BundledPackages): Promise<void> {
  const readLock = async (): Promise<string> =>
    readFileSync(createRequire(import.meta.url).resolve(`pyodide/${pyodideLock}`), 'utf8');
  const sources = {
    pyodide: pyodide ? pyodideSource(pyodide, readLock, fetchChecked) : undefined,
    registry: indexSource(index ?? (process.env.PIP_INDEX_URL || defaultIndex), fetchChecked),
  };
  const listed = new Map<string, ListedWheel[]>();
  mkdirSync(folder, { recursive: true });
  for (const wanted of lists) {
    const files = wanted.flatMap(({ file }) => (file ? { filename: basename(file), bytes: readFileSync(file) } : []));
    const specs = wanted.flatMap(({ spec, file }) => (file ? [] : spec));
    for (const { name, filename, bytes, depends } of (await resolveWheels(specs, { sources, files })).wheels) {
      writeFileSync(join(folder, filename), bytes);
      const others = listed.get(name)?.filter((other) => other.filename !== filename) ?? [];
      listed.set(name, [...others, { filename, depends, sha256: (await sha256(bytes)).slice('sha256:'.length) }]);
    }
  }
  // Last, since it shows that the folder is complete.
  writeFileSync(join(folder, bundleList), JSON.stringify(Object.fromEntries(listed)));
}

/** Downloads Python packages into the folder of the sandbox's files. It needs no Vite. */
export async function copyPythonPackages(folder: string, packages: BundledPackages): Promise<void> {
  await download(folder, await wantedLists(packages, '.'), packages);
}

/** Gives a folder below `cache` that holds them. The same requirements need no network again. */
export async function cachedPackages(packages: BundledPackages, root: string, cache: string): Promise<string> {
  const lists = await wantedLists(packages, root);
  const key = await sha256(JSON.stringify([pyodideAbi, packages.index, packages.pyodide, lists]));
  const folder = join(cache, 'skillhelm-wheels', key.slice(-24));
  if (!existsSync(join(folder, bundleList))) await download(folder, lists, packages);
  return folder;
}
