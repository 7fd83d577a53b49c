// Replaces skill folders and their lock file as one step. New folders are written aside, then a journal: the moment
// of commitment. Before it an interrupted change is discarded; after it, whoever comes next completes it.
import { fileFailed, joinPath, sha256, type FileEntry, type Folder } from '@skillhelm/core';
import { mapConcurrently } from '../concurrency.ts';
import { differingFiles, type ContentFile } from '../contents.ts';
import { readIfThere } from '../documents.ts';
import { lockFileName } from '../names.ts';
import { writeContent } from '../spool.ts';
import { digestFiles, wrongExecuteBits } from './integrity.ts';
import { formatJournal, parseJournal, type Journal, type JournalStep } from './journal.ts';
import { modulesToKeep } from './node-modules.ts';
import {
  assertNoLinks,
  backupFolder,
  exchangeFolder,
  journalFile,
  ownFolder,
  stagingFolder,
  workFolder,
  type InstallFolder,
} from './work-area.ts';

export interface Step extends JournalStep {
  contents?: readonly ContentFile[];
}

const at = (dir: Folder, ...parts: string[]): string => joinPath(dir.path, ...parts);
const stagedPath = (dir: Folder, folder: string): string => at(dir, stagingFolder, folder);

async function entriesIn({ files }: Folder, path: string): Promise<Map<string, FileEntry['kind']>> {
  return new Map((await files.stat(path)) ? (await files.list(path)).map(({ name, kind }) => [name, kind]) : []);
}

const newAttempt = (): string =>
  `${new Date().toISOString().replaceAll(/[:.]/g, '-')}-${crypto.randomUUID().slice(0, 4)}`;

async function replaceFile(dir: Folder, path: string, content: string | Uint8Array): Promise<void> {
  const draft = at(dir, workFolder, 'draft');
  await dir.files.write(draft, content);
  await dir.files.rename(draft, at(dir, path));
}

async function cleanUp(dir: Folder): Promise<void> {
  await dir.files.remove(at(dir, journalFile));
  await dir.files.remove(at(dir, (await dir.files.stat(at(dir, backupFolder))) ? workFolder : ownFolder));
}

type Undo = () => Promise<void>;

/** Moves the folders and writes the lock file, noting how to take each move back. Gives the backups that it made. */
async function apply(dir: InstallFolder, { steps, lock }: Journal, undo: Undo[] = []): Promise<string[]> {
  const { files, exchange } = dir;
  const present = await entriesIn(dir, dir.path);
  const attempt = newAttempt();
  const backups: string[] = [];

  async function move(from: string, to: string): Promise<void> {
    await files.rename(from, to).catch(async (error: unknown) => {
      // Half a move cannot be taken back, only completed.
      if (await files.stat(to)) undo.push(() => Promise.reject(error));
      throw error;
    });
    undo.push(async () => {
      await files.remove(from);
      await files.rename(to, from);
    });
  }

  async function putAside({ folder, before }: JournalStep, from = at(dir, folder)): Promise<void> {
    const aside = at(dir, before ? workFolder : backupFolder, attempt, folder);
    if (!before) backups.push(aside);
    await move(from, aside);
  }

  async function handOverModules({ folder, before, after }: JournalStep): Promise<void> {
    if (!before || !after || present.get(folder) !== 'folder') return;
    for (const modules of await modulesToKeep({ files, path: at(dir, folder) }, before, after)) {
      const kept = joinPath(stagedPath(dir, folder), modules);
      if (!(await files.stat(kept))) await move(at(dir, folder, modules), kept);
    }
  }

  async function replace(step: JournalStep): Promise<void> {
    const target = at(dir, step.folder);
    await handOverModules(step);
    let incoming = stagedPath(dir, step.folder);
    if (exchange) {
      // Recovery takes whatever is staged for the new version, so the old one must not land there.
      const slot = at(dir, exchangeFolder, step.folder);
      await move(incoming, slot);
      if (await exchange(slot, target)) {
        undo.push(async () => {
          if (!(await exchange(slot, target))) throw fileFailed(target, 'could not be put back');
        });
        return putAside(step, slot);
      }
      incoming = slot;
    }
    await putAside(step);
    await move(incoming, target);
  }

  // A folder is listed before it appears and until it is gone, so that it never passes for the user's own skill.
  for (const step of steps) if (!step.after && present.has(step.folder)) await putAside(step);
  if (lock !== undefined) {
    const previous = await readIfThere(files, at(dir, lockFileName));
    await replaceFile(dir, lockFileName, lock);
    undo.push(() => (previous ? replaceFile(dir, lockFileName, previous) : files.remove(at(dir, lockFileName))));
  }
  for (const step of steps.filter(({ after }) => after)) {
    if (present.has(step.folder)) await replace(step);
    else await move(stagedPath(dir, step.folder), at(dir, step.folder));
  }
  return backups;
}

