import { existsSync, lstatSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, rename, symlink } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import { sha256 } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { Sandbox } from '@skillhelm/sandbox-core';
import { pyodideAbi } from '@skillhelm/sandbox-core/internal/wheels';
import type { Declaration } from '@skillhelm/sandbox-core/declarations';
import { contains, findPython, findVersionedPythons, namesIn, realPath, type Python } from '../interpreters.ts';
import { nodeProgram } from '../node-program.ts';
import { removeTree, walk } from '../workspace/tree.ts';
import type { InstallOptions } from './installers.ts';
import { meetsRequirement } from './requires-python.ts';
import { packageKinds } from './wheel-tags.ts';

/** One declaration's packages. Its folder is named by all that decides the content, and never changes once it is there. */
export interface Environment {
  declaration: Declaration;
  /**
   * It holds `python` or `node_modules`, and `bin` if the script needs another Python than the default.
   * Packages that only the portable engine can load are in `portable` instead.
   */
  folder: string;
  /** There is something to install, and it is not there yet. */
  isPending(): boolean;
  /** No Python of this machine meets `requires-python`. */
  warning?: string;
  install(options: InstallOptions): Promise<void>;
}

/** Part of each folder's name, so that another layout is installed beside this one. */
const layout = 2;

/** An install script may leave links. The `process` tier would follow one to the user's files. */
function removeLinksOut(draft: string): void {
  const root = realPath(draft) ?? draft;
  const links: string[] = [];
  walk(root, (path, entry) => {
    if (entry.isSymbolicLink()) links.push(join(root, path));
  });
  const leadsOut = (link: string): boolean => {
    const target = readlinkSync(link);
    // A way out and back in would lead elsewhere once the folder is moved.
    const climbs =
      isAbsolute(target) || /[^./][^/]*\/+\.\.(\/|$)/.test(target) || !contains(root, join(dirname(link), target));
    return climbs || !contains(root, realPath(link) ?? '/');
  };
  for (const link of links.filter(leadsOut)) rmSync(link);
}

/** pip names its own interpreter in each program's first lines, and that one ends with its session. */
function relocatePrograms(root: string): void {
  const firstLines = /^#!(?:\/bin\/sh\n'''exec' .*\n' '''|.*python.*)\n/;
  walk(root, (path, entry) => {
    if (entry.isFile() && path.startsWith('python/bin/') && lstatSync(join(root, path)).size < 2 ** 20) {
      const text = readFileSync(join(root, path), 'latin1');
      if (firstLines.test(text))
        writeFileSync(join(root, path), text.replace(firstLines, '#!/usr/bin/env python\n'), 'latin1');
    }
    return path === 'python' || path === 'python/bin';
  });
}

async function linkPython(draft: string, { executable }: Python): Promise<void> {
  removeTree(join(draft, 'bin'));
  await mkdir(join(draft, 'bin'));
  for (const name of ['python', 'python3']) await symlink(executable, join(draft, 'bin', name));
}

/** Those that a killed process left. */
function removeOldDrafts(drafts: string): void {
  for (const draft of namesIn(drafts).map((name) => join(drafts, name))) {
    const changed = lstatSync(draft, { throwIfNoEntry: false })?.ctimeMs ?? Infinity;
    if (changed < Date.now() - 86_400_000) removeTree(draft);
  }
}

/** Gives the environments below `parent`. `drafts` is on the same disk, and out of the guests' sight. */
export function environmentMaker(
  drafts: string,
  sandbox?: Sandbox,
): (parent: string, declaration: Declaration) => Promise<Environment> {
  let finding: Promise<Python | undefined> | undefined;
  // A container has its image's interpreters, and not the host's.
  const imageId = sandbox?.imageId;

  return async (parent, declaration) => {
    const { registry, packages, requiresPython = '', npm, from } = declaration;
    const usual = registry === 'python' && !imageId ? await (finding ??= findPython()) : undefined;
    const fits = ({ version }: Python): boolean => meetsRequirement(version, requiresPython);
    const python = usual && !fits(usual) ? (findVersionedPythons().find(fits) ?? usual) : usual;
    const isPortable = registry === 'python' && sandbox?.isolation.tier === 'process';
    const isOtherPython = python !== usual && !isPortable;

    const contents = packages.map(async ({ spec, file }) => [
      spec,
      file && (await sha256(await nodeFiles().read(file))),
    ]);
    // Native code fits only the interpreter that it was built or chosen for.
    const interpreter = python
      ? [python.version, python !== usual && python.executable]
      : (imageId ?? nodeProgram().modules);
    const wanted = [npm, await Promise.all(contents)];
    const folderFor = async (...platform: unknown[]): Promise<string> =>
      join(parent, (await sha256(JSON.stringify([layout, registry, ...platform, ...wanted]))).slice(-24));
    const native = await folderFor(process.platform, process.arch, interpreter);
    const servesBoth = (): boolean => existsSync(native) && !packageKinds(join(native, 'python')).includes('native');
    const folder = isPortable && !servesBoth() ? await folderFor('pyodide', pyodideAbi) : native;
    const isPending = (): boolean => (packages.length > 0 || isOtherPython) && !existsSync(folder);

    return {
      declaration,
      folder,
      isPending,
      ...(python &&
        !fits(python) && {
          warning: `${from} asks for Python ${requiresPython}, and gets ${python.version}. If that fails, uv run can download another.`,
        }),
      async install(options) {
        if (!isPending()) return;
        await Promise.all([drafts, parent].map((path) => mkdir(path, { recursive: true })));
        removeOldDrafts(drafts);
        const draft = await mkdtemp(join(drafts, 'draft-'));
        try {
          const { install } = await import('./installers.ts');
          if (packages.length > 0)
            await install({ folder: draft, declaration, python, isOtherPython, isPortable }, { sandbox, ...options });
          if (isPortable && packageKinds(join(draft, 'python')).includes('wasm')) {
            await rename(join(draft, 'python'), join(draft, 'portable'));
          }
          removeLinksOut(draft);
          relocatePrograms(draft);
          if (python && isOtherPython) await linkPython(draft, python);
          await rename(draft, folder).catch((error: unknown) => {
            // Otherwise another run has installed the same meanwhile.
            if (!existsSync(folder)) throw error;
          });
        } finally {
          removeTree(draft);
        }
      },
    };
  };
}
