import { lstatSync, mkdirSync, readlinkSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileFailed, type Diagnostic } from '@skillhelm/core';

const entryAt = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

/** Resolves the folders above a path, so it also serves for a skill that is gone. */
const placeOf = (path: string): string => join(realpathSync(dirname(path)), basename(path));

function pointsAt(link: string, skillFolder: string): boolean {
  if (!entryAt(link)?.isSymbolicLink()) return false;
  const target = resolve(dirname(placeOf(link)), readlinkSync(link));
  return target === placeOf(skillFolder) || target === resolve(skillFolder);
}

/** Links skills into another agent's folder, such as `.claude/skills`. What is already there stays, with a warning. */
export function linkSkills(skillFolders: readonly string[], linkDir: string): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  try {
    mkdirSync(linkDir, { recursive: true });
    for (const folder of skillFolders) {
      const link = placeOf(join(linkDir, basename(folder)));
      if (link === placeOf(folder) || pointsAt(link, folder)) continue;
      if (!entryAt(link)) {
        // Only Windows heeds the type: a junction needs no privilege there.
        symlinkSync(relative(dirname(link), placeOf(folder)), link, 'junction');
        continue;
      }
      const message = `${basename(folder)} was not linked, as something else has that name.`;
      diagnostics.push({ code: 'LINK_TAKEN', severity: 'warning', message, remedy: 'Move it away.', path: link });
    }
  } catch (cause) {
    throw fileFailed(linkDir, 'the skills are installed, but could not be linked here', cause);
  }
  return diagnostics;
}

/** Removes the links that `linkSkills` made for these folders, and nothing else. */
export function unlinkSkills(skillFolders: readonly string[], linkDir: string): void {
  for (const folder of skillFolders) {
    const link = join(linkDir, basename(folder));
    if (pointsAt(link, folder)) rmSync(link);
  }
}
