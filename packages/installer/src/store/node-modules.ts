// The packages that a user has installed into a skill are no part of it, and outlast its updates.
import { baseName, joinPath, parentPath, sha256, type Diagnostic, type Folder } from '@skillhelm/core';
import { foldersOf } from '../contents.ts';
import { readIfThere } from '../documents.ts';
import { folderNameFor } from '../names.ts';
import type { SkillManifest } from '../types.ts';

/** The `node_modules` of a skill's present version that lie in folders which its next version has too. */
export async function modulesToKeep(
  { files, path }: Folder,
  before: Record<string, string>,
  after: Record<string, string>,
): Promise<string[]> {
  const kept: string[] = [];
  const staying = foldersOf(after);
  for (const folder of foldersOf(before)) {
    const modules = joinPath(folder, 'node_modules');
    if (staying.has(folder) && (await files.stat(joinPath(path, modules)))) kept.push(modules);
  }
  return kept;
}

/** Warns of each `node_modules` whose `package.json` is about to change. */
export async function outdatedModules(dir: Folder, coming: readonly SkillManifest[]): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const { name, files } of coming) {
    for (const file of Object.keys(files).filter((path) => baseName(path) === 'package.json')) {
      const folder = joinPath(dir.path, folderNameFor(name), parentPath(file));
      if (!(await dir.files.stat(joinPath(folder, 'node_modules')))) continue;
      const present = await readIfThere(dir.files, joinPath(folder, 'package.json'));
      if (present && (await sha256(present)) === files[file]) continue;
      diagnostics.push({
        code: 'PACKAGES_OUTDATED',
        severity: 'warning',
        message: `${name} has a new ${file}, which the node_modules beside it may not fit.`,
        remedy: `Install its packages again, in ${folder}`,
      });
    }
  }
  return diagnostics;
}
