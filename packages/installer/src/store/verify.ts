import { joinPath } from '@skillhelm/core';
import { mapConcurrently } from '../concurrency.ts';
import { folderNameFor } from '../names.ts';
import type { Verification } from '../types.ts';
import { findBitProblems, findProblems, keepsExecuteBits } from './integrity.ts';
import { formatLock, pickLocked, readLock, type Lock } from './lock-file.ts';
import { wasInterrupted, type InstallFolder } from './work-area.ts';

async function compare(dir: InstallFolder, lock: Lock, names?: readonly string[]): Promise<Verification> {
  const skills = pickLocked(lock, names);
  const comparesBits = await keepsExecuteBits(dir);
  const found = await mapConcurrently(skills, async (locked) => {
    const folder = { files: dir.files, path: joinPath(dir.path, folderNameFor(locked.name)) };
    const problems = await findProblems(folder, locked);
    return problems.length === 0 && comparesBits ? findBitProblems(folder, locked) : problems;
  });
  const problems = found.flat();
  return { ok: problems.length === 0, checked: skills.map(({ name }) => name), problems };
}

/**
 * Writes nothing while the folder is at rest, so that it works on a read-only one. A failure that a change under way
 * may explain is not reported: the folder is looked at again, `exclusively`.
 */
export async function verifyFolder(
  dir: InstallFolder,
  names: readonly string[] | undefined,
  exclusively: (work: () => Promise<Verification>) => Promise<Verification>,
): Promise<Verification> {
  if (!(await wasInterrupted(dir))) {
    const lock = await readLock(dir);
    const isAtRest = async (): Promise<boolean> =>
      !(await wasInterrupted(dir)) && formatLock(await readLock(dir)) === formatLock(lock);
    try {
      const verification = await compare(dir, lock, names);
      if (verification.ok || (await isAtRest())) return verification;
    } catch (error) {
      if (await isAtRest()) throw error;
    }
  }
  return exclusively(async () => compare(dir, await readLock(dir), names));
}
