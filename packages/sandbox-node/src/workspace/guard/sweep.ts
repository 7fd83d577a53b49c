import { chmodSync, constants, readlinkSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileFailed, type RenamedPath } from '@skillhelm/core';
import { openHandle } from '../beneath.ts';
import { isInHistory, tipsOf } from '../git/history.ts';
import type { Git } from '../git/run.ts';
import { entriesOf } from '../tree.ts';
import { folderAbove, realPathOf, statOf } from './paths.ts';
import { inPlace } from './placeholders.ts';
import type { Baseline } from './state.ts';
import type { Survey } from './survey.ts';

/** Editors and agents watch these at the top of a project, and act on a new setting at once. */
export const watchedByHosts = ['.vscode', '.claude', '.cursor'];

// Each round can uncover more: a renamed folder's contents, or what a renamed file vouched for.
const mostRounds = 20;
// Opens a folder that may not be read.
const O_PATH = process.platform === 'linux' ? 0o10_000_000 : 0;

/** Gives the owner more access to a folder. Tells whether that changed anything. */
function reopenFolder(folder: string, access: number): boolean {
  const { mode } = statOf(folder) ?? { mode: access };
  if ((mode & access) === access) return false;
  const handle = openHandle(folder, O_PATH | constants.O_DIRECTORY);
  try {
    if (realPathOf(handle.path) === folder) chmodSync(handle.path, mode | access);
  } finally {
    handle.close();
  }
  return true;
}

/** Git could still be led through a link of any name, so one in its folder becomes a file that holds the target. */
function flatten(link: string, file: string): void {
  writeFileSync(file, readlinkSync(link, 'buffer'), { flag: 'wx' });
  unlinkSync(link);
}

/** Gives the new path. */
function disable(path: string, move: (from: string, to: string) => void): string {
  const [folder, old] = [posix.dirname(path), posix.basename(path)];
  // A name has at most 255 bytes.
  const stem = Buffer.byteLength(old) > 230 ? Array.from(old).slice(0, 50).join('') : old;
  let name = `${stem}.disabled`;
  for (let count = 2; statOf(`${folder}/${name}`); count += 1) name = `${stem}.disabled-${count}`;
  const rename = (): void => inPlace(path, (at) => move(at, `${posix.dirname(at)}/${name}`));
  try {
    rename();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES' || !reopenFolder(folder, 0o700)) throw error;
    rename();
  }
  return `${folder}/${name}`;
}

export interface SweepOptions {
  root: string;
  git: Git;
  baseline: Baseline;
  look(this: void): Promise<Survey>;
  /** What changed after this time is not a guest's doing. */
  until?: number;
}

/** Renames the protected files that a guest created since the baseline. */
export async function sweepFolder({
  root,
  git,
  baseline,
  look,
  until = Infinity,
}: SweepOptions): Promise<RenamedPath[]> {
  const renamed: RenamedPath[] = [];
  // One that cannot be renamed must not shield the others.
  const failures = new Map<string, unknown>();

  async function isCheckedOut(path: string, { git: { repositories, writable } }: Survey): Promise<boolean> {
    for (const repository of repositories) {
      const users = repositories.find(({ common, byGuest }) => common === repository.common && !byGuest);
      if (!users || !path.startsWith(`${repository.top}/`)) continue;
      const tips = baseline.tips[users.common] ?? (writable.has(users) ? [] : await tipsOf(git, users));
      if (await isInHistory(git, repository, tips, path)) return true;
    }
    return false;
  }

  /** Another run in the same folder may have made it. */
  const isPlaceholder = (path: string): boolean =>
    watchedByHosts.some((name) => path === `${root}/${name}`) &&
    statOf(path)?.isDirectory() === true &&
    entriesOf(path).length === 0;

  let survey = await look();
  for (let round = 0; round < mostRounds; round += 1) {
    renamed.push(...survey.respelled);
    // A host can open a file by its name in a folder that we could not list.
    const reopened = survey.unreadable.filter(
      (folder) => ((statOf(folder)?.mode ?? 0) & 0o100) !== 0 && reopenFolder(folder, 0o400),
    );
    if (survey.blocking !== undefined && reopenFolder(survey.blocking, 0o500)) reopened.push(survey.blocking);
    if (reopened.length === 0 && [...survey.planted.keys()].every((path) => failures.has(path))) break;
    for (const [path, keys] of survey.planted) {
      if (failures.has(path) || folderAbove(path, survey.planted)) continue;
      if ((statOf(path)?.ctimeMs ?? 0) > until || isPlaceholder(path) || (await isCheckedOut(path, survey))) {
        for (const key of keys) baseline.known.add(key);
        continue;
      }
      try {
        const to = disable(path, survey.hazards.has(path) && statOf(path)?.isSymbolicLink() ? flatten : renameSync);
        renamed.push({ from: path, to });
      } catch (error) {
        if (statOf(path)) failures.set(path, error);
      }
    }
    survey = await look();
  }
  for (const [path, error] of failures)
    throw fileFailed(path, 'a program made this protected path, and it cannot be renamed', error);
  return renamed.map(({ from, to }) => ({ from: posix.relative(root, from), to: posix.relative(root, to) }));
}