/** Applies a planned change. The caller holds the folder exclusively, and has called `recover`. */
export async function commit(
  dir: InstallFolder,
  { steps, lock }: { steps: Step[]; lock?: string },
  onStaged: (folder: string) => void = () => {},
): Promise<string[]> {
  const journal = { steps, lock };
  const undo: Undo[] = [];
  let backups: string[];
  try {
    await dir.files.write(at(dir, ownFolder, '.gitignore'), '*\n');
    await mapConcurrently(steps, async ({ folder, contents = [] }) => {
      for (const { path, content, executable } of contents) {
        await writeContent(dir.files, joinPath(stagedPath(dir, folder), path), content, executable);
      }
      onStaged(folder);
    });
    await replaceFile(dir, journalFile, formatJournal(journal));
    backups = await apply(dir, journal, undo);
  } catch (error) {
    // Should this fail too, the journal stays, and the change is completed later.
    for (const takeBack of undo.reverse()) await takeBack();
    await cleanUp(dir);
    throw error;
  }
  // The change is made, so it must not be reported as failed. The next command clears what is left.
  await cleanUp(dir).catch(() => {});
  return backups;
}

/** Whether what waits in the exchange folder is a step's new version, or already the old. */
async function awaitsExchange(dir: Folder, { folder, after = {}, executables }: JournalStep): Promise<boolean> {
  const slot = { files: dir.files, path: at(dir, exchangeFolder, folder) };
  const isNew = async (path: string): Promise<boolean> =>
    differingFiles(after, (await digestFiles({ files: dir.files, path })) ?? {}).length === 0;
  if (!(await isNew(slot.path))) return false;
  // Two versions may differ in nothing but their execute bits.
  return !(await isNew(at(dir, folder))) || (await wrongExecuteBits(slot, executables ?? [])).length === 0;
}

/** Empties the exchange folder: a new version is staged again, and an old one is put aside. Gives the backups. */
async function settleExchanges(dir: Folder, steps: readonly JournalStep[]): Promise<string[]> {
  const waiting = await entriesIn(dir, at(dir, exchangeFolder));
  const backups: string[] = [];
  for (const step of steps.filter(({ folder }) => waiting.has(folder))) {
    const { folder, before } = step;
    const slot = at(dir, exchangeFolder, folder);
    if (waiting.get(folder) === 'folder' && (await awaitsExchange(dir, step))) {
      await dir.files.rename(slot, stagedPath(dir, folder));
      continue;
    }
    // A recovery may have found edits that the journal knows nothing of.
    const actual = await digestFiles({ files: dir.files, path: slot });
    const isUnmodified = before && actual && differingFiles(before, actual).length === 0;
    const aside = at(dir, isUnmodified ? workFolder : backupFolder, newAttempt(), folder);
    await dir.files.rename(slot, aside);
    if (!isUnmodified) backups.push(aside);
  }
  return backups;
}

/**
 * What is left to do of a step. It goes by digests, since in OPFS a move is many steps, and may have left
 * some of a skill's files in each place.
 */
async function remainderOf(dir: Folder, step: JournalStep): Promise<JournalStep[]> {
  const { files } = dir;
  const { folder, before, after } = step;
  const target = (await digestFiles({ files, path: at(dir, folder) })) ?? {};

  if (after) {
    const staged = await digestFiles({ files, path: stagedPath(dir, folder) });
    if (!staged) return [];
    for (const path of Object.keys(after).filter((path) => staged[path] !== after[path])) {
      // The staged copy is damaged, so the skill stays as it is, and `verify` will say so.
      if (!Object.hasOwn(target, path) || target[path] !== after[path]) return [];
      await files.rename(at(dir, folder, path), joinPath(stagedPath(dir, folder), path));
    }
  }

  // The user may have edited the skill since the interruption.
  const empty = await sha256('');
  const edited = Object.entries(target).some(
    ([path, digest]) => ![before?.[path], after?.[path], empty].includes(digest),
  );
  return [{ ...step, before: edited || !before ? undefined : target }];
}

/** Completes or discards a change that was interrupted. The caller holds the folder exclusively. */
export async function recover(dir: InstallFolder): Promise<string[]> {
  if (!(await dir.files.stat(at(dir, ownFolder)))) return [];
  await assertNoLinks(dir);
  const bytes = await readIfThere(dir.files, at(dir, journalFile));
  const backups: string[] = [];
  // OPFS creates a file empty, and then fills it in one step.
  if (bytes && bytes.length > 0) {
    const { steps, lock } = parseJournal(bytes, at(dir, journalFile));
    backups.push(...(await settleExchanges(dir, steps)));
    const remaining = await mapConcurrently(steps, (step) => remainderOf(dir, step));
    backups.push(...(await apply(dir, { steps: remaining.flat(), lock })));
  }
  await cleanUp(dir);
  return backups;
}
