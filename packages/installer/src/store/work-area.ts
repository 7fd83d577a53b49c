import { isInside, joinPath, SkillhelmError, type Folder } from '@skillhelm/core';
import type { Host } from '../sources/context.ts';

// Skill discovery looks into dot folders, but never into a node_modules.
export const ownFolder = '.skillhelm';
export const workFolder = `${ownFolder}/node_modules/work`;
export const backupFolder = `${ownFolder}/node_modules/backups`;
export const stagingFolder = `${workFolder}/new`;
/** Holds a skill's new folder until it is exchanged with the old, and the old from then on. */
export const exchangeFolder = `${workFolder}/exchange`;
export const journalFile = `${workFolder}/journal.json`;

/** The folder of installed skills, with what its host can do there. */
export interface InstallFolder extends Folder, Pick<Host, 'exchange' | 'hasExecuteBits'> {}

/** Whether a change has its write-ahead record but is not complete. */
export async function wasInterrupted({ files, path }: Folder): Promise<boolean> {
  return (await files.stat(joinPath(path, journalFile))) !== undefined;
}

/** Refuses a work area with links, which a cloned repository could use to redirect writes. */
export async function assertNoLinks(dir: Folder, within = '.'): Promise<void> {
  for (const { name, kind } of await dir.files.list(joinPath(dir.path, within))) {
    const path = joinPath(within, name);
    // The packages that a staged skill took over from its old version are full of links, and are never written to.
    if (name === 'node_modules' && within !== stagingFolder && isInside(stagingFolder, within)) continue;
    if (kind === 'link' && isInside(ownFolder, path)) {
      throw new SkillhelmError('PATH_OUTSIDE', `${joinPath(dir.path, path)} is a link, which no install makes there.`, {
        remedy: 'Delete the link.',
      });
    }
    // Folders that were moved aside may hold links, and are never written to.
    const isWrittenTo = isInside(path, stagingFolder) || isInside(stagingFolder, path);
    if (kind === 'folder' && isWrittenTo) await assertNoLinks(dir, path);
  }
}
